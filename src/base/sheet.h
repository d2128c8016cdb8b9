/*
 * Rows of one-character cells, as people type them, spreadsheets save them or parity draws them.
 *
 * In a square grid a spreadsheet's blanks are empty cells, unless it is square only without them.
 * In a record's row, the size decides. With '/' between the lines:
 *
 *   1,2,/3,1,/,,      3×3: the blanks are empty cells
 *   1,2,/3,1,         2×2: they are padding
 *   1,.,/3,1,/,,      an error: 3×3 with them, but the '.' suggests padding
 *   1,2,,/3,1,,/,,,   an error: 2×2 or 3×3
 */
#ifndef PARITY_BASE_SHEET_H
#define PARITY_BASE_SHEET_H

#include "base/reader.h"

typedef struct {
    const char *cells; /* ASCII; the first is the empty cell. If '#' is one, it starts no comment */
    const int32_t *aliases; /* other characters for the empty cell, ending in 0 */
    const char *expected;   /* the cells in words, for errors */
    int32_t most;           /* rows, and cells in a row */
    bool upwards;           /* the numbers of drawn rows count down to 1 */
    bool is_never_full; /* so where no empty cell is written, the spaces may be meant for them */
} Alphabet;

/*
 * A row keeps a spreadsheet's blank cells, as these characters. Only the shape that a game asks
 * for tells whether they are empty cells or padding. Tabs may also just indent or align.
 */
enum { SHEET_BLANK = ',', SHEET_TAB = '\t' };

typedef struct {
    int32_t length;  /* cells, counting the blanks */
    int32_t written; /* cells, not counting the blanks */
    int32_t lead;    /* blanks before the first written cell */
    int32_t extent;  /* up to the last written cell */
    bool tabbed;     /* its blanks come from tabs */
} RowShape;

RowShape sheet_shape(const char *cells);

typedef struct {
    char *cells;
    int64_t line;
} SheetRow;

/* Starts as {0}. */
typedef struct {
    SheetRow *rows;
    int32_t count, capacity;
    bool begun;
    SheetRow held; /* the first line, until the second shows whether it numbers the columns */
    int64_t label; /* the number written before the last row; 0 for none */
} Sheet;

/*
 * Reads all the rows, without the row and column numbers of a drawn grid. Free the sheet whether or
 * not this succeeds.
 */
bool sheet_read(Reader *reader, const Alphabet *alphabet, Sheet *sheet);
void sheet_free(Sheet *sheet);

/* The steps of sheet_read, for a format that chooses its own lines. A line comes without spaces. */
void sheet_add_line(Reader *reader, const Alphabet *alphabet, const char *line, Sheet *sheet);
bool sheet_end(Reader *reader, const Alphabet *alphabet, Sheet *sheet);

/* The cell that a character stands for, in either letter case, or 0. */
char sheet_cell(const Alphabet *alphabet, int32_t code);

/* Reads the cells that follow a keyword on its line. The second is given them, without spaces. */
bool sheet_read_row(Reader *reader, const Alphabet *alphabet, Text *cells);
bool sheet_parse_row(Reader *reader, const Alphabet *alphabet, const char *line, Text *cells);

#endif

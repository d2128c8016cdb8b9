#include "games/coloring/grid.h"

#include "base/sheet.h"
#include "games/common/alice_bob.h"

#include <string.h>

const Range size_range = {N_("a grid size"), SIZE_LEAST, SIZE_MOST};

static const Alphabet grid_alphabet = {".123", (const int32_t[]){'0', U'·', 0},
                                       N_("1, 2, 3, or . for an empty one"), SIZE_MOST,
                                       .upwards = false};

/* Whether a row has `size` cells if its blanks are empty cells, and any further ones padding. */
static bool fits_with_blanks(RowShape shape, int32_t size) {
    return shape.extent <= size && size <= shape.length;
}

static bool has_inner_blank(RowShape shape) {
    return shape.extent > shape.lead + shape.written;
}

static bool place_row(Reader *reader, Board *board, int32_t row, const char *cells, bool blanks) {
    const RowShape shape = sheet_shape(cells);
    if (blanks ? !fits_with_blanks(shape, board->size) : shape.written != board->size) {
        const int32_t count = blanks ? shape.length : shape.written;
        return reader_fail(reader,
                           plural("the grid is ragged: this row has %d cell; expected %d",
                                  "the grid is ragged: this row has %d cells; expected %d", count),
                           count, board->size);
    }
    if (row > board->size) {
        return reader_fail(reader,
                           plural("the grid is not square: this is row %d; expected %d row",
                                  "the grid is not square: this is row %d; expected %d rows",
                                  board->size),
                           row, board->size);
    }
    for (int32_t i = 0, column = 0; i < shape.extent; i++) {
        column += blanks || (cells[i] != SHEET_BLANK && cells[i] != SHEET_TAB);
        if (is_digit(cells[i])) {
            board_place(board, (Token){board_cell(board, row, column), (Color)(cells[i] - '0')});
        }
    }
    return true;
}

bool grid_read_row(Reader *reader, Board *board, int32_t row) {
    Text cells = {0};
    if (sheet_read_row(reader, &grid_alphabet, &cells)) {
        const RowShape shape = sheet_shape(text_string(&cells));
        const bool complete =
            shape.written == board->size && (shape.tabbed || !has_inner_blank(shape));
        place_row(reader, board, row, text_string(&cells), !complete);
    }
    text_free(&cells);
    return !reader->failed;
}

/* The two ways to read a sheet: with its blanks as empty cells, or with the written cells alone. */
typedef struct {
    bool square_with_blanks, square_without;
    int32_t written_rows, written_width;
    int32_t narrowest;           /* the shortest row, with its blanks */
    const SheetRow *first_blank; /* the first row that has a blank */
    bool blanks_matter;          /* without them, cells would change columns */
    bool spells_empty;           /* some cell is written as empty */
} Readings;

static Readings weigh(const Sheet *sheet) {
    Readings readings = {
        .square_with_blanks = true, .square_without = true, .narrowest = INT32_MAX};
    RowShape first = {0};
    bool tabs_matter = false;
    for (int32_t i = 0; i < sheet->count; i++) {
        const SheetRow *row = &sheet->rows[i];
        const RowShape shape = sheet_shape(row->cells);
        readings.square_with_blanks &= fits_with_blanks(shape, sheet->count);
        readings.narrowest = lesser(readings.narrowest, shape.length);
        if (readings.first_blank == NULL && shape.length > shape.written) {
            readings.first_blank = row;
        }
        if (shape.written > 0) {
            first = readings.written_rows++ == 0 ? shape : first;
            const bool shifts = has_inner_blank(shape) || shape.lead != first.lead;
            *(shape.tabbed || first.tabbed ? &tabs_matter : &readings.blanks_matter) |= shifts;
            readings.square_without &= shape.written == first.written;
            readings.spells_empty |= strchr(row->cells, '.') != NULL;
        }
    }
    readings.written_width = first.written;
    readings.blanks_matter |= tabs_matter && !readings.spells_empty;
    readings.square_without &= readings.written_rows == first.written &&
                               first.written >= SIZE_LEAST && !readings.blanks_matter;
    return readings;
}

/* Says whether blanks count as empty cells, and fails if the sheet leaves that open. */
static bool blanks_count(Reader *reader, const Sheet *sheet, const Readings *readings) {
    if (readings->first_blank == NULL) {
        return false;
    }
    reader->word_line = readings->first_blank->line;
    if (!readings->square_without) {
        if (!readings->square_with_blanks && readings->blanks_matter) {
            reader_fail(reader,
                        "with its blank cells the grid is not square: its height is %d, and this "
                        "row's length is %d; write . in every empty cell",
                        sheet->count, sheet_shape(readings->first_blank->cells).length);
        }
        return readings->square_with_blanks;
    }
    /* An exact square speaks for empty cells; a grid that writes its own speaks for padding. */
    const int32_t larger = lesser(sheet->count, readings->narrowest);
    const bool exact = readings->square_with_blanks && readings->narrowest == sheet->count;
    if (larger > readings->written_rows && exact == readings->spells_empty) {
        reader_fail(reader,
                    "the grid could be %dx%d or, with its blank cells, %dx%d; write . in every "
                    "empty cell, and remove the blank rows",
                    readings->written_rows, readings->written_rows, larger, larger);
    }
    return exact;
}

static bool place_sheet(Reader *reader, const Sheet *sheet, Board *board) {
    const Readings readings = weigh(sheet);
    const bool blanks = blanks_count(reader, sheet, &readings);
    const int32_t size = blanks ? sheet->count : readings.written_width;
    if (reader->failed || size < SIZE_LEAST || size > SIZE_MOST) {
        reader->word_line = sheet->count > 0 ? sheet->rows[0].line : 1;
        return reader_fail(
            reader,
            size == 0 ? N_("the input is empty; expected a grid of n lines of n cells, with n from "
                           "%d to %d")
            : size > SIZE_MOST ? N_("the grid is too large; expected a grid of n lines of n cells, "
                                    "with n from %d to %d")
            : blanks
                ? N_("there is only one row; expected a grid of n lines of n cells, with n from "
                     "%d to %d")
                : N_("the first row has 1 cell; expected a grid of n lines of n cells, with n "
                     "from %d to %d"),
            SIZE_LEAST, SIZE_MOST);
    }
    board_init(board, size);
    int32_t rows = 0;
    for (int32_t i = 0; i < sheet->count && !reader->failed; i++) {
        const SheetRow *row = &sheet->rows[i];
        if (blanks || sheet_shape(row->cells).written > 0) {
            reader->word_line = row->line;
            place_row(reader, board, ++rows, row->cells, blanks);
        }
    }
    if (rows < size) {
        reader_fail(reader,
                    plural("the grid is not square: it ends after %d row; expected %d",
                           "the grid is not square: it ends after %d rows; expected %d", rows),
                    rows, size);
    }
    if (reader->failed) {
        board_free(board);
    }
    return !reader->failed;
}

bool grid_read(Reader *reader, Board *board) {
    Sheet sheet = {0};
    const bool read =
        sheet_read(reader, &grid_alphabet, &sheet) && place_sheet(reader, &sheet, board);
    sheet_free(&sheet);
    return read;
}

void grid_write_rows(const Board *board, const char *prefix, Text *out) {
    for (int32_t row = 1; row <= board->size; row++) {
        text_add(out, "%s", prefix);
        for (int32_t column = 1; column <= board->size; column++) {
            text_add_bytes(out, &".123"[board->colors[board_cell(board, row, column)]], 1);
        }
        text_add(out, "\n");
    }
}

bool hack_read_size(Reader *reader, int32_t *size) {
    int64_t value = 0;
    if (!reader_next(reader)) {
        return reader_fail(reader, "the input is empty; expected the grid size n");
    }
    const bool valid = reader_as_number(reader, size_range, &value);
    *size = (int32_t)value;
    return valid;
}

bool hack_read_color(Reader *reader, int32_t size, int32_t turn, Color *color) {
    int64_t value = 0;
    if (!reader_next(reader)) {
        return reader_fail(reader,
                           plural("the input ends after %s color; expected %d for n = %d",
                                  "the input ends after %s colors; expected %d for n = %d",
                                  turn - 1),
                           number_grouped(turn - 1), size * size, size);
    }
    const bool valid = reader_as_number(reader, color_range, &value);
    *color = (Color)value;
    return valid;
}

bool hack_read_end(Reader *reader, int32_t size) {
    if (reader_next(reader)) {
        reader_fail(reader,
                    plural("%s is one value too many; expected %d color for n = %d",
                           "%s is one value too many; expected %d colors for n = %d",
                           (int64_t)size * size),
                    quoted(reader->word), size * size, size);
    }
    return !reader->failed;
}

/*
 * Boards of any width and height in which '#' is a cell.
 *
 * So a comment may stand only above the first row. It is '#', a space, and text with a character
 * that is no cell, or with two letters that touch; "#x." is a row with a typo. No shape tells what
 * a spreadsheet's blanks are, so a written '.' does. A space is never a cell, but many files of
 * mazes use one for floor, so it is an error wherever it could be one. With '/' between the lines:
 *
 *   #,,1/2,,#         2×3: with no '.', blanks are empty cells
 *   #,.,/2,.,/,,      2×2: with a '.', they are padding
 *   1,2,/2,1,         an error: the last column could be either
 *   1,.,/,1,.         an error: the rows start in different columns
 *   # . 1/2 . #       2×3: the cells are spaced out
 *   #. 1/2. #         2×3: they are grouped, in all rows alike
 *   #. 1/2 .#         an error: the groups differ
 *   # #1/2 ##         an error: with no '.', spaces must part all cells evenly, and a map has none
 */
#ifndef PARITY_BASE_RECTANGLE_H
#define PARITY_BASE_RECTANGLE_H

#include "base/sheet.h"

/*
 * Reads up to the end, or to a line that starts with one of `keywords`, which end in NULL. The
 * sheet then has at least one row, and all are equally long and hold only the alphabet's cells.
 * Free it whether or not this succeeds.
 */
bool rectangle_read(Reader *reader, const Alphabet *alphabet, const char *const *keywords,
                    Sheet *sheet);

/* Reads the rest of a record's line as one more row, below `rows` rows of `columns` cells. */
bool rectangle_read_row(Reader *reader, const Alphabet *alphabet, int32_t rows, int32_t columns,
                        Text *cells);

#endif

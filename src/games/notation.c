#include "games/notation.h"

#include "base/sheet.h"

#include <inttypes.h>
#include <string.h>

const Range size_range = {"a grid size", SIZE_LEAST, SIZE_MOST};
const Range color_range = {"a color", 1, COLORS};
const Range coordinate_range = {"a coordinate", -COORDINATE_LIMIT, COORDINATE_LIMIT};
const Range seed_range = {"a seed", 0, INT64_MAX};

const char *const step_names[DIRECTIONS] = {"right", "up-right", "down-right", "up",
                                            "down",  "up-left",  "down-left",  "left"};

const char *step_name(Step step) {
    int32_t i = 0;
    while (i + 1 < DIRECTIONS && (king_steps[i].dx != step.dx || king_steps[i].dy != step.dy)) {
        i++;
    }
    return step_names[i];
}

static bool read_second(Reader *reader, Range range, int64_t *value) {
    return reader_partner(reader)
               ? reader_as_number(reader, range, value)
               : reader_fail(reader, "the line ends early; expected %s", range.name);
}

bool read_cell(Reader *reader, const Board *board, Cell *cell) {
    int64_t row = 0;
    int64_t column = 0;
    if (!reader_number(reader, (Range){"a row", 1, board->size}, &row) ||
        !read_second(reader, (Range){"a column", 1, board->size}, &column)) {
        return false;
    }
    *cell = board_cell(board, (int32_t)row, (int32_t)column);
    return true;
}

bool read_square(Reader *reader, Square *square) {
    /* Wider than the limit on starts, since a king may walk past that. */
    const Range range = {"a coordinate", -2 * COORDINATE_LIMIT, 2 * COORDINATE_LIMIT};
    return reader_number(reader, range, &square->x) && read_second(reader, range, &square->y);
}

bool check_start(const Kings *kings, const char **error) {
    if (!squares_touch(kings->at[WHITE], kings->at[BLACK])) {
        return true;
    }
    return fail(error, "the kings %s; expected at least one square between them",
                squares_equal(kings->at[WHITE], kings->at[BLACK]) ? "share a square" : "touch");
}

bool read_coordinate_word(Reader *reader, int32_t index) {
    return index % 2 == 0 ? reader_word(reader) : reader_partner(reader);
}

bool read_kings(Reader *reader, Kings *kings) {
    int64_t value[4];
    for (int32_t i = 0; i < 4; i++) {
        if (!read_coordinate_word(reader, i)) {
            return reader_fail(reader, "the line has %s; expected four: x1 y1 x2 y2",
                               number_of(i, "number"));
        }
        if (!reader_as_number(reader, coordinate_range, &value[i])) {
            return false;
        }
    }
    *kings = (Kings){{{value[0], value[1]}, {value[2], value[3]}}, WHITE};
    const char *cause = "";
    return reader_end_line(reader) &&
           (check_start(kings, &cause) || reader_fail(reader, "%s", cause));
}

bool step_to(const Kings *kings, Square square, Step *step, const char **error) {
    const Square from = kings->at[kings->to_move];
    if (squares_equal(from, square)) {
        return fail(error, "a king may not pass");
    }
    if (!squares_touch(from, square)) {
        return fail(error, "a king steps one square, and this one stands at %" PRId64 ",%" PRId64,
                    from.x, from.y);
    }
    *step = (Step){(int8_t)(square.x - from.x), (int8_t)(square.y - from.y)};
    return true;
}

static bool read_step(Reader *reader, const Kings *kings, Step *step) {
    if (!reader_expect(reader, "a square or a direction")) {
        return false;
    }
    reader_repeat(reader);
    if (reader->word[0] >= 'A') {
        int32_t direction = 0;
        const bool known = reader_name(reader, "direction", step_names, DIRECTIONS, &direction);
        *step = king_steps[direction];
        return known;
    }
    Square square;
    const char *cause = "";
    return read_square(reader, &square) &&
           (step_to(kings, square, step, &cause) || reader_fail(reader, "%s", cause));
}

static bool read_coloring_move(Reader *reader, const Game *game, Move *move) {
    int64_t color = 0;
    if (!reader_number(reader, color_range, &color)) {
        return false;
    }
    move->color = (Color)color;
    return game_to_move(game) == SIDE_FIRST || read_cell(reader, &game->board, &move->cell);
}

bool read_move(Reader *reader, const Game *game, Move *move) {
    const char *cause = "";
    *move = (Move){0};
    return (game_is_coloring(game) ? read_coloring_move(reader, game, move)
                                   : read_step(reader, &game->kings, &move->step)) &&
           (game_check(game, *move, &cause) || reader_fail(reader, "%s", cause));
}

static const Alphabet grid_alphabet = {".123", (const int32_t[]){'0', U'·', 0},
                                       "1, 2, 3, or . for an empty one", SIZE_MOST};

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
        return reader_fail(reader, "the grid is ragged: this row has %s; expected %d",
                           number_of(blanks ? shape.length : shape.written, "cell"), board->size);
    }
    if (row > board->size) {
        return reader_fail(reader, "the grid is not square: this is row %d; expected %d rows", row,
                           board->size);
    }
    for (int32_t i = 0, column = 0; i < shape.extent; i++) {
        column += blanks || (cells[i] != SHEET_BLANK && cells[i] != SHEET_TAB);
        if (is_digit(cells[i])) {
            board_place(board, (Token){board_cell(board, row, column), (Color)(cells[i] - '0')});
        }
    }
    return true;
}

bool read_grid_row(Reader *reader, Color *cells, int32_t *count) {
    Text row = {0};
    if (sheet_read_row(reader, &grid_alphabet, &row) &&
        sheet_shape(text_string(&row)).extent > SIZE_MOST) {
        reader_fail(reader, "the grid is too large; expected at most %d cells a row", SIZE_MOST);
    }
    *count = lesser(row.length, SIZE_MOST);
    for (int32_t i = 0; i < *count; i++) {
        cells[i] = (Color)row.bytes[i];
    }
    text_free(&row);
    return !reader->failed;
}

bool place_grid_row(Reader *reader, Board *board, int32_t row, const Color *cells, int32_t count) {
    char text[SIZE_MOST + 1] = {0};
    for (int32_t i = 0; i < count; i++) {
        text[i] = (char)cells[i];
    }
    const RowShape shape = sheet_shape(text);
    const bool complete = shape.written == board->size && (shape.tabbed || !has_inner_blank(shape));
    return place_row(reader, board, row, text, !complete);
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
                        "with its blank cells the grid is not square: it has %s, and this one "
                        "has %s; write . in every empty cell",
                        number_of(sheet->count, "row"),
                        number_of(sheet_shape(readings->first_blank->cells).length, "cell"));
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
        return reader_fail(reader,
                           "%s; expected a grid of n lines of n cells, with n from %d to %d",
                           size == 0          ? "the input is empty"
                           : size > SIZE_MOST ? "the grid is too large"
                           : blanks           ? "there is only one row"
                                              : "the first row has 1 cell",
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
        reader_fail(reader, "the grid is not square: it ends after %s; expected %d",
                    number_of(rows, "row"), size);
    }
    if (reader->failed) {
        board_free(board);
    }
    return !reader->failed;
}

bool read_grid(Reader *reader, Board *board) {
    Sheet sheet = {0};
    const bool read =
        sheet_read(reader, &grid_alphabet, &sheet) && place_sheet(reader, &sheet, board);
    sheet_free(&sheet);
    return read;
}

#include "session/notation.h"

#include "base/unicode.h"

#include <inttypes.h>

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

bool check_start(const Kings *kings, Phrase *error) {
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
                               number_of(i, "number").text);
        }
        if (!reader_as_number(reader, coordinate_range, &value[i])) {
            return false;
        }
    }
    *kings = (Kings){{{value[0], value[1]}, {value[2], value[3]}}, WHITE};
    Phrase cause;
    return reader_end_line(reader) &&
           (check_start(kings, &cause) || reader_fail(reader, "%s", cause.text));
}

bool step_to(const Kings *kings, Square square, Step *step, Phrase *error) {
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
    Phrase cause;
    return read_square(reader, &square) &&
           (step_to(kings, square, step, &cause) || reader_fail(reader, "%s", cause.text));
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
    Phrase cause;
    *move = (Move){0};
    return (game_is_coloring(game) ? read_coloring_move(reader, game, move)
                                   : read_step(reader, &game->kings, &move->step)) &&
           (game_check(game, *move, &cause) || reader_fail(reader, "%s", cause.text));
}

bool read_grid_row(Reader *reader, Color *cells, int32_t *count) {
    *count = 0;
    while (reader_word(reader)) {
        for (size_t at = 0; at < reader->word_length;) {
            const Utf8 next = utf8_decode(reader->word + at, reader->word_length - at);
            const bool empty = next.code == '.' || next.code == '0' || next.code == U'·';
            if (!empty && (next.code < '1' || next.code > '3')) {
                return reader_fail(
                    reader, "%s is not a cell; expected 1, 2, 3, or . for an empty one",
                    quoted(phrase("%.*s", (int)next.length, reader->word + at).text).text);
            }
            if (*count == SIZE_MOST) {
                return reader_fail(reader, "the grid is too large; expected at most %d cells a row",
                                   SIZE_MOST);
            }
            cells[(*count)++] = empty ? EMPTY : (Color)(next.code - '0');
            at += next.length;
        }
    }
    return !reader->failed;
}

bool place_grid_row(Reader *reader, Board *board, int32_t row, const Color *cells, int32_t count) {
    if (count != board->size) {
        return reader_fail(reader, "the grid is ragged: this row has %s; expected %d",
                           number_of(count, "cell").text, board->size);
    }
    if (row > board->size) {
        return reader_fail(reader, "the grid is not square: this is row %d; expected %d rows", row,
                           board->size);
    }
    for (int32_t i = 0; i < count; i++) {
        if (cells[i] != EMPTY) {
            board_place(board, (Token){board_cell(board, row, i + 1), cells[i]});
        }
    }
    return true;
}

static bool read_next_row(Reader *reader, Color *cells, int32_t *count) {
    if (!reader_next(reader)) {
        return false;
    }
    reader_repeat(reader);
    return read_grid_row(reader, cells, count);
}

bool read_grid(Reader *reader, Board *board) {
    Color cells[SIZE_MOST];
    int32_t count = 0;
    if (!read_next_row(reader, cells, &count) || count < SIZE_LEAST) {
        return reader_fail(
            reader, "%s; expected a grid of n lines of n cells, with n from %d to %d",
            count == 0 ? "the input is empty" : "the first row has 1 cell", SIZE_LEAST, SIZE_MOST);
    }
    board_init(board, count);
    int32_t rows = 0;
    while (place_grid_row(reader, board, ++rows, cells, count) &&
           read_next_row(reader, cells, &count)) {
    }
    if (rows < board->size) {
        reader_fail(reader, "the grid is not square: it ends after %s; expected %d",
                    number_of(rows, "row").text, board->size);
    }
    if (reader->failed) {
        board_free(board);
    }
    return !reader->failed;
}

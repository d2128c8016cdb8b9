#include "table/notation.h"

#include "table/words.h"

#include <inttypes.h>
#include <string.h>

const Range color_range = {"a color", 1, NUMBERS};
const Range seed_range = {"a seed", 0, INT64_MAX};

/* In the order of king_steps. */
static const char *const step_names[DIRECTIONS] = {"right", "up-right", "down-right", "up",
                                                   "down",  "up-left",  "down-left",  "left"};

const char *step_name(Step step) {
    int32_t i = 0;
    while (i + 1 < DIRECTIONS && (king_steps[i].dx != step.dx || king_steps[i].dy != step.dy)) {
        i++;
    }
    return step_names[i];
}

static bool read_pair(Reader *reader, Range first, Range second, int64_t *a, int64_t *b) {
    return reader_number(reader, first, a) &&
           (reader_partner(reader) ||
            reader_fail(reader, "the line ends early; expected %s", second.name)) &&
           reader_as_number(reader, second, b);
}

bool read_side(Reader *reader, const GameType *type, Side *side) {
    const SideType *sides = type->sides;
    const char *const names[] = {sides[SIDE_FIRST].name, sides[SIDE_SECOND].name};
    int32_t index = 0;
    const bool known = reader_name(reader, "side", names, SIDES, &index);
    *side = (Side)index;
    return known;
}

/* Moves `*at` past a square such as b1, if there is one. */
static bool take_square(const Geometry *geometry, const char **at, Square *square) {
    const char *word = *at;
    const Square named = {(word[0] | 0x20) - 'a' + 1, word[0] != '\0' ? word[1] - '0' : 0};
    if (named.x < 1 || named.x > geometry->columns || named.y < 1 || named.y > geometry->rows) {
        return false;
    }
    *square = named;
    *at += 2;
    return true;
}

static bool names_square(const Game *game, const char *word, Square *square) {
    word += (*word == 'K' || *word == 'k');
    return take_square(&game->geometry, &word, square) && *word == '\0';
}

bool names_chess_move(const Game *game, const char *line, Square *from, Square *to) {
    const char *at = line + strspn(line, "0123456789. ");
    Square first = {0};
    at += *at == 'K' || *at == 'k';
    at += *at == 'x';
    if (!game->geometry.lettered || !take_square(&game->geometry, &at, &first)) {
        return false;
    }
    *to = first;
    at += strspn(at, "-x ");
    *from = take_square(&game->geometry, &at, to) ? first : (Square){0};
    return at[strspn(at, "!?+ ")] == '\0';
}

bool read_place(Reader *reader, const Game *game, Square *square) {
    const Geometry *geometry = &game->geometry;
    if (geometry->lettered) {
        return reader_expect(reader, "a square") &&
               (names_square(game, reader->word, square) ||
                reader_fail(reader, "%s is no square; expected a1 to h8", quoted(reader->word)));
    }
    if (!geometry->upwards) {
        return read_pair(reader, (Range){"a row", 1, geometry->rows},
                         (Range){"a column", 1, geometry->columns}, &square->y, &square->x);
    }
    /* Wider than the limit on starts, since a king may walk past that. */
    const Range any = {"a coordinate", -2 * COORDINATE_LIMIT, 2 * COORDINATE_LIMIT};
    return read_pair(reader, any, any, &square->x, &square->y);
}

static bool read_step(Reader *reader, const Game *game, Move *move) {
    int32_t direction = 0;
    Square square = {0};
    if (!reader_expect(reader, "a square or a direction")) {
        return false;
    }
    reader_repeat(reader);
    if (reader->word[0] >= 'A' && strpbrk(reader->word, "0123456789") == NULL) {
        reader_name(reader, "direction", step_names, DIRECTIONS, &direction);
        *move = step_move(king_steps[direction]);
    } else if (read_place(reader, game, &square)) {
        *move = game_step_to(game, square);
    }
    return !reader->failed;
}

bool read_move(Reader *reader, const Game *game, Move *move) {
    const Control control = game_control(game, game_to_move(game));
    int64_t number = 0;
    Square square = {0};
    if (control == CONTROL_STEP) {
        read_step(reader, game, move);
    } else if (reader_number(reader, color_range, &number) &&
               (control == CONTROL_NUMBER || read_place(reader, game, &square))) {
        *move = (Move){(int16_t)square.x, (int16_t)square.y, (uint8_t)number};
    }
    const char *fault = reader->failed ? "" : game_check(game, *move);
    return fault == NULL || reader_fail(reader, "%s", fault);
}

void write_move(const Game *game, Text *out) {
    const Side side = game_side_of(game, game->ply - 1);
    const char *keyword = game->setup.type->sides[side].keyword;
    const Move move = game->moves[game->ply - 1];
    if (game_control(game, side) == CONTROL_STEP) {
        const Square to = game->setup.type->piece(game, side);
        if (game->geometry.lettered) {
            text_add(out, "%s %s\n", keyword, words_place(game, to));
        } else {
            text_add(out, "%s %" PRId64 " %" PRId64 "\n", keyword, to.x, to.y);
        }
    } else if (game_control(game, side) == CONTROL_NUMBER) {
        text_add(out, "%s %d\n", keyword, move.number);
    } else {
        text_add(out, "%s %d %d %d\n", keyword, move.number, move.y, move.x);
    }
}

#include "games/common/king_steps.h"

#include "model/notation.h"
#include "model/place.h"
#include "model/words.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Both tables are in the order of king_steps. */
static const char *const step_names[DIRECTIONS] = {"right", "up-right", "down-right", "up",
                                                   "down",  "up-left",  "down-left",  "left"};

static const struct {
    const char *listed, *told, *advised;
} step_words[DIRECTIONS] = {
    {NC_("step", "right"), N_("%s stepped right to %s."), N_("Step right to %s.")},
    {NC_("step", "up-right"), N_("%s stepped up-right to %s."), N_("Step up-right to %s.")},
    {NC_("step", "down-right"), N_("%s stepped down-right to %s."), N_("Step down-right to %s.")},
    {NC_("step", "up"), N_("%s stepped up to %s."), N_("Step up to %s.")},
    {NC_("step", "down"), N_("%s stepped down to %s."), N_("Step down to %s.")},
    {NC_("step", "up-left"), N_("%s stepped up-left to %s."), N_("Step up-left to %s.")},
    {NC_("step", "down-left"), N_("%s stepped down-left to %s."), N_("Step down-left to %s.")},
    {NC_("step", "left"), N_("%s stepped left to %s."), N_("Step left to %s.")},
};

static int32_t direction_of(Step step) {
    int32_t i = 0;
    while (i + 1 < DIRECTIONS && (king_steps[i].dx != step.dx || king_steps[i].dy != step.dy)) {
        i++;
    }
    return i;
}

static Square king_to_move(const Game *game) {
    return game->setup.type->piece(game, game_to_move(game));
}

Phrase king_advice(const Scene *scene) {
    const Game *game = scene->game;
    const Step step = move_step(scene->hint.move);
    return scene->board_is_shown
               ? _("Step to the framed square.")
               : phrase(translated_format(step_words[direction_of(step)].advised, "%s"),
                        place_in_words(game, square_after(king_to_move(game), step)));
}

bool king_is_hinted_to(const Scene *scene, Square square) {
    return scene->hint_step == HINT_ANSWER &&
           squares_equal(square,
                         square_after(king_to_move(scene->game), move_step(scene->hint.move)));
}

Phrase king_check(const Game *game, Move move) {
    if (move.x == 0 && move.y == 0) {
        return _("a king may not pass");
    }
    if (abs(move.x) > 1 || abs(move.y) > 1) {
        return phrase(_("a king steps one square, and this one stands at %s"),
                      place_as_typed(game, king_to_move(game)));
    }
    return NULL;
}

Move king_move_to(const Game *game, Square square) {
    const Square from = king_to_move(game);
    return (Move){.x = (int16_t)clamp(square.x - from.x, -2, 2),
                  .y = (int16_t)clamp(square.y - from.y, -2, 2)};
}

static bool read_step(const Game *game, Reader *reader, Move *move) {
    int32_t direction = 0;
    Square square = {0};
    if (!reader_expect(reader, N_("a square or a direction"))) {
        return false;
    }
    reader_repeat(reader);
    if (reader->word[0] >= 'A' && strpbrk(reader->word, "0123456789") == NULL) {
        reader_name(reader, N_("direction"), step_names, DIRECTIONS, &direction);
        *move = step_move(king_steps[direction]);
    } else if (place_read(reader, game, &square)) {
        *move = king_move_to(game, square);
    }
    return !reader->failed;
}

/* Where the step at `ply` ends, counted from where its piece stands now. */
static Square destination(const Game *game, int32_t ply) {
    Square square = game->setup.type->piece(game, game_side_of(game, ply));
    for (int32_t later = ply + 2; later < game->ply; later += 2) {
        square = (Square){square.x - game->moves[later].x, square.y - game->moves[later].y};
    }
    for (int32_t due = ply; due >= game->ply; due -= 2) {
        square = square_after(square, move_step(game->moves[due]));
    }
    return square;
}

static void write_step(const Game *game, Text *out) {
    const Square to = destination(game, game->ply - 1);
    if (game->geometry.lettered) {
        text_add(out, "%s", place_as_typed(game, to));
    } else {
        text_add(out, "%" PRId64 " %" PRId64, to.x, to.y);
    }
}

static Phrase tell_step(const Game *game) {
    const int32_t ply = game->ply - 1;
    return phrase(
        translated_format(step_words[direction_of(move_step(game->moves[ply]))].told, "%s %s"),
        words_side(game->setup.type, game_side_of(game, ply)),
        place_in_words(game, destination(game, ply)));
}

static Phrase list_step(const Game *game, int32_t ply) {
    return game->geometry.lettered
               ? phrase("K%s", place_as_typed(game, destination(game, ply)))
               : _(step_words[direction_of(move_step(game->moves[ply]))].listed);
}

const Notation step_notation = {read_step,         write_step,       tell_step,
                                .list = list_step, .list_width = 13, .where = destination};

/* With the second key, if any, of each corner. */
#define KEYPAD(one, three, seven, nine)                                                            \
    {                                                                                              \
        {{'1', one}, "1", N_("step, as on a numeric keypad"), {-1, -1}, .needs_display = true},    \
            {{'2'}, "2", .step = {0, -1}}, {{'3', three}, "3", .step = {1, -1}},                   \
            {{'4'}, "4", .step = {-1, 0}}, {{'5'}, "5", .step = {0, 0}},                           \
            {{'6'}, "6", .step = {1, 0}}, {{'7', seven}, "7", .step = {-1, 1}},                    \
            {{'8'}, "8", .step = {0, 1}}, {{'9', nine}, "9", .step = {1, 1}},                      \
    }

const Binding keypad_keys[KEYPAD_KEYS] = KEYPAD(PRESS_NONE, PRESS_NONE, PRESS_NONE, PRESS_NONE);
const Binding keypad_keys_on_move[KEYPAD_KEYS] =
    KEYPAD(PRESS_END, PRESS_PAGE_DOWN, PRESS_HOME, PRESS_PAGE_UP);

static Move move_as_seen(const Scene *scene, Step step) {
    return step_move(scene_is_turned(scene) ? (Step){(int8_t)-step.dx, (int8_t)-step.dy} : step);
}

Intent king_press(const Scene *scene, Action action) {
    const Step step = action_binding((OwnKeys){keypad_keys, KEYPAD_KEYS}, action)->step;
    return (Intent){INTENT_MOVE, .move = move_as_seen(scene, step)};
}

Intent king_click(const Scene *scene, Square square) {
    return (Intent){INTENT_MOVE, .move = king_move_to(scene->game, square)};
}

/*
 * On a chess board, whether the line is a king's move as chess players write it: b1, a1b1, 1.Kb1,
 * Kxd6+ or Kb1!. `from` is 0,0 if it is not given.
 */
static bool names_chess_move(const Game *game, const char *line, Square *from, Square *to) {
    const char *at = line + strspn(line, "0123456789. ");
    Square first = {0};
    at += *at == 'K' || *at == 'k';
    at += *at == 'x';
    if (!game->geometry.lettered || !place_take_lettered(&game->geometry, &at, &first)) {
        return false;
    }
    *to = first;
    at += strspn(at, "-x ");
    *from = place_take_lettered(&game->geometry, &at, to) ? first : (Square){0};
    return at[strspn(at, "!?+ ")] == '\0';
}

Intent king_type(const Scene *scene, Reader *reader, const char *line) {
    const Game *game = scene->game;
    Square from;
    Square to;
    Move move = {0};
    if (names_chess_move(game, line, &from, &to)) {
        if (scene->awaits_move && from.x != 0 && !squares_equal(from, king_to_move(game))) {
            reader_fail(reader, "the king to move stands on %s, not on %s",
                        place_as_typed(game, king_to_move(game)), place_as_typed(game, from));
        }
        return scene->awaits_move ? king_click(scene, to) : (Intent){INTENT_LOOK, .square = to};
    }
    if (!scene->awaits_move || (uint8_t)reader->word[0] >= 'A') {
        return (Intent){.kind = INTENT_NONE};
    }
    /* Two numbers are a step here, and not a place to look at. */
    reader_repeat(reader);
    if (read_move(reader, game, &move)) {
        reader_end_line(reader);
    }
    return (Intent){INTENT_MOVE, .move = move};
}

ControlPad king_pad(const Scene *scene) {
    const bool chess = scene->game->geometry.lettered;
    ControlPad pad = {.has_steps = true,
                      .prompt = chess ? _("Step to, as b1") : _("Step to x y"),
                      .typed = chess ? _("a square such as b1")
                                     : _("x y, or a direction such as up-right")};
    /* The pad holds still during the computer's short turn. */
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Step step = king_steps[i];
        pad.open_steps[1 - step.dy][1 + step.dx] =
            !scene->awaits_move || game_check(scene->game, move_as_seen(scene, step)) == NULL;
    }
    return pad;
}

/* A spectator follows White. */
KeepInView king_in_view(const Scene *scene) {
    const Game *game = scene->game;
    const GameType *type = game->setup.type;
    return (KeepInView){
        type->piece(game, scene->viewer == ROLE_NONE ? SIDE_FIRST : scene_side(scene)),
        .pieces = {type->piece(game, SIDE_FIRST), type->piece(game, SIDE_SECOND)},
        .shapes = {SHAPE_WHITE_KING, SHAPE_BLACK_KING}, .piece_count = SIDES};
}

Phrase king_position(const Scene *scene) {
    const Game *game = scene->game;
    const GameType *type = game->setup.type;
    return phrase(_("White at %s, Black at %s"),
                  place_in_words(game, type->piece(game, SIDE_FIRST)),
                  place_in_words(game, type->piece(game, SIDE_SECOND)));
}

bool king_read_side(Reader *reader, King *king) {
    static const char *const names[] = {[WHITE] = "white", [BLACK] = "black"};
    int32_t index = WHITE;
    const bool known = reader_name(reader, N_("side"), names, SIDES, &index);
    *king = (King)index;
    return known;
}

#include "model/words.h"

#include "base/memory.h"
#include "model/place.h"

#include <stdio.h>
#include <string.h>

Phrase scene_say(const Scene *scene, Topic topic) {
    const GameType *type = scene->game->setup.type;
    const Variant *variant = scene->game->variant;
    if (variant != NULL && variant->say[topic] != NULL) {
        return variant->say[topic](scene);
    }
    return type->say[topic] != NULL ? type->say[topic](scene) : "";
}

Phrase game_say(const Game *game, Topic topic) {
    return scene_say(&(Scene){.game = game, .viewer = ROLE_NONE}, topic);
}

static bool has_piece(const Game *game, Square square) {
    const GameType *type = game->setup.type;
    return type->piece != NULL && (squares_equal(square, type->piece(game, SIDE_FIRST)) ||
                                   squares_equal(square, type->piece(game, SIDE_SECOND)));
}

Tile scene_tile(const Scene *scene, Square square) {
    Tile tile = scene->game->setup.type->tile(scene, square);
    if (scene->has_blame && squares_equal(square, scene->blame)) {
        tile.frame = tile.frame == FRAME_CONFLICT ? FRAME_CONFLICT : FRAME_HINT;
    }
    if (scene->pencil != NULL && *tile.labels[SIDE_FIRST] == '\0') {
        snprintf(tile.labels[SIDE_FIRST], sizeof tile.labels[SIDE_FIRST], "%s",
                 pencil_digits(scene->pencil, square));
    }
    if (scene->marks != NULL) {
        marks_lay_on(scene->marks, square, has_piece(scene->game, square), &tile);
    }
    if (scene->has_cursor && squares_equal(square, scene->cursor)) {
        tile.frame = FRAME_CURSOR;
    }
    return tile;
}

/* What follows the fixed start of that format, or NULL. */
static const char *name_in(const char *title, const char *format) {
    const size_t fixed = strcspn(format, "%");
    return strncmp(title, format, fixed) == 0 ? title + fixed : NULL;
}

/* A title of the player's own, such as "Case closed", has no number at its end. */
static Phrase translated_title(const char *title) {
    static const char *const numbered[] = {PUZZLE_TITLE, CASE_TITLE, MATCH_TITLE};
    for (int32_t i = 0; i < COUNT_OF(numbered); i++) {
        const char *name = name_in(title, numbered[i]);
        if (name != NULL && is_digit(title[strlen(title) - 1])) {
            return phrase(translated_format(numbered[i], "%s"), name);
        }
    }
    return _(title);
}

const char *words_kind(const GameType *type, const Variant *variant) {
    return variant != NULL ? _(variant->title) : _(type->title);
}

const char *words_goal(const Game *game) {
    return game->variant != NULL ? _(game->variant->goal) : _(game->setup.type->goal);
}

const char *words_rules(const GameType *type, const Variant *variant) {
    return variant != NULL ? _(variant->rules) : _(type->rules);
}

Phrase words_title(const Game *game) {
    if (game->title.length == 0) {
        return words_kind(game->setup.type, game->variant);
    }
    return words_of_title(game->title.bytes);
}

Phrase words_of_title(const char *title) {
    const char *original = name_in(title, TWIN_TITLE);
    return original != NULL ? phrase(_(TWIN_TITLE), translated_title(original))
                            : translated_title(title);
}

const char *role_name(const GameType *type, Role role) {
    return role == ROLE_BOTH ? "both" : role == ROLE_NONE ? "none" : type->sides[role].name;
}

const char *words_side(const GameType *type, Side side) {
    return _(type->sides[side].title);
}

const char *words_player(const GameType *type, Side side, int32_t player) {
    const SideType *kind = &type->sides[side];
    return _(kind->player_words != NULL ? kind->player_words[player].title : kind->title);
}

const char *words_habit(const GameType *type, Side side, int32_t player) {
    const PlayerWords *words = type->sides[side].player_words;
    return words != NULL ? _(words[player].habit) : "";
}

static Phrase words_seat(const Setup *setup, Side side) {
    if (setup->seats[side] == SEAT_HUMAN && setup->seats[side_other(side)] != SEAT_HUMAN) {
        return phrase(_("You (%s)"), words_side(setup->type, side));
    }
    return setup->seats[side] == SEAT_COMPUTER
               ? words_player(setup->type, side, setup->computer_players[side])
               : words_side(setup->type, side);
}

Phrase words_players(const Setup *setup) {
    return phrase(_("%s vs %s"), words_seat(setup, SIDE_FIRST), words_seat(setup, SIDE_SECOND));
}

Phrase words_result(const GameType *type, Result result) {
    return result == RESULT_DRAW ? _("It is a draw.")
                                 : phrase(_("%s wins."), words_side(type, result_winner(result)));
}

Phrase words_turn(const Game *game, bool looking_back) {
    const int32_t turn = game_turn_shown(game, looking_back);
    return game->last_turn > 0 ? phrase(_("turn %d of %d"), turn, game->last_turn)
                               : phrase(_("move %d"), turn);
}

Phrase words_level_turn(const Game *game) {
    return game->last_turn > 0 ? phrase(_("turn %d"), game_turn_shown(game, false))
                               : words_turn(game, false);
}

Phrase words_move(const Game *game, int32_t ply) {
    return notation_of(game, ply)->list(game, ply);
}

/* A king's step is known by its square, and any other move as it is listed. */
static Phrase move_in_line(const Game *game, int32_t ply) {
    const GameType *type = game->setup.type;
    return type->piece == NULL
               ? words_move(game, ply)
               : phrase("%s %s", words_side(type, game_side_of(game, ply)),
                        place_in_words(game, notation_of(game, ply)->where(game, ply)));
}

Phrase words_line(const Game *game, int32_t from, int32_t to) {
    enum { PLIES_AT_EACH_END = 16 };
    Text list = {0};
    for (int32_t ply = from; ply < to; ply++) {
        const bool skips = ply == from + PLIES_AT_EACH_END && ply + PLIES_AT_EACH_END + 1 < to;
        text_add_item(&list, C_("between items", "; "), skips ? "…" : move_in_line(game, ply));
        ply = skips ? to - PLIES_AT_EACH_END - 1 : ply;
    }
    return text_to_phrase(&list);
}

Phrase words_place_of_step(const Game *game, const WhyStep *step, int32_t start_ply) {
    return step->ply == start_ply ? _("This is the start.")
                                  : phrase(_("Suppose these moves from the start: %s."),
                                           words_line(game, start_ply, step->ply));
}

Phrase words_last_move(const Game *game) {
    return game->ply > 0 ? notation_of(game, game->ply - 1)->tell(game) : "";
}

BoardPart words_part_in_reach(const Scene *scene, int32_t reach) {
    const Geometry *board = &scene->game->geometry;
    const int32_t columns = lesser(board->columns, reach);
    const int32_t rows = lesser(board->rows, reach);
    return (BoardPart){{clamp(scene->focus.x - columns / 2, 1, board->columns - columns + 1),
                        clamp(scene->focus.y - rows / 2, 1, board->rows - rows + 1)},
                       columns,
                       rows};
}

Phrase words_diagram(const Scene *scene, Phrase (*cell)(const Scene *scene, Square square)) {
    if (scene->hides_grid) {
        return "";
    }
    const Geometry *geometry = &scene->game->geometry;
    const BoardPart part = words_part_in_reach(scene, scene->reach > 0 ? scene->reach : INT32_MAX);
    const int32_t left = (int32_t)part.first.x;
    const int32_t low = (int32_t)part.first.y;
    const int32_t highest = greater(left + part.columns, low + part.rows) - 1;
    const int width = 3 + (highest > 99) + (highest > 999);
    Text out = {0};
    text_add(&out, "%*s ", width, "");
    for (int32_t x = left; x < left + part.columns; x++) {
        text_add(&out, "%*s", width,
                 geometry->lettered ? phrase("%c", 'a' + x - 1) : phrase("%d", x));
    }
    for (int32_t row = 0; row < part.rows; row++) {
        const int32_t y = low + (geometry->upwards ? part.rows - 1 - row : row);
        text_add(&out, "\n%*d:", width, y);
        for (int32_t x = left; x < left + part.columns; x++) {
            text_add(&out, "%*s", width, cell(scene, (Square){x, y}));
        }
    }
    text_add(&out, "\n");
    return text_to_phrase(&out);
}

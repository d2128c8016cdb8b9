#include "table/words.h"

#include "table/notation.h"

#include <inttypes.h>

const char *scene_say(const Scene *scene, Topic topic) {
    const GameType *type = scene->game->setup.type;
    return type->say[topic] != NULL ? type->say[topic](scene) : "";
}

const char *game_say(const Game *game, Topic topic) {
    return scene_say(&(Scene){.game = game, .viewer = ROLE_NONE}, topic);
}

Tile scene_tile(const Scene *scene, Square square) {
    Tile tile = scene->game->setup.type->tile(scene, square);
    if (scene->has_blame && squares_equal(square, scene->blame)) {
        tile.marks = "##";
        tile.framed = true;
    }
    return tile;
}

const char *role_name(const GameType *type, Role role) {
    return role == ROLE_BOTH ? "both" : role == ROLE_NONE ? "none" : type->sides[role].name;
}

const char *words_side(const GameType *type, Side side) {
    return capitalized(type->sides[side].name);
}

const char *words_player(const GameType *type, Side side, int32_t player) {
    const SideType *kind = &type->sides[side];
    return kind->player_count == 1
               ? words_side(type, side)
               : phrase("%s %s", capitalized(kind->players[player]), words_side(type, side));
}

static const char *words_seat(const Setup *setup, Side side) {
    if (setup->seats[side] == SEAT_HUMAN && setup->seats[side_other(side)] != SEAT_HUMAN) {
        return phrase("You (%s)", words_side(setup->type, side));
    }
    return setup->seats[side] == SEAT_COMPUTER
               ? words_player(setup->type, side, setup->players[side])
               : words_side(setup->type, side);
}

const char *words_players(const Setup *setup) {
    return phrase("%s vs %s", words_seat(setup, SIDE_FIRST), words_seat(setup, SIDE_SECOND));
}

const char *words_place(const Game *game, Square square) {
    const bool upwards = game->geometry.upwards;
    if (game->geometry.lettered) {
        return phrase("%c%" PRId64, (char)('a' + square.x - 1), square.y);
    }
    return phrase("%" PRId64 ",%" PRId64, upwards ? square.x : square.y,
                  upwards ? square.y : square.x);
}

const char *words_square(const Game *game, Square square) {
    if (game->geometry.lettered) {
        return words_place(game, square);
    }
    return game->geometry.upwards ? phrase("(%s)", words_place(game, square))
                                  : phrase("row %" PRId64 ", column %" PRId64, square.y, square.x);
}

const char *words_turn(const Game *game, bool looking_back) {
    const int32_t turn = game_turn_shown(game, looking_back);
    return game->last_turn > 0 ? phrase("turn %d of %d", turn, game->last_turn)
                               : phrase("move %d", turn);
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

Square words_where(const Game *game, int32_t ply) {
    const Control control = game_control(game, game_side_of(game, ply));
    return control == CONTROL_STEP
               ? destination(game, ply)
               : move_place(
                     game->moves[ply + (control == CONTROL_NUMBER && ply + 1 < game->count)]);
}

const char *words_move(const Game *game, int32_t ply) {
    const SideType *side = &game->setup.type->sides[game_side_of(game, ply)];
    const Move move = game->moves[ply];
    if (side->control == CONTROL_STEP) {
        return game->geometry.lettered ? phrase("K%s", words_place(game, destination(game, ply)))
                                       : step_name(move_step(move));
    }
    return side->control == CONTROL_NUMBER
               ? phrase("%s %d", side->keyword, move.number)
               : phrase("%d at %s", move.number, words_place(game, move_place(move)));
}

const char *words_last_move(const Game *game) {
    if (game->ply == 0) {
        return "";
    }
    const GameType *type = game->setup.type;
    const Side side = game_side_of(game, game->ply - 1);
    const Move move = game->moves[game->ply - 1];
    const char *who = words_side(type, side);
    if (game_control(game, side) == CONTROL_STEP) {
        return phrase("%s stepped %s to %s.", who, step_name(move_step(move)),
                      words_square(game, type->piece(game, side)));
    }
    return game_control(game, side) == CONTROL_NUMBER
               ? phrase("%s named %d.", who, move.number)
               : phrase("%s put %d at %s.", who, move.number, words_square(game, move_place(move)));
}

const char *words_diagram(const Scene *scene, Tile (*cell)(const Scene *scene, Square square)) {
    const Geometry *geometry = &scene->game->geometry;
    const int32_t reach = scene->reach > 0 ? scene->reach : INT32_MAX;
    const int32_t columns = lesser(geometry->columns, reach);
    const int32_t rows = lesser(geometry->rows, reach);
    const int32_t left = clamp(scene->focus.x - columns / 2, 1, geometry->columns - columns + 1);
    const int32_t low = clamp(scene->focus.y - rows / 2, 1, geometry->rows - rows + 1);
    const int32_t highest = greater(left + columns, low + rows) - 1;
    const int width = 3 + (highest > 99) + (highest > 999);
    Text out = {0};
    text_add(&out, "%*s ", width, "");
    for (int32_t x = left; x < left + columns; x++) {
        text_add(&out, "%*s", width,
                 geometry->lettered ? phrase("%c", 'a' + x - 1) : phrase("%d", x));
    }
    for (int32_t row = 0; row < rows; row++) {
        const int32_t y = low + (geometry->upwards ? rows - 1 - row : row);
        text_add(&out, "\n%*d:", width, y);
        for (int32_t x = left; x < left + columns; x++) {
            const Tile tile = cell(scene, (Square){x, y});
            text_add(&out, "%*.1s%c", width - 1, tile.marks != NULL ? tile.marks : "", tile.glyph);
        }
    }
    text_add(&out, "\n");
    return text_to_phrase(&out);
}

#include "model/game.h"

#include "base/memory.h"
#include "base/work.h"
#include "model/game_type.h"

#include <stdlib.h>

Setup setup_default(const GameType *type) {
    Setup setup = {.type = type,
                   .computer_players = {type->sides[SIDE_FIRST].usual_player,
                                        type->sides[SIDE_SECOND].usual_player}};
    setup_seat(&setup, type->usual_role);
    return setup;
}

Setup setup_of_best_players(const GameType *type) {
    return (Setup){.type = type,
                   .computer_players = {type->sides[SIDE_FIRST].best_player,
                                        type->sides[SIDE_SECOND].best_player}};
}

void setup_seat(Setup *setup, Role role) {
    setup->seats[SIDE_FIRST] = role == ROLE_FIRST || role == ROLE_BOTH ? SEAT_HUMAN : SEAT_COMPUTER;
    setup->seats[SIDE_SECOND] =
        role == ROLE_SECOND || role == ROLE_BOTH ? SEAT_HUMAN : SEAT_COMPUTER;
}

Role setup_role(const Setup *setup) {
    const bool second = setup->seats[SIDE_SECOND] != SEAT_COMPUTER;
    if (setup->seats[SIDE_FIRST] != SEAT_COMPUTER) {
        return second ? ROLE_BOTH : ROLE_FIRST;
    }
    return second ? ROLE_SECOND : ROLE_NONE;
}

Side setup_solver(const Setup *setup) {
    return setup_role(setup) == ROLE_SECOND ? SIDE_SECOND : SIDE_FIRST;
}

void game_begin(Game *game, Start start) {
    game->start = start;
    game->position = allocate(1, game->setup.type->position_size);
    game->changed_from = INT32_MAX;
    game->setup.type->begin(game);
}

Game game_new(const Setup *setup, Start start) {
    Game game = {.setup = *setup};
    game_begin(&game, start);
    return game;
}

Game game_restarted(const Game *game) {
    return game_new(&game->setup, start_copy(&game->start));
}

static void drop_notes_after(Game *game, int32_t ply) {
    while (game->note_count > 0 && game->notes[game->note_count - 1].ply > ply) {
        text_free(&game->notes[--game->note_count].text);
    }
}

void game_free(Game *game) {
    if (game->position != NULL && game->setup.type->free != NULL) {
        game->setup.type->free(game->position);
    }
    drop_notes_after(game, -1);
    free(game->position);
    free(game->notes);
    free(game->moves);
    start_free(&game->start);
    text_free(&game->title);
    *game = (Game){0};
}

Game game_take(Game *game) {
    const Game taken = *game;
    *game = (Game){0};
    return taken;
}

Side game_side_of(const Game *game, int32_t ply) {
    return (game->plies_before_start + ply) % 2 == 0 ? SIDE_FIRST : SIDE_SECOND;
}

Side game_to_move(const Game *game) {
    return game_side_of(game, game->ply);
}

bool game_human_to_move(const Game *game) {
    return !game_over(game) && game->setup.seats[game_to_move(game)] != SEAT_COMPUTER;
}

int32_t game_turn_of(const Game *game, int32_t ply) {
    return (game->plies_before_start + ply) / 2 + 1;
}

int32_t game_ply_after(const Game *game, int32_t turn) {
    return 2 * turn - game->plies_before_start;
}

int32_t game_turn_shown(const Game *game, bool looking_back) {
    return game_turn_of(game, greater(game->ply - (looking_back || game_over(game)), 0));
}

bool game_over(const Game *game) {
    return game->end_ply > 0 && game->ply == game->end_ply && game->count == game->end_ply &&
           !game->plays_on;
}

Result game_best_result(const Game *game) {
    return game->setup.type->best_result(game);
}

bool game_mover_wins(const Game *game) {
    return game_best_result(game) == win_for(game_to_move(game));
}

bool game_can_go_on(const Game *game) {
    return !game_over(game) || game->end_state == GAME_IS_CALLED;
}

Phrase game_check(const Game *game, Move move) {
    return game_can_go_on(game) ? game->setup.type->check(game, move) : _("the game is over");
}

void game_seek(Game *game, int32_t ply) {
    const int32_t target = clamp(ply, 0, game->count);
    while (game->ply < target) {
        game->setup.type->apply(game, game->moves[game->ply++]);
    }
    while (game->ply > target) {
        game->ply--;
        if (game->setup.type->undo != NULL) {
            game->setup.type->undo(game, game->moves[game->ply]);
        }
    }
}

void game_drop_future(Game *game) {
    game->count = game->ply;
    drop_notes_after(game, game->ply);
    if (game->end_ply > game->ply) {
        game->end_ply = 0;
        game->plays_on = false;
    }
}

void game_play(Game *game, Move move) {
    game_drop_future(game);
    game->changed_from = lesser(game->changed_from, game->ply);
    game->moves = grow(game->moves, &game->capacity, game->count + 1, sizeof(Move));
    game->moves[game->count++] = move;
    game->ply++;
    game->plays_on = game->end_ply > 0;
    const EndState outcome = game->setup.type->apply(game, move);
    if (outcome != GAME_IS_OPEN && !game->plays_on) {
        game->end_state = outcome;
        game->end_ply = game->ply;
        game->result = game_best_result(game);
    }
}

Game game_copy(const Game *game) {
    Game copy = game_restarted(game);
    while (copy.ply < game->ply) {
        game_play(&copy, game->moves[copy.ply]);
    }
    return copy;
}

Move game_best_move(const Game *game) {
    const GameType *type = game->setup.type;
    return type->think(game, type->sides[game_to_move(game)].best_player);
}

Move game_computer_move(const Game *game) {
    const Setup *setup = &game->setup;
    const Side side = game_to_move(game);
    return setup->seats[side] == SEAT_COMPUTER
               ? setup->type->think(game, setup->computer_players[side])
               : game_best_move(game);
}

bool game_let_computer_move(Game *game) {
    const Move move = game_computer_move(game);
    if (work_stopped()) {
        return false;
    }
    game_play(game, move);
    return true;
}

Text *game_annotate(Game *game) {
    drop_notes_after(game, game->ply);
    if (game->note_count == 0 || game->notes[game->note_count - 1].ply < game->ply) {
        game->notes = grow(game->notes, &game->note_capacity, game->note_count + 1, sizeof(Note));
        game->notes[game->note_count++] = (Note){.ply = game->ply};
    }
    return &game->notes[game->note_count - 1].text;
}

static int by_ply(const void *ply, const void *note) {
    return *(const int32_t *)ply - ((const Note *)note)->ply;
}

const char *game_note(const Game *game, int32_t ply) {
    const Note *note = game->note_count == 0 ? NULL
                                             : bsearch(&ply, game->notes, (size_t)game->note_count,
                                                       sizeof(Note), by_ply);
    return note != NULL ? text_string(&note->text) : "";
}

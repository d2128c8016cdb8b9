#include "table/game.h"

#include "base/memory.h"
#include "engine/kings/strategy.h"

#include <stdlib.h>

const char *const role_names[GAME_KINDS][ROLES] = {{"alice", "bob", "both", "none"},
                                                   {"white", "black", "both", "none"}};

Setup setup_default(GameKind kind) {
    Setup setup = {.kind = kind,
                   .size = 5,
                   .start = {{{0, 0}, {6, 0}}, WHITE},
                   .alice = ALICE_PERFECT,
                   .bob = BOB_WARY};
    setup_seat(&setup, kind == GAME_COLORING ? ROLE_FIRST : ROLE_NONE);
    return setup;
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

void game_init(Game *game, const Setup *setup) {
    *game = (Game){.setup = *setup, .kings = setup->start, .changed_from = INT32_MAX};
    if (game_is_coloring(game)) {
        board_init(&game->board, setup->size);
    }
}

static void drop_notes_after(Game *game, int32_t ply) {
    while (game->note_count > 0 && game->notes[game->note_count - 1].ply > ply) {
        text_free(&game->notes[--game->note_count].text);
    }
}

void game_free(Game *game) {
    drop_notes_after(game, -1);
    free(game->notes);
    free(game->moves);
    text_free(&game->title);
    text_free(&game->moral);
    board_free(&game->board);
    bob_free(&game->bob);
    analysis_free(&game->analysis);
    *game = (Game){0};
}

/* The plies that the start position stands for: a turn for each token, or White's first move. */
static int32_t plies_before(const Game *game) {
    return game_is_coloring(game) ? 2 * (game->board.filled - game->ply / 2)
                                  : game->setup.start.to_move == BLACK;
}

Side game_side_of(const Game *game, int32_t ply) {
    return (plies_before(game) + ply) % 2 == 0 ? SIDE_FIRST : SIDE_SECOND;
}

Side game_to_move(const Game *game) {
    return game_side_of(game, game->ply);
}

bool game_human_to_move(const Game *game) {
    return !game_over(game) && game->setup.seats[game_to_move(game)] != SEAT_COMPUTER;
}

int32_t game_turn_of(const Game *game, int32_t ply) {
    return (plies_before(game) + ply) / 2 + 1;
}

int32_t game_ply_after(const Game *game, int32_t turn) {
    return 2 * turn - plies_before(game);
}

Color game_ban(const Game *game) {
    return game_is_coloring(game) && game->ply % 2 == 1 ? game->moves[game->ply - 1].color : EMPTY;
}

bool game_over(const Game *game) {
    return game->end_ply > 0 && game->ply == game->end_ply && game->count == game->end_ply &&
           !game->plays_on;
}

const Analysis *game_analysis(Game *game) {
    if (!game->analyzed) {
        analysis_run(&game->analysis, &game->board);
        game->analyzed = true;
    }
    return &game->analysis;
}

Side game_leader(Game *game) {
    if (!game_is_coloring(game)) {
        return side_of_king(kings_winner(&game->kings));
    }
    const Analysis *analysis = game_analysis(game);
    const Color ban = game_ban(game);
    const bool bob_wins = ban == EMPTY ? analysis->bob_wins : !colors_have(analysis->winning, ban);
    return bob_wins ? SIDE_SECOND : SIDE_FIRST;
}

bool game_check(const Game *game, Move move, const char **error) {
    if (!game_is_coloring(game)) {
        return kings_can_step(&game->kings, move.step) ||
               fail(error, "that square is next to the %s king, and kings may not touch",
                    role_names[GAME_KINGS][side_other(game_to_move(game))]);
    }
    if (game_over(game)) {
        return fail(error, "the game is over");
    }
    if (game_to_move(game) == SIDE_FIRST) {
        return true;
    }
    const Board *board = &game->board;
    switch (board_check(board, (Token){move.cell, move.color}, game_ban(game))) {
    case PLACE_BANNED:
        return fail(error, "Alice named %d, so Bob must play another color", move.color);
    case PLACE_TAKEN:
        return fail(error, "row %d, column %d is taken, and Bob needs an empty cell",
                    board_row(board, move.cell), board_column(board, move.cell));
    case PLACE_LEGAL:
        break;
    }
    return true;
}

static void step_forward(Game *game) {
    const Move move = game->moves[game->ply++];
    if (!game_is_coloring(game)) {
        game->kings = kings_after(&game->kings, move.step);
    } else if (move.cell != NO_CELL) {
        board_place(&game->board, (Token){move.cell, move.color});
        game->analyzed = false;
    }
}

static void step_back(Game *game) {
    const Move move = game->moves[--game->ply];
    if (!game_is_coloring(game)) {
        game->kings = kings_before(&game->kings, move.step);
    } else if (move.cell != NO_CELL) {
        board_take_back(&game->board);
        game->analyzed = false;
    }
}

void game_seek(Game *game, int32_t ply) {
    const int32_t target = clamp(ply, 0, game->count);
    while (game->ply < target) {
        step_forward(game);
    }
    while (game->ply > target) {
        step_back(game);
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

static void look_for_end(Game *game) {
    if (!game_is_coloring(game)) {
        Referee *referee = &game->referees[game->ply];
        *referee = game->ply == 1 ? referee_start(&game->setup.start) : referee[-1];
        game->ending = referee_step(referee, game->moves[game->ply - 1].step);
        game->end_ply = game->ending != ENDING_NONE ? game->ply : 0;
        game->winner = game_leader(game);
    } else if (game->board.conflicts > 0 || board_full(&game->board)) {
        game->end_ply = game->ply;
        game->winner = game->board.conflicts > 0 ? SIDE_FIRST : SIDE_SECOND;
    }
}

void game_play(Game *game, Move move) {
    game_drop_future(game);
    game->changed_from = lesser(game->changed_from, game->ply);
    game->moves = grow(game->moves, &game->capacity, game->count + 1, sizeof(Move));
    game->moves[game->count++] = move;
    step_forward(game);
    if (game->end_ply == 0) {
        look_for_end(game);
    } else {
        game->plays_on = true;
    }
}

Move game_computer_move(Game *game) {
    const Setup *setup = &game->setup;
    const bool seated = setup->seats[game_to_move(game)] == SEAT_COMPUTER;
    if (!game_is_coloring(game)) {
        return (Move){.step = kings_best_step(&game->kings, setup->seed + (uint64_t)game->ply / 2)};
    }
    if (game_to_move(game) == SIDE_FIRST) {
        return (Move){.color = alice_move(seated ? setup->alice : ALICE_PERFECT, setup->seed,
                                          &game->board, &game->analysis)};
    }
    game->bob.kind = seated ? setup->bob : BOB_PERFECT;
    game->bob.seed = setup->seed;
    const Token token =
        bob_move(&game->bob, &game->board, game_ban(game), game->analyzed ? &game->analysis : NULL);
    return (Move){.cell = token.cell, .color = token.color};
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

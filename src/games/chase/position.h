/* The position of a game of Chase, as the other files of this folder read it. */
#ifndef PARITY_GAMES_CHASE_POSITION_H
#define PARITY_GAMES_CHASE_POSITION_H

#include "engine/chase/ideas.h"
#include "engine/chase/proof.h"
#include "model/game_type.h"

typedef struct {
    ChaseBoard arena;
    Chase after[CHASE_PLIES_MOST + 1]; /* each ply */
    Solver *solver;
    bool prepared;
    ColorSet picked[CHASE_EMPTY_MOST]; /* Bob's replies that the scene picks out */
} ChaseGame;

static inline ChaseGame *chase_game(const Game *game) {
    return game->position;
}

static inline const Chase *chase_of(const Game *game) {
    return &chase_game(game)->after[game->ply];
}

/* A ban is on no cell, and its move on 0,0. */
static inline Move reply_move(const ChaseBoard *arena, Reply reply) {
    const Square at = reply.cell != CHASE_NO_CELL ? arena->squares[reply.cell] : (Square){0};
    return (Move){(int16_t)at.x, (int16_t)at.y, reply.color};
}

static inline Reply reply_of(const Game *game, Move move) {
    return (Reply){arena_cell(&chase_game(game)->arena, move_place(move)), move.number};
}

/* The position as a start, which shows its tokens and Bob's last one. */
ChaseStart chase_now(const Game *game);

/* The game so far. */
ChaseLine chase_line_of(const Game *game);

#endif

/*
 * Generators from before there were grades. People have passed on names such as trap-2-481, so what
 * these make must never change. No menu offers them.
 */
#ifndef PARITY_MODEL_FROZEN_H
#define PARITY_MODEL_FROZEN_H

#include "model/game.h"

/* The middle part of such a name, from 1. */
enum { FROZEN_SIZES = 3 };

/* One board of a puzzle. */
typedef struct {
    Start start;
    const char *task, *moral; /* said before it and after it; the moral may be NULL */
    int32_t goal_moves;       /* it is solved after so many good moves; 0 to play to the end */
    int32_t further_stages;   /* the puzzle's boards beyond its first */
    bool has_first_move;
    Move first_move; /* the opponent's, which stands on the board when the solver begins */
} PuzzleBoard;

typedef struct {
    const char *name;
    Side solver;
    PuzzleBoard (*make)(int32_t size, int32_t number, int32_t stage);
} FrozenGenerator;

typedef struct {
    const FrozenGenerator *generators;
    int32_t count;
    /*
     * With a Grading: a board that this side wins, as the game's command and a defender's twin have
     * it; and the size that is nearest to a game's.
     */
    Start (*board)(int32_t size, uint64_t seed, Side player);
    int32_t (*size_like)(const Game *game);
} FrozenPuzzles;

#endif

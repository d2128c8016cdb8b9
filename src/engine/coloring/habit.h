/*
 * Wrong solutions of the contest problem. Bob follows such a habit even into a conflict, and leaves
 * nothing to chance, so Alice can plan against it.
 */
#ifndef PARITY_ENGINE_COLORING_HABIT_H
#define PARITY_ENGINE_COLORING_HABIT_H

#include "engine/coloring/board.h"

/* Wherever a habit leaves him a choice of cells, he takes the first in reading order. */
typedef enum {
    HABIT_COUNTING,     /* 1, 2, 3, 1, ... along a winding way; if that is banned, the next */
    HABIT_FIRST_FIT,    /* the first empty cell, with the lowest color that fits */
    HABIT_DARK_FIRST,   /* the dark cells with 1 or else 3, then the light ones */
    HABIT_ROW_BY_ROW,   /* the checkerboard strategy, within one row at a time */
    HABIT_NEARSIGHTED,  /* the same, within the first three empty cells */
    HABIT_HALF_BY_HALF, /* the same, half the grid at a time until his first 3 */
} Habit;
enum { HABITS = HABIT_HALF_BY_HALF + 1 };

/* The grid that the habit is played on, which is small enough to try every plan. */
int32_t habit_grid_size(Habit habit);

/* A legal move, on a grid of any size that has an empty cell. */
Token habit_move(Habit habit, Board *board, Color ban);

/* Alice's fastest win. */
typedef struct {
    int32_t turns; /* with this one; 0 if she has no win */
    Color ban;     /* of this turn */
    Cell conflict; /* where his last token goes */
} HabitPlan;

/* Among those that begin with one of `bans`. The board is left as it was. */
HabitPlan habit_plan(Habit habit, Board *board, ColorSet bans);

#endif

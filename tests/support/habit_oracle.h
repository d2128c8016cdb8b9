/* The six habits, written again from the sentences that the screen has for them. */
#ifndef PARITY_TESTS_HABIT_ORACLE_H
#define PARITY_TESTS_HABIT_ORACLE_H

#include "engine/coloring/habit.h"
#include "support/oracle.h"

typedef struct {
    int32_t row, column; /* from 0 */
    Color color;
} GridMove;

/* For a game that has followed the habit from the empty grid. */
GridMove oracle_habit_move(Habit habit, const Grid *grid, Color ban);

/* The turns of Alice's fastest win, by trying every sequence of bans; 0 if there is none. */
int32_t oracle_fewest_turns(Habit habit, const Grid *grid);

#endif

/* Chase by its rules alone, on the written grid. Slow: it remembers nothing. */
#ifndef PARITY_TESTS_CHASE_ORACLE_H
#define PARITY_TESTS_CHASE_ORACLE_H

#include "engine/chase/rules.h"

enum { ORACLE_NEVER = 99 };

/* From rows like "1../..#", with the last token's row and column; 0 for none. */
ChaseStart chase_grid(const char *rows, Color ban, int32_t row, int32_t column);

typedef struct {
    int32_t count;
    ChaseStart after[2 * CHASE_EMPTY_MOST];
} Outcomes;

/* The grids that Bob can make without a conflict, once Alice has named the color. */
void oracle_chase_moves(const ChaseStart *grid, Color ban, Outcomes *outcomes);

int32_t oracle_chase_empty(const ChaseStart *grid);

/* Whether an empty cell touches all three colors. */
bool oracle_chase_dead(const ChaseStart *grid);

/* Alice is to move in all of these. ORACLE_NEVER if Bob wins. */
int32_t oracle_chase_turns(const ChaseStart *grid);
int32_t oracle_chase_turns_with(const ChaseStart *grid, Color color);

/* Quicker than counting turns. The second takes the color as named, even if she has just named it.
 */
bool oracle_chase_wins(const ChaseStart *grid);
bool oracle_chase_wins_with(const ChaseStart *grid, Color color);

int32_t oracle_chase_decisions(const ChaseStart *grid);

bool oracle_chase_habit(const ChaseStart *grid);

#endif

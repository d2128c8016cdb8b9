/* Slow, plain answers that share no reasoning with the engine. */
#ifndef PARITY_TESTS_ORACLE_H
#define PARITY_TESTS_ORACLE_H

#include "engine/coloring/board.h"
#include "engine/kings/kings.h"

enum { ORACLE_MOST = 16 };

typedef struct {
    int32_t size;
    Color at[ORACLE_MOST][ORACLE_MOST]; /* from 0 */
} Grid;

Grid grid_of(const Board *board);

/* Whether the cell is empty, and has no neighbor of this color. */
bool grid_fits(const Grid *grid, int32_t row, int32_t column, Color color);

/* Whether the two other colors can fill the grid. */
bool oracle_fills_without(const Grid *grid, Color ban);

/* By trying to fill the grid with each pair of colors: Alice wins if some ban prevents that. */
bool oracle_bob_wins(const Grid *grid);

/* By making the move, and asking again. */
bool oracle_safe(const Grid *grid, int32_t row, int32_t column, Color color);
ColorSet oracle_winning_colors(const Grid *grid);

typedef struct {
    int64_t positions, bob_wins, one_color, three_colors;
    int64_t disagreements; /* with the engine, on winner, winning colors or any safe move */
} Census;

/* Minimax from the rules alone, over every conflict-free position of a size up to 4. */
Census oracle_census(int32_t size);

/* From the rules alone, 30 moves deep. The kings must be within 24 squares of each other. */
King oracle_king_winner(const Kings *kings);

#endif

/* The exact value of every placing of the kings on a map, with either of them to move. */
#ifndef PARITY_ENGINE_MAZE_SOLVER_H
#define PARITY_ENGINE_MAZE_SOLVER_H

#include "engine/maze/rules.h"

typedef struct MazeSolution MazeSolution;

/* Long work that reports its progress, but always finishes. It keeps a copy of the map. */
MazeSolution *maze_solve(const Maze *maze);

/* The same, but NULL as soon as work_goes_on refuses. */
MazeSolution *maze_solve_unless_stopped(const Maze *maze);

/* Like maze_solve, but Black also wins as soon as one of the `barred` positions arises. */
MazeSolution *maze_solve_without(const Maze *maze, const Kings *barred, int32_t count);
void maze_solution_free(MazeSolution *solution);

/* White on a flag has won. An impossible placing counts for Black. */
King maze_winner(const MazeSolution *solution, const Kings *kings);

/* White's moves to a flag, or -1 if Black wins. */
int32_t maze_moves(const MazeSolution *solution, const Kings *kings);

/* The step is legal, and the mover still wins. */
bool maze_is_good(const MazeSolution *solution, const Kings *kings, Step step);

/*
 * Whether the squares correspond, which means that whoever is to move loses. False for an
 * impossible placing.
 */
bool maze_correspond(const MazeSolution *solution, Square white, Square black);

/* The squares of row y that correspond to White's, as a row's bits: quick for listing them all. */
uint64_t maze_corresponding_row(const MazeSolution *solution, Square white, int64_t y);

/* The fastest win or the longest defense; a lost White leaves Black the fewest good answers. Ties
 * go to the most natural move, and then by the seed. There must be a legal step. */
Step maze_best_step(const MazeSolution *solution, const Kings *kings, uint64_t seed);

/*
 * Whether the pair is worth showing: the squares correspond and, in a pawn ending, Black can reach
 * his square no later than White can.
 */
bool maze_lists_pair(const MazeSolution *solution, const MazeStart *start, Square white,
                     Square black);

#endif

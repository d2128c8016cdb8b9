/*
 * The exact value of every placing of the kings on a map, with either of them to move.
 *
 * It works backwards from the flags, with two sets of Black's squares for each of White's, a word
 * to a row. A square is held if Black holds there with White to move, and leaves that set once
 * White can step to where it is lost. It is lost once Black, to move, has a step from it but none
 * to a held one. A round visits only the rows beside a change. The squares that end in both sets
 * correspond.
 */
#ifndef PARITY_ENGINE_MAZE_SOLVER_H
#define PARITY_ENGINE_MAZE_SOLVER_H

#include "engine/maze/rules.h"

typedef struct MazeSolution MazeSolution;

/* Long work that reports its progress, but always finishes. It keeps a copy of the map. */
MazeSolution *maze_solve(const Maze *maze);

/* The same, but NULL as soon as work_goes_on refuses. */
MazeSolution *maze_solve_unless_stopped(const Maze *maze);

/* Like maze_solve, but a game also ends, with no flag reached, in any `barred` position. */
MazeSolution *maze_solve_without(const Maze *maze, const Kings *barred, int32_t count);

typedef enum { RUN_TO_THE_END, STOP_IF_ASKED } Stopping;

/* Whose wins are asked for, and which king may stand still in place of a step. */
typedef struct {
    King attacker, waiter;
} Waiting;

/*
 * The same under that one change of the rules; a defender with no step still holds. The attacker is
 * its White, and it answers only maze_moves. NULL if it was stopped.
 */
MazeSolution *maze_solve_with_waiting(const Maze *maze, Waiting waiting, const Kings *barred,
                                      int32_t count, Stopping stopping);

void maze_solution_free(MazeSolution *solution);

const Maze *maze_solved_map(const MazeSolution *solution);

/*
 * The solution in which that king is White, for positions from kings_seen_by. Only a race has one
 * for Black, and it tells only White's corresponding squares. It lasts as long as `solution`.
 */
const MazeSolution *maze_solution_seen_by(const MazeSolution *solution, King king);

/* A king on his flag has won. An impossible placing counts as one in which no flag is reached. */
MazeWinner maze_winner(const MazeSolution *solution, const Kings *kings);

/* White's moves to a flag, or -1 if he does not win; and the same for either king. */
int32_t maze_moves(const MazeSolution *solution, const Kings *kings);
int32_t maze_moves_of(const MazeSolution *solution, King king, const Kings *kings);

/* White's moves from that square against the worst-placed Black; 0 if he never wins. */
int32_t maze_fewest_moves(const MazeSolution *solution, Square white);

/* The step is legal, and keeps the mover's win, or his draw if that is all that he has. */
bool maze_is_good(const MazeSolution *solution, const Kings *kings, Step step);

/*
 * Whether the squares correspond, which means that whoever is to move gets a worse result than if
 * the other were. False for an impossible placing.
 */
bool maze_correspond(const MazeSolution *solution, Square white, Square black);

/* The squares of row y that correspond to White's, as a row's bits: quick for listing them all. */
uint64_t maze_corresponding_row(const MazeSolution *solution, Square white, int64_t y);

/*
 * Whether the pair is worth showing: the squares correspond and, in a pawn ending, Black can reach
 * his square no later than White can.
 */
bool maze_lists_pair(const MazeSolution *solution, const MazeStart *start, Square white,
                     Square black);

#endif

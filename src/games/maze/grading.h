/* The graded boards of mazes and of races. */
#ifndef PARITY_GAMES_MAZE_GRADING_H
#define PARITY_GAMES_MAZE_GRADING_H

#include "model/game_type.h"

extern const Grading maze_grading, race_grading;

/* A race with the same result for the same side, and about as hard. */
PuzzleBoard race_twin_board(const Game *model, uint64_t number);

#endif

/* Mazes for training. */
#ifndef PARITY_GAMES_MAZE_GRADING_H
#define PARITY_GAMES_MAZE_GRADING_H

#include "model/grading.h"

extern const Grading maze_grading;

#endif

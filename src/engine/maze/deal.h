/*
 * The positions that a match deals: near twins that look alike, and have different results. They
 * agree in White's lead in steps to a flag, in a race give or take one. A defender has decisions to
 * make: in a maze one to three, by the grade. Black's win in a race is at least two thirds as long
 * as White's, and from grade 3 no mere count.
 */
#ifndef PARITY_ENGINE_MAZE_DEAL_H
#define PARITY_ENGINE_MAZE_DEAL_H

#include "engine/maze/rules.h"

/* White is to move in each. Every other is White's win with one king a step away. */
typedef struct {
    Maze maze;
    Kings won_by[WINNER_NONE + 1]; /* a maze has no draw */
} MazeTwins;

/* White's win has that grade, or rarely a lower one. A grade and a seed give the same twins
 * everywhere. */
MazeTwins maze_deal(int32_t grade, uint64_t seed);
MazeTwins race_deal(int32_t grade, uint64_t seed);

#endif

/* The explanation of a maze or a race: which steps it has, and in which order. */
#ifndef PARITY_GAMES_MAZE_WHY_H
#define PARITY_GAMES_MAZE_WHY_H

#include "model/explanation.h"

void maze_explain(const WhyQuestion *question, Explanation *explanation);

#endif

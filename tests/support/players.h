/*
 * Simulated players of Alice in Chase and of White in a maze or a race, who know only the rules.
 * Each looks so many of his own moves ahead, and where that shows nothing he follows the simple
 * habit: leave Bob the fewest safe replies, or step toward a flag. The random numbers settle his
 * ties.
 */
#ifndef PARITY_TESTS_SUPPORT_PLAYERS_H
#define PARITY_TESTS_SUPPORT_PLAYERS_H

#include "base/random.h"
#include "engine/chase/rules.h"
#include "engine/maze/rules.h"

/* With this look-ahead he takes any legal move. */
enum { GUESSER = 0 };

Color player_color(const ChaseStart *grid, int32_t look, Random *random);

/* White must have a legal step. */
Step player_step(const Maze *maze, const Kings *kings, int32_t look, Random *random);

#endif

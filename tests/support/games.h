/* Games and levels for tests, and the oracle's opinion of them. */
#ifndef PARITY_TESTS_SUPPORT_GAMES_H
#define PARITY_TESTS_SUPPORT_GAMES_H

#include "levels/level.h"

/* Between the usual computer players. */
Game start_game(const GameType *type, const char *lines, uint64_t seed);

/* One of the starts that the menu offers, as the lines of a record. */
Phrase offered_start(const GameType *type, int32_t index, uint64_t seed, Role role);

/* With the shipped data, and nowhere to save. */
const Store *source_store(void);

/* A lesson or a puzzle, at one of its stages. */
Game open_level(const char *name, int32_t stage, Level *level);

/* Who wins with best play, by the searches that know only the rules. */
Side oracle_leader(const Game *game);

/* The game is over, or the solver has made as many moves as its `goal` line asks. */
bool goal_is_reached(const Game *game, int32_t made);

#endif

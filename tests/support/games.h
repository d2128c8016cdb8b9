/* Games and levels for tests, and the oracle's opinion of them. */
#ifndef PARITY_TESTS_SUPPORT_GAMES_H
#define PARITY_TESTS_SUPPORT_GAMES_H

#include "levels/round.h"

/* Between the usual computer players. */
Game start_game(const GameType *type, const char *lines, uint64_t seed);

/* One of the starts that the menu offers, as the lines of a record. */
Phrase offered_start(const GameType *type, int32_t index, uint64_t seed, Role role);

/* A king's step as a player types it: "up-right". */
const char *typed_step(Move move);

/* With the shipped data, no progress, and nowhere to save. */
Profile *source_profile(void);
const Store *source_store(void);

/* The paths of the shipped levels: those of the path and the extras, by their numbers. */
void list_levels(Strings *paths);

/* A lesson or a puzzle, at one of its stages. */
Round open_round(const char *name, int32_t stage);

/* Only its game. */
Game open_level(const char *name);

/* A rung as a player would begin it with that seed. */
Round begin_rung(int32_t rung, uint64_t seed);

/* With best play, by the searches that know only the rules. The second takes no draw. */
Result oracle_result(const Game *game);
Side oracle_leader(const Game *game);

/* The game is over, or the solver has made as many moves as its `goal` line asks. */
bool goal_is_reached(const Round *round, int32_t made);

#endif

/* Ordinary games, with nothing at stake: from a given start, or on one new board after another. */
#ifndef PARITY_LEVELS_KINDS_FREE_GAME_H
#define PARITY_LEVELS_KINDS_FREE_GAME_H

#include "levels/level_kind.h"

extern const LevelKind free_game_kind;

/* Takes ownership of `start`. */
Round free_game_new(Profile *profile, const Setup *setup, Start start);

/* Takes ownership of `game` and `attempt`. */
Round free_game_replay(Profile *profile, Game game, Attempt attempt);

/* For a spectator. Enter then leads through the game's `watched` starts. Takes ownership of
 * `start`. */
Round free_game_watched(Profile *profile, const Setup *setup, Start start);

/* The board that "parity chase --seed 5" has always had. Enter then leads to another like it. */
Level free_game_generated(Profile *profile, const Setup *setup);

/* Makes a round whose record has been loaded a replay of that, from its start. */
void replay_prepare(Round *round);

#endif

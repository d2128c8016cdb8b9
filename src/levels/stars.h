/* The three stars of a level: won; with no help, undo or wrong move; and as fast as can be. */
#ifndef PARITY_LEVELS_STARS_H
#define PARITY_LEVELS_STARS_H

#include "levels/level_kind.h"

/* "★★☆". */
Phrase stars_row(StarSet credit);

/*
 * For a solved round of a level whose board is always the same. Typing back an answer that has been
 * shown earns nothing, and a level that was ever solved with help gives only its first star.
 */
StarSet stars_of_fixed_board(const Round *round, bool fastest);

/* Whether the player knows by now that the level lacks stars which only a twin can win. */
bool stars_need_twin(const Round *round);

/* A kind's `tell_result` for such a level: the stars that it has, and what cost the others. */
void stars_tell(const Round *round, Story *story);

/*
 * The same two jobs for a level that is a whole game, where help costs the second star of that game
 * alone. `third` says what the third star is for.
 */
void stars_credit_game(Round *round, bool earns_third);
void stars_tell_game(const Round *round, Story *story, const char *third);

#endif

/* The three stars of a level: won; with no help, undo or wrong move; and as fast as can be. */
#ifndef PARITY_LEVELS_STARS_H
#define PARITY_LEVELS_STARS_H

#include "levels/level_kind.h"

/* For a solved round. Each kind has its own measure for the third star. */
Credit stars_earned(const Round *round, bool fastest);

/* "★★☆". */
Phrase stars_row(Credit credit);

/* The earned stars, and what cost the others. `third` says what the third star is for. */
void stars_tell(const Round *round, Story *story, const char *third);

#endif

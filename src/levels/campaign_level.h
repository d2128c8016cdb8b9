/* What the kinds of level in the campaign share. */
#ifndef PARITY_LEVELS_CAMPAIGN_LEVEL_H
#define PARITY_LEVELS_CAMPAIGN_LEVEL_H

#include "levels/level_kind.h"

/* The level at that index, of whichever kind it is. */
Level campaign_level(Profile *profile, int32_t index);
bool campaign_level_was_skipped(const Profile *profile, const char *name);

/* For a LevelKind. */
bool campaign_level_find(Profile *profile, const LevelKind *kind, const char *name, Level *level);
bool campaign_level_open(Round *round, Phrase *error);
bool campaign_level_next(const Round *round, Level *level);
bool campaign_level_skip(const Round *round, Level *level);
#define CAMPAIGN_FAREWELL                                                                          \
    N_("That was the last level. Training, missing stars and the daily await.")

#endif

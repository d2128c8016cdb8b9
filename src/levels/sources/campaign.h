/* The campaign's levels, each of which leads to the next. */
#ifndef PARITY_LEVELS_SOURCES_CAMPAIGN_H
#define PARITY_LEVELS_SOURCES_CAMPAIGN_H

#include "levels/level_kind.h"

Level campaign_level(Profile *profile, int32_t index);
bool campaign_level_find(Profile *profile, const char *name, Level *level, Phrase *error);
bool campaign_level_was_skipped(const Profile *profile, const char *name);

#endif

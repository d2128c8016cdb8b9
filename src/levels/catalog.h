/* The one list of the levels that have names, and of the kinds whose games are stored. */
#ifndef PARITY_LEVELS_CATALOG_H
#define PARITY_LEVELS_CATALOG_H

#include "levels/level_kind.h"

extern const LevelCatalog level_catalog;

#endif

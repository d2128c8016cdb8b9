/*
 * The one list of the levels that have names, and of the kinds whose games are stored.
 *
 * Most new levels are puzzles, and need no new kind. As in levels/sources/graded.c:
 *
 * 1. Write an `open` that makes the game and its goal; puzzle_set_up does so for a generated board.
 * 2. Make the Level with puzzle_level, so that it is judged, resumed, starred and twinned as any
 *    other. Give it a Series for what Enter and skipping lead to, or for a heading of its own.
 * 3. For `parity puzzle NAME`, add a finder to catalog.c, before those whose names it shares. A
 *    page begins it with game_open_level. Its stars are kept under its name: see
 *    store/progress_lines.h.
 *
 * Only a level that is played, kept or credited differently needs a LevelKind, in levels/kinds. Its
 * `flow` is coached_flow, played_out_flow or its own. Without `save` nothing is left to resume, and
 * without `credit` nothing is at stake.
 */
#ifndef PARITY_LEVELS_CATALOG_H
#define PARITY_LEVELS_CATALOG_H

#include "levels/level_kind.h"

extern const LevelCatalog level_catalog;

#endif

/*
 * Saving a level over its own file, in which only what the author has changed is to change. A bare
 * board stays one until it has more to say. UTF-16 is written back as UTF-8.
 */
#ifndef PARITY_MODEL_LEVEL_AMEND_H
#define PARITY_MODEL_LEVEL_AMEND_H

#include "model/design.h"

/*
 * The file `old`, changed to hold that legal design. All its other lines stay byte for byte. NULL
 * if something else would be lost, as the tags of a PGN or the moves that led to the old board are.
 */
Phrase level_amended(const char *old, GameList games, const LevelDesign *design);

#endif

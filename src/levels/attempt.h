/* A coached level that is left half done is an autosave under the level's name. Rungs are games. */
#ifndef PARITY_LEVELS_ATTEMPT_H
#define PARITY_LEVELS_ATTEMPT_H

#include "levels/level.h"
#include "store/autosave.h"

/* Call after every change. The file goes once the level is solved. */
void attempt_save(Autosave *save, const Level *level, Game *game);

/* What the player has to be told of the level's files. The last matters most. */
typedef enum {
    ATTEMPT_NO_NEWS,
    ATTEMPT_TORN,
    ATTEMPT_IN_USE,
    ATTEMPT_OUTDATED, /* the level has changed, so its attempt has become an unfinished game */
    ATTEMPT_DAMAGED,
} AttemptNews;

/*
 * Replaces a level that has just been opened by the furthest attempt that can go on, if there is
 * one. `save` starts unopened. `damage` gets what is wrong with a file that cannot be read.
 */
AttemptNews attempt_resume(Autosave *save, Level *level, Game *game, const char **damage);

#endif

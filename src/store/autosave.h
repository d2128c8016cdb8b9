/*
 * A game's record, lengthened by a line for each move. It is locked while in use, so that another
 * copy of the program leaves it alone, and moves to the library when the game ends.
 */
#ifndef PARITY_STORE_AUTOSAVE_H
#define PARITY_STORE_AUTOSAVE_H

#include "store/store.h"

#include <sys/types.h>

/* Set `store`; the rest starts zero. */
typedef struct {
    Store *store;
    bool wanted; /* a person has moved, or has asked for it; until then nothing is written */
    bool open;
    int fd;
    Path name;
    Shelf shelf;
    off_t length;       /* of the whole lines */
    bool torn;          /* something may follow them */
    int32_t count, ply; /* the history as the file has it */
    int32_t aids;
    int failure; /* an errno while the file lacks something */
} Autosave;

/* Call after every change to the game. What a failed write leaves out is tried
 * again next time. */
void autosave_update(Autosave *save, Game *game);

void autosave_release(Autosave *save);

typedef enum { RESUME_DONE, RESUME_IN_USE, RESUME_DAMAGED } Resume;

/* Loads an unfinished game up to its last whole line, to go on saving in the same file. */
Resume autosave_resume(Autosave *save, const char *path, Game *game, const char **error);

/* The last game played that can be resumed, or an empty path. `problem` gets what is
 * wrong with a damaged one. */
Path autosave_latest(Store *store, const char **problem);

/* Deletes a stored game, unless another copy of the program is playing it. */
bool autosave_delete(const char *path, const char **error);

#endif

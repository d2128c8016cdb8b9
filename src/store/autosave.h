/*
 * A game's record, lengthened by a line for each move. It is locked while in use, so that another
 * copy of the program leaves it alone. A game moves to the library when it ends. An attempt at a
 * level stays on its own shelf, named after the level, until it is discarded.
 */
#ifndef PARITY_STORE_AUTOSAVE_H
#define PARITY_STORE_AUTOSAVE_H

#include "store/store.h"

#include <sys/types.h>

/* Set `store`, and `level` for an attempt; the rest starts zero. */
typedef struct {
    Store *store;
    const char *level; /* its name, which must last */
    bool wanted;       /* a person has moved, or has asked for it; until then nothing is written */
    bool open;
    int fd;
    Path name;
    Shelf shelf;
    off_t length;       /* of the whole lines */
    bool torn;          /* something may follow them */
    int32_t count, ply; /* the history as the file has it */
    int32_t marks;      /* of the attempt, as the file has them */
    bool outdated; /* the file holds another game than the one to follow, or an older version */
    int failure;   /* an errno while the file lacks something */
} Autosave;

/* Call after every change to the game. What a failed write leaves out is tried again next time. */
void autosave_update(Autosave *save, Game *game, const Attempt *attempt);

void autosave_release(Autosave *save);

/* Releases the file, and deletes it. */
void autosave_discard(Autosave *save);

/* Releases an attempt's file, and moves it among the unfinished games. */
bool autosave_turn_into_game(Autosave *save);

/* For a game of a match, whose own file stays among the unfinished games, and takes the next. */
bool autosave_copy_to_library(Store *store, Game *game);

/* Quick enough to ask for every level of a list: it does not see a further attempt. */
bool autosave_has_attempt(const Store *store, const char *level);

/* Appends the paths of the level's attempts. There are several if one could not be resumed. */
void autosave_list_attempts(const Store *store, const char *level, Strings *paths);

/* Whether any of them, in this window or another, has had a hint. */
bool autosave_has_hinted_attempt(const Store *store, const char *level);

typedef enum { RESUME_DONE, RESUME_IN_USE, RESUME_DAMAGED } ResumeOutcome;

/* Loads an unfinished game up to its last whole line, to go on saving in the same file. */
ResumeOutcome autosave_resume(Autosave *save, const char *path, Game *game, Attempt *attempt,
                              Phrase *error);

/* The last game played that can be resumed, or an empty path. It reports damaged ones. */
Path autosave_latest(Store *store);

/* What the player is told of a file that is torn, and of one that is damaged. */
#define TORN_NOTICE N_("The file's last line is cut short, and was left out.")
Phrase autosave_damage_notice(const char *cause);

/* Deletes a stored game, unless another copy of the program is playing it. */
bool autosave_delete(const char *path, Phrase *error);

/* Gives it a name, or with "" none, on the same condition. */
bool autosave_retitle(const char *path, const char *title, Phrase *error);

#endif

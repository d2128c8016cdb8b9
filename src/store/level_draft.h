/*
 * What the editor has not saved, kept after every change.
 *
 * A draft may be unfinished, which a record cannot be. It starts with "parity draft VERSION" and
 * "board CODE", and any of these may follow. Digests are those of digest_name.
 *
 *   title TEXT, task TEXT, moral TEXT, goal N
 *   from DIGEST             the file or the board that it began from, with which it comes back
 *   file FORM DIGEST PATH   saved as a "record" or a "board" to that percent-encoded path, whose
 *                           content had that digest
 *   before CODE             a board that undo goes back to, the latest first
 *
 * "before" and a code of version 2 need version 2. A draft keeps the last 50 boards, and every
 * earlier one that was then cut down, up to MOST_EARLIER_BOARDS.
 */
#ifndef PARITY_STORE_LEVEL_DRAFT_H
#define PARITY_STORE_LEVEL_DRAFT_H

#include "model/design.h"
#include "store/store.h"

/* Where a level in the editor came from, and where it is saved. Starts as {0}. */
typedef struct {
    Text key;    /* the same whenever that file or that board is opened */
    Text path;   /* of its file; empty while it has none */
    Text digest; /* of that file, when it was opened or last saved */
    LevelFileForm form;
} DraftOrigin;

/* Of the file's content, or "none". */
Phrase origin_digest(const char *path);

/* For a level that was read from that file, or is to be saved there. */
DraftOrigin origin_of_file(const char *path, LevelFileForm form);
void origin_free(DraftOrigin *origin);

enum { MOST_EARLIER_BOARDS = 1000 };

typedef struct {
    LevelDesign design;
    DraftOrigin origin;
    Strings earlier; /* the codes of the boards that undo goes back to, the latest first */
} Draft;

void draft_free(Draft *draft);

/* Appends their paths, newest first. */
void level_draft_list(const Store *store, Strings *paths);

/* Leaves nothing to free if it fails. */
bool level_draft_read(const char *path, GameList games, Draft *draft, Phrase *error);

/* The file of one editor, which it keeps locked against all others. {0} is none. */
typedef struct {
    Path path;
    int lock;
} DraftFile;

/* These two set errno. The first fails with EWOULDBLOCK if another editor has that file. */
bool level_draft_claim(DraftFile *file, const char *path);
bool level_draft_write(DraftFile *file, const Store *store, const Draft *draft);

void level_draft_release(DraftFile *file);
void level_draft_remove(DraftFile *file);

#endif

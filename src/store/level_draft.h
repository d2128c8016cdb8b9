/* What the editor has not saved, kept after every change. docs/formats.md has the format. */
#ifndef PARITY_STORE_LEVEL_DRAFT_H
#define PARITY_STORE_LEVEL_DRAFT_H

#include "store/store.h"
#include "table/design.h"

/* Where a level in the editor came from, and where it is saved. Starts as {0}. */
typedef struct {
    Text key;    /* the same whenever that file or that board is opened */
    Text path;   /* of its file; empty while it has none */
    Text digest; /* of that file, when it was opened or last saved */
    Form form;
} Origin;

void origin_free(Origin *origin);

/* One that no draft has yet. */
Path level_draft_new_path(const Store *store);

/* Appends their paths, newest first. */
void level_draft_list(const Store *store, Strings *paths);

/* Sets errno. */
bool level_draft_write(const char *path, const Design *design, const Origin *origin);

/* Leaves nothing to free if it fails. */
bool level_draft_read(const char *path, GameList games, Design *design, Origin *origin,
                      Phrase *error);

#endif

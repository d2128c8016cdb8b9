/*
 * Renaming, moving and deleting the files of the player's own packs. None of these replaces a file,
 * and a draft follows its level.
 */
#ifndef PARITY_STORE_OWN_LEVELS_H
#define PARITY_STORE_OWN_LEVELS_H

#include "store/store.h"

/* Gives it that title, if its file can have one, and a file name to suit. Sets `to`. */
bool own_level_rename(const Store *store, const char *path, const char *title, Path *to,
                      Phrase *error);

/* Makes the folder, if it is a new pack. */
bool own_level_move(const Store *store, const char *path, const char *folder, Phrase *error);

/* A deleted level is kept in a hidden folder, from which it can go back to its pack. */
bool own_level_delete(const Store *store, const char *path, Phrase *error);
bool own_level_restore(const Store *store, const char *path, Phrase *error);

/* Appends their paths, the latest first. */
void own_level_list_deleted(const Store *store, Strings *paths);

#endif

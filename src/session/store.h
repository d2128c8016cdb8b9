/* Where things are kept: the shipped data, and the player's own files. */
#ifndef PARITY_SESSION_STORE_H
#define PARITY_SESSION_STORE_H

#include "base/files.h"

typedef enum { SHELF_SHIPPED, SHELF_LESSONS, SHELF_UNFINISHED, SHELF_LIBRARY } Shelf;

typedef struct {
    Path data;
    Path state;     /* empty without a home directory */
    Phrase warning; /* for the front end to show and clear */
    bool write_failed;
} Store;

/* `program` is argv[0]. Nothing is created until something is saved. */
void store_init(Store *store, const char *program);

Path store_shelf(const Store *store, Shelf shelf);

/* Appends the paths of the shelf's records, sorted by name. */
void store_list(const Store *store, Shelf shelf, Strings *paths);

/* "games/03-odd-gap.parity" is "odd-gap": the number only sets the order. */
Phrase store_name(const char *path);

/* Warns, with errno as the cause, the first time only. */
void store_write_failed(Store *store);

#endif

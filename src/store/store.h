/* Where things are kept: the shipped data, and the player's own files. */
#ifndef PARITY_STORE_STORE_H
#define PARITY_STORE_STORE_H

#include "base/faults.h"
#include "model/record.h"

typedef enum {
    SHELF_SHIPPED,
    SHELF_LESSONS, /* on the campaign's path */
    SHELF_EXTRAS,  /* levels beside it */
    SHELF_PACKS,   /* the shipped ones, a folder each */
    SHELF_UNFINISHED,
    SHELF_LIBRARY,
    SHELF_ATTEMPTS,
    SHELF_MISSED, /* positions that were failed, and are to come back */
    SHELF_DRAFTS  /* of the editor */
} Shelf;

typedef struct {
    GameList games; /* that its records may be of */
    Path data;
    Path catalogs;        /* the folder of all languages */
    Path state;           /* empty without a home directory */
    Path packs, settings; /* the player's; empty in the same case */
    /* Each is an errno while the last write of its kind has failed, and otherwise 0. */
    int game_failure, progress_failure;
    int lost_game;    /* the same for any game that was left unsaved, which nothing mends */
    Faults news;      /* what has been found wrong with the player's files */
    bool news_seen;   /* so it goes with his next action */
    Strings reported; /* all such news of this run */
} Store;

/* `program` is argv[0]. Nothing is created until something is saved. */
void store_init(Store *store, GameList games, const char *program);
void store_free(Store *store);

/* Adds a sentence to the news, unless it has been said in this run. */
void store_report(Store *store, const char *sentence);
void store_drop_seen_news(Store *store);

/* Removes what killed copies of the program have left half written. */
void store_sweep(const Store *store);

Path store_shelf(const Store *store, Shelf shelf);

/* Appends the paths of the shelf's records, sorted by name. */
void store_list(const Store *store, Shelf shelf, Strings *paths);

/* The path of the record with this name on the shelf; empty if there is none. */
Path store_find(const Store *store, Shelf shelf, const char *name);

/* "games/03-odd-gap.parity" is "odd-gap": the number only sets the order. */
Phrase store_name(const char *path);

/* The failure that stands for a file of a newer version, which is never written. */
enum { STORE_TOO_OLD = -1 };

/* A failure in words. */
const char *store_cause(const Store *store, int failure);

/* Says what is not being saved, and why; empty while all is well. */
Phrase store_alarm(const Store *store);

/* The same for all that has been lost, to be said on leaving. */
Phrase store_losses(const Store *store);

#endif

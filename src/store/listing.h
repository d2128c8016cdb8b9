/* What a list says of the records on a shelf. Each file is read once, when that is first needed. */
#ifndef PARITY_STORE_LISTING_H
#define PARITY_STORE_LISTING_H

#include "store/store.h"

typedef struct {
    const Store *store;
    char *path;
    char *name; /* as store_name gives it */
    bool unfinished;

    Attempt *attempt; /* NULL until listing_read has filled in this and the rest */
    Setup setup;      /* without a type if the file is damaged */
    const Variant *variant;
    bool ended, was_resigned;
    Result result;
    Text title, brief, tag;
    Text note; /* or what is wrong with the file */
} Listing;

Listing listing_of(const Store *store, Shelf shelf, const char *path);
const Listing *listing_read(Listing *listing);
void listing_free(Listing *listing);

/* Of one that has been read: the record's title, or else its name. */
const char *listing_title(const Listing *listing);

/* Whether the record is short enough to be read whole between two keys. */
bool listing_is_short(const char *path);

/* Starts as {0}. */
typedef struct {
    Listing *items;
    int32_t count, capacity;
} Listings;

/* The player's own games come newest first. */
void listings_add_shelf(Listings *listings, const Store *store, Shelf shelf);
void listings_free(Listings *listings);

#endif

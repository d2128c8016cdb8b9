#include "store/listing.h"

#include "base/memory.h"
#include "model/words.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

Listing listing_of(const Store *store, Shelf shelf, const char *path) {
    return (Listing){store, copy_string(path), copy_string(store_name(path)),
                     .unfinished = shelf == SHELF_UNFINISHED};
}

bool listing_is_short(const char *path) {
    enum { SHORT_FILE = 1 << 16 };
    struct stat status;
    return stat(path, &status) == 0 && status.st_size <= SHORT_FILE;
}

/* The result takes reading the whole game, which a list cannot afford for a long one. */
const Listing *listing_read(Listing *listing) {
    if (listing->attempt != NULL) {
        return listing;
    }
    const bool whole = !listing->unfinished && listing_is_short(listing->path);
    Phrase error = "";
    Game game;
    listing->attempt = allocate(1, sizeof(Attempt));
    if (!record_load(listing->path, listing->store->games, whole ? RECORD_WHOLE : RECORD_SETUP_ONLY,
                     &game, listing->attempt, &error)) {
        text_set(&listing->note, error);
        return listing;
    }
    game_seek(&game, 0);
    listing->setup = game.setup;
    listing->variant = game.variant;
    listing->ended = game.end_ply > 0;
    listing->was_resigned = strstr(game_note(&game, game.count), RESIGNED_NOTE) != NULL;
    listing->result = game.result;
    text_set(&listing->title, text_string(&game.title));
    text_set(&listing->brief, game_say(&game, TOPIC_BRIEF));
    text_set(&listing->tag, game_say(&game, TOPIC_TAG));
    text_set(&listing->note, game_note(&game, 0));
    game_free(&game);
    return listing;
}

const char *listing_title(const Listing *listing) {
    return listing->title.length > 0 ? listing->title.bytes : listing->name;
}

void listing_free(Listing *listing) {
    free(listing->path);
    free(listing->name);
    text_free(&listing->title);
    text_free(&listing->brief);
    text_free(&listing->tag);
    if (listing->attempt != NULL) {
        attempt_free(listing->attempt);
        free(listing->attempt);
    }
    text_free(&listing->note);
    *listing = (Listing){0};
}

void listings_add_shelf(Listings *listings, const Store *store, Shelf shelf) {
    const bool backwards = shelf == SHELF_UNFINISHED || shelf == SHELF_LIBRARY;
    Strings paths = {0};
    store_list(store, shelf, &paths);
    listings->items =
        grow(listings->items, &listings->capacity, listings->count + paths.count, sizeof(Listing));
    for (int32_t i = 0; i < paths.count; i++) {
        listings->items[listings->count++] =
            listing_of(store, shelf, paths.items[backwards ? paths.count - 1 - i : i]);
    }
    strings_free(&paths);
}

void listings_free(Listings *listings) {
    for (int32_t i = 0; i < listings->count; i++) {
        listing_free(&listings->items[i]);
    }
    free(listings->items);
    *listings = (Listings){0};
}

/* The player's own games: their list, and the page of one. */
#ifndef PARITY_APP_PAGES_LIBRARY_H
#define PARITY_APP_PAGES_LIBRARY_H

#include "app/page.h"

extern const EntryKind library_link;

/* In a sentence: the game, its start and its players; or what is wrong with the file. */
Phrase library_describe_game(const Profile *profile, Listing *listing);

#endif

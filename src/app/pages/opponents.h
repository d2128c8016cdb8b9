/* The page of a game that has a row of opponents. Its number, and its link's, is the game's index.
 */
#ifndef PARITY_APP_PAGES_OPPONENTS_H
#define PARITY_APP_PAGES_OPPONENTS_H

#include "app/page.h"

extern const EntryKind opponents_link;

#endif

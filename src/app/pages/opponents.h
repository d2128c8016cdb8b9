/* The page of a game that has a row of opponents. Its number, and its link's, is the game's index.
 */
#ifndef PARITY_APP_PAGES_OPPONENTS_H
#define PARITY_APP_PAGES_OPPONENTS_H

#include "app/page.h"

extern const EntryKind opponents_link;

/* Of every row. Like a campaign's extra, an opponent counts once he has given a star. */
Gauge opponents_stars(const App *app);

#endif

/* The page on which a match is set up, and that lists the replays of the games with grades. */
#ifndef PARITY_APP_PAGES_MATCH_H
#define PARITY_APP_PAGES_MATCH_H

#include "app/page.h"
#include "levels/kinds/match.h"

extern const EntryKind match_link;

/* As the command line asks: goes on with such a match, or begins one, above the page. */
void match_begin(App *app, MatchRequest request);

/* How often the player has judged a deal right. */
void match_add_judgment_statistic(const App *app, MenuView *shown);

#endif

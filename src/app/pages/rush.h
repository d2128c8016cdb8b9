/* The page of rush: the best scores, and the puzzles that the last rush missed. */
#ifndef PARITY_APP_PAGES_RUSH_H
#define PARITY_APP_PAGES_RUSH_H

#include "app/page.h"

extern const Page rush_page;
extern const EntryKind rush_link;

void rush_add_best_statistic(App *app, MenuView *shown);

#endif

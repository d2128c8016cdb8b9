/* The page of rush: the best scores, and the puzzles that the last rush missed. */
#ifndef PARITY_APP_PAGES_RUSH_H
#define PARITY_APP_PAGES_RUSH_H

#include "app/app.h"

extern const Page rush_page;

/* For a link to the page. */
Item rush_link_item(Entry entry);
bool rush_picture(Entry entry, Picture *picture);

void rush_add_best_figure(App *app, MenuView *shown);

#endif

/* The page of a pack of levels, and the links to all packs. */
#ifndef PARITY_APP_PAGES_PACK_H
#define PARITY_APP_PAGES_PACK_H

#include "app/app.h"

/* For the `fill` of the page that leads there. */
void pack_add_links(App *app);

/* Opens the page of a folder, or else begins the level that the word stands for. */
bool pack_begin(App *app, const char *word);

#endif

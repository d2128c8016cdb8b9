/* The page of a pack of levels, and the links to all packs. */
#ifndef PARITY_APP_PAGES_PACK_H
#define PARITY_APP_PAGES_PACK_H

#include "app/page.h"
#include "store/pack.h"

/* For the `fill` of the page that leads there. The player's own pack is the workshop's to list. */
void pack_add_links(OpenPage *menu);

/* Opens the page of a folder, or else begins the level that the word stands for. */
bool pack_begin(App *app, const char *word);

/* For any page that lists the levels of a pack: for its `fill`, its `prepare` and its entries. */
void pack_refresh_for_list(const App *app, Pack *pack);
bool pack_solve_for_a_moment(const App *app, const Pack *pack, int32_t first);
WordedEntry pack_level_item(const App *app, const PackLevel *level);
bool pack_level_begin(App *app, PackLevel *chosen);

#endif

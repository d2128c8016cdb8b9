/* What menu_view.c and progress_view.c share. */
#ifndef PARITY_APP_MENU_VIEW_H
#define PARITY_APP_MENU_VIEW_H

#include "app/view.h"

static inline Item item(const char *label, const char *value, const char *detail) {
    return (Item){label, value, detail, .style = STYLE_QUIET};
}

Item titled_item(const Listing *listing);

/* The rest is in progress_view.c. A chapter goes by its first listing. */
Item chapter_item(const Menu *menu, int32_t first);
Item practice_item(const Menu *menu, int32_t first);
Item level_item(const Menu *menu, Entry entry);
Item daily_item(const Menu *menu);
Item rush_item(const Menu *menu);
Item missed_item(const Menu *menu, int32_t index);
const char *progress_intro(const Menu *menu);
const char *chapter_title(const Menu *menu, int32_t first);

/* What has been achieved on that page, in a few words; or nothing. */
const char *tally(const Menu *menu, Page page);

/* Adds the figures and gauges of the open page. */
void show_standing(MenuView *shown, const Menu *menu);

#endif

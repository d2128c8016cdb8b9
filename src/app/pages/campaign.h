/* The page of the campaign, and that of one of its chapters. */
#ifndef PARITY_APP_PAGES_CAMPAIGN_H
#define PARITY_APP_PAGES_CAMPAIGN_H

#include "app/page.h"

extern const EntryKind campaign_link;

/* Of the path, and of the extras that have any. */
Gauge campaign_stars(App *app);

/* The level that the player is to play next. */
bool campaign_picture(Entry entry, MenuPicture *picture);

/* For the page with that link. Its stars take a list of all levels, for which no frame waits. */
bool campaign_prepare_link(OpenPage *menu);

#endif

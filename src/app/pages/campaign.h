/* The page of the campaign, and that of one of its chapters. */
#ifndef PARITY_APP_PAGES_CAMPAIGN_H
#define PARITY_APP_PAGES_CAMPAIGN_H

#include "app/app.h"

extern const EntryKind campaign_link;

/* By its index among the chapters. */
void campaign_open_chapter(App *app, int32_t chapter);

/* With its game: "Chase: Fork". */
Phrase campaign_chapter_title(App *app, int32_t chapter);

/* Of all the levels, or if `type` is not NULL, of that game's. */
Gauge campaign_stars(App *app, const GameType *type);

/* The level that the player is to play next. */
bool campaign_picture(Entry entry, Picture *picture);

#endif

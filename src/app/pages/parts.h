/* Items, gauges and pictures that several pages have. */
#ifndef PARITY_APP_PAGES_PARTS_H
#define PARITY_APP_PAGES_PARTS_H

#include "app/page.h"

/* With the row of stars as its value. */
WordedEntry starred_item(Phrase label, StarSet credit, Phrase detail);

/* A shipped record: its title, its game and its first note. */
WordedEntry titled_item(Listing *listing);

Gauge stars_gauge(Phrase label, int32_t stars, int32_t levels);
void add_statistic(MenuView *shown, Phrase label, Phrase value);

/* Of puzzles: "7 solved". */
Phrase solved_count(int32_t count);

/* The records that a page lists. They are none at first. */
Listings *listings_kept_by(App *app, const void *owner);

/* The intro of a page whose shelf of shipped records is empty. */
Phrase nothing_found(const App *app);

/* Where the record ends. A long one has no picture. */
bool picture_file(const App *app, const char *path, MenuPicture *picture);

/* Where its player takes over. */
bool picture_level(App *app, Level level, MenuPicture *picture);

/* The first takes ownership of `design`. An unfinished board has no picture. */
bool picture_design(LevelDesign design, MenuPicture *picture);
bool picture_drawn_file(const App *app, const char *path, MenuPicture *picture);

/* In place of a puzzle that is yet to be picked, or that would take a while to make. False for
 * NULL. */
bool picture_typical(const App *app, const Grading *grading, MenuPicture *picture);

/* Goes to the position that pictures the game; the computer plays what is missing. */
void picture_pose(MenuPicture *picture, PicturePurpose what);

#define TYPICAL_CAPTION _("A board of this kind")

#endif

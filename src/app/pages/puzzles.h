/* The page of puzzles: each kind at three levels, and the way to rush. */
#ifndef PARITY_APP_PAGES_PUZZLES_H
#define PARITY_APP_PAGES_PUZZLES_H

#include "app/app.h"

extern const Page puzzles_page;
extern const EntryKind puzzles_link;

/* From anywhere, with the page of puzzles under it. */
void puzzles_open_rush(App *app);

#endif

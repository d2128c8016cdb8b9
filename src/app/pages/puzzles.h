/* The page of training, the daily puzzle, rush, single puzzles and packs. */
#ifndef PARITY_APP_PAGES_PUZZLES_H
#define PARITY_APP_PAGES_PUZZLES_H

#include "app/page.h"

extern const Page puzzles_page;
extern const EntryKind puzzles_link;

#endif

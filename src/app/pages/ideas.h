/* The page of all ideas, by the share of first tries that the player has solved. Each can be
 * practiced. */
#ifndef PARITY_APP_PAGES_IDEAS_H
#define PARITY_APP_PAGES_IDEAS_H

#include "app/app.h"

extern const EntryKind ideas_link;

/* Adds at most so many of those that he has tried and not always solved, the weakest first. */
void ideas_add_weakest(App *app, int32_t most);

#endif

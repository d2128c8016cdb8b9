/* The page of all ideas, by the share of first tries that the player has solved. Each can be
 * practiced. */
#ifndef PARITY_APP_PAGES_IDEAS_H
#define PARITY_APP_PAGES_IDEAS_H

#include "app/page.h"

extern const EntryKind ideas_link;

#endif

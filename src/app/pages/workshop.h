/* The page from which new boards are drawn, with the one list of the player's levels. */
#ifndef PARITY_APP_PAGES_WORKSHOP_H
#define PARITY_APP_PAGES_WORKSHOP_H

#include "app/page.h"

extern const EntryKind workshop_link;

#endif

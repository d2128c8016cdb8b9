/*
 * The page from which the editor is opened: on a new board, a draft, or one of the player's levels.
 */
#ifndef PARITY_APP_PAGES_WORKSHOP_H
#define PARITY_APP_PAGES_WORKSHOP_H

#include "app/app.h"

extern const EntryKind workshop_link;

#endif

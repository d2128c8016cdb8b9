/* The page of what the player has achieved, and of the ideas that he misses most. */
#ifndef PARITY_APP_PAGES_PROGRESS_H
#define PARITY_APP_PAGES_PROGRESS_H

#include "app/app.h"

extern const EntryKind progress_link;

#endif

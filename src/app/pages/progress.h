/* The page that tells the player how good he is. */
#ifndef PARITY_APP_PAGES_PROGRESS_H
#define PARITY_APP_PAGES_PROGRESS_H

#include "app/page.h"

extern const EntryKind progress_link;

#endif

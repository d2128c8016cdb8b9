/* The page of settings. Each change shows at once, and is saved. */
#ifndef PARITY_APP_PAGES_SETTINGS_H
#define PARITY_APP_PAGES_SETTINGS_H

#include "app/page.h"

extern const EntryKind settings_link;

#endif

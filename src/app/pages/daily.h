/* The entry for today's puzzle. */
#ifndef PARITY_APP_PAGES_DAILY_H
#define PARITY_APP_PAGES_DAILY_H

#include "app/app.h"

extern const EntryKind daily_entry;

#endif

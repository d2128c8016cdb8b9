/* The entries for the shipped replays, and the page of a file of king cases. */
#ifndef PARITY_APP_PAGES_REPLAYS_H
#define PARITY_APP_PAGES_REPLAYS_H

#include "app/page.h"
#include "games/import.h"

/* For the `fill` of that game's page, or with NULL for those of all games with grades. */
void replays_add_entries(OpenPage *menu, const GameType *type);

/* A file, which comes first, or the name of a shipped game. Free `import` whatever the outcome. */
bool replays_import(Import *import, const Store *store, const char *name, uint64_t seed,
                    Phrase *error);

/* Replays the same, or opens the page of its cases. Calls app_fail if it fails. */
bool replays_begin(App *app, const char *name);

/* The same for one game, paused at the end of that turn. */
bool replays_begin_at(App *app, const char *name, int32_t turn);

#endif

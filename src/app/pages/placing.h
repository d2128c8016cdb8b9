/* The screen on which the player puts the two pieces of an endless game, and sees who wins. */
#ifndef PARITY_APP_PAGES_PLACING_H
#define PARITY_APP_PAGES_PLACING_H

#include "app/app.h"

/* Gets each new start, and owns it. */
typedef void (*StartKeeper)(App *app, const GameType *type, Start start);

/* Takes ownership of `start`. */
void placing_open(App *app, const GameType *type, Start start, StartKeeper keep);

#endif

/*
 * The pages of help. Each has one paragraph a line. A heading starts with "#", and a row of a table
 * has a tab between its two columns.
 */
#ifndef PARITY_APP_HELP_H
#define PARITY_APP_HELP_H

#include "app/app.h"
#include "app/view.h"

/* For the display: the keys that the top screen uses. `overflows` is for a board too large for it.
 */
void help_write_keys(const App *app, const View *view, bool overflows, Text *out);

/* For the display: all that is said about the position, and then about its game. */
void help_write_story(const View *view, Text *out);

/*
 * For line mode: the rules of `first` and every command; or if it is NULL, the rules of every game.
 * Its ideas are left out while who wins `is_secret`, as in a Scene, since they could tell.
 */
void help_write_words(GameList games, const GameType *first, const Variant *variant, bool is_secret,
                      Text *out);

#endif

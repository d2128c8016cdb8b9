/* The page from which training is started. */
#ifndef PARITY_APP_PAGES_TRAINING_H
#define PARITY_APP_PAGES_TRAINING_H

#include "app/app.h"

extern const EntryKind training_link;

/* Opens the page, and begins: in that game, or with NULL in each in turn. */
bool training_begin(App *app, const GameType *type);

/* Adds the entry for the failed positions that are due. */
void training_add_due_entry(App *app);

/* "Chase 5, Maze 6". */
Phrase training_grades(const Profile *profile);

/* Adds each game's grade over time. */
void training_add_curves(const App *app, MenuView *shown);

#endif

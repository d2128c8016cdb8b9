/* The ways into the editor. Those that can fail call app_fail. */
#ifndef PARITY_APP_EDITOR_OPENING_H
#define PARITY_APP_EDITOR_OPENING_H

#include "app/play/play.h"

#define EDITOR_NEEDS_A_TERMINAL                                                                    \
    "the editor needs a terminal, but a level is a text file: see 'man parity-edit'"

/* Not in line mode. */
bool editor_can_open(App *app);

/* A new board of that game, even if there is a draft of one. */
void editor_open_new(App *app, const GameType *type);

/*
 * What `parity edit` is given: a file, a name or a code, or NULL for a new board. `type` is the
 * game that it must be of, or NULL. The newest draft that began from the same comes back,
 * unless another editor has it. For a level whose stars it would cost, it only asks.
 */
bool editor_open(App *app, const GameType *type, const char *word);

bool editor_open_draft(App *app, const char *path);

/* The board of the top screen, as it stood when its player took over. */
void editor_copy_round(Play *play);

#endif

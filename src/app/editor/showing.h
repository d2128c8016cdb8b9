/* What the editor shows: the board, the verdict, the palette and the keys. */
#ifndef PARITY_APP_EDITOR_SHOWING_H
#define PARITY_APP_EDITOR_SHOWING_H

#include "app/editor/editor.h"

/* The one that Enter would take, or NULL. */
const BoardChange *showing_chosen_change(const Editor *editor);

void showing_describe(Screen *screen, View *view);

#endif

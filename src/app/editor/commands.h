/* What the editor's actions do, and what it works on between them. */
#ifndef PARITY_APP_EDITOR_COMMANDS_H
#define PARITY_APP_EDITOR_COMMANDS_H

#include "app/screen.h"

/* For its ScreenType. */
bool commands_act(Screen *screen, Action action);
void commands_click(Screen *screen, Click click);
bool commands_prepare(Screen *screen);

#endif

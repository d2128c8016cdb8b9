/* What the editor's actions do, and what it works on between them. */
#ifndef PARITY_APP_EDITOR_COMMANDS_H
#define PARITY_APP_EDITOR_COMMANDS_H

#include "app/easel.h"

/* For an Easel, and the last for its Page. */
bool commands_act(Visit visit, Action action);
void commands_touch(Visit visit, Square square, Touch touch);
void commands_pick(Visit visit, int32_t tool);
bool commands_prepare(Visit visit);

#endif

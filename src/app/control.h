/* What the player's input does to the app. Some return an action that is the front end's to do. */
#ifndef PARITY_APP_CONTROL_H
#define PARITY_APP_CONTROL_H

#include "app/app.h"
#include "app/easel.h"

Action control_act(App *app, Action action);

/* Selects an item of the menu, and acts on it. */
Action control_item(App *app, int32_t index, Action action);

/* Answers the open prompt. An empty line cancels it, unless it amends a text. */
Action control_submit(App *app, const char *line);
void control_cancel(App *app);

/* Clicks on the board, on the history, and on an easel's palette. */
void control_touch(App *app, Square square, Touch touch);
void control_jump(App *app, int32_t ply);
void control_pick(App *app, int32_t tool);

#endif

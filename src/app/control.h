/* What input and time do to the top screen. Some return an action that is the front end's to do. */
#ifndef PARITY_APP_CONTROL_H
#define PARITY_APP_CONTROL_H

#include "app/app.h"

Action control_act(App *app, Action action);
void control_click(App *app, Click click);

/* Answers the open prompt. An empty line cancels it, unless it amends a text. */
Action control_submit(App *app, const char *line);
void control_cancel(App *app);

/* Each calls the operation of that name, if the screen has it. */
void control_advance(App *app);
void control_tick(App *app);
bool control_prepare(App *app);

#endif

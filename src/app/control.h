/* What actions and typed lines do to the app. Each returns what is left for the front end. */
#ifndef PARITY_APP_CONTROL_H
#define PARITY_APP_CONTROL_H

#include "app/app.h"

Action control_act(App *app, Action action);

/* Selects an item of the menu and confirms it. */
Action control_choose(App *app, int32_t index);

/* Answers the open prompt. An empty line cancels it. */
Action control_submit(App *app, const char *line);

const char *control_prompt_label(const App *app);

#endif

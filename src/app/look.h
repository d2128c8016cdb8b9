/* The typed word "look", on any screen that shows a game. */
#ifndef PARITY_APP_LOOK_H
#define PARITY_APP_LOOK_H

#include "app/app.h"

/* Answers "look" and "look PLACE". False for any other line, and on any other screen. */
bool look_obey(App *app, const char *line);

#endif

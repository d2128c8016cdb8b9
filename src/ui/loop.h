/* The full-screen front end: joins a Screen to the terminal and the clock. */
#ifndef PARITY_UI_LOOP_H
#define PARITY_UI_LOOP_H

#include "app/app.h"

typedef struct {
    bool ascii, no_color;
} DisplayOptions;

/* Runs until the player quits or hangs up. Returns false at once without a capable terminal. */
bool loop_run(App *app, DisplayOptions looks);

#endif

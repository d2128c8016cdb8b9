/* The full-screen front end. */
#ifndef PARITY_UI_SCREEN_H
#define PARITY_UI_SCREEN_H

#include "app/app.h"

typedef struct {
    bool ascii, no_color;
} Looks;

/* Runs until the player quits or hangs up. Returns false at once without a capable terminal. */
bool screen_run(App *app, Looks looks);

#endif

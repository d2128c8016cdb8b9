/* The screen on which a game or a level is played or watched. */
#ifndef PARITY_APP_PLAY_GAME_SCREEN_H
#define PARITY_APP_PLAY_GAME_SCREEN_H

#include "app/play/play.h"

/* It takes ownership of the round. */
Play *game_open_round(App *app, const Round *round);

/* These call app_fail, and open nothing, if they fail. */
bool game_open_level(App *app, Level level);
bool game_open_named(App *app, const char *word); /* a name, a code or a file */
bool game_resume(App *app, const char *path);

#endif

/* What Enter does now, and going on to another round. */
#ifndef PARITY_APP_PLAY_WAY_ON_H
#define PARITY_APP_PLAY_WAY_ON_H

#include "app/play/play.h"

/* The key, its label and the sentence that names it all go by this. */
EnterOffer play_enter_offer(const Play *play);

/* Takes that step. It may close the screen. */
void play_accept_offer(Play *play, EnterOffer offer);

/* As play_open. It calls app_fail, and opens nothing, if it fails. */
bool play_open_level(App *app, const ScreenType *type, Level level);

/* These go on in the same screen. The first may close it. */
void play_skip(Play *play);
void play_twin(Play *play);
void play_level(Play *play, Level level);

/* For a ScreenType. */
void play_tick(Screen *screen);

#endif

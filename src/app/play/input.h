/* What keys and clicks do to a round, short of opening another screen. */
#ifndef PARITY_APP_PLAY_INPUT_H
#define PARITY_APP_PLAY_INPUT_H

#include "app/play/play.h"

#define NO_RETRY_NOTICE _("Go to a turning point of the review or the explanation to retry it.")

/* False for an action that it has no use for. With true, it may have closed the screen. */
bool play_act(Play *play, Action action);

/* For a ScreenType. */
void play_click(Screen *screen, Click click);
bool play_uses(const Screen *screen, const View *view, Action action);

/* Does what the game's controls have made of some input. */
void play_obey(Play *play, Intent intent);

/* If not, these two tell the player why. */
bool play_can_be_edited(Play *play);
bool play_can_take_over(Play *play);

/* The side to move, or with ACTION_TAKE_OTHER the other one. */
void play_take_over(Play *play, Action action);

#endif

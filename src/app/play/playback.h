/* Moving through a game without a person's move: the computer's turns, playback and jumps. */
#ifndef PARITY_APP_PLAY_PLAYBACK_H
#define PARITY_APP_PLAY_PLAYBACK_H

#include "app/play/play.h"

/* Seconds until the next move is to come by itself; negative if none will. */
double play_delay(const Play *play);
void play_advance(Screen *screen);

/* The speed is a setting, and so holds for every game that is watched. */
void play_change_speed(Play *play, int32_t notches);
int32_t play_plies_a_second(const Play *play);
bool play_has_usual_speed(const Play *play);

/* How long a piece may take for its step, so that it has arrived before the next. */
double play_step_seconds(const Play *play);

/* INT32_MAX goes as far as the game does. */
void play_jump(Play *play, int32_t ply);

/* One ply back or forward. */
void play_step(Play *play, int32_t plies);

/* What the key for going forward does on the player's next turn. At most one of these holds. */
bool play_can_finish(const Play *play);
bool play_can_skip_ahead(const Play *play);
void play_forward(Play *play);

#endif

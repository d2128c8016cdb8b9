/* Moving through a game without a person's move: the computer's turns, playback and jumps. */
#ifndef PARITY_APP_PLAYBACK_H
#define PARITY_APP_PLAYBACK_H

#include "app/play.h"

/* Seconds until play_tick should make the next move; negative if none will come by itself. */
double play_delay(const Play *play);
void play_tick(Play *play);

/* The same two for the beats of an ending's encore, which only a screen shows. */
double play_encore_delay(const Play *play);
void play_encore_tick(Play *play);

void play_change_speed(Play *play, int32_t notches);
int32_t play_plies_a_second(const Play *play);

/* How long a piece may take for its step, so that it has arrived before the next. */
double play_step_seconds(const Play *play);

/* INT32_MAX goes as far as the game does. */
void play_jump(Play *play, int32_t ply);

/* What the key for going forward would do now. */
typedef enum { FORWARD_NONE, FORWARD_OPENING, FORWARD_FINISH } Forward;
Forward play_forward_kind(const Play *play);

/* The same, but as of the player's next turn if the computer is to move. */
Forward play_forward_offered(const Play *play);

void play_forward(Play *play);

#endif

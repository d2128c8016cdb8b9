/* What there is to say about a round, and what the player can do next. */
#ifndef PARITY_APP_PLAY_DESCRIBE_H
#define PARITY_APP_PLAY_DESCRIBE_H

#include "app/play/play.h"

/* For a ScreenType. */
void play_describe(Screen *screen, View *view);

/* The same, after what the view says already. The last move can be marked as the one that mattered.
 */
void play_fill_view(const Play *play, bool points_out_move, View *view);

#endif

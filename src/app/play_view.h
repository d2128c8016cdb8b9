/* What there is to say about the game on the table, and what the player can do next. */
#ifndef PARITY_APP_PLAY_VIEW_H
#define PARITY_APP_PLAY_VIEW_H

#include "app/play.h"

typedef struct {
    Scene scene;
    bool looking; /* at the focus, rather than at the action */
    Sights sights;
    Legend legend;
    Pad pad;
    bool spectating;
    bool concluded; /* Enter leads on */
    bool running;
    int32_t plies_a_second;
    bool usual_speed;
    double step_seconds;  /* that a piece should take to slide */
    const Review *review; /* while it is open */
} PlayView;

void play_describe(Play *play, Story *story, PlayView *shown);

#endif

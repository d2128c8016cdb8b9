/* The step in which one of two people may move a king, or change one square of the deal. */
#ifndef PARITY_APP_MATCH_CHANGING_H
#define PARITY_APP_MATCH_CHANGING_H

#include "app/match/state.h"

extern const StepType changing_step;

/* The first shows the deal as it is. */
void changing_begin(MatchScreen *screen);
void changing_end(DealChange *change);

#endif

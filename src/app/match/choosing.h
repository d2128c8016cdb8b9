/* The step in which a side is chosen, or a draw is called. */
#ifndef PARITY_APP_MATCH_CHOOSING_H
#define PARITY_APP_MATCH_CHOOSING_H

#include "app/match/state.h"

extern const StepType choosing_step;

#endif

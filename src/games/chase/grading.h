/* Chase for training. */
#ifndef PARITY_GAMES_CHASE_GRADING_H
#define PARITY_GAMES_CHASE_GRADING_H

#include "model/grading.h"

extern const Grading chase_grading;

#endif

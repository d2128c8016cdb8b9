/* The explanation of a Chase board. */
#ifndef PARITY_GAMES_CHASE_WHY_H
#define PARITY_GAMES_CHASE_WHY_H

#include "model/explanation.h"

void chase_explain(const WhyQuestion *question, Explanation *explanation);

#endif

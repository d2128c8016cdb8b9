/* What is said and offered in a lesson or a puzzle. */
#ifndef PARITY_LEVELS_COACHED_WORDS_H
#define PARITY_LEVELS_COACHED_WORDS_H

#include "levels/level_kind.h"

/* The task, or else the verdict. `failure` is the sentence for a wrong move. */
void coached_tell(Round *round, const Scene *scene, Story *story, const char *failure);
void coached_offer(const Round *round, const Scene *scene, Story *story);

#endif

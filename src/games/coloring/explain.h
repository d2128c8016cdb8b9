/* The engine's judgment in words: who is winning, what to play, and what went wrong. */
#ifndef PARITY_GAMES_COLORING_EXPLAIN_H
#define PARITY_GAMES_COLORING_EXPLAIN_H

#include "games/coloring/position.h"

Hint coloring_hint(const Game *game);

Phrase coloring_value(const Scene *scene);
Phrase coloring_nudge(const Scene *scene);
Phrase coloring_answer(const Scene *scene);
Phrase coloring_mistake(const Scene *scene);
Phrase coloring_ending(const Scene *scene);
const char *coloring_loss(const Scene *scene);

#endif

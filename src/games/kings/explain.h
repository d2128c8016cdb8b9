/* The engine's judgment in words: who is winning, what to play, and what went wrong. */
#ifndef PARITY_GAMES_KINGS_EXPLAIN_H
#define PARITY_GAMES_KINGS_EXPLAIN_H

#include "games/kings/position.h"

/* The reason for a verdict is a statement that stands after a colon. */
Phrase kings_why(const Kings *kings);

Phrase kings_value(const Scene *scene);
const char *kings_verdict(const Scene *scene);
Phrase kings_caption(const Scene *scene);
const char *kings_decided(const Scene *scene);
const char *kings_way_back(const Scene *scene);
const char *kings_prompt(const Scene *scene);
const char *kings_goal(const Scene *scene);
Phrase kings_nudge(const Scene *scene);
Phrase kings_answer(const Scene *scene);
Phrase kings_mistake(const Scene *scene);
Phrase kings_ending(const Scene *scene);
const char *kings_caveat(const Scene *scene);
Footnote kings_footnote(const Game *game);

#endif

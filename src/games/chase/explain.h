/* The engine's judgment in words: who is winning, and what to play. */
#ifndef PARITY_GAMES_CHASE_EXPLAIN_H
#define PARITY_GAMES_CHASE_EXPLAIN_H

#include "games/chase/position.h"

int32_t chase_idea(const Game *game);
Phrase chase_prompt(const Scene *scene);
const char *chase_reminder(const Scene *scene);
const char *chase_goal(const Scene *scene);
const char *chase_verdict(const Scene *scene);
Phrase chase_value(const Scene *scene);
Phrase chase_answer(const Scene *scene);
Phrase chase_ending(const Scene *scene);

#endif

/* The engine's judgment in words: who is winning, and what to play. */
#ifndef PARITY_GAMES_MAZE_EXPLAIN_H
#define PARITY_GAMES_MAZE_EXPLAIN_H

#include "games/maze/position.h"

int32_t maze_idea(const Game *game);
Phrase maze_good_moves(const Game *game); /* in a race too; "" if there is none */
Phrase maze_value(const Scene *scene);
const char *maze_verdict(const Scene *scene);
Phrase maze_caption(const Scene *scene);
const char *maze_prompt(const Scene *scene);
const char *maze_goal(const Scene *scene);
Phrase maze_answer(const Scene *scene);
const char *maze_setback(const Scene *scene);
Phrase maze_say_ending(const Scene *scene);

#endif

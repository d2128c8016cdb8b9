/* The engine's judgment of a race in words. They suit flags and pawns alike, unless they say so. */
#ifndef PARITY_GAMES_MAZE_RACE_WORDS_H
#define PARITY_GAMES_MAZE_RACE_WORDS_H

#include "games/maze/position.h"

/* Of the best move; RACE_IDEA_NONE unless that wins. */
int32_t race_idea(const Game *game);

Phrase race_value(const Scene *scene);
Phrase race_verdict(const Scene *scene);
Phrase race_caption(const Scene *scene);
Phrase race_answer(const Scene *scene);
Phrase race_setback(const Scene *scene);

#endif

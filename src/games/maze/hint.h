/* The first step of a hint in a maze or a race: where to look, without the move. */
#ifndef PARITY_GAMES_MAZE_HINT_H
#define PARITY_GAMES_MAZE_HINT_H

#include "model/scene.h"

Hint maze_hint(const Game *game);
Phrase maze_nudge(const Scene *scene);

#endif

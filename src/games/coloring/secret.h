/* The checkerboard strategy, told and marked while a game follows it. */
#ifndef PARITY_GAMES_COLORING_SECRET_H
#define PARITY_GAMES_COLORING_SECRET_H

#include "games/coloring/position.h"

/* Whether the checkerboard Bob is playing, on a board that has kept to his strategy. */
bool secret_is_shown(const Game *game);

/* The colors that the strategy has for an empty cell now. */
ColorSet secret_colors(const Game *game, Cell cell);

/* The part of it that the board shows now, if secret_is_shown; otherwise "". */
const char *secret_words(const Scene *scene);

/* Why the strategy's next token is safe, on a board that has kept to it. */
const char *secret_advice(const Game *game);

#endif

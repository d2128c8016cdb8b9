/* Mazes and races in a match. */
#ifndef PARITY_GAMES_MAZE_DEALING_H
#define PARITY_GAMES_MAZE_DEALING_H

#include "model/game_type.h"

/* Both play perfectly. Where neither king can force a way, the second avoids repeating himself. */
typedef enum { MAZE_PERFECT, MAZE_PROBING } MazePlayer;

extern const Dealing maze_dealing, race_dealing;

#endif

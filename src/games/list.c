#include "games/list.h"

#include "base/memory.h"
#include "games/chase/chase.h"
#include "games/coloring/coloring.h"
#include "games/kings/kings.h"
#include "games/maze/maze.h"

static const GameType *const types[] = {&coloring_type, &kings_type, &chase_type, &maze_type};

const GameList all_games = {types, COUNT_OF(types)};

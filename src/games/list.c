#include "games/list.h"

#include "base/memory.h"

static const GameType *const types[] = {&coloring_type, &kings_type, &chase_type, &maze_type};

const GameList all_games = {types, COUNT_OF(types)};

/* How hard the placings of the kings on one solved map are for a player. White is to move. */
#ifndef PARITY_ENGINE_MAZE_DIFFICULTY_H
#define PARITY_ENGINE_MAZE_DIFFICULTY_H

#include "engine/maze/ideas.h"
#include "engine/maze/walks.h"

typedef struct MazeNode MazeNode;

/* It remembers what it has counted, so further placings cost little. */
typedef struct {
    const MazeSolution *solution;
    const Maze *maze;
    Walks to_flags;
    MazeNode *nodes; /* by position */
} MazeGauge;

MazeGauge maze_gauge(const MazeSolution *solution, const Maze *maze);
void maze_gauge_free(MazeGauge *gauge);

/* White wins. His moves, less those that he would need with no Black on the map. */
int32_t maze_detour(const MazeGauge *gauge, const Kings *kings);

/*
 * White wins. The turns with three or more moves and only one good one, along the best line: the
 * fastest win that meets the fewest, against the longest defense that makes him meet the most.
 */
int32_t maze_decisions(MazeGauge *gauge, const Kings *kings);

/* White wins, and is off the flags. The next step of the best line, for either king. */
Step maze_line_step(MazeGauge *gauge, const Kings *kings);

typedef enum { MAZE_EVERY_MOVE, MAZE_ONLY_MOVES } MazeTurns;

/*
 * White wins. The set of ideas, with bit 1 << idea, that his moves show along the best line. Those
 * that it needs are the ones of his only good moves.
 */
uint32_t maze_line_ideas(MazeGauge *gauge, const Kings *kings, MazeTurns turns);

/*
 * Whether Black holds, but White, never on the same square twice, can leave him one good move of
 * three or more for `turns` turns in a row. On `odd` of them, mirroring White will not find it.
 */
bool maze_has_only_moves(const MazeGauge *gauge, const Kings *kings, int32_t turns, int32_t odd);

#endif

/* How hard the placings of the kings on one solved map are for a player. White is to move. */
#ifndef PARITY_ENGINE_MAZE_DIFFICULTY_H
#define PARITY_ENGINE_MAZE_DIFFICULTY_H

#include "engine/maze/ideas.h"
#include "engine/maze/walks.h"

typedef struct MazeNode MazeNode;

/* Counts the only-moves of placings on one map. It remembers its results, so further placings cost
 * little. */
typedef struct {
    const MazeSolution *solution;
    const Maze *maze;
    Walks to_flags;
    MazeNode *nodes; /* by position */
} MazeMeasurer;

MazeMeasurer maze_measurer(const MazeSolution *solution, const Maze *maze);
void maze_measurer_free(MazeMeasurer *measurer);

/* For a position that White wins: how many more moves he needs than with no Black on the map. */
int32_t maze_detour(const MazeMeasurer *measurer, const Kings *kings);

/*
 * For a position that White wins: his only-moves along the best line. An only-move is a turn with
 * three or more moves of which only one is good. On the best line White wins fastest and Black
 * defends longest; among such moves White seeks the fewest only-moves, and Black the most.
 */
int32_t maze_count_only_moves(MazeMeasurer *measurer, const Kings *kings);

/* The next step of the best line, for either king. White must be winning, and not yet on a flag. */
Step maze_line_step(MazeMeasurer *measurer, const Kings *kings);

typedef enum { MAZE_EVERY_MOVE, MAZE_ONLY_MOVES } TurnFilter;

/*
 * For a position that White wins: the ideas that his moves show along the best line, each as bit 1
 * << idea. MAZE_ONLY_MOVES counts only the turns on which he has a single good move.
 */
uint32_t maze_line_ideas(MazeMeasurer *measurer, const Kings *kings, TurnFilter turns);

/*
 * Whether Black holds, but White can give him `turns` only-moves in a row without visiting a square
 * twice. At least `odd` of the answers must put the kings an odd distance apart, so that simply
 * taking the opposition does not find them.
 */
bool maze_has_only_moves(const MazeMeasurer *measurer, const Kings *kings, int32_t turns,
                         int32_t odd);

/*
 * For a maze that Black holds or a drawn race, with either king to move: how many only-moves in a
 * row the other king can give the defender, up to `most`. He takes no step that loses a race.
 */
int32_t maze_defender_decisions(const MazeSolution *solution, King defender, const Kings *kings,
                                int32_t most);

#endif

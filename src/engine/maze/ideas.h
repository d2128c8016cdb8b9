/*
 * The ideas that a player of mazes learns, and which of them a move shows. Every win ends in a run,
 * so that is the idea of a whole maze only if all of it is one.
 */
#ifndef PARITY_ENGINE_MAZE_IDEAS_H
#define PARITY_ENGINE_MAZE_IDEAS_H

#include "engine/maze/outlook.h"

typedef enum {
    MAZE_IDEA_NONE,
    MAZE_RUN,                /* nears a flag without reaching a corresponding pair */
    MAZE_OPPOSITION,         /* reaches one two apart, straight or diagonally */
    MAZE_DISTANT_OPPOSITION, /* the same from farther off, with both offsets even */
    MAZE_OUTFLANKING,        /* advances once Black has had to leave a corresponding square */
    MAZE_CORRESPONDING,      /* reaches a corresponding pair with an odd offset */
    MAZE_MINED_SQUARE,       /* waits, since advancing would let Black reach a pair */
    MAZE_TRIANGULATION,      /* one of three steps back to the same pair, with Black to move */
    MAZE_TWO_FLAGS,          /* advances where walling up either flag would lose the win */
} MazeIdea;

/*
 * The idea of this good step, for either king, as the generators see it. Black's ideas are the
 * three kinds of correspondence, or none. history[0..ply] is the game so far.
 */
MazeIdea maze_rough_idea(const MazeSolution *solution, const Maze *maze, const Kings *history,
                         int32_t ply, Step step);

/*
 * The idea that may be named to a player. Puzzles are made by the one above, which calls any
 * advance a run if it has no better name. This does so only if it needs no giving way.
 */
MazeIdea maze_true_idea(MazeOutlook *outlook, const Kings *history, int32_t ply, Step step);

#endif

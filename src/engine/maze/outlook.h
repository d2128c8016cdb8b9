/* All that is known of the positions that can follow one moment of a game. */
#ifndef PARITY_ENGINE_MAZE_OUTLOOK_H
#define PARITY_ENGINE_MAZE_OUTLOOK_H

#include "engine/maze/solver.h"

/* It owns all that it points to, but `of_map`. */
typedef struct {
    MazeSolution *solution;     /* in which the winner must avoid the `barred` positions */
    const MazeSolution *of_map; /* in which he need not */
    Kings *barred;              /* they have stood twice */
    int32_t count;

    MazeSolution *with_waiting[2][2]; /* by the attacker and the waiter; NULL until needed */
    Stopping stopping;                /* of the work on those */
} MazeOutlook;

/* Leaves it zeroed. */
void outlook_free(MazeOutlook *outlook);

static inline const Maze *outlook_map(const MazeOutlook *outlook) {
    return maze_solved_map(outlook->solution);
}

static inline bool outlook_wins(const MazeOutlook *outlook, King king, const Kings *kings) {
    return maze_winner(outlook->solution, kings) == winner_is(king);
}

/* The attacker's moves to a flag if that king may stand still; -1 if he does not win, and if the
 * work is stopped. */
int32_t outlook_moves_with(MazeOutlook *outlook, Waiting waiting, const Kings *kings);

/* The same if the other king may. Such a win is a *run*: it never needs him to give way. */
int32_t outlook_moves_of_run(MazeOutlook *outlook, King attacker, const Kings *kings);

/* Whether that king reaches a flag by force. Black in a maze wins, but not so. */
bool outlook_gets_through(const MazeOutlook *outlook, King king, const Kings *kings);

#endif

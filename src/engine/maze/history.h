/* The positions of one game, and its value, given that a third repetition ends it. */
#ifndef PARITY_ENGINE_MAZE_HISTORY_H
#define PARITY_ENGINE_MAZE_HISTORY_H

#include "engine/maze/outlook.h"

/* Explaining a move needs three outlooks: before it, after it, and after the next move. */
enum { OUTLOOKS_KEPT = 3 };

typedef struct {
    const Maze *maze;
    Kings *after; /* the position after each ply, up to `ply` */
    int32_t ply, capacity;
    uint8_t *times;   /* how often each position has occurred */
    int32_t *repeats; /* the plies at which a position occurred for the second time */
    int32_t repeat_count, repeat_capacity;
    MazeOutlook of_map; /* with nothing barred; without a solution until that is needed */
    MazeOutlook outlooks[OUTLOOKS_KEPT]; /* the latest used first */
    Stopping stopping;                   /* that each outlook is handed out with */
} MazeHistory;

/* The maze must stay where it is. */
void history_init(MazeHistory *history, const Maze *maze, Kings start);
void history_free(MazeHistory *history);

/* For when the map has changed. */
void history_forget_solutions(MazeHistory *history);

/* The step must be legal, and the game not over. */
void history_step(MazeHistory *history, Step step);
void history_take_back(MazeHistory *history);

MazeEnding history_ending(const MazeHistory *history);

/* The solution of the map, which ignores the moves played so far. */
const MazeSolution *history_solution(MazeHistory *history);

/*
 * The exact values of the positions that can follow the one after `ply`, which may be -1 for the
 * start itself. A fastest win never repeats itself, so the past hinders it only where a
 * position has stood twice. The result lasts until OUTLOOKS_KEPT others have been asked for.
 */
const MazeSolution *history_outlook(MazeHistory *history, int32_t ply);

/* The same, with all that a proof needs. The pointer lasts only until the next is asked for. */
MazeOutlook *history_whole_outlook(MazeHistory *history, int32_t ply);

/*
 * Whether a lost game has visibly gone wrong. The king to move has thrown the win away with the
 * step that led to ply `mistake`, and has had at least two moves since. A White has failed once he
 * has got no nearer to a flag for four moves, or has come round in a circle. A Black has failed
 * once he costs White no more time. In a race, each king is judged as a White is.
 */
bool maze_plan_has_failed(MazeHistory *history, int32_t mistake);

/*
 * Whether play has run into the sand: for `moves` moves of each king nobody could force his way to
 * a flag, and lately nobody has come nearer to one than he was before.
 */
bool maze_has_stalled(MazeHistory *history, int32_t moves);

/*
 * The best step. But an attacker who cannot force a way takes it among those to a position that is
 * new, if any is as good, so that the defender has to find a new answer each time.
 */
Step maze_probing_step(MazeHistory *history, uint64_t seed);

/* The moves that this king needs to a flag, if the other cannot even delay him; otherwise 0. */
int32_t maze_free_walk(MazeHistory *history, King king);

#endif

/*
 * Why a position has its result: a line of play up to a point that can be shown. It comes of
 * solving the map again with one king allowed to stand still.
 *
 * A win against a defender who may stand still is a run. Any other passes through a position in
 * which he has to give way, and the line keeps to such holds for as long as it can. For a hold, an
 * attacker who would win by standing still is led to corresponding squares with the wrong king to
 * move. Otherwise, or if only standing still leads on, he walks toward a flag until he is blocked
 * or tied down.
 */
#ifndef PARITY_ENGINE_MAZE_PROOF_H
#define PARITY_ENGINE_MAZE_PROOF_H

#include "engine/maze/clear_run.h"

typedef enum {
    /* The attacker gets through. */
    POINT_GIVING_WAY, /* the defender is to move, and holds only if he may stand still */
    POINT_RUN,        /* the attacker is to move, and wins even if the defender may */

    /* He does not, and is to move. */
    POINT_WRONG_TURN, /* he would win if the defender were to move */
    POINT_BLOCKED,    /* the defender keeps him off every square that is nearer a flag */
    POINT_TIED_DOWN,  /* he could go nearer, but would lose the race */
    POINT_NO_WAY,     /* walls keep him from every flag */
    POINT_REPETITION, /* he would win if no position had stood twice; either may be to move */

    POINT_ENDING, /* the game is over */
} MazePoint;

enum { NO_PLY = -1 };

typedef struct {
    MazePoint point;
    King attacker;
    KingsLine line; /* up to the point; for a win, on to the flag */
    int32_t ply;    /* of the point */

    /* For a win. The attacker is to move at both plies. */
    int32_t run_ply;   /* from here on it is a run */
    int32_t clear_ply; /* and from here on, `count` alone proves it */
    int32_t run_moves; /* that he needs at most from `run_ply` */
    RunCount count;
    bool is_late; /* the defender is so for its tightest square even from where the proof begins */

    /* For a hold. */
    bool waiting_helps;        /* the attacker would win if he could stand still */
    Square denied[DIRECTIONS]; /* his squares nearer a flag, if he is blocked or tied down */
    int32_t denied_count;
} MazeProof;

/*
 * Of the position at the end of `line`, which the proof takes over. In a drawn race it shows why
 * `attacker` does not win; elsewhere the position tells who attacks.
 */
MazeProof maze_prove(MazeOutlook *outlook, KingsLine line, King attacker);
void maze_proof_free(MazeProof *proof);

/*
 * For a line that the attacker wins: the ply at which the defender's having to move matters most.
 * That is the first time that it lets the attacker nearer a flag than he has been, from squares
 * that correspond; or else the last time that standing still would hold. NO_PLY if it never would.
 */
int32_t maze_key_ply(MazeOutlook *outlook, const KingsLine *line, int32_t from, King attacker);

static inline bool proof_is_win(const MazeProof *proof) {
    return proof->point <= POINT_RUN;
}

static inline const Kings *proof_position(const MazeProof *proof) {
    return &proof->line.after[proof->ply];
}

#endif

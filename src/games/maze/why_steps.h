/* The steps of which the explanation of a maze or a race is made. */
#ifndef PARITY_GAMES_MAZE_WHY_STEPS_H
#define PARITY_GAMES_MAZE_WHY_STEPS_H

#include "games/maze/reasons.h"
#include "model/explanation.h"

/* Of the way from a wrong step to its failure. A longer one is drawn instead. */
enum { MOST_PLIES_TOLD = 6 };

/* Where the steps go, and what they are proved by. */
typedef struct {
    Explanation *explanation;
    const Game *game;
    MazeOutlook *outlook;
    King hero;     /* whose good steps stand out */
    int32_t start; /* the ply at which the explanation begins */
} MazeTeller;

/* The turn at `ply`, which each of the two proofs passes through. */
WhyStep *maze_tell_choice(const MazeTeller *teller, int32_t ply, const MazeProof *right,
                          const MazeProof *wrong);

/* The position in which a proof has its point. */
WhyStep *maze_tell_point(const MazeTeller *teller, const MazeProof *proof);

/* These are for a win; the first for one whose run does not begin at its point. */
void maze_tell_rest(const MazeTeller *teller, const MazeProof *proof);
WhyStep *maze_tell_run(const MazeTeller *teller, const MazeProof *proof, int32_t ply);

/* The moves of the proof between those plies. The second is that of its point, or of a clear run.
 */
void maze_tell_way(const MazeTeller *teller, const MazeProof *proof, int32_t from, int32_t to);

/* For a board that has little else to show. */
void maze_tell_start(const MazeTeller *teller, const KingsLine *line, int32_t ply);
void maze_tell_tries(const MazeTeller *teller, const KingsLine *line, int32_t from, King defender);

#endif

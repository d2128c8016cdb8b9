/* What a proof finds, in a sentence. These suit mazes, races and pawns alike. */
#ifndef PARITY_GAMES_MAZE_REASONS_H
#define PARITY_GAMES_MAZE_REASONS_H

#include "engine/maze/proof.h"
#include "games/maze/position.h"

const char *maze_king_name(const Game *game, King king);

/* "(3,4)", "(3,4) and (3,5)". */
Phrase maze_list_squares(const Game *game, const Square *squares, int32_t count);

/* Of the position to which that step leads from `ply`. In a draw, it is why the mover holds. */
MazeProof maze_prove_step(const Game *game, int32_t ply, Step step);

/* Of the position after a wrong step, with the answer that the computer gives to it. */
MazeProof maze_prove_mistake(const Game *game);

/* What it comes to. */
Phrase maze_say_proof(const Game *game, const MazeProof *proof);

/* The same for maze_prove_step. */
Phrase maze_say_step(const Game *game, int32_t ply, Step step);

Phrase maze_mistake(const Scene *scene);
Phrase maze_point(const Scene *scene);

#endif

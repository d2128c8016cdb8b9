/* A board in words, for a player who hears it. It tells what a glance would, and no more. */
#ifndef PARITY_MODEL_LOOK_H
#define PARITY_MODEL_LOOK_H

#include "model/game_type.h"

/* What is on that square and beside it. */
Phrase look_at_square(const Scene *scene, Square square);

/* Its size, its pieces, and its squares by kind, as runs. One sentence a line. It ends with
 * whose move it is, unless the game is over or otherwise decided. */
Phrase look_at_board(const Scene *scene, bool is_decided);

/* The pencil marks; "" if there are none. */
Phrase look_at_pencil(const Scene *scene);

#endif

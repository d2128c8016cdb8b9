/* Random boards in mid-game, for the generators to choose from. */
#ifndef PARITY_ENGINE_CHASE_BOARDS_H
#define PARITY_ENGINE_CHASE_BOARDS_H

#include "base/random.h"
#include "engine/chase/rules.h"

/* With that many empty cells. It is of no use if it has no token, and then `ban` is EMPTY. */
ChaseStart chase_random_board(int32_t cells, Random *random);

/* With one token added, removed or recolored, or with another last token. It must have one. */
ChaseStart chase_random_change(const ChaseStart *start, Random *random);

/* Without the rows and columns of holes around it. The board must have a last token. */
ChaseStart chase_crop(ChaseStart *start);

#endif

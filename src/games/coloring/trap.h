/* Choosing the one place on the grid at which to show a slip of Bob's. */
#ifndef PARITY_GAMES_COLORING_TRAP_H
#define PARITY_GAMES_COLORING_TRAP_H

#include "games/coloring/position.h"

/* The bans under which some region can never be filled. */
ColorSet trapping_bans(const Analysis *analysis);

/* Finds the position's trap for one of `bans`, of which one must trap, and traces its path. */
const Trap *trap_find(const Game *game, ColorSet bans);

/* The same two for the position before Bob's last token. The second needs it to have had a trap. */
ColorSet trapping_bans_before(const Game *game);
const Trap *trap_find_former(const Game *game);

/* Traces the path of every unsound region, in place of the trap's. */
void trap_trace_all(const Game *game);

#endif

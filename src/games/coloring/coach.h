/* Alice's coach: he announces Bob's slips, and what became of them. */
#ifndef PARITY_GAMES_COLORING_COACH_H
#define PARITY_GAMES_COLORING_COACH_H

#include "games/coloring/position.h"

/* The trap that he points to, or NULL. */
const Trap *coach_trap(const Game *game);

/* These two are for a game in which coloring_is_trapped. */
const Trap *coach_sprung_trap(const Game *game);
Phrase coach_decided(const Scene *scene);

/* Why Bob cannot fill the trap, to follow a sentence that names its ban. */
Phrase coach_proof(const Scene *scene, const Trap *trap);

Coaching coloring_coach(const Scene *scene);

/* For a player who keeps to a color that Bob has never needed; otherwise "". */
const char *coach_on_monotony(const Game *game);

#endif

/* The one place on the grid at which a slip of Bob's is easiest to see. */
#ifndef PARITY_ENGINE_COLORING_TRAP_H
#define PARITY_ENGINE_COLORING_TRAP_H

#include "engine/coloring/analysis.h"

/* A cell that takes at most one color, or else a path that two colors cannot fill. */
typedef struct {
    ColorSet bans;  /* under which Bob can never fill this very place */
    Cell cell;      /* NO_CELL for a path */
    CellPair clash; /* the tokens at the path's ends, or two of different colors beside the cell */
    const UnsoundRegion
        *region;          /* of a path, in the analysis that it was found in; otherwise NULL */
    const int32_t *steps; /* of a path, as paths_trace gives them; otherwise NULL */
    Square least, most;   /* the corners of a rectangle that holds all of it */
} Trap;

/* For one of `bans`, of which at least one must be among the analysis's `trapping`. */
Trap trap_find(const Board *board, const Analysis *analysis, ColorSet bans);

/* A path needs this next, with the steps of its region alone. They must outlast the trap. */
void trap_set_path(Trap *trap, const Board *board, const int32_t *steps);

/*
 * The shortest way through each of these regions, from one token of its clash to the other. `steps`
 * is indexed by Cell. A cell on a path gets its distance from the first token, and every other cell
 * 0.
 */
void paths_trace(const Board *board, const UnsoundRegion *flaws, int32_t flaw_count,
                 int32_t *steps);

#endif

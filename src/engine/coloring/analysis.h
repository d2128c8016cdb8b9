/* The exact value of a position with Alice to ban a color, in time linear in the cells. */
#ifndef PARITY_ENGINE_COLORING_ANALYSIS_H
#define PARITY_ENGINE_COLORING_ANALYSIS_H

#include "engine/coloring/board.h"

/* An unsound region: a connected set of empty cells that Alice can stop Bob from filling. */
typedef struct {
    int32_t size;
    CellPair clash; /* two tokens on its border that cannot both be there in a sound region */
    ColorSet traps; /* bans under which it can never be filled */
} UnsoundRegion;

typedef struct SearchNode SearchNode;

/* Starts as {0}, and keeps its memory from one position to the next. */
typedef struct {
    bool bob_wins;
    ColorSet winning;  /* Alice's colors that leave Bob no safe move */
    ColorSet trapping; /* those under which some region can never be filled */
    int32_t safe_moves;
    int32_t safe_by_color[COLORS + 1];
    int32_t fitting_by_color[COLORS + 1]; /* conflict-free moves */
    UnsoundRegion *flaws;
    int32_t flaw_count, flaw_capacity;

    bool conflicted;
    int32_t span;
    uint8_t *facts; /* by cell; read through the functions below */
    int32_t *node_of;
    SearchNode *nodes;
} Analysis;

void analysis_run(Analysis *analysis, const Board *board);
void analysis_free(Analysis *analysis);

/* Whether the cell lies in an unsound region. */
bool analysis_unsound(const Analysis *analysis, Cell cell);

/* The colors that fit here and leave what remains of this cell's own region sound. */
ColorSet analysis_tidy(const Analysis *analysis, Cell cell);

/* The colors after which Bob still wins. */
ColorSet analysis_safe(const Analysis *analysis, Cell cell);

/* Adds up the entries of a count by color that `ban` allows. */
int32_t count_allowed(const int32_t by_color[COLORS + 1], Color ban);

#endif

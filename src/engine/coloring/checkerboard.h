/* The solution of the contest problem: 1 on the dark cells, 2 on the light ones, and 3 last. */
#ifndef PARITY_ENGINE_COLORING_CHECKERBOARD_H
#define PARITY_ENGINE_COLORING_CHECKERBOARD_H

#include "engine/coloring/board.h"

/* How far the strategy has come on a board. */
typedef enum {
    CHECKERBOARD_BROKEN,     /* the tokens do not follow it */
    CHECKERBOARD_OPEN,       /* both shades have empty cells */
    CHECKERBOARD_DARK_FULL,  /* all dark cells hold 1, so the light ones take 2 or 3 */
    CHECKERBOARD_LIGHT_FULL, /* all light cells hold 2, so the dark ones take 1 or 3 */
} CheckerboardStage;

/* The color that is kept for the cell's shade. */
static inline Color checkerboard_color(Cell cell) {
    return cell_is_dark(cell) ? 1 : 2;
}

/* The tokens of a board, counted as they come and go. Starts as {0}. */
typedef struct {
    int32_t kept[2]; /* by parity: those that have the color of their shade */
    int32_t threes;
} CheckerboardTally;

/* `change` is 1 for a token that is placed, and -1 for one that is taken back. */
void checkerboard_count(CheckerboardTally *tally, Token token, int32_t change);
CheckerboardStage checkerboard_stage(const Board *board, const CheckerboardTally *tally);

/* It takes constant time, and is safe unless the stage is CHECKERBOARD_BROKEN. */
Token checkerboard_move(Board *board, Color ban);

#endif

/* The shortest proof that Bob cannot fill the grid while one color stays banned. */
#ifndef PARITY_ENGINE_COLORING_TRAP_H
#define PARITY_ENGINE_COLORING_TRAP_H

#include "engine/coloring/board.h"

/*
 * A path of empty cells between two tokens. The two colors that remain have to alternate along it,
 * and the last cell then gets the color of the token beside it. With 1 banned:
 *
 *      [2]  3  2  3  [3]
 *
 * A path of one cell is a cell that neither color fits.
 */
typedef struct {
    Square least, most; /* the corners of a rectangle that holds all of it */
    Cell *cells;        /* of the path, in reading order */
    int32_t length;     /* in cells; 0 if that ban does not trap Bob */
    Cell from, to;      /* the tokens */
    Cell first, last;   /* the cells beside them */
    Color ban;
    Color colors[2]; /* of the first cell and the second, and so on in turn */
} Trap;

/* Once trap_token has been placed, this finds the rest of the same path. */
Trap trap_find(const Board *board, Color ban);
void trap_free(Trap *trap);

/* The color that a cell of the path has to get; EMPTY for any other cell. */
Color trap_color(const Trap *trap, Cell cell);

/* The first token of the path. */
Token trap_token(const Trap *trap);

#endif

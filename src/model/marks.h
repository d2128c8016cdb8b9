/* What an explanation draws on a position. Each mark looks the same in every game. */
#ifndef PARITY_MODEL_MARKS_H
#define PARITY_MODEL_MARKS_H

#include "model/tile.h"

typedef enum {
    MARK_STEP,   /* of that side's king, with a number */
    MARK_RIGHT,  /* the same for a step that keeps the result; its number may be 0 for none */
    MARK_CROSS,  /* no good, or not to be had */
    MARK_FRAME,  /* what the words are about */
    MARK_TOKEN,  /* the color `number` is foretold here */
    MARK_OPTION, /* it is one of several that could come here */
    MARK_ORDER,  /* a letter for `number`, since a digit would be taken for a color */
} MarkKind;

typedef struct {
    MarkKind kind;
    Square square;
    Side side;
    int32_t number;
} Mark;

enum { MARKS_OF_A_STEP = 40 };

typedef struct {
    Mark items[MARKS_OF_A_STEP];
    int32_t count;
} Marks;

/* Leaves out one that is there already, or for which there is no room. */
void marks_add(Marks *marks, Mark mark);

void marks_lay_on(const Marks *marks, Square square, bool has_piece, Tile *tile);

/* Adds to that side's label. Leaves out a number for which it has no room. */
void tile_add_number(Tile *tile, Side side, int32_t number);

#endif

/* What lies around the face of a square: its gutter or its lines, and its frame. */
#ifndef PARITY_UI_BORDERS_H
#define PARITY_UI_BORDERS_H

#include "model/tile.h"
#include "ui/canvas.h"

/*
 * How a board keeps its squares apart. A gutter or a line takes the first row and column of each
 * square's characters, and so the board has one more of each to close it.
 */
typedef enum { BORDERS_NONE, BORDERS_GUTTERS, BORDERS_LINES } Borders;

/* For squares that are more than one row high. */
Borders borders_for(const Canvas *canvas, const Geometry *board);

/* What is left of a square's characters for its tile. */
Rect borders_face(Borders borders, Rect square);

/* Which of the squares around one are on the board, row by row from the top left. */
typedef struct {
    bool solid[3][3];
} Neighbors;

void borders_draw(Canvas *canvas, Borders borders, Rect square, Style ground,
                  const Neighbors *around);
void borders_draw_frame(Canvas *canvas, Borders borders, Rect square, const Tile *tile);

#endif

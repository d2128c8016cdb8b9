/* What keys and the mouse do to the board itself. */
#ifndef PARITY_APP_EDITOR_STROKES_H
#define PARITY_APP_EDITOR_STROKES_H

#include "app/editor/editor.h"

/* At the cursor. A piece that is there already leaves the board. */
void stroke_dab(Editor *editor, int32_t brush);

/* Puts the pen down at the cursor, or lifts it. */
void stroke_toggle_pen(Editor *editor);

/* Moves the cursor, by a step as the screen shows it. */
void stroke_step(Editor *editor, Step step);
void stroke_touch(Editor *editor, Click click);

typedef enum { EDGE_RIGHT_OR_BOTTOM, EDGE_OF_CURSOR } StretchAt;

/* A step to the right or down grows the board. False if the editable board has no such size. */
bool stroke_stretch(Editor *editor, Step step, StretchAt edge);

/* False for turning a chess board, on which pawns must face up and down. */
bool stroke_transform(Editor *editor, Transform transform);

#endif

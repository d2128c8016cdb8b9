/* All that a viewport shows of a game: its squares, their frames, and the pieces. */
#ifndef PARITY_UI_SQUARES_H
#define PARITY_UI_SQUARES_H

#include "ui/motion.h"

void squares_draw(const Viewport *view, Canvas *canvas, const Scene *scene,
                  const KeepInView *in_view, const MotionLag *lag);

/* The page behind a floor is as white or as black as one of the kings, who would melt into it. The
 * rim takes a character on each side of the squares. */
bool squares_have_rim(const Geometry *board, const Canvas *canvas);

#endif

/* All that a viewport shows of a game: its squares, their frames, and the pieces. */
#ifndef PARITY_UI_SQUARES_H
#define PARITY_UI_SQUARES_H

#include "ui/motion.h"

void squares_draw(const Viewport *view, Canvas *canvas, const Scene *scene,
                  const KeepInView *in_view, const MotionLag *lag);

#endif

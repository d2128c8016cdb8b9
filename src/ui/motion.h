/* Pieces slide and the view glides. The game is always up to date: only its picture lags. */
#ifndef PARITY_UI_MOTION_H
#define PARITY_UI_MOTION_H

#include "ui/viewport.h"

/* In squares, to the right and down the screen. */
typedef struct {
    double x, y;
} Offset;

/* How far from their true places things are drawn. All zero is at rest. */
typedef struct {
    Offset board;
    Offset pieces[SIDES]; /* from their own squares */
} MotionLag;

/* Starts as {0}. */
typedef struct {
    MotionLag lag; /* when it began */
    double began, seconds;

    /* As of the last frame. */
    Viewport view;
    Square pieces[SIDES];
} Motion;

/*
 * Takes note of a frame, and returns its lag. What has moved by a step since the last frame takes
 * `seconds` to get there, from wherever it was drawn. What has moved further is there at once.
 */
MotionLag motion_follow(Motion *motion, const Viewport *view, const KeepInView *in_view,
                        double seconds, double now);

/* Until the next frame is due; negative at rest. */
double motion_seconds_to_wait(const Motion *motion, double now);

/* A length in squares as the nearest number of parts, of which a square has so many. */
int32_t motion_parts(double squares, int32_t parts);

#endif

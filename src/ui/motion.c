#include "ui/motion.h"

#include <string.h>

static const double frame_seconds = 1.0 / 30;

static double share_left(const Motion *motion, double now) {
    const double left = motion->began + motion->seconds - now;
    return left > 0 ? left / motion->seconds : 0;
}

static Offset scaled(Offset offset, double share) {
    return (Offset){offset.x * share, offset.y * share};
}

static MotionLag lag_at(const Motion *motion, double now) {
    const double share = share_left(motion, now);
    const MotionLag *lag = &motion->lag;
    return (MotionLag){scaled(lag->board, share),
                       {scaled(lag->pieces[0], share), scaled(lag->pieces[1], share)}};
}

/* Adds the way back from one square to another, if that is short. Keys typed ahead add up. */
static bool add_way(Offset *offset, const Viewport *view, Square from, Square to) {
    enum { LONGEST = 2 };
    const Square start = viewport_place_of(view, from);
    const Square end = viewport_place_of(view, to);
    offset->x += (double)(end.x - start.x);
    offset->y += (double)(end.y - start.y);
    return offset->x >= -LONGEST && offset->x <= LONGEST && offset->y >= -LONGEST &&
           offset->y <= LONGEST;
}

MotionLag motion_follow(Motion *motion, const Viewport *view, const KeepInView *in_view,
                        double seconds, double now) {
    const bool same_layout = view->zoom >= 0 && view->zoom == motion->view.zoom &&
                             memcmp(&view->tiles, &motion->view.tiles, sizeof view->tiles) == 0;
    const bool stepped = memcmp(in_view->pieces, motion->pieces, sizeof motion->pieces) != 0;
    if (!same_layout || stepped || !squares_equal(view->center, motion->view.center)) {
        MotionLag lag = lag_at(motion, now);
        bool slides = same_layout && stepped && seconds > frame_seconds &&
                      add_way(&lag.board, view, motion->view.center, view->center);
        for (int32_t i = 0; i < in_view->piece_count && slides; i++) {
            slides = add_way(&lag.pieces[i], view, in_view->pieces[i], motion->pieces[i]);
        }
        *motion = (Motion){
            lag, now, slides ? seconds : 0, *view, {in_view->pieces[0], in_view->pieces[1]}};
    }
    motion->seconds = share_left(motion, now) > 0 ? motion->seconds : 0;
    return lag_at(motion, now);
}

double motion_seconds_to_wait(const Motion *motion, double now) {
    const double left = share_left(motion, now) * motion->seconds;
    return motion->seconds == 0 ? -1 : left < frame_seconds ? left : frame_seconds;
}

int32_t motion_parts(double squares, int32_t parts) {
    return (int32_t)(squares * parts + (squares < 0 ? -0.5 : 0.5));
}

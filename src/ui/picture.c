#include "ui/picture.h"

#include "ui/squares.h"

/* Both pieces, if they can be seen together. */
static void frame_pieces(Viewport *view, Square a, Square b) {
    enum { LEAST = 5 };
    const Square both = {clamp64(magnitude(b.x - a.x) + 1, LEAST, INT64_MAX),
                         clamp64(magnitude(b.y - a.y) + 1, LEAST, INT64_MAX)};
    const bool together = viewport_zoom_for(*view, both, ZOOM_CLOSEST) >= 0;
    viewport_zoom(view,
                  viewport_zoom_for(*view, together ? both : (Square){LEAST, LEAST}, ZOOM_CLOSEST));
    view->area.height =
        lesser(view->area.height,
               clamp(together ? both.y : LEAST, 1, view->area.height) * view->down.characters + 1);
    viewport_center(view, together ? square_between(a, b) : a);
    viewport_follow(view, a, together ? b : a);
}

void picture_draw(Canvas *canvas, Rect area, int32_t middle, const MenuView *menu) {
    const Geometry *board = &menu->picture.game->geometry;
    Viewport view = {*board, borders_for(canvas, board), .bare = true,
                     .area = {area.x, area.y, area.width, area.height - 1}};
    if (board->rows == 0) {
        frame_pieces(&view, menu->sights.pieces[0], menu->sights.pieces[1]);
    } else {
        viewport_zoom(&view,
                      viewport_zoom_for(view, (Square){board->columns, board->rows}, ZOOM_CLOSEST));
    }
    const int32_t tall = view.tiles.height + 1; /* with the caption */
    view.tiles.y = clamp(middle - tall / 2, area.y, area.y + area.height - tall);
    squares_draw(&view, canvas, &menu->picture, &menu->sights, &(Lag){0});
    canvas_center(canvas, (Rect){area.x, view.tiles.y + tall - 1, area.width, 1}, STYLE_QUIET,
                  menu->caption);
}

#include "ui/board.h"

#include "base/unicode.h"
#include "table/place.h"
#include "table/words.h"
#include "ui/overview.h"
#include "ui/pointer.h"
#include "ui/rulers.h"
#include "ui/tile.h"

#include <string.h>

static void draw_seam(Canvas *canvas, Rect rect, int16_t above, int16_t below) {
    for (int32_t x = rect.x; x < rect.x + rect.width; x++) {
        overview_halves(canvas, x, rect.y, above, below);
    }
}

static void draw_column(const Viewport *view, Canvas *canvas, int32_t column, const Scene *scene) {
    const bool seams =
        viewport_has_seams(view) && canvas->palette == PALETTE_256 && canvas_has(canvas, U'▀');
    Rect rect = viewport_rect_of(view, viewport_square_in(view, column, 0));
    int16_t above = DEFAULT_COLOR;
    for (int32_t row = 0; row < view->rows; row++, rect.y += rect.height) {
        const Square square = viewport_square_in(view, column, row);
        const bool is_cursor = scene->has_cursor && squares_equal(square, scene->cursor);
        const Tile tile = scene_tile(scene, square);
        const int16_t paper = theme_paint(canvas->palette, tile.style).paper;
        tile_draw(canvas, rect, tile, is_cursor);
        if (seams) {
            draw_seam(canvas, rect, above, paper);
        }
        above = paper;
    }
    if (seams) {
        draw_seam(canvas, rect, above, DEFAULT_COLOR);
    }
}

static void draw_board(const Viewport *view, Canvas *canvas, const Scene *scene) {
    rulers_draw(view, canvas);
    if (view->zoom < 0) {
        overview_draw(view, canvas, scene);
    } else {
        for (int32_t column = 0; column < view->columns; column++) {
            draw_column(view, canvas, column, scene);
        }
    }
    canvas_spot(canvas, view->tiles, SPOT_BOARD, 0);
}

/* Both pieces, where they fit together; otherwise the focus twice. */
static void subjects(const BoardView *view, const PlayView *play, Square *a, Square *b) {
    const Square *pieces = play->sights.pieces;
    const bool both = play->sights.piece_count == SIDES && !play->looking &&
                      viewport_holds_both(&view->viewport, pieces[0], pieces[1]);
    *a = both ? pieces[0] : play->scene.focus;
    *b = both ? pieces[1] : play->scene.focus;
}

static void recenter(BoardView *view, const PlayView *play) {
    Square a;
    Square b;
    subjects(view, play, &a, &b);
    viewport_center(&view->viewport, (Square){a.x + (b.x - a.x) / 2, a.y + (b.y - a.y) / 2});
}

/* Sized for the start, so that the zoom holds still during the game. */
static void place_endless(Viewport *viewport, Rect area, Square span) {
    const int32_t columns = clamp(area.width / 10, 7, 17);
    const int32_t rows = clamp(area.height / 6, 6, 11);
    viewport_place(viewport, area, clamp(span.x, columns, INT32_MAX),
                   clamp(span.y, rows, INT32_MAX));
    if (span.y > viewport->rows) {
        viewport_place(viewport, area, columns, rows); /* they will not be seen together anyway */
    }
}

static void follow(BoardView *view, Rect area, const PlayView *play) {
    const Game *game = play->scene.game;
    const Square focus = play->scene.focus;
    Viewport *viewport = &view->viewport;
    if (game->geometry.rows > 0) {
        viewport_place(viewport, area, game->geometry.columns, game->geometry.rows);
    } else {
        place_endless(viewport, area, game->geometry.span);
    }
    if (memcmp(&area, &view->area, sizeof area) != 0) {
        recenter(view, play);
    } else if (view->ply != game->ply || !squares_equal(view->focus, focus)) {
        Square a;
        Square b;
        subjects(view, play, &a, &b);
        viewport_follow(viewport, a, b);
    }
    view->area = area;
    view->ply = game->ply;
    view->focus = focus;
}

static void draw_pointers(const Viewport *viewport, Canvas *canvas, const PlayView *play) {
    const Scene *scene = &play->scene;
    const Sights *sights = &play->sights;
    const Square last = sights->has_last ? sights->last : viewport->center;
    for (int32_t i = 0; i < sights->piece_count; i++) {
        const Square piece = sights->pieces[i];
        char glyph[UTF8_LONGEST + 1] = "";
        utf8_encode(scene_tile(scene, piece).glyph, glyph);
        pointer_draw(viewport, canvas, piece, sights->pieces[(i + 1) % sights->piece_count],
                     phrase("%s %s", glyph, place_as_typed(scene->game, piece)), i);
    }
    if (sights->has_last) {
        pointer_draw(viewport, canvas, last, scene->has_cursor ? scene->cursor : viewport->center,
                     phrase("last move %s", place_as_typed(scene->game, last)), 0);
    }
    if (scene->has_cursor) {
        pointer_draw(viewport, canvas, scene->cursor, last,
                     phrase("cursor %s", place_as_typed(scene->game, scene->cursor)), 1);
    }
}

void board_view_draw(BoardView *view, Canvas *canvas, Rect area, const PlayView *play) {
    follow(view, area, play);
    draw_board(&view->viewport, canvas, &play->scene);
    draw_pointers(&view->viewport, canvas, play);
}

static void recenter_or_visit(BoardView *view, const PlayView *play) {
    const Sights *sights = &play->sights;
    const Square before = view->viewport.center;
    recenter(view, play);
    for (int32_t i = 0; i < sights->piece_count && squares_equal(before, view->viewport.center);
         i++) {
        if (!viewport_shows(&view->viewport, sights->pieces[i])) {
            viewport_center(&view->viewport, sights->pieces[i]);
        }
    }
}

void board_view_act(BoardView *view, const PlayView *play, Action action) {
    const Step step = bindings[action].step;
    if (action == ACTION_RECENTER) {
        recenter_or_visit(view, play);
    } else if (action == ACTION_ZOOM_IN || action == ACTION_ZOOM_OUT) {
        viewport_zoom(&view->viewport, action == ACTION_ZOOM_IN ? 1 : -1);
        view->area = (Rect){0}; /* the next frame recenters, as after a resize */
    } else {
        viewport_pan(&view->viewport, step, action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN);
    }
}

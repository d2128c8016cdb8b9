#include "ui/board.h"

#include "table/words.h"

#include <string.h>

static bool has_pieces(const Game *game) {
    return game->setup.type->piece != NULL;
}

static Square piece(const Game *game, int32_t side) {
    return game->setup.type->piece(game, (Side)side);
}

/* Both pieces, where they fit together; otherwise the focus twice. */
static void subjects(const BoardView *view, const PlayView *play, Square *a, Square *b) {
    const Game *game = play->scene.game;
    const bool both =
        has_pieces(game) && !play->looking &&
        viewport_holds_both(&view->viewport, piece(game, SIDE_FIRST), piece(game, SIDE_SECOND));
    *a = both ? piece(game, SIDE_FIRST) : play->scene.focus;
    *b = both ? piece(game, SIDE_SECOND) : play->scene.focus;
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

static void point_to_kings(const Viewport *viewport, Canvas *canvas, const Game *game) {
    for (int32_t side = 0; side < SIDES; side++) {
        const Square king = piece(game, side);
        viewport_point(viewport, canvas, king, piece(game, !side),
                       phrase("%s %s", side == SIDE_FIRST ? "♔" : "♚", words_place(game, king)),
                       side);
    }
}

static void point_to_places(const Viewport *viewport, Canvas *canvas, const Scene *scene) {
    Square last = viewport->center;
    if (game_last_place(scene->game, &last)) {
        viewport_point(viewport, canvas, last, scene->has_cursor ? scene->cursor : viewport->center,
                       phrase("last move %s", words_place(scene->game, last)), 0);
    }
    if (scene->has_cursor) {
        viewport_point(viewport, canvas, scene->cursor, last,
                       phrase("cursor %s", words_place(scene->game, scene->cursor)), 1);
    }
}

void board_view_draw(BoardView *view, Canvas *canvas, Rect area, const PlayView *play) {
    follow(view, area, play);
    viewport_draw(&view->viewport, canvas, &play->scene);
    if (has_pieces(play->scene.game)) {
        point_to_kings(&view->viewport, canvas, play->scene.game);
    }
    point_to_places(&view->viewport, canvas, &play->scene);
}

static void recenter_or_visit(BoardView *view, const PlayView *play) {
    const Game *game = play->scene.game;
    const Square before = view->viewport.center;
    recenter(view, play);
    for (int32_t side = 0;
         side < SIDES && has_pieces(game) && squares_equal(before, view->viewport.center); side++) {
        if (!viewport_shows(&view->viewport, piece(game, side))) {
            viewport_center(&view->viewport, piece(game, side));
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

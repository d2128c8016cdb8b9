#include "ui/board.h"

#include "ui/tiles.h"

#include <string.h>

/* Both kings, where they fit together; otherwise the focus twice. */
static void subjects(const BoardView *view, const Play *play, Square *a, Square *b) {
    const Square *kings = play->game.kings.at;
    const bool both = !game_is_coloring(&play->game) && !play->looking &&
                      viewport_holds_both(&view->viewport, kings[WHITE], kings[BLACK]);
    *a = both ? kings[WHITE] : play_focus(play);
    *b = both ? kings[BLACK] : play_focus(play);
}

static void recenter(BoardView *view, const Play *play) {
    Square a;
    Square b;
    subjects(view, play, &a, &b);
    viewport_center(&view->viewport, (Square){a.x + (b.x - a.x) / 2, a.y + (b.y - a.y) / 2});
}

/* Sized for the start, so that the zoom holds still during the game. */
static void place_kings(Viewport *viewport, Rect area, const Kings *start) {
    const int32_t columns = clamp(area.width / 10, 7, 17);
    const int32_t rows = clamp(area.height / 6, 6, 11);
    const int64_t across = magnitude(kings_dx(start)) + 2;
    const int64_t along = magnitude(kings_dy(start)) + 2;
    viewport_place(viewport, area, clamp(across, columns, INT32_MAX),
                   clamp(along, rows, INT32_MAX));
    if (kings_dx(start) > MEETING_RANGE || along > viewport->rows) {
        viewport_place(viewport, area, columns, rows); /* they will not be seen together anyway */
    }
}

static void follow(BoardView *view, Rect area, const Play *play) {
    const Game *game = &play->game;
    const Square focus = play_focus(play);
    Viewport *viewport = &view->viewport;
    if (!view->started) {
        *viewport = (Viewport){.size = game->board.size, .center = focus};
    }
    if (game_is_coloring(game)) {
        viewport_place(viewport, area, game->board.size, game->board.size);
    } else {
        place_kings(viewport, area, &game->setup.start);
    }
    if (memcmp(&area, &view->area, sizeof area) != 0) {
        recenter(view, play);
    } else if (view->ply != game->ply || !squares_equal(view->focus, focus)) {
        Square a;
        Square b;
        subjects(view, play, &a, &b);
        viewport_follow(viewport, a, b);
    }
    view->started = true;
    view->area = area;
    view->ply = game->ply;
    view->focus = focus;
}

static void draw_coloring(const Viewport *viewport, Canvas *canvas, Play *play) {
    const Board *board = &play->game.board;
    GridScene scene;
    grid_scene_init(&scene, play);
    viewport_draw(viewport, canvas, grid_tile, &scene);
    if (play->game.ply >= 2) {
        viewport_point(viewport, canvas, square_of(board, board->placed[board->filled - 1]),
                       viewport->center, "last move", 0);
    }
    if (play_has_cursor(play)) {
        viewport_point(viewport, canvas, square_of(board, play->cursor), viewport->center, "cursor",
                       1);
    }
}

static void draw_kings(const Viewport *viewport, Canvas *canvas, const Play *play) {
    const Square *kings = play->game.kings.at;
    KingScene scene;
    king_scene_init(&scene, play, canvas);
    viewport_draw(viewport, canvas, king_tile, &scene);
    viewport_point(viewport, canvas, kings[WHITE], kings[BLACK], "White", 0);
    viewport_point(viewport, canvas, kings[BLACK], kings[WHITE], "Black",
                   !viewport_shows(viewport, kings[WHITE]));
}

void board_view_draw(BoardView *view, Canvas *canvas, Rect area, Play *play) {
    follow(view, area, play);
    if (game_is_coloring(&play->game)) {
        draw_coloring(&view->viewport, canvas, play);
    } else {
        draw_kings(&view->viewport, canvas, play);
    }
}

static void recenter_or_visit(BoardView *view, const Play *play) {
    const Square *kings = play->game.kings.at;
    const Square before = view->viewport.center;
    recenter(view, play);
    if (!game_is_coloring(&play->game) && squares_equal(before, view->viewport.center)) {
        for (int32_t king = WHITE; king <= BLACK; king++) {
            if (!viewport_shows(&view->viewport, kings[king])) {
                viewport_center(&view->viewport, kings[king]);
                break;
            }
        }
    }
}

void board_view_act(BoardView *view, const Play *play, Action action) {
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

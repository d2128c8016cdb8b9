#include "ui/board.h"

#include "model/action.h"
#include "model/place.h"
#include "ui/rulers.h"
#include "ui/sprite.h"
#include "ui/squares.h"
#include "ui/viewport.h"

#include <math.h>
#include <string.h>

/* How many times `run` leads from `start` to the edge of a span. */
static double runs_to_edge(double start, double run, int32_t least, int32_t length) {
    return run == 0 ? INFINITY : ((run < 0 ? least : least + length) - start) / run;
}

/* The label's place, centered on where the ray from the middle of `origin` leaves the view. */
static Rect at_exit(const Viewport *view, Rect origin, Square way, int32_t width) {
    const Rect tiles = view->tiles;
    const double x = origin.x + origin.width / 2.0;
    const double y = origin.y + origin.height / 2.0;
    const double dx = (double)way.x * view->across.characters / (double)view->across.squares;
    const double dy = (double)way.y * view->down.characters / (double)view->down.squares;
    const double to_side = runs_to_edge(x, dx, tiles.x, tiles.width);
    const double to_end = runs_to_edge(y, dy, tiles.y, tiles.height);
    const double runs = to_side < to_end ? to_side : to_end;
    /* Only what is on the origin's own row is pointed to from it. */
    const int64_t row = (int64_t)(y + runs * dy);
    const int32_t nudge = row == (int64_t)y ? clamp(way.y, -1, 1) : 0;
    const int32_t last = tiles.x + tiles.width - width;
    return (Rect){
        clamp((int64_t)(x + runs * dx) - width / 2, clamp(last, view->area.x, tiles.x), last),
        clamp(row + nudge, tiles.y, tiles.y + tiles.height - 1), width, 1};
}

/* With the nearest of the eight arrows, on the side that it points to. */
static Phrase with_arrow(const char *name, Square way) {
    static const char *const arrows[3][3] = {{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}};
    const int32_t dx = magnitude(way.x) < magnitude(way.y) / 2 ? 0 : clamp(way.x, -1, 1);
    const int32_t dy = magnitude(way.y) < magnitude(way.x) / 2 ? 0 : clamp(way.y, -1, 1);
    const char *arrow = arrows[dy + 1][dx + 1];
    return phrase(" %s %s ", dx > 0 ? name : arrow, dx > 0 ? arrow : name);
}

static bool is_clear(const Canvas *canvas, Rect label, Rect kept) {
    for (int32_t x = label.x; x < label.x + label.width; x++) {
        const ClickArea *spot = canvas_click_area_at(canvas, x, label.y);
        if ((spot != NULL && spot->kind != AREA_BOARD) ||
            (x >= kept.x && x < kept.x + kept.width && label.y >= kept.y &&
             label.y < kept.y + kept.height)) {
            return false;
        }
    }
    return true;
}

/*
 * If `square` is out of view, puts `name` where the ray to it leaves the view. The
 * ray starts at `from`, or at the center if that is out of view too. To keep clear of `from` and of
 * other pointers, it moves up if `slot` is 0, and else down.
 */
static void pointer_draw(const Viewport *view, Canvas *canvas, Square square, Square from,
                         const char *name, int32_t slot) {
    if (viewport_shows(view, square)) {
        return;
    }
    const Rect tiles = view->tiles;
    const Square origin = viewport_shows(view, from) ? from : view->center;
    const Rect kept = viewport_rect_of(view, origin);
    const Square start = viewport_place_of(view, origin);
    const Square end = viewport_place_of(view, square);
    const Square way = {end.x - start.x, end.y - start.y};
    Phrase text = with_arrow(name, way);
    const Rect best =
        at_exit(view, kept, way, lesser(canvas_measure(canvas, text), view->area.width));
    /* The nearest row that will do; the ruler's, if it comes to that. */
    for (int32_t i = 1; i <= 2 * tiles.height + 1; i++) {
        Rect label = best;
        label.y += (i % 2 == slot ? -1 : 1) * (i / 2);
        if (label.y >= tiles.y - 1 && label.y < tiles.y + tiles.height &&
            is_clear(canvas, label, kept)) {
            canvas_text(canvas, label.x, label.y, label.width, STYLE_SELECTED, text);
            canvas_click_area(canvas, label, AREA_ACTION, ACTION_RECENTER);
            return;
        }
    }
}

/* The squares of an endless board that are worth showing around its pieces. */
static const Square open_view = {11, 5};

Rect board_whole_in(const Canvas *canvas, Rect area, const Geometry *board) {
    Viewport view = {*board, borders_for(canvas, board), .area = area};
    viewport_zoom(&view,
                  viewport_zoom_for(view, (Square){board->columns, board->rows}, ZOOM_CLOSEST));
    return view.zoom >= 0 ? view.tiles : (Rect){0};
}

static Square span_of(const Square *pair, int32_t margin) {
    return (Square){magnitude(pair[0].x - pair[1].x) + 1 + margin,
                    magnitude(pair[0].y - pair[1].y) + 1 + margin};
}

/*
 * The zoom that shows both pieces. It stays as it is while that will do, and comes closer only with
 * room to spare, so that one step back and forth does not change it twice.
 */
static int32_t zoom_for_both(const BoardView *view, const KeepInView *in_view, int32_t closest) {
    const int32_t tight = viewport_zoom_for(view->viewport, span_of(in_view->pieces, 1), closest);
    const int32_t roomy = viewport_zoom_for(view->viewport, span_of(in_view->pieces, 3), closest);
    return view->drawn ? clamp(view->viewport.zoom, roomy, tight) : tight;
}

static int32_t endless_zoom(const BoardView *view, const PlayView *play) {
    enum { PUZZLE_SPAN = 18 };
    const int32_t close =
        greater(viewport_zoom_for(view->viewport, open_view, ZOOM_CLOSEST), ZOOM_SMALL);
    const int32_t both = zoom_for_both(view, &play->in_view, close);
    /*
     * A player needs to see the squares around him, unless a narrow window would then hide the
     * other king of a puzzle. Farther out, nobody would see a step.
     */
    const bool near = span_of(play->in_view.pieces, 0).x <= PUZZLE_SPAN;
    const int32_t farthest = play->spectating || near ? ZOOM_DOTS : 0;
    if (view->framing == FRAMING_WHOLE) {
        return both;
    }
    return view->framing == FRAMING_CLOSE || play->looking || both < farthest ? close : both;
}

/*
 * Otherwise it is about all of a large grid. That opens whole, and its last move is not followed,
 * since the view would leap from one lone token to the next.
 */
static bool is_about_a_place(const PlayView *play) {
    enum { SMALL_GRID = 12 };
    return play->looking || play->in_view.spot_count > 0 || play->in_view.piece_count > 0 ||
           play->scene.game->geometry.rows <= SMALL_GRID;
}

static int32_t bounded_zoom(const BoardView *view, const PlayView *play) {
    enum { SURROUNDINGS = 8 };
    const Geometry *board = &view->viewport.board;
    const KeepInView *in_view = &play->in_view;
    const int32_t whole =
        viewport_zoom_for(view->viewport, (Square){board->columns, board->rows}, ZOOM_CLOSEST);
    if (whole >= 0 || view->framing == FRAMING_WHOLE) {
        return whole;
    }
    const int32_t close = greater(
        viewport_zoom_for(view->viewport, (Square){SURROUNDINGS, SURROUNDINGS}, ZOOM_MEDIUM),
        ZOOM_SMALL);
    if (in_view->spot_count == 2) {
        return viewport_zoom_for(view->viewport, span_of(in_view->spots, 0), close);
    }
    return view->framing == FRAMING_CLOSE || is_about_a_place(play) ? close : whole;
}

/* The two squares to keep in view, which may be the same. */
static void find_subjects(const BoardView *view, const PlayView *play, Square *subjects) {
    const KeepInView *in_view = &play->in_view;
    const Square *pair = in_view->spot_count > 0 ? in_view->spots : in_view->pieces;
    const bool both = !play->looking &&
                      (in_view->spot_count > 0 ? in_view->spot_count : in_view->piece_count) == 2 &&
                      viewport_holds_both(&view->viewport, pair[0], pair[1]);
    const Square one =
        in_view->spot_count > 0 && !play->looking ? in_view->spots[0] : play->scene.focus;
    subjects[0] = both ? pair[0] : one;
    subjects[1] = both ? pair[1] : one;
}

static void recenter(BoardView *view) {
    viewport_center(&view->viewport, square_between(view->subjects[0], view->subjects[1]));
    viewport_follow(&view->viewport, view->subjects[0], view->subjects[1]);
}

/* On an endless board the view keeps pace with pieces that advance, so that the ground moves. */
static void keep_up(BoardView *view, const Square *before) {
    Viewport *viewport = &view->viewport;
    const int64_t middle = square_between(view->subjects[0], view->subjects[1]).x + 1;
    if (viewport->board.rows == 0 && viewport->zoom >= 0 && view->subjects[0].x > before[0].x &&
        middle > viewport->center.x) {
        viewport->center.x++;
    }
    viewport_follow(viewport, view->subjects[0], view->subjects[1]);
}

/* A player who moves his cursor over the overview wants to see where it is. */
static void note_cursor(BoardView *view, const Scene *scene) {
    if (view->framing == FRAMING_AUTOMATIC && view->had_cursor &&
        !squares_equal(view->cursor, scene->cursor)) {
        view->framing = FRAMING_CLOSE;
    }
    view->had_cursor = scene->has_cursor;
    view->cursor = scene->cursor;
}

static void follow(BoardView *view, const Canvas *canvas, Rect area, const PlayView *play) {
    Viewport *viewport = &view->viewport;
    const Game *game = play->scene.game;
    const Viewport before = *viewport;
    const Square earlier[] = {view->subjects[0], view->subjects[1]};
    viewport->board = game->geometry;
    viewport->borders = borders_for(canvas, &game->geometry);
    viewport->turned = scene_is_turned(&play->scene);
    viewport->area = area;
    viewport->center = view->drawn ? viewport->center : play->scene.focus;
    note_cursor(view, &play->scene);
    viewport_zoom(viewport, view->framing == FRAMING_CHOSEN ? viewport->zoom
                            : game->geometry.rows == 0      ? endless_zoom(view, play)
                                                            : bounded_zoom(view, play));
    find_subjects(view, play, view->subjects);
    const bool moved =
        view->ply != game->ply || memcmp(earlier, view->subjects, sizeof earlier) != 0;
    if (!view->drawn || viewport->zoom != before.zoom || area.width != before.area.width) {
        recenter(view);
    } else if ((moved || area.height != before.area.height) &&
               (is_about_a_place(play) || play->scene.has_cursor)) {
        keep_up(view, earlier);
    }
    view->drawn = true;
    view->ply = game->ply;
}

static void draw_pointers(const Viewport *viewport, Canvas *canvas, const PlayView *play) {
    const Scene *scene = &play->scene;
    const KeepInView *in_view = &play->in_view;
    const Square last = in_view->has_last ? in_view->last : viewport->center;
    for (int32_t i = 0; i < in_view->piece_count; i++) {
        const Square piece = in_view->pieces[i];
        pointer_draw(
            viewport, canvas, piece, in_view->pieces[(i + 1) % in_view->piece_count],
            phrase("%s %s", shape_name(in_view->shapes[i]), place_as_typed(scene->game, piece)), i);
    }
    if (in_view->has_last && in_view->spot_count == 0) {
        pointer_draw(viewport, canvas, last, scene->has_cursor ? scene->cursor : viewport->center,
                     phrase(_("last move %s"), place_as_typed(scene->game, last)), 0);
    }
    if (scene->has_cursor) {
        pointer_draw(viewport, canvas, scene->cursor, last,
                     phrase(_("cursor %s"), place_as_typed(scene->game, scene->cursor)), 1);
    }
}

/* Where the player's cursor is, or else the action; the middle of the view if that is out of it. */
static void place_cursor(const Viewport *viewport, Canvas *canvas, const Scene *scene) {
    const Square wanted = scene->has_cursor ? scene->cursor : scene->focus;
    const Square square = viewport_shows(viewport, wanted) ? wanted : viewport->center;
    const Rect face = borders_face(viewport_borders(viewport), viewport_rect_of(viewport, square));
    canvas->cursor = (Pen){face.x + (face.width - 1) / 2, face.y + (face.height - 1) / 2};
}

void board_view_draw(BoardView *view, Canvas *canvas, Rect area, const PlayView *play, double now) {
    const Viewport *viewport = &view->viewport;
    follow(view, canvas, area, play);
    const double seconds = canvas->appearance.holds_still ? 0 : play->step_seconds;
    const MotionLag lag = motion_follow(&view->motion, viewport, &play->in_view, seconds, now);
    rulers_draw(viewport, canvas, lag.board);
    squares_draw(viewport, canvas, &play->scene, &play->in_view, &lag);
    canvas_click_area(canvas, viewport->tiles, AREA_BOARD, 0);
    draw_pointers(viewport, canvas, play);
    place_cursor(viewport, canvas, &play->scene);
}

static bool shows_everything(const BoardView *view, const PlayView *play) {
    const Viewport *viewport = &view->viewport;
    const Square *pieces = play->in_view.pieces;
    return viewport->board.rows > 0
               ? viewport_shows_all(viewport)
               : viewport_shows(viewport, pieces[0]) && viewport_shows(viewport, pieces[1]);
}

bool board_view_is_far(const BoardView *view, const PlayView *play) {
    return shows_everything(view, play) && view->viewport.zoom < 0;
}

bool board_view_overflows(const BoardView *view, const PlayView *play) {
    return !shows_everything(view, play) || view->viewport.zoom < 0;
}

static void recenter_or_visit(BoardView *view, const KeepInView *in_view) {
    const Square before = view->viewport.center;
    recenter(view);
    for (int32_t i = 0; i < in_view->piece_count && squares_equal(before, view->viewport.center);
         i++) {
        if (!viewport_shows(&view->viewport, in_view->pieces[i])) {
            viewport_center(&view->viewport, in_view->pieces[i]);
        }
    }
}

/* Beyond a thousand squares to a dot, only a piece that is out of sight is worth going on for. */
static void zoom(BoardView *view, const PlayView *play, int32_t change) {
    const int32_t wanted = view->viewport.zoom + change;
    if (wanted >= ZOOM_THOUSANDFOLD || change > 0 || !shows_everything(view, play)) {
        viewport_zoom(&view->viewport, wanted);
        view->framing = FRAMING_CHOSEN;
        view->drawn = false;
    }
}

void board_view_act(BoardView *view, const PlayView *play, Action action) {
    if (action == ACTION_RECENTER) {
        recenter_or_visit(view, &play->in_view);
    } else if (action == ACTION_SEE_ALL) {
        view->framing = board_view_is_far(view, play) ? FRAMING_CLOSE : FRAMING_WHOLE;
        view->drawn = false;
    } else if (action == ACTION_ZOOM_IN || action == ACTION_ZOOM_OUT) {
        zoom(view, play, action == ACTION_ZOOM_IN ? 1 : -1);
    } else {
        viewport_pan(&view->viewport, bindings[action].step,
                     action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN);
    }
}

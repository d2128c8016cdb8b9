#include "ui/squares.h"

#include "base/memory.h"
#include "model/words.h"
#include "ui/overview.h"
#include "ui/sprite.h"
#include "ui/tile.h"

#include <stdlib.h>

/* A gliding board shows a little more than the viewport has. */
enum { MARGIN = 3 };

/* The tiles in view and in the margin, row by row, and where they go. */
typedef struct {
    Tile *tiles;
    int32_t columns, count;
    Rect first;
    Borders borders;
} Sheet;

static Rect shifted(const Viewport *view, Rect rect, Offset offset) {
    rect.x += motion_parts(offset.x, view->across.characters);
    rect.y += motion_parts(offset.y, view->down.characters);
    return rect;
}

static Sheet sheet_of(const Viewport *view, const Scene *scene, Offset lag) {
    const int32_t columns = (int32_t)view->columns + 2 * MARGIN;
    const int32_t count = columns * ((int32_t)view->rows + 2 * MARGIN);
    const Sheet sheet = {
        allocate((size_t)count, sizeof(Tile)), columns, count,
        shifted(view, viewport_rect_of(view, viewport_square_in(view, -MARGIN, -MARGIN)), lag),
        viewport_borders(view)};
    for (int32_t i = 0; i < count; i++) {
        const Square square = viewport_square_in(view, i % columns - MARGIN, i / columns - MARGIN);
        if (geometry_contains(&view->board, square)) {
            sheet.tiles[i] = scene_tile(scene, square);
        }
    }
    return sheet;
}

static Rect rect_at(const Sheet *sheet, int32_t index) {
    const Rect first = sheet->first;
    return (Rect){first.x + index % sheet->columns * first.width,
                  first.y + index / sheet->columns * first.height, first.width, first.height};
}

static Neighbors neighbors_at(const Sheet *sheet, int32_t index) {
    Neighbors around;
    for (int32_t i = 0; i < 9; i++) {
        const int32_t other = index + (i / 3 - 1) * sheet->columns + i % 3 - 1;
        around.solid[i / 3][i % 3] =
            other >= 0 && other < sheet->count && sheet->tiles[other].ground != STYLE_PLAIN;
    }
    return around;
}

static bool is_seen(const Canvas *canvas, Rect rect) {
    const Rect *clip = &canvas->clip;
    return rect.x + rect.width >= clip->x && rect.x < clip->x + clip->width &&
           rect.y + rect.height >= clip->y && rect.y < clip->y + clip->height;
}

/* With neither a tint nor lines, nothing else would show where the squares are. */
static void dot_floor(Canvas *canvas, const Sheet *sheet, int32_t index) {
    const Tile *tile = &sheet->tiles[index];
    const bool is_floor = tile->ground == STYLE_FLOOR || tile->ground == STYLE_FLOOR_ODD;
    if (is_floor && tile->shape == SHAPE_NONE && sheet->borders == BORDERS_NONE &&
        has_own_colors(canvas->color_depth)) {
        canvas_center(canvas, rect_at(sheet, index), STYLE_QUIET, "·");
    }
}

static void draw_tiles(Canvas *canvas, const Sheet *sheet) {
    for (int32_t i = 0; i < sheet->count; i++) {
        const Tile *tile = &sheet->tiles[i];
        if (tile->ground != STYLE_PLAIN && is_seen(canvas, rect_at(sheet, i))) {
            const Neighbors around = neighbors_at(sheet, i);
            borders_draw(canvas, sheet->borders, rect_at(sheet, i), tile->ground, &around);
            tile_draw(canvas, borders_face(sheet->borders, rect_at(sheet, i)), tile);
            dot_floor(canvas, sheet, i);
        }
    }
}

static void draw_frames(Canvas *canvas, const Sheet *sheet) {
    for (TileFrame frame = FRAME_LAST; frame <= FRAME_CONFLICT; frame++) {
        for (int32_t i = 0; i < sheet->count; i++) {
            if (sheet->tiles[i].frame == frame) {
                borders_draw_frame(canvas, sheet->borders, rect_at(sheet, i), &sheet->tiles[i]);
            }
        }
    }
}

bool squares_have_rim(const Geometry *board, const Canvas *canvas) {
    return board->rows > 0 && !board->tiled && canvas->color_depth == DEPTH_256_COLORS;
}

/* A picture has been given the room for it. */
static bool rim_has_bottom(const Viewport *view, const Canvas *canvas) {
    const bool has_room = view->tiles.y + view->tiles.height < view->area.y + view->area.height &&
                          view->columns == view->board.columns;
    return (has_room || view->bare) && canvas_has(canvas, U'▀');
}

/* It lies behind whatever is there, such as the numbers of the columns. */
static void draw_rim(const Viewport *view, Canvas *canvas) {
    const Rect tiles = view->tiles;
    const Rect around = {tiles.x - 1, tiles.y - 1, tiles.width + 2, tiles.height + 1};
    const int16_t color = canvas_paint(canvas, STYLE_RIM).paper;
    canvas_repaint(canvas, around, STYLE_RIM);
    for (int32_t x = around.x; x < around.x + around.width && rim_has_bottom(view, canvas); x++) {
        canvas_pixel(canvas, x, 2 * (tiles.y + tiles.height), color);
        if (view->bare) { /* with no numbers, half a row will do */
            canvas_pixel(canvas, x, 2 * around.y, DEFAULT_COLOR);
        }
    }
}

static void draw_pieces(const Viewport *view, Canvas *canvas, const KeepInView *in_view,
                        const MotionLag *lag) {
    for (int32_t i = 0; i < in_view->piece_count; i++) {
        if (viewport_shows(view, in_view->pieces[i])) {
            const Rect square = viewport_rect_of(view, in_view->pieces[i]);
            /* With no rim under him, he keeps clear of the page by half a row of floor. */
            const bool is_lifted = squares_have_rim(&view->board, canvas) &&
                                   !rim_has_bottom(view, canvas) &&
                                   square.y + square.height == view->tiles.y + view->tiles.height;
            const SpriteShift nudge = {
                motion_parts(lag->board.x + lag->pieces[i].x, 2 * square.width),
                motion_parts(lag->board.y + lag->pieces[i].y, 2 * square.height) - is_lifted};
            shape_draw(canvas, borders_face(viewport_borders(view), square), nudge,
                       in_view->shapes[i], STYLE_FLOOR);
        }
    }
}

/* The column at which a piece's square starts; for one out of view, a square beyond that edge. */
static int32_t column_of(const Viewport *view, Square piece, Offset lag) {
    const int64_t place = clamp64(viewport_place_of(view, piece).x, -1, view->columns);
    return view->tiles.x + (int32_t)place * view->across.characters +
           motion_parts(lag.x, view->across.characters);
}

/* Between the pieces, in as many words as there is room for. */
static void draw_gap(const Viewport *view, Canvas *canvas, const KeepInView *in_view,
                     const MotionLag *lag) {
    const Square *pieces = in_view->pieces;
    const Square on_row = {view->center.x, pieces[0].y};
    const bool changes_row = lag->pieces[0].y != 0 || lag->pieces[1].y != 0;
    if (in_view->gap == 0 || changes_row || !viewport_shows(view, on_row)) {
        return;
    }
    const int32_t one = column_of(view, pieces[0], lag->board);
    const int32_t other = column_of(view, pieces[1], lag->board);
    const Rect row = shifted(view, viewport_rect_of(view, on_row), lag->board);
    const int32_t left = lesser(one, other) + row.width;
    const int32_t room = greater(one, other) - left;
    Phrase number = number_grouped(in_view->gap);
    const Phrase labels[] = {phrase(plural("gap: %s step", "gap: %s steps", in_view->gap), number),
                             phrase(_("gap %s"), number), number};
    /* In a low row, words would hide whole squares. */
    for (int32_t i = row.height > 1 ? 0 : COUNT_OF(labels) - 1; i < COUNT_OF(labels); i++) {
        const int32_t width = canvas_measure(canvas, labels[i]);
        if (width <= room) {
            canvas_text(canvas, left + (room - width) / 2, row.y + (row.height - 1) / 2, width,
                        STYLE_HEADING, labels[i]);
            return;
        }
    }
}

void squares_draw(const Viewport *view, Canvas *canvas, const Scene *scene,
                  const KeepInView *in_view, const MotionLag *lag) {
    if (view->zoom < 0) {
        overview_draw(view, canvas, scene, in_view);
        return;
    }
    const Sheet sheet = sheet_of(view, scene, lag->board);
    if (squares_have_rim(&view->board, canvas)) {
        draw_rim(view, canvas);
    }
    const Rect clip = canvas_clip(canvas, view->tiles);
    draw_tiles(canvas, &sheet);
    draw_frames(canvas, &sheet);
    draw_gap(view, canvas, in_view, lag);
    draw_pieces(view, canvas, in_view, lag);
    for (int32_t i = 0; i < sheet.count; i++) {
        tile_draw_labels(canvas, borders_face(sheet.borders, rect_at(&sheet, i)), &sheet.tiles[i]);
    }
    canvas_clip(canvas, clip);
    free(sheet.tiles);
}

#include "ui/overview.h"

#include "base/memory.h"
#include "model/words.h"
#include "ui/sprite.h"

#include <stdlib.h>

/* Of the squares that share a dot, the one that weighs most is shown. */
typedef enum { WEIGHT_NONE, WEIGHT_GROUND, WEIGHT_SOLID, WEIGHT_GOAL } Weight;

typedef struct {
    Weight weight;
    Style style;
    int32_t glyph;
} Sample;

/* A wall counts as ground here, or a scaled maze would be nearly all wall. */
static Weight claim(Sample candidate) {
    return candidate.style == STYLE_WALL ? WEIGHT_GROUND : candidate.weight;
}

static Sample sample(const Canvas *canvas, const Scene *scene, Square square) {
    const Tile tile = scene_tile(scene, square);
    if (tile.shape >= SHAPE_FLAG && tile.shape <= SHAPE_BLACK_FLAG) {
        return (Sample){WEIGHT_GOAL, shape_style(tile.shape), shape_glyph(canvas, tile.shape)};
    }
    if (tile.shape != SHAPE_NONE && shape_style(tile.shape) == STYLE_PLAIN) {
        return (Sample){WEIGHT_SOLID, tile.ground, shape_glyph(canvas, tile.shape)};
    }
    return tile.ground == STYLE_WALL ? (Sample){WEIGHT_SOLID, tile.ground, '#'}
                                     : (Sample){WEIGHT_GROUND, tile.ground, U'·'};
}

/* Looks at its first 2×2 squares. An even one wins a tie, or checkered ground would flicker. */
static Sample sample_dot(const Viewport *view, const Canvas *canvas, const Scene *scene, int32_t x,
                         int32_t y) {
    const int64_t scale = view->across.squares;
    const int32_t side = clamp(scale, 1, 2);
    Sample best = {WEIGHT_NONE, STYLE_PLAIN, ' '};
    for (int32_t i = 0; i < side * side; i++) {
        const int64_t column = x * scale + i % side;
        const int64_t row = y * scale + i / side;
        if (column < view->columns && row < view->rows) {
            const Square square = viewport_square_in(view, column, row);
            const Sample next = sample(canvas, scene, square);
            const bool even = ((square.x ^ square.y) & 1) == 0;
            best = claim(next) + even > claim(best) ? next : best;
        }
    }
    return best;
}

/* Sampling would miss most tokens of a sparse grid, so the latest are put in, one for each dot. */
static void add_moves(const Viewport *view, const Canvas *canvas, const Scene *scene, Sample *dots,
                      int32_t count) {
    const Game *game = scene->game;
    const int64_t scale = view->across.squares;
    for (int32_t ply = greater(game->ply - SIDES * count, 0); ply < game->ply; ply++) {
        const Square square = move_place(game->moves[ply]);
        if (notation_of(game, ply)->uses_cursor && viewport_shows(view, square)) {
            const Square place = viewport_place_of(view, square);
            Sample *dot = &dots[place.y / scale * view->tiles.width + place.x / scale];
            *dot = dot->weight == WEIGHT_GROUND ? sample(canvas, scene, square) : *dot;
        }
    }
}

/* Where color cannot tell the halves apart, the shape says which of them are taken. */
static int32_t shape_of(const Canvas *canvas, bool above, bool below, int32_t glyph) {
    static const int32_t blocks[] = {U'▀', U'▄', U'█'};
    const int32_t letters[] = {'"', 'o', glyph};
    return (canvas_has(canvas, U'▀') ? blocks : letters)[above && below ? 2 : below];
}

static void draw_pair(Canvas *canvas, int32_t x, int32_t y, Sample upper, Sample lower) {
    const int16_t above = canvas_paint(canvas, upper.style).paper;
    const int16_t below = canvas_paint(canvas, lower.style).paper;
    const Sample heavier = lower.weight > upper.weight ? lower : upper;
    if (canvas_has(canvas, U'▀') && (above != DEFAULT_COLOR || below != DEFAULT_COLOR)) {
        canvas_pixel(canvas, x, 2 * y, above);
        canvas_pixel(canvas, x, 2 * y + 1, below);
    } else {
        const int32_t shape = shape_of(canvas, upper.weight == WEIGHT_SOLID,
                                       lower.weight == WEIGHT_SOLID, heavier.glyph);
        canvas_dot(canvas, x, y, heavier.weight == WEIGHT_SOLID ? shape : heavier.glyph,
                   canvas_paint(canvas, heavier.style));
    }
}

static void draw_dots(const Viewport *view, Canvas *canvas, const Scene *scene) {
    const Rect tiles = view->tiles;
    const int32_t count = 2 * tiles.width * tiles.height;
    Sample *dots = allocate((size_t)count, sizeof *dots);
    for (int32_t i = 0; i < count; i++) {
        dots[i] = sample_dot(view, canvas, scene, i % tiles.width, i / tiles.width);
    }
    add_moves(view, canvas, scene, dots, count);
    for (int32_t y = 0; y < tiles.height; y++) {
        for (int32_t x = 0; x < tiles.width; x++) {
            const Sample *upper = &dots[2 * y * tiles.width + x];
            draw_pair(canvas, tiles.x + x, tiles.y + y, *upper, upper[tiles.width]);
        }
    }
    free(dots);
}

/* In a frame of three characters, the outer ones in the margin if need be. */
static void draw_framed(const Viewport *view, Canvas *canvas, Square square, Tile tile) {
    const Rect at = viewport_rect_of(view, square);
    const bool upper = viewport_place_of(view, square).y / view->across.squares % 2 == 0;
    tile.pencil = 0;
    borders_draw_frame(canvas, BORDERS_NONE, (Rect){at.x - 1, at.y, 3, 1}, &tile);
    if (tile.shape != SHAPE_NONE) {
        canvas_fill(canvas, at, shape_glyph(canvas, tile.shape), tile.ground);
    } else { /* the half that it is in */
        canvas_fill(canvas, at, shape_of(canvas, upper, !upper, ' '), STYLE_FRAME_CURSOR);
    }
}

static void draw_places(const Viewport *view, Canvas *canvas, const Scene *scene,
                        const KeepInView *in_view) {
    if (in_view->has_last && viewport_shows(view, in_view->last)) {
        draw_framed(view, canvas, in_view->last, scene_tile(scene, in_view->last));
    }
    if (scene->has_cursor && viewport_shows(view, scene->cursor)) {
        draw_framed(view, canvas, scene->cursor, scene_tile(scene, scene->cursor));
    }
}

/* Two that share a character stand side by side, in their true order. */
static void draw_pieces(const Viewport *view, Canvas *canvas, const KeepInView *in_view) {
    const Square first = in_view->pieces[0];
    for (int32_t i = 0; i < in_view->piece_count; i++) {
        const Square piece = in_view->pieces[i];
        if (!viewport_shows(view, piece)) {
            continue;
        }
        Rect at = viewport_rect_of(view, piece);
        if (i > 0 && viewport_shows(view, first)) {
            const Rect taken = viewport_rect_of(view, first);
            at.x += taken.x != at.x || taken.y != at.y ? 0 : piece.x < first.x ? -1 : 1;
        }
        canvas_fill(canvas, at, shape_glyph(canvas, in_view->shapes[i]),
                    shape_style(in_view->shapes[i]));
    }
}

void overview_draw(const Viewport *view, Canvas *canvas, const Scene *scene,
                   const KeepInView *in_view) {
    draw_dots(view, canvas, scene);
    draw_places(view, canvas, scene, in_view);
    draw_pieces(view, canvas, in_view);
}

#include "ui/overview.h"

#include "base/memory.h"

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

static Tile tile_of(const Scene *scene, Square square) {
    return scene->game->setup.type->tile(scene, square);
}

static Sample sample(const Scene *scene, Square square) {
    const Tile tile = tile_of(scene, square);
    const bool ground = tile.style >= STYLE_EMPTY && tile.style <= STYLE_GAINED_ODD;
    const int32_t plain = tile.plain_glyph != 0 ? tile.plain_glyph : tile.glyph;
    const bool odd_floor = tile.plain_glyph == floor_glyph((Square){0, 1}); /* only noise here */
    return (Sample){ground                     ? WEIGHT_GROUND
                    : tile.style == STYLE_FLAG ? WEIGHT_GOAL
                                               : WEIGHT_SOLID,
                    tile.style, odd_floor ? (int32_t)U'·' : plain};
}

/* Looks at its first 2×2 squares. An even one wins a tie, or checkered ground would flicker. */
static Sample sample_dot(const Viewport *view, const Scene *scene, int32_t x, int32_t y) {
    const int32_t scale = view->across.squares;
    const int32_t side = lesser(scale, 2);
    Sample best = {WEIGHT_NONE, STYLE_PLAIN, ' '};
    for (int32_t i = 0; i < side * side; i++) {
        const int32_t column = x * scale + i % side;
        const int32_t row = y * scale + i / side;
        if (column < view->columns && row < view->rows) {
            const Square square = viewport_square_in(view, column, row);
            const Sample next = sample(scene, square);
            const bool even = ((square.x ^ square.y) & 1) == 0;
            best = claim(next) + even > claim(best) ? next : best;
        }
    }
    return best;
}

/* Sampling would miss most tokens of a sparse grid, so the latest are put in, one for each dot. */
static void add_moves(const Viewport *view, const Scene *scene, Sample *dots, int32_t count) {
    const Game *game = scene->game;
    const int32_t scale = view->across.squares;
    for (int32_t ply = greater(game->ply - SIDES * count, 0); ply < game->ply; ply++) {
        const Square square = move_place(game->moves[ply]);
        if (notation_of(game, ply)->uses_cursor && viewport_shows(view, square)) {
            const Square place = viewport_place_of(view, square);
            Sample *dot = &dots[place.y / scale * view->tiles.width + place.x / scale];
            *dot = dot->weight == WEIGHT_GROUND ? sample(scene, square) : *dot;
        }
    }
}

void overview_halves(Canvas *canvas, int32_t x, int32_t y, int16_t above, int16_t below) {
    if (above == below) {
        canvas_dot(canvas, x, y, ' ', (Paint){.ink = DEFAULT_COLOR, .paper = above});
    } else if (above == DEFAULT_COLOR) {
        canvas_dot(canvas, x, y, U'▄', (Paint){.ink = below, .paper = above});
    } else {
        canvas_dot(canvas, x, y, U'▀', (Paint){.ink = above, .paper = below});
    }
}

/* Where color cannot tell the halves apart, the shape says which of them are taken. */
static int32_t shape_of(const Canvas *canvas, bool above, bool below, int32_t glyph) {
    static const int32_t blocks[] = {U'▀', U'▄', U'█'};
    const int32_t letters[] = {'"', 'o', glyph};
    return (canvas_has(canvas, U'▀') ? blocks : letters)[above && below ? 2 : below];
}

static void draw_pair(Canvas *canvas, int32_t x, int32_t y, Sample upper, Sample lower) {
    const int16_t above = theme_paint(canvas->palette, upper.style).paper;
    const int16_t below = theme_paint(canvas->palette, lower.style).paper;
    const Sample heavier = lower.weight > upper.weight ? lower : upper;
    if (canvas_has(canvas, U'▀') && (above != DEFAULT_COLOR || below != DEFAULT_COLOR)) {
        overview_halves(canvas, x, y, above, below);
    } else {
        const int32_t shape = shape_of(canvas, upper.weight == WEIGHT_SOLID,
                                       lower.weight == WEIGHT_SOLID, heavier.glyph);
        canvas_dot(canvas, x, y, heavier.weight == WEIGHT_SOLID ? shape : heavier.glyph,
                   theme_paint(canvas->palette, heavier.style));
    }
}

static void draw_dots(const Viewport *view, Canvas *canvas, const Scene *scene) {
    const Rect tiles = view->tiles;
    const int32_t count = 2 * tiles.width * tiles.height;
    Sample *dots = allocate((size_t)count, sizeof *dots);
    for (int32_t i = 0; i < count; i++) {
        dots[i] = sample_dot(view, scene, i % tiles.width, i / tiles.width);
    }
    add_moves(view, scene, dots, count);
    for (int32_t y = 0; y < tiles.height; y++) {
        for (int32_t x = 0; x < tiles.width; x++) {
            const Sample *upper = &dots[2 * y * tiles.width + x];
            draw_pair(canvas, tiles.x + x, tiles.y + y, *upper, upper[tiles.width]);
        }
    }
    free(dots);
}

/* Three characters, the outer ones in the margin if need be. */
static void draw_badge(Canvas *canvas, Rect at, Style style, const char *marks, int32_t glyph) {
    const Paint paint = theme_paint(canvas->palette, style);
    canvas_dot(canvas, at.x - 1, at.y, marks[0], paint);
    canvas_dot(canvas, at.x, at.y, glyph, paint);
    canvas_dot(canvas, at.x + 1, at.y, marks[1], paint);
}

/* Between its brackets is the half that it is in. */
static void draw_cursor(const Viewport *view, Canvas *canvas, Square cursor) {
    const bool upper = viewport_place_of(view, cursor).y / view->across.squares % 2 == 0;
    const int32_t half = shape_of(canvas, upper, !upper, ' ');
    draw_badge(canvas, viewport_rect_of(view, cursor), STYLE_CURSOR, "[]", half);
}

/* An alarm ends the game, so it is always at the last move. Its glyph shows over the cursor. */
static void draw_places(const Viewport *view, Canvas *canvas, const Scene *scene,
                        const Sights *sights) {
    const Square last = sights->last;
    const bool moved = sights->has_last && viewport_shows(view, last);
    const Tile tile = moved ? tile_of(scene, last) : (Tile){0};
    if (moved) {
        draw_badge(canvas, viewport_rect_of(view, last), tile.alarm ? STYLE_CONFLICT : STYLE_CURSOR,
                   tile.alarm ? "!!" : "()", ' ');
    }
    if (scene->has_cursor && viewport_shows(view, scene->cursor) && !tile.alarm) {
        draw_cursor(view, canvas, scene->cursor);
    }
    if (moved) {
        canvas_fill(canvas, viewport_rect_of(view, last), tile.glyph, tile.style);
    }
}

/* Two that share a character stand side by side, in their true order. */
static void draw_pieces(const Viewport *view, Canvas *canvas, const Scene *scene,
                        const Sights *sights) {
    const Square first = sights->pieces[0];
    for (int32_t i = 0; i < sights->piece_count; i++) {
        const Square piece = sights->pieces[i];
        if (!viewport_shows(view, piece)) {
            continue;
        }
        Rect at = viewport_rect_of(view, piece);
        if (i > 0 && viewport_shows(view, first)) {
            const Rect taken = viewport_rect_of(view, first);
            at.x += taken.x != at.x || taken.y != at.y ? 0 : piece.x < first.x ? -1 : 1;
        }
        const Tile tile = tile_of(scene, piece);
        canvas_fill(canvas, at, canvas->palette == PALETTE_256 ? tile.glyph : tile.plain_glyph,
                    tile.style);
    }
}

void overview_draw(const Viewport *view, Canvas *canvas, const Scene *scene) {
    const Sights sights = scene->game->setup.type->controls.sights(scene);
    draw_dots(view, canvas, scene);
    draw_places(view, canvas, scene, &sights);
    draw_pieces(view, canvas, scene, &sights);
}

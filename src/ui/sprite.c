#include "ui/sprite.h"

#include "base/memory.h"

/* A character holds two pixels, one above the other. */
static const struct { int32_t width, height; } sizes[] = {{5, 6}, {7, 8}};
enum { SIZES = COUNT_OF(sizes) };

/* Row after row, with a space between them. */
static const struct {
    int32_t glyph, white_glyph;
    const char *pixels[SIZES];
} sprites[] = {
    {'1',
     0,
     {"..#.. .##.. ..#.. ..#.. ..#.. .###.",
      "...##.. ..###.. .####.. ...##.. ...##.. ...##.. ...##.. .######"}},
    {'2',
     0,
     {"####. ....# .###. #.... #.... #####",
      ".#####. ##...## .....## ....##. ..###.. .##.... ##..... #######"}},
    {'3',
     0,
     {"####. ....# .###. ....# ....# ####.",
      ".#####. ##...## .....## ..####. .....## .....## ##...## .#####."}},
    {U'♚',
     U'♔',
     {"..#.. .###. ..#.. ##### .###. #####",
      "...#... ..###.. ...#... ##.#.## ####### .#####. ..###.. #######"}},
    {U'⚑',
     0,
     {"###.. ##### ###.. #.... #.... #....",
      "###.... #####.. ####### #####.. ###.... #...... #...... #......"}},
    {U'♟',
     U'♙',
     {"..... .###. .###. ..#.. .###. #####",
      "....... ..###.. .#####. ..###.. ...#... ..###.. .#####. #######"}},
};

static void draw_pixels(Canvas *canvas, Rect rect, const char *pixels, int32_t size, int32_t top,
                        Paint paint) {
    static const int32_t blocks[] = {' ', U'▀', U'▄', U'█'};
    const int32_t scale = rect.width / sizes[size].width;
    for (int32_t y = rect.y; y < rect.y + rect.height; y++) {
        for (int32_t x = 0; x < rect.width; x++) {
            int32_t halves = 0;
            for (int32_t half = 0; half < 2; half++) {
                const int32_t row = 2 * y + half - top;
                const bool set = row >= 0 && row < scale * sizes[size].height &&
                                 pixels[row / scale * (sizes[size].width + 1) + x / scale] == '#';
                halves |= set << half;
            }
            canvas_dot(canvas, rect.x + x, y, blocks[halves], paint);
        }
    }
}

Rect sprite_draw(Canvas *canvas, Rect tile, int32_t glyph, Paint paint) {
    const int32_t room = tile.height * 3 / 2; /* three quarters of its pixels */
    const int32_t size =
        room / sizes[1].height * sizes[1].height > room / sizes[0].height * sizes[0].height;
    const int32_t scale = room / sizes[size].height;
    for (int32_t i = 0; i < COUNT_OF(sprites) && scale > 0 && canvas_has(canvas, U'▀'); i++) {
        if (glyph == sprites[i].glyph || glyph == sprites[i].white_glyph) {
            const int32_t width = scale * sizes[size].width;
            const int32_t height = scale * sizes[size].height;
            /* A tile of even height lies half a row low. */
            const int32_t top = 2 * tile.y + tile.height + (tile.height % 2 == 0) - height / 2;
            const Rect rect = {tile.x + (tile.width - width) / 2, top / 2, width,
                               (top + height + 1) / 2 - top / 2};
            paint.bold = false;
            draw_pixels(canvas, rect, sprites[i].pixels[size], size, top, paint);
            return rect;
        }
    }
    return (Rect){0};
}

#include "ui/picture.h"

#include "base/memory.h"
#include "ui/tile.h"

typedef struct {
    int32_t width, height;
} Size;

static const Size sizes[] = {{15, 7}, {11, 5}, {7, 3}, {6, 3}, {5, 2}, {4, 2}, {3, 1}, {2, 1}};

/* The squares worth showing. */
typedef struct {
    Square middle;
    int32_t columns, rows;
} Crop;

/* Both pieces with a margin, if they are near each other, and otherwise the first. */
static Crop crop_endless(Square a, Square b) {
    enum { LEAST = 5, MOST = 13, MARGIN = 3 };
    const int64_t across = magnitude(b.x - a.x);
    const int64_t along = magnitude(b.y - a.y);
    if (across >= MOST || along >= MOST) {
        return (Crop){a, LEAST, LEAST};
    }
    return (Crop){{a.x + (b.x - a.x + (b.x > a.x)) / 2, a.y + (b.y - a.y + (b.y > a.y)) / 2},
                  clamp(across + MARGIN, LEAST, MOST),
                  clamp(along + MARGIN, LEAST, MOST)};
}

static Crop crop_of(const Scene *scene) {
    const Geometry *board = &scene->game->geometry;
    const Sights sights = scene->game->setup.type->controls.sights(scene);
    if (board->rows == 0) {
        return crop_endless(sights.pieces[0], sights.pieces[1]);
    }
    return (Crop){sights.piece_count > 0 ? sights.pieces[0]
                  : sights.has_last      ? sights.last
                                         : board->home,
                  board->columns, board->rows};
}

/* The lowest of `shown` coordinates around `middle`, on an axis of that length, or of none. */
static int64_t first_shown(int64_t middle, int32_t shown, int32_t length) {
    return length == 0 ? middle - shown / 2 : clamp(middle - shown / 2, 1, length - shown + 1);
}

/* Tiles two rows high are moved down by half a row, which centers their glyphs. */
static void draw_seams(Canvas *canvas, Rect tiles) {
    const int32_t bottom = tiles.y + tiles.height;
    for (int32_t y = tiles.y; y <= bottom && y < canvas->height; y += 2) {
        for (int32_t x = tiles.x; x < tiles.x + tiles.width; x++) {
            const int16_t above = canvas->dots[(y - 1) * canvas->width + x].paint.paper;
            const int16_t below = canvas->dots[y * canvas->width + x].paint.paper;
            canvas_dot(canvas, x, y, y == tiles.y ? U'▄' : U'▀',
                       y == tiles.y ? (Paint){.ink = below, .paper = above}
                                    : (Paint){.ink = above, .paper = below});
        }
    }
}

void picture_draw(Canvas *canvas, Rect area, int32_t middle, const Scene *scene,
                  const char *caption) {
    const Game *game = scene->game;
    const Geometry *board = &game->geometry;
    const Crop crop = crop_of(scene);
    const int32_t height = area.height - 1;
    const Size *size = sizes;
    while (size < sizes + COUNT_OF(sizes) - 1 &&
           (size->width * crop.columns > area.width ||
            size->height * crop.rows + (size->height == 2) > height)) {
        size++;
    }
    const int32_t columns = lesser(crop.columns, area.width / size->width);
    const int32_t rows = lesser(crop.rows, height / size->height);
    const Square first = {first_shown(crop.middle.x, columns, board->columns),
                          first_shown(crop.middle.y, rows, board->rows)};
    const int32_t tall = rows * size->height + (size->height == 2) + 1; /* with the caption */
    const Rect tiles = {area.x + (area.width - columns * size->width) / 2,
                        clamp(middle - tall / 2, area.y, area.y + area.height - tall),
                        columns * size->width, rows * size->height};
    for (int32_t row = 0; row < rows; row++) {
        for (int32_t column = 0; column < columns; column++) {
            const Square square = {first.x + column,
                                   first.y + (board->upwards ? rows - 1 - row : row)};
            tile_draw(canvas,
                      (Rect){tiles.x + column * size->width, tiles.y + row * size->height,
                             size->width, size->height},
                      game->setup.type->tile(scene, square), false);
        }
    }
    if (size->height == 2 && canvas->palette == PALETTE_256 && canvas_has(canvas, U'▀')) {
        draw_seams(canvas, tiles);
    }
    canvas_center(canvas, (Rect){area.x, tiles.y + tall - 1, area.width, 1}, STYLE_QUIET, caption);
}

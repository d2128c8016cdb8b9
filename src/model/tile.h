/* What one square shows: its ground, a shape, a frame and small digits. All games share these. */
#ifndef PARITY_MODEL_TILE_H
#define PARITY_MODEL_TILE_H

#include "base/colors.h"
#include "model/game.h"
#include "model/style.h"

typedef enum {
    SHAPE_NONE,
    SHAPE_1, /* on another ground than its token's, a digit is a move that is only foretold */
    SHAPE_2,
    SHAPE_3,
    SHAPE_CROSS, /* nothing fits here */
    SHAPE_WHITE_KING,
    SHAPE_BLACK_KING,
    SHAPE_WHITE_PAWN,
    SHAPE_BLACK_PAWN,
    SHAPE_FLAG,
    SHAPE_WHITE_FLAG, /* where both sides have flags */
    SHAPE_BLACK_FLAG,
    SHAPE_WHITE_DOT, /* on a square that is open to that side alone */
    SHAPE_BLACK_DOT,
} Shape;
enum { SHAPES = SHAPE_BLACK_DOT + 1 };

/* Where two frames meet, the later one here is drawn on top. */
typedef enum { FRAME_NONE, FRAME_LAST, FRAME_HINT, FRAME_CURSOR, FRAME_CONFLICT } TileFrame;
enum { FRAMES = FRAME_CONFLICT + 1 };

/* In the middle they are easiest to read, but would hide a shape or a king. */
typedef enum { LABELS_IN_CORNERS, LABELS_ON_TOP, LABELS_IN_MIDDLE } LabelPlace;

/* All zero is a hole in the board. Pieces that move are not on their tiles: see KeepInView. */
typedef struct {
    Style ground;
    Shape shape;
    TileFrame frame;
    ColorSet pencil;       /* small digits */
    ColorSet picked;       /* of those, the ones that stand out */
    char labels[SIDES][8]; /* in each side's color */
    LabelPlace label_place;
} Tile;

enum { MOST_LEGEND_ENTRIES = 5 };

/* What the marks of an analysis mean. */
typedef struct {
    struct {
        Tile sample;
        const char *meaning;
    } entries[MOST_LEGEND_ENTRIES];
    int32_t count;
} Legend;

static inline void legend_add(Legend *legend, Tile sample, const char *meaning) {
    legend->entries[legend->count].sample = sample;
    legend->entries[legend->count++].meaning = meaning;
}

/* The variant of a paired style that suits the square. */
static inline Style checkered(Style even, Square square) {
    return (Style)((int32_t)even + (int32_t)((square.x ^ square.y) & 1));
}

static inline Tile token_tile(Color color) {
    return (Tile){(Style)(STYLE_TOKEN_1 + color - 1), .shape = (Shape)(SHAPE_1 + color - 1)};
}

#endif

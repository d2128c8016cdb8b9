/* The paint of each style in each theme, on each kind of terminal. */
#ifndef PARITY_UI_THEME_H
#define PARITY_UI_THEME_H

#include "model/style.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum { DEPTH_NO_COLORS, DEPTH_8_COLORS, DEPTH_16_COLORS, DEPTH_256_COLORS } ColorDepth;

/* Whether the colors are those that the terminal defines, on its own background. */
static inline bool has_own_colors(ColorDepth color_depth) {
    return color_depth == DEPTH_8_COLORS || color_depth == DEPTH_16_COLORS;
}

/* What the theme uses of a terminal that has so many. The functions below take this. */
ColorDepth theme_depth(Theme theme, ColorDepth available);

enum { DEFAULT_COLOR = -1 };

typedef struct {
    int16_t ink, paper;
    bool bold, reverse;
} Paint;

Paint theme_paint(Theme theme, ColorDepth color_depth, Style style);

/* Puts the theme's backdrop for DEFAULT_COLOR. With fewer than 256 colors, the terminal's stays. */
Paint theme_resolve(Theme theme, ColorDepth color_depth, Paint paint);

/* What stands in for the tint of a ground, where the colors are too few. */
typedef struct {
    int32_t glyph; /* 0 for none */
    bool fills;    /* the whole square, rather than its middle */
} Texture;

Texture theme_texture(ColorDepth color_depth, Style ground);

#endif

/* The three colors of the coloring games, and sets of them. */
#ifndef PARITY_BASE_COLORS_H
#define PARITY_BASE_COLORS_H

#include <stdbool.h>
#include <stdint.h>

/* 1, 2 or 3, or EMPTY for none. */
typedef uint8_t Color;
enum { EMPTY = 0, COLORS = 3 };

/* Bit c stands for color c. */
typedef uint8_t ColorSet;
enum { ALL_COLORS = 0xe };

static inline ColorSet color_bit(Color color) {
    return (ColorSet)(1U << color);
}

static inline bool colors_have(ColorSet set, Color color) {
    return (set & color_bit(color)) != 0;
}

static inline ColorSet colors_without(ColorSet set, ColorSet removed) {
    return (ColorSet)(set & ~removed);
}

/* What Bob may play when Alice bans `ban`. */
static inline ColorSet colors_allowed(Color ban) {
    return colors_without(ALL_COLORS, color_bit(ban));
}

static inline int32_t colors_count(ColorSet set) {
    return (set >> 1 & 1) + (set >> 2 & 1) + (set >> 3 & 1);
}

/* The lowest color in the set, or EMPTY if it has none. */
static inline Color colors_lowest(ColorSet set) {
    return (set & 2) ? 1 : (set & 4) ? 2 : (set & 8) ? 3 : EMPTY;
}

/* The one that is neither of two different colors. */
static inline Color color_third(Color a, Color b) {
    return (Color)(1 + 2 + 3 - a - b);
}

#endif

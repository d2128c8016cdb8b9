/* The region rule: whether a region can always be filled depends on its border alone. */
#ifndef PARITY_ENGINE_COLORING_BORDER_H
#define PARITY_ENGINE_COLORING_BORDER_H

#include "engine/coloring/board.h"

/* Two ColorSets: the colors beside a region's even cells (low half) and its odd cells (high). */
typedef uint8_t BorderColors;
enum { BORDER_BITS = 8 };

static inline BorderColors border_of(ColorSet colors, int32_t parity) {
    return (BorderColors)(colors << (4 * parity));
}

static inline ColorSet border_colors(BorderColors border, int32_t parity) {
    return (border >> (4 * parity)) & ALL_COLORS;
}

/*
 * A border is sound if the even cells touch at most one color, the odd cells at most one, and these
 * differ.
 */
static inline bool border_sound(BorderColors border) {
    const ColorSet even = border_colors(border, 0);
    const ColorSet odd = border_colors(border, 1);
    return ((even & (even - 1)) | (odd & (odd - 1)) | (even & odd)) == 0;
}

/* The colors that a new token beside cells of `parity` may have, for the border to be sound. */
static inline ColorSet border_accepts(BorderColors border, int32_t parity) {
    const ColorSet same_kind = border_colors(border, parity);
    if (!border_sound(border)) {
        return 0;
    }
    return same_kind != 0 ? same_kind : colors_without(ALL_COLORS, border_colors(border, !parity));
}

/* The bans under which the region cannot be filled. Every unsound border has one. */
static inline ColorSet border_traps(BorderColors border) {
    const ColorSet even = border_colors(border, 0);
    const ColorSet odd = border_colors(border, 1);
    ColorSet traps = 0;
    for (Color ban = 1; ban <= COLORS; ban++) {
        const Color a = colors_lowest(colors_allowed(ban));
        const Color b = colors_lowest(colors_without(colors_allowed(ban), color_bit(a)));
        if ((colors_have(even, a) || colors_have(odd, b)) &&
            (colors_have(even, b) || colors_have(odd, a))) {
            traps |= color_bit(ban);
        }
    }
    return traps;
}

#endif

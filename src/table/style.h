/* What text and squares look like, named by meaning. The theme gives each its paint. */
#ifndef PARITY_TABLE_STYLE_H
#define PARITY_TABLE_STYLE_H

typedef enum {
    STYLE_PLAIN,
    STYLE_STRONG,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_HINT,
    STYLE_QUIET,
    STYLE_ACCENT,
    STYLE_STAR,
    STYLE_WON, /* these two are banners */
    STYLE_LOST,
    STYLE_SELECTED,
    STYLE_TOKEN_1,
    STYLE_TOKEN_2,
    STYLE_TOKEN_3,
    STYLE_PENCIL_1, /* only the ink counts */
    STYLE_PENCIL_2,
    STYLE_PENCIL_3,
    STYLE_CONFLICT,
    STYLE_HINTED,
    STYLE_CURSOR,
    /* Each of these pairs is for an even square, then an odd one. */
    STYLE_EMPTY,
    STYLE_EMPTY_ODD,
    STYLE_OPEN,
    STYLE_OPEN_ODD,
    STYLE_SOUND,
    STYLE_SOUND_ODD,
    STYLE_UNSOUND,
    STYLE_UNSOUND_ODD,
    STYLE_SQUARE,
    STYLE_SQUARE_ODD,
    STYLE_WHITE_TRAIL,
    STYLE_WHITE_TRAIL_ODD,
    STYLE_FORBIDDEN,
    STYLE_FORBIDDEN_ODD,
    STYLE_CONE,
    STYLE_CONE_ODD,
    STYLE_GAINED,
    STYLE_GAINED_ODD,
    STYLE_WALL,
    STYLE_FLAG,
    STYLE_WHITE_ONLY,
    STYLE_BLACK_ONLY,
    STYLE_WHITE_PAWN,
    STYLE_BLACK_PAWN,
    STYLE_WINNING_STEP,
    STYLE_WHITE_KING,
    STYLE_BLACK_KING,
} Style;
enum { STYLES = STYLE_BLACK_KING + 1 };

#endif

/* What text and squares look like, named by meaning. The theme gives each its paint. */
#ifndef PARITY_MODEL_STYLE_H
#define PARITY_MODEL_STYLE_H

#include <stdbool.h>

typedef enum {
    STYLE_PLAIN,
    STYLE_STRONG,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_NEWS, /* a bold line that is to catch the eye */
    STYLE_HINT,
    STYLE_QUIET,
    STYLE_ACCENT,
    STYLE_STAR,
    STYLE_HEADING,
    STYLE_SELECTED,

    /* Banners. The last two are for a spectator, and tell which side wins. */
    STYLE_WON,
    STYLE_LOST,
    STYLE_WHAT_IF,
    STYLE_FIRST_WINS,
    STYLE_SECOND_WINS,

    /* What stands on a square. */
    STYLE_TOKEN_1,
    STYLE_TOKEN_2,
    STYLE_TOKEN_3,
    STYLE_PENCIL_1, /* only the ink counts */
    STYLE_PENCIL_2,
    STYLE_PENCIL_3,
    STYLE_WHITE,
    STYLE_BLACK,
    STYLE_FLAG,
    STYLE_STAND, /* under a drawn piece, where the floor could be as white or black as he is */

    /* What lies between squares. */
    STYLE_GUTTER,
    STYLE_RIM, /* round a floor */
    STYLE_FRAME_LAST,
    STYLE_FRAME_HINT,
    STYLE_FRAME_CURSOR,
    STYLE_FRAME_CONFLICT,

    /* Ground. Each pair is for a dark square, then a light one. */
    STYLE_EMPTY,
    STYLE_EMPTY_ODD,
    STYLE_LIT,
    STYLE_LIT_ODD,
    STYLE_FLOOR,
    STYLE_FLOOR_ODD,
    STYLE_CONE,
    STYLE_CONE_ODD,
    STYLE_GOOD_STEP,
    STYLE_GOOD_STEP_ODD, /* where so many squares are good that they need telling apart */
    STYLE_BAD_STEP,
    STYLE_WHITE_TRAIL,
    STYLE_BLACK_TRAIL,
    STYLE_OPPOSITION,
    STYLE_HOLD, /* a square from which Black would hold */
    STYLE_PRIZE,
    STYLE_WALL,
} Style;
enum { STYLES = STYLE_WALL + 1 };

typedef enum { THEME_DARK, THEME_LIGHT, THEME_CONTRAST, THEME_TERMINAL } Theme;
enum { THEMES = THEME_TERMINAL + 1 };

typedef enum {
    PIECES_DRAWN,   /* in block characters, where a square has room */
    PIECES_SYMBOLS, /* one character each */
    PIECES_LETTERS, /* and the whole board in ASCII, though the words need not be */
} PieceStyle;
enum { PIECE_STYLES = PIECES_LETTERS + 1 };

typedef struct {
    Theme theme;
    PieceStyle pieces;
    bool holds_still;   /* nothing slides */
    bool ignores_mouse; /* which then selects text, as outside the game */
} Appearance;

#endif

#include "ui/theme.h"

enum {
    OWN = DEFAULT_COLOR,
    BLACK_8 = 0,
    RED,
    GREEN,
    YELLOW,
    BLUE,
    MAGENTA,
    CYAN,
    WHITE_8,
    BRIGHT_WHITE = 15
};
enum { BOLD = 1, REVERSE = 2 };

/*
 * Text keeps the terminal's own background, in mid tones that read on light and on dark. Boards
 * bring their own. The tokens differ in lightness as well as hue, for color-blind players.
 * A floor has no ink of its own, which halves the bytes that it takes to glide.
 */
static const struct {
    int16_t ink_256, paper_256, ink_8, paper_8;
    uint8_t in_color, without_color;
} styles[STYLES] = {
    [STYLE_PLAIN] = {OWN, OWN, OWN, OWN, 0, 0},
    [STYLE_STRONG] = {OWN, OWN, OWN, OWN, BOLD, BOLD},
    [STYLE_GOOD] = {35, OWN, GREEN, OWN, BOLD, BOLD},
    [STYLE_BAD] = {166, OWN, RED, OWN, BOLD, BOLD},
    [STYLE_NEWS] = {208, OWN, MAGENTA, OWN, BOLD, BOLD},
    [STYLE_HINT] = {32, OWN, OWN, OWN, 0, 0},
    [STYLE_QUIET] = {244, OWN, OWN, OWN, 0, 0},
    [STYLE_ACCENT] = {33, OWN, OWN, OWN, BOLD, BOLD},
    [STYLE_STAR] = {172, OWN, YELLOW, OWN, BOLD, BOLD},
    [STYLE_HEADING] = {253, 236, WHITE_8, BLUE, BOLD, REVERSE},
    [STYLE_SELECTED] = {231, 25, WHITE_8, BLUE, BOLD, REVERSE},

    [STYLE_WON] = {231, 28, BLACK_8, GREEN, BOLD, BOLD | REVERSE},
    [STYLE_LOST] = {231, 124, WHITE_8, RED, BOLD, BOLD | REVERSE},
    [STYLE_WHAT_IF] = {231, 91, WHITE_8, MAGENTA, BOLD, BOLD | REVERSE},
    [STYLE_FIRST_WINS] = {16, 254, BLACK_8, WHITE_8, BOLD, BOLD | REVERSE},
    [STYLE_SECOND_WINS] = {231, 60, WHITE_8, BLUE, BOLD, BOLD | REVERSE},

    [STYLE_TOKEN_1] = {BRIGHT_WHITE, 27, WHITE_8, BLUE, 0, BOLD},
    [STYLE_TOKEN_2] = {16, 220, BLACK_8, YELLOW, 0, BOLD},
    [STYLE_TOKEN_3] = {16, 36, BLACK_8, CYAN, 0, BOLD},
    [STYLE_PENCIL_1] = {111, OWN, OWN, OWN, 0, 0},
    [STYLE_PENCIL_2] = {220, OWN, OWN, OWN, 0, 0},
    [STYLE_PENCIL_3] = {43, OWN, OWN, OWN, 0, 0},
    [STYLE_WHITE] = {16, 231, BLACK_8, WHITE_8, 0, BOLD | REVERSE},
    [STYLE_BLACK] = {231, 16, WHITE_8, BLACK_8, 0, BOLD | REVERSE},
    [STYLE_FLAG] = {16, 220, WHITE_8, RED, 0, BOLD},

    [STYLE_GUTTER] = {244, 234, OWN, OWN, 0, 0},
    [STYLE_FRAME_LAST] = {16, 231, OWN, OWN, BOLD, BOLD},
    [STYLE_FRAME_HINT] = {16, 208, BLACK_8, YELLOW, BOLD, BOLD},
    [STYLE_FRAME_CURSOR] = {16, 213, BLACK_8, GREEN, BOLD, BOLD},
    [STYLE_FRAME_CONFLICT] = {231, 196, WHITE_8, RED, BOLD, BOLD},

    [STYLE_EMPTY] = {250, 237, OWN, OWN, 0, 0},
    [STYLE_EMPTY_ODD] = {250, 239, OWN, OWN, 0, 0},
    [STYLE_LIT] = {231, 53, WHITE_8, MAGENTA, 0, 0},
    [STYLE_LIT_ODD] = {231, 54, WHITE_8, MAGENTA, 0, 0},
    [STYLE_FLOOR] = {OWN, 66, OWN, GREEN, 0, 0},
    [STYLE_FLOOR_ODD] = {OWN, 109, OWN, CYAN, 0, 0},
    [STYLE_CONE] = {OWN, 138, OWN, MAGENTA, 0, 0},
    [STYLE_CONE_ODD] = {OWN, 181, OWN, MAGENTA, 0, 0},
    [STYLE_WHITE_TRAIL] = {OWN, 152, WHITE_8, CYAN, 0, 0},
    [STYLE_BLACK_TRAIL] = {OWN, 60, BLACK_8, GREEN, 0, 0},
    [STYLE_OPPOSITION] = {OWN, 180, BLACK_8, YELLOW, 0, 0},
    [STYLE_GOOD_STEP] = {OWN, 77, BLACK_8, WHITE_8, 0, BOLD},
    [STYLE_GOOD_STEP_ODD] = {OWN, 71, BLACK_8, WHITE_8, 0, BOLD},
    [STYLE_PRIZE] = {OWN, 178, BLACK_8, YELLOW, 0, 0},
    [STYLE_WALL] = {OWN, 236, OWN, BLUE, 0, 0},
};

Paint theme_paint(Palette palette, Style style) {
    const uint8_t marks =
        palette == PALETTE_NONE ? styles[style].without_color : styles[style].in_color;
    Paint paint = {OWN, OWN, (marks & BOLD) != 0, (marks & REVERSE) != 0};
    if (palette == PALETTE_256) {
        paint.ink = styles[style].ink_256;
        paint.paper = styles[style].paper_256;
    } else if (palette == PALETTE_8) {
        paint.ink = styles[style].ink_8;
        paint.paper = styles[style].paper_8;
    }
    paint.bold &= paint.ink != BLACK_8; /* many terminals show bold black as gray */
    return paint;
}

Texture theme_texture(Palette palette, Style ground) {
    static const Texture textures[STYLES] = {
        [STYLE_EMPTY_ODD] = {U'·', false},   [STYLE_LIT] = {U'░', true},
        [STYLE_LIT_ODD] = {U'░', true},      [STYLE_CONE] = {U'·', true},
        [STYLE_CONE_ODD] = {U'·', true},     [STYLE_WHITE_TRAIL] = {U'○', false},
        [STYLE_BLACK_TRAIL] = {U'·', false}, [STYLE_OPPOSITION] = {'=', false},
        [STYLE_GOOD_STEP] = {'+', false},    [STYLE_GOOD_STEP_ODD] = {'+', false},
        [STYLE_PRIZE] = {U'░', true},        [STYLE_WALL] = {U'▒', true}};
    const bool tinted = palette == PALETTE_256 || (palette == PALETTE_8 && textures[ground].fills);
    return tinted ? (Texture){0} : textures[ground];
}

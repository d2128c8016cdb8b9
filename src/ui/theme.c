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
 * What a cursor move redraws is inked in the basic colors, whose escapes are the shortest.
 */
static const struct {
    int16_t ink_256, paper_256, ink_8, paper_8;
    uint8_t in_color, without_color;
} styles[STYLES] = {
    [STYLE_PLAIN] = {OWN, OWN, OWN, OWN, 0, 0},
    [STYLE_STRONG] = {OWN, OWN, OWN, OWN, BOLD, BOLD},
    [STYLE_GOOD] = {29, OWN, GREEN, OWN, BOLD, BOLD},
    [STYLE_BAD] = {166, OWN, RED, OWN, BOLD, BOLD},
    [STYLE_HINT] = {32, OWN, OWN, OWN, 0, 0},
    [STYLE_QUIET] = {244, OWN, OWN, OWN, 0, 0},
    [STYLE_ACCENT] = {32, OWN, OWN, OWN, BOLD, BOLD},
    [STYLE_STAR] = {172, OWN, YELLOW, OWN, BOLD, BOLD},
    [STYLE_WON] = {16, 220, BLACK_8, GREEN, BOLD, BOLD | REVERSE},
    [STYLE_LOST] = {231, 88, WHITE_8, RED, BOLD, BOLD | REVERSE},
    [STYLE_SELECTED] = {231, 25, WHITE_8, BLUE, BOLD, REVERSE},
    [STYLE_TOKEN_1] = {BRIGHT_WHITE, 26, WHITE_8, BLUE, 0, BOLD},
    [STYLE_TOKEN_2] = {BLACK_8, 220, BLACK_8, YELLOW, 0, BOLD},
    [STYLE_TOKEN_3] = {BLACK_8, 36, BLACK_8, CYAN, 0, BOLD},
    [STYLE_PENCIL_1] = {75, OWN, OWN, OWN, 0, 0},
    [STYLE_PENCIL_2] = {220, OWN, OWN, OWN, 0, 0},
    [STYLE_PENCIL_3] = {43, OWN, OWN, OWN, 0, 0},
    [STYLE_CONFLICT] = {231, 160, WHITE_8, RED, BOLD, BOLD | REVERSE},
    [STYLE_HINTED] = {16, 153, BLACK_8, WHITE_8, 0, BOLD},
    [STYLE_CURSOR] = {BLACK_8, BRIGHT_WHITE, BLACK_8, WHITE_8, 0, REVERSE},
    [STYLE_EMPTY] = {WHITE_8, 236, OWN, OWN, 0, 0},
    [STYLE_EMPTY_ODD] = {WHITE_8, 238, OWN, OWN, 0, 0},
    [STYLE_OPEN] = {231, 240, OWN, OWN, BOLD, BOLD},
    [STYLE_OPEN_ODD] = {231, 241, OWN, OWN, BOLD, BOLD},
    [STYLE_SOUND] = {151, 236, GREEN, OWN, 0, 0},
    [STYLE_SOUND_ODD] = {151, 238, GREEN, OWN, 0, 0},
    [STYLE_UNSOUND] = {231, 53, WHITE_8, MAGENTA, 0, 0},
    [STYLE_UNSOUND_ODD] = {231, 89, WHITE_8, MAGENTA, 0, 0},
    [STYLE_SQUARE] = {16, 65, OWN, OWN, 0, 0},
    [STYLE_SQUARE_ODD] = {16, 108, OWN, OWN, 0, 0},
    [STYLE_WHITE_TRAIL] = {231, 65, OWN, OWN, 0, 0},
    [STYLE_WHITE_TRAIL_ODD] = {231, 108, OWN, OWN, 0, 0},
    [STYLE_FORBIDDEN] = {52, 101, RED, OWN, 0, 0},
    [STYLE_FORBIDDEN_ODD] = {52, 144, RED, OWN, 0, 0},
    [STYLE_CONE] = {231, 97, MAGENTA, OWN, 0, 0},
    [STYLE_CONE_ODD] = {231, 140, MAGENTA, OWN, 0, 0},
    [STYLE_GAINED] = {16, 71, GREEN, OWN, 0, 0},
    [STYLE_GAINED_ODD] = {16, 114, GREEN, OWN, 0, 0},
    [STYLE_WALL] = {244, 237, OWN, OWN, 0, 0},
    [STYLE_FLAG] = {16, 203, BLACK_8, RED, 0, BOLD}, /* dark, since it may be a black pawn */
    [STYLE_WHITE_ONLY] = {239, 151, OWN, OWN, 0, 0},
    [STYLE_BLACK_ONLY] = {250, 22, OWN, OWN, 0, 0},
    [STYLE_WHITE_PAWN] = {231, 242, OWN, OWN, BOLD, BOLD},
    [STYLE_BLACK_PAWN] = {16, 242, OWN, OWN, BOLD, BOLD},
    [STYLE_WINNING_STEP] = {16, 220, BLACK_8, YELLOW, 0, BOLD},
    [STYLE_WHITE_KING] = {231, 24, BLACK_8, WHITE_8, 0, BOLD | REVERSE},
    [STYLE_BLACK_KING] = {16, 180, WHITE_8, BLUE, 0, BOLD | REVERSE},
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

#include "ui/theme.h"

enum { OWN = DEFAULT_COLOR, BLACK_8 = 0, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE_8 };
enum { BRIGHT = 8 }; /* what the same color has more among the second eight */
enum { FULL_THEMES = THEME_TERMINAL };
enum { BOLD = 1, REVERSE = 2 };

typedef struct {
    int16_t ink, paper;
} Colors;

/*
 * A full theme brings its own backdrop, since no text can be sure of its contrast with the
 * terminal's. None uses the first 16 colors, which the terminal defines for itself.
 */
static const Colors backdrops[FULL_THEMES] = {{253, 232}, {235, 231}, {231, 16}};

/*
 * The tokens differ in lightness as well as hue, for color-blind players. A floor has no ink of its
 * own, which halves the bytes that it takes to glide.
 */
static const struct {
    Colors of_256[FULL_THEMES], of_8;
    uint8_t in_color, without_color;
} styles[STYLES] = {
    [STYLE_PLAIN] = {{{OWN, OWN}, {OWN, OWN}, {OWN, OWN}}, {OWN, OWN}, 0, 0},
    [STYLE_STRONG] = {{{OWN, OWN}, {OWN, OWN}, {OWN, OWN}}, {OWN, OWN}, BOLD, BOLD},
    [STYLE_GOOD] = {{{78, OWN}, {22, OWN}, {46, OWN}}, {GREEN, OWN}, BOLD, BOLD},
    [STYLE_BAD] = {{{209, OWN}, {160, OWN}, {216, OWN}}, {RED, OWN}, BOLD, BOLD},
    [STYLE_NEWS] = {{{214, OWN}, {130, OWN}, {226, OWN}}, {MAGENTA, OWN}, BOLD, BOLD},
    [STYLE_HINT] = {{{110, OWN}, {24, OWN}, {159, OWN}}, {OWN, OWN}, 0, 0},
    [STYLE_QUIET] = {{{245, OWN}, {241, OWN}, {252, OWN}}, {OWN, OWN}, 0, 0},
    [STYLE_ACCENT] = {{{75, OWN}, {26, OWN}, {51, OWN}}, {OWN, OWN}, BOLD, BOLD},
    [STYLE_STAR] = {{{220, OWN}, {94, OWN}, {226, OWN}}, {YELLOW, OWN}, BOLD, BOLD},
    [STYLE_HEADING] = {{{253, 236}, {235, 253}, {16, 231}}, {WHITE_8, BLUE}, BOLD, REVERSE},
    [STYLE_SELECTED] = {{{231, 25}, {231, 25}, {16, 226}}, {WHITE_8, BLUE}, BOLD, REVERSE},
    [STYLE_WON] = {{{231, 28}, {231, 28}, {16, 46}}, {BLACK_8, GREEN}, BOLD, BOLD | REVERSE},
    [STYLE_LOST] = {{{231, 124}, {231, 124}, {231, 124}}, {WHITE_8, RED}, BOLD, BOLD | REVERSE},
    [STYLE_WHAT_IF] = {{{231, 91}, {231, 91}, {231, 90}}, {WHITE_8, MAGENTA}, BOLD, BOLD | REVERSE},
    [STYLE_FIRST_WINS] = {{{16, 254}, {16, 252}, {16, 231}},
                          {BLACK_8, WHITE_8},
                          BOLD,
                          BOLD | REVERSE},
    [STYLE_SECOND_WINS] = {{{231, 60}, {231, 60}, {231, 19}},
                           {WHITE_8, BLUE},
                           BOLD,
                           BOLD | REVERSE},
    [STYLE_TOKEN_1] = {{{231, 27}, {231, 27}, {231, 21}}, {WHITE_8, BLUE}, 0, BOLD},
    [STYLE_TOKEN_2] = {{{16, 220}, {16, 220}, {16, 226}}, {BLACK_8, YELLOW}, 0, BOLD},
    [STYLE_TOKEN_3] = {{{16, 36}, {16, 36}, {16, 37}}, {BLACK_8, CYAN}, 0, BOLD},
    [STYLE_PENCIL_1] = {{{153, OWN}, {20, OWN}, {153, OWN}}, {OWN, OWN}, 0, 0},
    [STYLE_PENCIL_2] = {{{220, OWN}, {52, OWN}, {226, OWN}}, {OWN, OWN}, 0, 0},
    [STYLE_PENCIL_3] = {{{49, OWN}, {22, OWN}, {50, OWN}}, {OWN, OWN}, 0, 0},
    [STYLE_WHITE] = {{{16, 231}, {16, 231}, {16, 231}}, {BLACK_8, WHITE_8}, 0, BOLD | REVERSE},
    [STYLE_BLACK] = {{{231, 16}, {231, 16}, {231, 16}}, {BLACK_8, CYAN}, 0, BOLD | REVERSE},
    [STYLE_FLAG] = {{{16, 220}, {16, 220}, {16, 226}}, {WHITE_8, RED}, 0, BOLD},
    [STYLE_STAND] = {{{OWN, OWN}, {OWN, OWN}, {OWN, OWN}}, {OWN, CYAN}, 0, 0},
    [STYLE_RIM] = {{{253, 239}, {231, 242}, {231, 240}}, {OWN, OWN}, 0, 0},
    [STYLE_GUTTER] = {{{245, 233}, {16, 245}, {16, 244}}, {OWN, OWN}, 0, 0},
    [STYLE_FRAME_LAST] = {{{16, 231}, {231, 16}, {16, 231}}, {OWN, OWN}, BOLD, BOLD},
    [STYLE_FRAME_HINT] = {{{16, 208}, {16, 202}, {16, 208}}, {BLACK_8, YELLOW}, BOLD, BOLD},
    [STYLE_FRAME_CURSOR] = {{{16, 213}, {16, 201}, {16, 201}}, {BLACK_8, GREEN}, BOLD, BOLD},
    [STYLE_FRAME_CONFLICT] = {{{16, 196}, {231, 160}, {16, 196}}, {WHITE_8, RED}, BOLD, BOLD},
    [STYLE_EMPTY] = {{{253, 235}, {235, 251}, {231, 234}}, {OWN, OWN}, 0, 0},
    [STYLE_EMPTY_ODD] = {{{255, 240}, {238, 255}, {231, 240}}, {OWN, OWN}, 0, 0},
    [STYLE_LIT] = {{{231, 53}, {16, 219}, {231, 53}}, {WHITE_8, MAGENTA}, 0, 0},
    [STYLE_LIT_ODD] = {{{231, 54}, {16, 225}, {231, 54}}, {WHITE_8, MAGENTA}, 0, 0},
    [STYLE_FLOOR] = {{{OWN, 66}, {OWN, 66}, {OWN, 243}}, {OWN, OWN}, 0, 0},
    [STYLE_FLOOR_ODD] = {{{OWN, 109}, {OWN, 109}, {OWN, 246}}, {OWN, OWN}, 0, 0},
    [STYLE_CONE] = {{{OWN, 138}, {OWN, 138}, {OWN, 132}}, {OWN, MAGENTA}, 0, 0},
    [STYLE_CONE_ODD] = {{{OWN, 181}, {OWN, 181}, {OWN, 175}}, {OWN, MAGENTA}, 0, 0},
    [STYLE_WHITE_TRAIL] = {{{OWN, 152}, {OWN, 152}, {OWN, 38}}, {CYAN, OWN}, 0, 0},
    [STYLE_BLACK_TRAIL] = {{{OWN, 60}, {OWN, 60}, {OWN, 62}}, {MAGENTA, OWN}, 0, 0},
    [STYLE_OPPOSITION] = {{{OWN, 180}, {OWN, 180}, {OWN, 172}}, {BLACK_8, YELLOW}, 0, 0},
    [STYLE_HOLD] = {{{OWN, 134}, {OWN, 134}, {OWN, 133}}, {WHITE_8, MAGENTA}, 0, 0},
    [STYLE_GOOD_STEP] = {{{OWN, 77}, {OWN, 77}, {OWN, 40}}, {BLACK_8, GREEN}, 0, BOLD},
    [STYLE_GOOD_STEP_ODD] = {{{OWN, 71}, {OWN, 71}, {OWN, 34}}, {BLACK_8, GREEN}, 0, BOLD},
    [STYLE_BAD_STEP] = {{{231, 131}, {231, 131}, {231, 160}}, {WHITE_8, RED}, 0, BOLD},
    [STYLE_PRIZE] = {{{OWN, 178}, {OWN, 178}, {OWN, 178}}, {BLACK_8, YELLOW}, 0, 0},
    [STYLE_WALL] = {{{OWN, 236}, {OWN, 238}, {OWN, 18}}, {OWN, BLUE}, 0, 0},
};

ColorDepth theme_depth(Theme theme, ColorDepth available) {
    return theme == THEME_TERMINAL && available == DEPTH_256_COLORS ? DEPTH_16_COLORS : available;
}

/* Of the first eight, white is mostly a gray. */
static int16_t whitened(int16_t color, ColorDepth color_depth) {
    return (int16_t)(color == WHITE_8 && color_depth == DEPTH_16_COLORS ? color + BRIGHT : color);
}

Paint theme_resolve(Theme theme, ColorDepth color_depth, Paint paint) {
    if (color_depth == DEPTH_256_COLORS && paint.ink == OWN) {
        paint.ink = backdrops[theme].ink;
    }
    if (color_depth == DEPTH_256_COLORS && paint.paper == OWN) {
        paint.paper = backdrops[theme].paper;
    }
    return paint;
}

Paint theme_paint(Theme theme, ColorDepth color_depth, Style style) {
    const uint8_t marks =
        color_depth == DEPTH_NO_COLORS ? styles[style].without_color : styles[style].in_color;
    Paint paint = {OWN, OWN, (marks & BOLD) != 0, (marks & REVERSE) != 0};
    if (color_depth == DEPTH_256_COLORS) {
        paint.ink = styles[style].of_256[theme].ink;
        paint.paper = styles[style].of_256[theme].paper;
    } else if (has_own_colors(color_depth)) {
        paint.ink = whitened(styles[style].of_8.ink, color_depth);
        paint.paper = whitened(styles[style].of_8.paper, color_depth);
    }
    paint.bold &= paint.ink != BLACK_8; /* many terminals show bold black as gray */
    return paint;
}

Texture theme_texture(ColorDepth color_depth, Style ground) {
    static const Texture textures[STYLES] = {
        [STYLE_EMPTY_ODD] = {U'·', true},    [STYLE_LIT] = {U'░', true},
        [STYLE_LIT_ODD] = {U'░', true},      [STYLE_CONE] = {U'·', true},
        [STYLE_CONE_ODD] = {U'·', true},     [STYLE_WHITE_TRAIL] = {U'○', false},
        [STYLE_BLACK_TRAIL] = {U'·', false}, [STYLE_OPPOSITION] = {'=', false},
        [STYLE_GOOD_STEP] = {'+', false},    [STYLE_GOOD_STEP_ODD] = {'+', false},
        [STYLE_HOLD] = {U'░', true},         [STYLE_PRIZE] = {U'░', true},
        [STYLE_BAD_STEP] = {'x', true},      [STYLE_WALL] = {U'▒', true}};
    const bool tinted =
        color_depth == DEPTH_256_COLORS ||
        (has_own_colors(color_depth) && textures[ground].fills && styles[ground].of_8.paper != OWN);
    return tinted ? (Texture){0} : textures[ground];
}

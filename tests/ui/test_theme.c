#include "support/testing.h"

#include "support/light.h"
#include "ui/theme.h"

START_TEST(every_style_can_be_read_in_every_palette) {
    enum { BLACK = 0 };
    for (ColorDepth color_depth = DEPTH_NO_COLORS; color_depth <= DEPTH_256_COLORS; color_depth++) {
        for (int32_t style = 0; style < STYLES; style++) {
            const Paint paint = theme_paint(THEME_DARK, color_depth, (Style)style);
            const int32_t colors = color_depth == DEPTH_256_COLORS  ? 256
                                   : color_depth == DEPTH_16_COLORS ? 16
                                   : color_depth == DEPTH_8_COLORS  ? 8
                                                                    : 0;
            ck_assert(paint.ink < colors && paint.paper < colors);
            ck_assert(paint.ink != paint.paper || paint.ink == DEFAULT_COLOR);
            ck_assert_msg(!paint.bold || paint.ink != BLACK, "style %d would be gray", style);
        }
        const Paint won = theme_paint(THEME_DARK, color_depth, STYLE_WON);
        ck_assert(color_depth == DEPTH_NO_COLORS ? won.reverse : won.paper != DEFAULT_COLOR);
        ck_assert(theme_paint(THEME_DARK, color_depth, STYLE_STRONG).bold &&
                  !theme_paint(THEME_DARK, color_depth, STYLE_PLAIN).bold);
    }
}
END_TEST

static Paint seen(Theme theme, Style style) {
    return theme_resolve(theme, DEPTH_256_COLORS, theme_paint(theme, DEPTH_256_COLORS, style));
}

static void expect_contrast(Theme theme, Style ink, Style paper) {
    const double found = color_contrast(seen(theme, ink).ink, seen(theme, paper).paper);
    ck_assert_msg(found >= (theme == THEME_CONTRAST && ink < STYLE_TOKEN_1 ? 7 : 4.5),
                  "theme %d: style %d on %d has %.2f", theme, ink, paper, found);
}

START_TEST(all_text_has_a_contrast_of_four_and_a_half_in_every_theme) {
    ck_assert_double_eq_tol(color_contrast(16, 231), 21, 0.01);
    ck_assert_double_eq_tol(color_contrast(243, 231), 4.54, 0.01); /* the well-known #767676 */
    for (Theme theme = THEME_DARK; theme <= THEME_CONTRAST; theme++) {
        /* The floors, which come last, bear only plates and drawings. */
        for (Style style = STYLE_PLAIN; style < STYLE_FLOOR; style++) {
            const bool is_pencil = style >= STYLE_PENCIL_1 && style <= STYLE_PENCIL_3;
            for (Style ground = STYLE_EMPTY; is_pencil && ground <= STYLE_LIT_ODD; ground++) {
                expect_contrast(theme, style, ground);
            }
            expect_contrast(theme, style, style);
        }
    }
}
END_TEST

START_TEST(the_three_colors_stay_apart_for_color_blind_players_in_every_theme) {
    /* Without red, green or blue cones, by Machado, Oliveira and Fernandes (2009); and with all. */
    static const double eyes[][3][3] = {{{0.152286, 1.052583, -0.204868},
                                         {0.114503, 0.786281, 0.099216},
                                         {-0.003882, -0.048116, 1.051998}},
                                        {{0.367322, 0.860646, -0.227968},
                                         {0.280085, 0.672501, 0.047413},
                                         {-0.011820, 0.042940, 0.968881}},
                                        {{1.255528, -0.076749, -0.178779},
                                         {-0.078411, 0.930809, 0.147602},
                                         {0.004733, 0.691367, 0.303900}},
                                        {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    enum { PLAINLY_DIFFERENT = 25 };
    /* A red and a green that are alike to him show that this can fail. */
    ck_assert_double_lt(color_difference(160, 64, eyes[1]), PLAINLY_DIFFERENT);
    for (Theme theme = THEME_DARK; theme <= THEME_CONTRAST; theme++) {
        for (int32_t i = 0; i < 3; i++) {
            const int32_t one = seen(theme, (Style)(STYLE_TOKEN_1 + i)).paper;
            const int32_t other = seen(theme, (Style)(STYLE_TOKEN_1 + (i + 1) % 3)).paper;
            ck_assert_msg(color_contrast(one, other) >= 1.7, "theme %d: %d and %d are as light",
                          theme, one, other);
            for (int32_t eye = 0; eye < COUNT_OF(eyes); eye++) {
                const double found = color_difference(one, other, eyes[eye]);
                ck_assert_msg(found >= PLAINLY_DIFFERENT,
                              "theme %d, eye %d: %d and %d differ by %.0f", theme, eye, one, other,
                              found);
            }
        }
    }
}
END_TEST

TEST_GROUP(theme, every_style_can_be_read_in_every_palette,
           all_text_has_a_contrast_of_four_and_a_half_in_every_theme,
           the_three_colors_stay_apart_for_color_blind_players_in_every_theme)

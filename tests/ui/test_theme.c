#include "support/testing.h"

#include "ui/theme.h"

START_TEST(every_style_can_be_read_in_every_palette) {
    enum { BLACK = 0 };
    for (Palette palette = PALETTE_NONE; palette <= PALETTE_256; palette++) {
        for (int32_t style = 0; style < STYLES; style++) {
            const Paint paint = theme_paint(THEME_DARK, palette, (Style)style);
            const int32_t colors = palette == PALETTE_256 ? 256 : palette == PALETTE_8 ? 8 : 0;
            ck_assert(paint.ink < colors && paint.paper < colors);
            ck_assert(paint.ink != paint.paper || paint.ink == DEFAULT_COLOR);
            ck_assert_msg(!paint.bold || paint.ink != BLACK, "style %d would be gray", style);
        }
        const Paint won = theme_paint(THEME_DARK, palette, STYLE_WON);
        ck_assert(palette == PALETTE_NONE ? won.reverse : won.paper != DEFAULT_COLOR);
        ck_assert(theme_paint(THEME_DARK, palette, STYLE_STRONG).bold &&
                  !theme_paint(THEME_DARK, palette, STYLE_PLAIN).bold);
    }
}
END_TEST

TEST_GROUP(theme, every_style_can_be_read_in_every_palette)

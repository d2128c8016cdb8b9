/*
 * Whole screens, against the pictures in tests/ui/pictures. The view's sentences are replaced by
 * filler, so a picture changes only with the looks. NEW_PICTURES=1 writes them afresh: look at each
 * one that then differs.
 */
#include "app/driver.h"

#include "ui/game_layout.h"
#include "ui/list_layout.h"
#include "ui/palette_layout.h"

#include <stdlib.h>

static const char *filler(int32_t length) {
    static const char words[] =
        "text of no meaning, to stand where a sentence would, and as many more "
        "words again as it may take to fill the longest of its paragraphs";
    return phrase("%.*s.", length - 1, words);
}

static void fill_menu(MenuView *menu) {
    menu->intro = filler(50);
    menu->caption = filler(12);
    for (int32_t i = 0; i < lesser(menu->count, COUNT_OF(menu->items)); i++) {
        WordedEntry *item = &menu->items[i];
        *item = (WordedEntry){phrase("%d %s", i, filler(6 + i % 4 * 11)),
                              *item->value != '\0' ? filler(5) : "",
                              filler(70),
                              item->adjustable,
                              item->style,
                              item->heading != NULL ? filler(11) : NULL};
    }
    for (int32_t i = 0; i < menu->statistic_count; i++) {
        menu->statistics[i] = (Statistic){filler(5), filler(8)};
    }
    for (int32_t i = 0; i < menu->gauge_count; i++) {
        menu->gauges[i].label = *menu->gauges[i].label != '\0' ? filler(8) : "";
        menu->gauges[i].value = filler(13);
    }
}

static void draw_with_filler(Driver *driver) {
    Canvas *canvas = &driver->display.canvas;
    View *view = &driver->display.view;
    view->story.title = filler(10);
    view->story.subtitle = filler(23);
    view->story.status = *view->story.status != '\0' ? filler(8) : "";
    for (int32_t i = 0, drawn = 0; i < view->story.paragraph_count; i++) {
        view->story.paragraphs[i].text = filler(drawn == 0 ? 14 : 20 + drawn % 3 * 20);
        drawn += view->story.paragraphs[i].kind != PARAGRAPH_ASIDE;
    }
    for (int32_t i = 0; i < view->story.offer_count; i++) {
        view->story.offers[i].label = filler(5 + i % 3 * 3);
    }
    canvas_clear(canvas, canvas->width, canvas->height);
    if (view->shape == VIEW_GAME) {
        driver->now += 1; /* so that nothing is still sliding */
        game_layout_draw(canvas, &driver->display.board, view, driver->now);
    } else if (view->shape == VIEW_PALETTE) {
        palette_layout_draw(canvas, &driver->display.board, view, driver->now += 1);
    } else {
        fill_menu(&view->menu);
        list_layout_draw(canvas, view);
    }
}

static bool same_paint(Paint a, Paint b) {
    return a.ink == b.ink && a.paper == b.paper && a.bold == b.bold && a.reverse == b.reverse;
}

/* Each paint has a letter, and each row is written as runs of them: "3a12b". */
static void add_paints(const Canvas *canvas, Text *picture) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    Paint paints[sizeof letters];
    int32_t count = 0;
    for (int32_t i = 0, run = 1; i < canvas->width * canvas->height; i++, run++) {
        const Paint paint = canvas->dots[i].paint;
        const bool ends_row = (i + 1) % canvas->width == 0;
        if (ends_row || !same_paint(paint, canvas->dots[i + 1].paint)) {
            int32_t known = 0;
            for (paints[count] = paint; !same_paint(paints[known], paint); known++) {
            }
            count = greater(count, known + 1);
            REQUIRE(count < COUNT_OF(paints));
            text_add(picture, "%d%c%s", run, letters[known], ends_row ? "\n" : "");
            run = 0;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        text_add(picture, "%c: %d on %d%s%s\n", letters[i], paints[i].ink, paints[i].paper,
                 paints[i].bold ? ", bold" : "", paints[i].reverse ? ", reversed" : "");
    }
}

typedef struct {
    int32_t width, height;
    ColorDepth color_depth;
    bool unicode;
    const char *keys; /* pressed at that size */
} Shot;

static void compare(const char *name, Driver *driver, const Shot *shots) {
    const Path path = path_of(SOURCE_DIR "/tests/ui/pictures/%s.txt", name);
    Text picture = {0};
    for (const Shot *shot = shots; shot->width > 0; shot++) {
        driver->display.color_depth = shot->color_depth;
        driver->display.canvas.unicode = shot->unicode;
        resize(driver, shot->width, shot->height);
        keys(driver, shot->keys);
        if (driver->view->shape == VIEW_PALETTE) {
            think(driver);
        }
        draw_with_filler(driver);
        const int32_t start = picture.length;
        text_add(&picture, "== %d×%d\n", shot->width, shot->height);
        for (const char *line = screen_text(driver); *line != '\0'; line = strchr(line, '\n') + 1) {
            int length = (int)strcspn(line, "\n");
            while (length > 0 && line[length - 1] == ' ') {
                length--;
            }
            text_add(&picture, "%.*s\n", length, line);
        }
        add_paints(&driver->display.canvas, &picture);
        ck_assert_msg(getenv("NEW_PICTURES") != NULL ||
                          strncmp(file_get(path.text), picture.bytes, (size_t)picture.length) == 0,
                      "%s differs from:\n%.12000s", path.text, picture.bytes + start);
    }
    if (getenv("NEW_PICTURES") != NULL) {
        file_put(path.text, picture.bytes);
    }
    ck_assert_uint_eq(strlen(file_get(path.text)), (size_t)picture.length);
    text_free(&picture);
    stop(driver);
}

#define SHOTS(...) ((const Shot[]){__VA_ARGS__, {0}})
#define RICH DEPTH_256_COLORS, true
#define EIGHT DEPTH_8_COLORS, true
#define NO_COLOR DEPTH_NO_COLORS, true
#define ASCII DEPTH_NO_COLORS, false

START_TEST(coloring_looks_as_pictured) {
    compare("alice", start_record("game coloring\nsize 4\nplayer alice human\nplayer bob greedy"),
            SHOTS({80, 24, RICH, "22"}, {40, 12, EIGHT, "1aii"}, {69, 19, RICH, ","},
                  {132, 40, RICH, "1331@"}, {70, 20, NO_COLOR, "v"}));
    compare("bob", start_record("game coloring\nsize 5\nban 1 put 2 1 1 ban 2 put 3 3 3 ban 2"),
            SHOTS({80, 24, RICH, "jl"}, {60, 16, ASCII, "ii"}, {100, 30, EIGHT, ":3 3 4\r"}));
    compare("overview",
            start_record(
                "game coloring\nsize 90\nban 1 put 2 1 1 ban 2 put 3 2 1 ban 1 put 3 60 70 ban 2"),
            SHOTS({80, 24, RICH, ":30 30\r"}, {60, 20, RICH, "--"}, {80, 24, NO_COLOR, "----"},
                  {50, 16, ASCII, ":3 60 71\r"}));
}
END_TEST

START_TEST(an_ending_looks_as_pictured) {
    compare("lost", start_record("game coloring\nsize 2\nplayer alice human\nplayer bob greedy"),
            SHOTS({80, 24, RICH, "2212l"}, {40, 12, EIGHT, ""}, {90, 14, NO_COLOR, "v"}));
    compare("won", start_level("two-traps"),
            SHOTS({80, 24, RICH, "1l"}, {40, 12, ASCII, ""}, {100, 15, EIGHT, ""}));
}
END_TEST

START_TEST(the_row_of_bobs_looks_as_pictured) {
    compare("habit", start_level("bob-3"),
            SHOTS({80, 24, RICH, "212l"}, {40, 12, ASCII, "l"}, {72, 16, EIGHT, "i"}));
    compare("secret", start_level("bob-7"),
            SHOTS({80, 24, RICH, "12222222222l"}, {60, 20, NO_COLOR, ""}));
}
END_TEST

START_TEST(chase_looks_as_pictured) {
    compare("chase", start_level("side-pocket"),
            SHOTS({80, 24, RICH, "l"}, {40, 12, ASCII, "ii"}, {72, 16, EIGHT, "a"},
                  {120, 34, NO_COLOR, "l"}));
    compare("chase-bob", start_level("sidestep"),
            SHOTS({80, 24, RICH, "ii"}, {40, 12, RICH, "a"}, {44, 15, NO_COLOR, "j"}));
}
END_TEST

START_TEST(kings_look_as_pictured) {
    compare("kings", start_replay("cone-refuted"),
            SHOTS({80, 24, RICH, "...."}, {40, 12, ASCII, "a"}, {140, 44, RICH, "......."},
                  {80, 24, EIGHT, "----"}));
    compare("far-kings",
            start_record("game kings\nstart 700 -9000 760 -8990\nplayer black perfect"),
            SHOTS({80, 24, RICH, "lii"}, {60, 20, NO_COLOR, "c⇑⇑"}, {80, 24, RICH, "------"}));
}
END_TEST

START_TEST(mazes_look_as_pictured) {
    compare("maze",
            start_record(
                "game maze\nrow ..W#B*\nrow .+...*\nrow ..-..*\nrow #....*\nplayer black perfect"),
            SHOTS({80, 24, RICH, "i"}, {132, 40, RICH, "ia"}, {40, 12, ASCII, ""},
                  {80, 24, EIGHT, "aj@"}));
    compare("study", start_replay("study-1901"),
            SHOTS({80, 24, RICH, "..a"}, {110, 38, NO_COLOR, "a."}));
    compare(
        "replays", start_menu(),
        SHOTS({80, 24, RICH, "jj\rj\rkk"}, {76, 21, RICH, "k"}, {110, 30, RICH, "\033\033k\rk"}));
}
END_TEST

START_TEST(the_menu_looks_as_pictured) {
    compare("menu", start_menu(),
            SHOTS({80, 24, RICH, ""}, {160, 48, RICH, "j"}, {40, 12, ASCII, "j"},
                  {100, 22, NO_COLOR, "j"}, {80, 24, EIGHT, "kkkk\rj"}, {60, 20, RICH, ":0\r"}));
    file_put(
        STATE "progress",
        "parity progress 6\nfastest rung 3\nlesson cone\nrush 9 2026-01-03\nrush 2 2026-01-04\n"
        "try 2026-01-05 chase a solved rating 300 fork\ntry 2026-01-05 chase b solved rating 700\n"
        "try 2026-01-06 chase c failed rating 625 fork\n");
    compare("pages", start_menu(),
            SHOTS({80, 24, RICH, "kk\r"}, {90, 26, RICH, "\033:5\r:8\r"},
                  {80, 24, RICH, "\033\033:4\rj"}, {130, 36, RICH, "j"}, {50, 18, EIGHT, "l"},
                  {80, 24, RICH, "\033:5\rjj"}));
}
END_TEST

START_TEST(the_editor_looks_as_pictured) {
    file_put(STATE "progress", "parity progress 6\nshown crypt\nshown mousetrap\n");
    compare("editor", start_editor(NULL, "crypt"),
            SHOTS({80, 24, RICH, "a"}, {40, 12, ASCII, "3"}, {132, 40, RICH, ",i"},
                  {69, 20, EIGHT, "66"}, {110, 15, RICH, ""}));
    compare("editor-chase", start_editor(NULL, "mousetrap"),
            SHOTS({80, 24, RICH, "a"}, {70, 16, NO_COLOR, "i"}));
}
END_TEST

START_TEST(an_explanation_looks_as_pictured) {
    static const char *const names[] = {"maze-g6-5", "chase-g7-5"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        Driver *driver = start_level(names[i]);
        solve(driver);
        compare(i == 0 ? "why-maze" : "why-chase", driver,
                SHOTS({80, 24, RICH, "w"}, {80, 24, NO_COLOR, "\r"}, {80, 24, RICH, "\r"},
                      {40, 12, ASCII, "\r"}, {80, 24, EIGHT, "\r"}));
    }
}
END_TEST

TEST_GROUP(pictures, an_explanation_looks_as_pictured, coloring_looks_as_pictured,
           an_ending_looks_as_pictured, the_row_of_bobs_looks_as_pictured, chase_looks_as_pictured,
           kings_look_as_pictured, mazes_look_as_pictured, the_menu_looks_as_pictured,
           the_editor_looks_as_pictured)

/* Random keys, clicks, sizes and pauses, in every game and on every page. */
#include "app/driver.h"

#include "base/random.h"
#include "levels/kinds/rush.h"
#include "store/level_draft.h"
#include "support/light.h"

#include <ctype.h>
#include <stdlib.h>

static void press_at_random(Driver *driver, Random *random) {
    /* No q, which would end it, and no slash, which could export out of the sandbox. */
    static const char letters[] =
        "123123123hjklyubnhjklyubnHJKL*gc+-,. <>:iiaeepdfsxvw[]rtTmEC\t?\r\r\r\r045679";
    static const char *const lines[] = {"go 3", "look 2 2", "try 2", "2 2 2", "b1", "4,-1", "é"};
    const int32_t kind = random_below(random, 100);
    if (kind < 3) {
        key(driver, PRESS_ESCAPE);
    } else if (kind < 6) {
        key(driver, ':');
        keys(driver, lines[random_below(random, COUNT_OF(lines))]);
    } else if (kind < 30) {
        key(driver, random_between(random, PRESS_LEFT, PRESS_END));
    } else {
        key(driver, letters[random_below(random, COUNT_OF(letters) - 1)]);
    }
}

static void act_at_random(Driver *driver, Random *random) {
    const int32_t kind = random_below(random, 100);
    const int32_t x = random_below(random, driver->size.width);
    const int32_t y = random_below(random, driver->size.height);
    if (kind < 2) {
        const int32_t width = random_between(random, kind == 0 ? 1 : 40, 130);
        driver->display.color_depth = (ColorDepth)random_below(random, DEPTH_256_COLORS + 1);
        driver->display.canvas.unicode = random_below(random, 3) > 0;
        resize(driver, width, random_between(random, kind == 0 ? 1 : 12, 40));
    } else if (kind < 13) {
        click(driver, x, y);
    } else if (kind < 15) {
        send_event(driver, (Event){EVENT_DRAG, .x = x, .y = y});
    } else if (kind < 17) {
        send_event(driver, (Event){EVENT_WHEEL, PRESS_LEFT + random_below(random, 4), x, y});
    } else if (kind < 25) {
        pass_seconds(driver, 0.3 * random_below(random, 4));
    } else if (kind < 27 && is_rushing(driver)) {
        driver->now += RUSH_SECONDS;
        pass_seconds(driver, 1);
    } else {
        press_at_random(driver, random);
    }
}

/* No "1 moves", and no "2 move". */
static void check_plurals(const char *text) {
    static const char *const nouns[] = {" column", " move", " turn", " point", " row", " cell"};
    for (int32_t i = 0; i < COUNT_OF(nouns); i++) {
        for (const char *at = text + 1; *text != '\0' && (at = strstr(at, nouns[i])) != NULL;
             at++) {
            const char after = at[strlen(nouns[i])];
            const bool one =
                at[-1] == '1' && (at - 1 == text || strchr("0123456789,", at[-2]) == NULL);
            if (is_digit(at[-1]) && strchr("s .,", after) != NULL && (after == 's') == one) {
                ck_abort_msg("a wrong plural in: %s", text);
            }
        }
    }
}

/* Whatever ground a letter or a digit has come to stand on. */
static void check_contrast(const Driver *driver) {
    const Canvas *canvas = &driver->display.canvas;
    Paint last = {0};
    for (int32_t i = 0;
         canvas->color_depth == DEPTH_256_COLORS && i < canvas->width * canvas->height; i++) {
        const CanvasCell *dot = &canvas->dots[i];
        if (dot->code > 'z' || !isalnum(dot->code) ||
            (dot->paint.ink == last.ink && dot->paint.paper == last.paper)) {
            continue;
        }
        last = dot->paint;
        const Paint paint = theme_resolve(canvas->appearance.theme, DEPTH_256_COLORS, last);
        if (color_contrast(paint.ink, paint.paper) < 4.5) {
            ck_abort_msg("'%c' in %d on %d, in:\n%s", dot->code, paint.ink, paint.paper,
                         screen_text(driver));
        }
    }
}

/* What holds after any event. */
static void check_frame(const Driver *driver) {
    const App *app = &driver->app;
    const Canvas *canvas = &driver->display.canvas;
    REQUIRE(!app->prompt.open || app->prompt.answer == NULL || driver->play == NULL ||
            strstr(text_string(&app->prompt.label), "Edit a copy") != NULL ||
            strstr(text_string(&app->prompt.label), "End the rush") != NULL);
    REQUIRE(driver->menu == NULL || driver->menu->count == 0 ||
            selected_item(driver)->label[0] != '\0');
    REQUIRE(driver->play == NULL ||
            (driver->game->ply >= 0 && driver->game->ply <= driver->game->count));
    REQUIRE(driver->menu == NULL || *driver->menu->selected < greater(driver->menu->count, 1));
    REQUIRE(*store_alarm(&app->profile.store) == '\0');
    for (int32_t i = 0; i < driver->view->story.paragraph_count; i++) {
        check_plurals(driver->view->story.paragraphs[i].text);
    }
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        const int32_t code = canvas->dots[i].code;
        REQUIRE(!canvas->dots[i].paint.bold || canvas->dots[i].paint.ink != 0);
        if (code < ' ' || (code > '~' && !canvas->unicode)) {
            ck_abort_msg("character %d at %d of:\n%s", code, i, screen_text(driver));
        }
    }
}

static void assert_all_that_is_saved_opens(const Store *store) {
    Strings paths = {0};
    for (Shelf shelf = SHELF_UNFINISHED; shelf <= SHELF_MISSED; shelf++) {
        store_list(store, shelf, &paths);
    }
    for (int32_t i = 0; i < paths.count; i++) {
        Phrase error = "";
        Game game;
        ck_assert_msg(record_load(paths.items[i], store->games, RECORD_WHOLE, &game, NULL, &error),
                      "%s", error);
        game_free(&game);
    }
    strings_free(&paths);
    level_draft_list(store, &paths);
    for (int32_t i = 0; i < paths.count; i++) {
        Phrase error = "";
        Draft draft;
        ck_assert_msg(level_draft_read(paths.items[i], store->games, &draft, &error), "%s", error);
        draft_free(&draft);
    }
    strings_free(&paths);
}

static void let_loose(Driver *driver) {
    static uint64_t round;
    const char *seed = getenv("MONKEY_SEED");
    Random random = random_stream(seed != NULL ? strtoull(seed, NULL, 10) : 7, round++);
    driver->app.settings.appearance =
        (Appearance){(Theme)(round % THEMES), .pieces = (PieceStyle)(round / THEMES % 3)};
    for (int32_t event = 0; event < 250; event++) {
        act_at_random(driver, &random);
        driver->app.quitting = false; /* it may have chosen the keys in which b quits */
        if (driver->play == NULL && event % 2 == 0) {
            control_prepare(&driver->app);
            resize(driver, driver->size.width, driver->size.height);
        }
        check_frame(driver);
        check_contrast(driver);
    }
    assert_all_that_is_saved_opens(&driver->app.profile.store);
    stop(driver);
}

START_TEST(a_monkey_cannot_break_a_game) {
    static const char *const games[] = {
        "coloring\nsize 5\nplayer bob sly",
        "coloring\nsize 30\nplayer alice random",
        "coloring\nsize 4\nplayer alice random\nplayer bob wary",
        "chase\nrow ....\nrow .#..\nplayer bob perfect",
        "chase\nrow ....\nrow .#..",
        "kings\nstart 0 0 5 0\nplayer white perfect\nplayer black perfect",
        "kings\nstart -1000000000000000000 0 1000000000000000000 1\nplayer white perfect",
        "maze\nrow ..W#B*\nrow .+..-*\nplayer black perfect",
        "maze\nfen 8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 b"};
    for (int32_t i = 0; i < COUNT_OF(games); i++) {
        let_loose(start_record(phrase("game %s", games[i])));
    }
}
END_TEST

START_TEST(a_monkey_cannot_break_a_level_or_a_replay) {
    static const char *const levels[] = {"repair-2-1", "trap-2-1",  "hold-1-1",        "rung-5",
                                         "sidestep",   "mousetrap", "lasker-reichhelm"};
    for (int32_t i = 0; i < COUNT_OF(levels); i++) {
        let_loose(start_level(levels[i]));
    }
    let_loose(start_level("bob-4"));
    let_loose(start_level("bob-7"));
    let_loose(start_replay("billion"));
    let_loose(start_replay("greedy-trapped"));
}
END_TEST

START_TEST(a_monkey_cannot_break_a_rush_or_the_menu) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        let_loose(seed < 2 ? start_menu() : start_rush(seed));
    }
}
END_TEST

START_TEST(a_monkey_cannot_break_training) {
    static const char *const courses[] = {"Chase", "Maze", "All"};
    for (int32_t i = 0; i < COUNT_OF(courses); i++) {
        let_loose(start_training(courses[i]));
    }
    let_loose(start_level("chase-g5-1"));
    let_loose(start_level("maze-g5-1"));
}
END_TEST

START_TEST(a_monkey_cannot_break_the_editor_or_a_pack) {
    static const char *const levels[] = {NULL, "crypt", "mousetrap", "sidestep", "two-pawns"};
    for (int32_t i = 0; i < 2 * COUNT_OF(levels); i++) {
        let_loose(start_editor(NULL, levels[i / 2]));
    }
    let_loose(start_level(SOURCE_DIR "/data/packs/hard-nuts"));
}
END_TEST

START_TEST(a_monkey_cannot_break_a_match) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        let_loose(start_match("mix", seed % 2 == 1, 2, seed));
    }
}
END_TEST

TEST_GROUP(monkey, a_monkey_cannot_break_a_match, a_monkey_cannot_break_a_game,
           a_monkey_cannot_break_a_level_or_a_replay, a_monkey_cannot_break_a_rush_or_the_menu,
           a_monkey_cannot_break_training, a_monkey_cannot_break_the_editor_or_a_pack)

/*
 * Goes through the whole program in the pseudo-language, whose every letter has an accent. A plain
 * word has escaped translation. What is saved meanwhile must have no accent.
 */
#include "app/driver.h"

#include "app/pages/setup.h"
#include "games/list.h"

#include <stdlib.h>

#ifdef ENABLE_NLS

static Driver *in_pseudo(Driver *driver) {
    if (getenv("LANGUAGE") == NULL) {
        sandbox_allow_translation();
        setenv("LANGUAGE", "PSEUDO", 1);
    }
    driver->app.profile.store.catalogs = path_of(BUILD_DIR "/parity-locale");
    settings_allow_translation(&driver->app.settings, true);
    driver->app.top->is_entered = false;
    resize(driver, 110, 36);
    return driver;
}

/* Keys, typed words, and names such as trap-2-481 or a path. */
static bool is_never_translated(const char *word) {
    static const char kept[] =
        " Enter Esc Shift Tab Home End PgUp PgDn parity look go puzzle daily rush given ";
    return strstr(kept, phrase(" %s ", word)) != NULL || strpbrk(word, "-/0123456789") != NULL;
}

static void expect_translated(const char *text) {
    static const char letters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-/0123456789";
    for (const char *at = text; *at != '\0';) {
        const size_t length = strspn(at, letters);
        if (length >= 2 && !is_never_translated(phrase("%.*s", (int)length, at))) {
            ck_abort_msg("'%.*s' is not translated in:\n%.3000s", (int)length, at, text);
        }
        at += length > 0 ? length : 1;
    }
}

/* The view too, for what only line mode says or a larger window shows. */
static void look(const Driver *driver) {
    const int32_t mark = phrases_mark();
    const Story *story = &driver->view->story;
    expect_translated(screen_text(driver));
    for (int32_t i = 0; i < story->paragraph_count; i++) {
        expect_translated(story->paragraphs[i].text);
    }
    for (int32_t i = 0; i < story->offer_count; i++) {
        expect_translated(story->offers[i].label);
    }
    phrases_release(mark);
}

static void look_after_each(Driver *driver, const char *pressed) {
    for (; *pressed != '\0'; pressed++) {
        key(driver, *pressed);
        if (driver->view->shape == VIEW_PALETTE) {
            think(driver);
        }
        look(driver);
        if (driver->display.pager.title != NULL) {
            expect_translated(text_string(&driver->display.pager.text));
        }
    }
}

static void expect_english_in(const char *folder) {
    Strings paths = {0};
    list_files(folder, "", &paths);
    for (int32_t i = 0; i < paths.count; i++) {
        if (path_is_directory(paths.items[i])) {
            expect_english_in(paths.items[i]);
        }
        ck_assert_msg(strpbrk(file_get(paths.items[i]), "\xc3\xc4\xc5") == NULL, "%s",
                      file_get(paths.items[i]));
    }
    strings_free(&paths);
}

/* With every aid on the first moves, with a wrong move if `erring`, and then to its end. */
static void play_through(Driver *driver, bool erring) {
    look(driver);
    look_after_each(driver, "??mm:\033");
    expect_english_in(STATE);
    if (erring) {
        blunder(driver);
        look(driver);
        look_after_each(driver, "\r");
    }
    look_after_each(driver, "a");
    for (int32_t moves = 0; moves < 30 && play_awaits_move(driver->play); moves++) {
        look_after_each(driver, "ii\r");
        await_rest(driver);
        look(driver);
    }
    expect_english_in(STATE);
    look_after_each(driver, "av]\033d");
    expect_english_in(STATE);
    stop(driver);
}

static void browse(Driver *driver) {
    for (int32_t i = 0; i < driver->menu->count; i++) {
        select_nth(driver, i);
        look(driver);
        if (driver->menu->entries[i].kind->page != NULL) {
            key(driver, PRESS_ENTER);
            browse(driver);
            app_back(&driver->app);
            resize(driver, 110, 36);
        }
    }
    look_after_each(driver, "??:\033");
}

START_TEST(every_page_is_translated) {
    Driver *driver = start_training("All");
    blunder(driver);
    stop(driver);
    driver = start_record("game coloring\nsize 3\nplayer alice human\nplayer bob greedy");
    solve(driver);
    stop(driver);
    for (int32_t i = 0; i < all_games.count; i++) { /* for the library */
        driver = start_menu();
        const Setup setup = setup_default(all_games.types[i]);
        setup_begin_game(&driver->app, &setup, (Start){0});
        redraw(driver);
        keys(driver, ".ti");
        play_best(driver, 1);
        stop(driver);
    }
    driver = in_pseudo(start_menu());
    ASSERT_SHOWS(driver, "Šéţţíñğš");
    browse(driver);
    stop(driver);
}
END_TEST

START_TEST(every_value_of_a_setting_is_translated) {
    Driver *driver = in_pseudo(start_menu());
    const int32_t pages[] = {0, 1, 2, 3, driver->menu->count - 1};
    for (int32_t i = 0; i < COUNT_OF(pages); i++) {
        choose_nth(driver, pages[i]);
        for (int32_t line = 1 - (i == 4); line < driver->menu->count - (i == 4); line++) {
            for (int32_t turn = 0; turn < 9 && line < driver->menu->count; turn++) {
                select_nth(driver, line);
                key(driver, PRESS_RIGHT);
                look(driver);
            }
        }
        key(driver, PRESS_ESCAPE);
    }
    stop(driver);
}
END_TEST

static void play_levels(int32_t part, int32_t parts) {
    Driver *menu = start_menu();
    const Listings *levels = campaign_levels(&menu->app.profile.campaign);
    for (int32_t i = part; i < levels->count; i += parts) {
        play_through(in_pseudo(start_level(levels->items[i].name)), false);
    }
    stop(menu);
}

START_TEST(the_even_levels_are_translated) {
    play_levels(0, 2);
}
END_TEST

START_TEST(the_odd_levels_are_translated) {
    play_levels(1, 2);
}
END_TEST

START_TEST(puzzles_and_wrong_moves_are_translated) {
    static const char *const names[] = {"trap-1-1",   "repair-2-1", "break-1-1",       "hold-1-1",
                                        "chase-2-1",  "maze-2-1",   "chase-g6-1",      "maze-g6-1",
                                        "opposition", "sidestep",   "two-pawns",       "race-g6-1",
                                        "two-hares",  "after-you",  "daily-2026-12-28"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        play_through(in_pseudo(start_level(names[i])), true);
    }
    play_through(in_pseudo(start_level("trap-1-1-twin-1")), false);
    play_through(in_pseudo(start_rush(1)), true);
    play_through(in_pseudo(start_training("All")), true);
}
END_TEST

START_TEST(games_are_translated_on_either_side) {
    static const char *const games[] = {
        "coloring\nsize 4\nplayer bob sly\nplayer alice human",
        "coloring\nsize 3\nplayer alice random\nplayer bob human",
        "coloring\nsize 3\nplayer alice human\nplayer bob human",
        "coloring\nsize 3\nplayer alice human\nplayer bob perfect",
        "chase\nrow ....\nrow .#..\nplayer alice human\nplayer bob perfect",
        "chase\nrow ....\nrow .#..\nplayer alice perfect\nplayer bob human",
        "kings\nstart 0 0 5 0\nplayer white human\nplayer black perfect",
        "kings\nstart 0 0 4 0\nplayer white perfect\nplayer black human",
        "kings\nstart 0 0 900 70\nplayer white human\nplayer black human",
        "maze\nrow ..W#B*\nrow .+..-*\nplayer white perfect\nplayer black human",
        "maze\nrow o.W#B*\nrow .+..-.\nrow ......\nplayer white perfect\nplayer black human",
        "maze\nfen 8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w\nplayer white human\nplayer black perfect"};
    for (int32_t i = 0; i < COUNT_OF(games); i++) {
        Driver *driver = in_pseudo(start_record(phrase("game %s", games[i])));
        look_after_each(driver, "e1ez+");
        play_through(driver, false);
    }
}
END_TEST

START_TEST(every_replay_is_translated) {
    Strings paths = {0};
    list_files(SOURCE_DIR "/data/games", ".parity", &paths);
    for (int32_t i = 0; i < paths.count; i++) {
        Driver *driver = in_pseudo(start_replay(store_name(paths.items[i])));
        for (int32_t ply = 0; ply < driver->game->count; ply++) {
            key(driver, PRESS_HOME);
            play_jump(driver->play, ply);
            look_after_each(driver, ply % 2 == 0 ? "." : ".a");
        }
        look_after_each(driver, "v");
        stop(driver);
    }
    strings_free(&paths);
}
END_TEST

START_TEST(the_editor_is_translated) {
    for (int32_t i = 0; i < all_games.count; i++) {
        if (all_games.types[i]->editable_count > 0) {
            Driver *driver = in_pseudo(start_editor(all_games.types[i], NULL));
            look_after_each(driver, "??ai\tipofx1l2l3l4l5,,,,,,. \033c:\033s");
            browse(driver);
            expect_english_in(STATE);
            stop(driver);
        }
    }
}
END_TEST

START_TEST(every_level_of_the_shipped_pack_is_translated) {
    Strings paths = {0};
    list_files(SOURCE_DIR "/data/packs/hard-nuts", ".parity", &paths);
    for (int32_t i = 0; i < paths.count; i++) {
        play_through(in_pseudo(start_level(paths.items[i])), false);
    }
    strings_free(&paths);
}
END_TEST

/* Begun in the language, so that whatever a level copies into its record would show. */
START_TEST(whatever_a_page_begins_is_saved_in_english) {
    static const char *const paths[][3] = {{"Training", "Practice", "Practice"},
                                           {"Training", "Training: Chase", NULL},
                                           {"Training", "Maze puzzle", NULL},
                                           {"Training", "Daily", NULL}};
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        Driver *driver = start_menu();
        for (int32_t step = 0; step < 3 && paths[i][step] != NULL; step++) {
            select_entry(driver, paths[i][step]);
            const bool is_last = step == 2 || paths[i][step + 1] == NULL;
            key(is_last ? in_pseudo(driver) : driver, PRESS_ENTER);
        }
        look(driver);
        play_best(driver, 1);
        ck_assert_int_gt(driver->game->count, 0);
        expect_english_in(STATE);
        stop(driver);
    }
}
END_TEST

START_TEST(a_title_of_the_players_own_is_left_as_it_is) {
    Driver *driver = in_pseudo(start_record("game coloring\nsize 2\ntitle Case closed"));
    ASSERT_SHOWS(driver, "Case closed");
    stop(driver);
}
END_TEST

START_TEST(a_match_is_translated_at_every_step) {
    for (int32_t seed = 0; seed < 6; seed++) {
        Driver *driver = in_pseudo(start_match("mix", seed % 2 == 1, 3, (uint64_t)seed));
        for (int32_t game = 0; game < POINTS_TO_WIN + 1; game++) {
            look_after_each(driver, seed % 2 == 1 ? "?? k l ??e\033\r" : "");
            look_after_each(driver, phrase("\ri??mm1%d\r", 1 + (seed + game) % 3));
            look_after_each(driver,
                            driver->play->round->attempt.match.step == MATCH_OPPOSING ? "1\r" : "");
            look_after_each(driver, "wmm");
            play_best(driver, game == 1 ? 1 : 200);
            look_after_each(driver, play_is_decided(driver->play) ? "" : "/y\r");
            look(driver);
            look_after_each(driver, "w\033\r");
        }
        expect_english_in(STATE);
        stop(driver);
    }
}
END_TEST

TEST_GROUP(pseudo_language, a_match_is_translated_at_every_step,
           whatever_a_page_begins_is_saved_in_english, a_title_of_the_players_own_is_left_as_it_is,
           every_page_is_translated, every_value_of_a_setting_is_translated,
           the_even_levels_are_translated, the_odd_levels_are_translated,
           puzzles_and_wrong_moves_are_translated, games_are_translated_on_either_side,
           every_replay_is_translated, the_editor_is_translated,
           every_level_of_the_shipped_pack_is_translated)

#endif

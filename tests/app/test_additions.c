/* A page and a kind of level that are defined here, with as little as the tables allow. */
#include "app/driver.h"

#include "app/play/game_screen.h"
#include "levels/coached.h"
#include "levels/sources/graded.h"

enum { SERIES_LENGTH = 2 };

static const char *refusal(Action action) {
    return action == ACTION_HINT ? "No hints here." : NULL;
}

static const LevelKind strict_kind = {&coached_flow, .refusal = refusal};

static bool open_board(Round *round, Phrase *error) {
    (void)error;
    graded_set_up(
        round, (GradedPuzzle){grading_at(round->profile->store.games, 0), 1, round->level.number});
    return true;
}

static bool next(const Round *round, Level *level);

static Level strict_level(int32_t number) {
    static const Series series = {next, .farewell = "That is all."};
    return (Level){&strict_kind, lasting(phrase("strict-%d", number)), open_board, &series,
                   .number = number};
}

static bool next(const Round *round, Level *level) {
    *level = strict_level(round->level.number + 1);
    return level->number <= SERIES_LENGTH;
}

static const Page strict_page;

static int32_t *hidden_count(App *app) {
    return app_memory(app, &strict_page, sizeof(int32_t), NULL);
}

static WordedEntry level_item(Entry entry) {
    return plain_item(strict_level(entry.number).name, "", "");
}

static void begin_level(Entry entry) {
    game_open_level(entry.app, strict_level(entry.number));
}

static void hide(Entry entry, int32_t change) {
    *hidden_count(entry.app) += change;
}

static void fill(OpenPage *menu) {
    static const EntryKind level_entry = {level_item, .choose = begin_level};
    static const EntryKind hide_entry = {.label = "Hide", .detail = "", .adjust = hide};
    for (int32_t number = 1 + *hidden_count(menu->app); number <= SERIES_LENGTH; number++) {
        menu_add(menu, &level_entry, number);
    }
    menu_add(menu, &hide_entry, 0);
}

static const Page strict_page = {"Strict", "No hints.", .fill = fill};

static Driver *start_on_the_page(void) {
    Driver *driver = start_menu();
    page_open(&driver->app, &strict_page, 0);
    resize(driver, 80, 24);
    return driver;
}

START_TEST(a_setting_changes_its_list_and_stays_selected) {
    Driver *driver = start_on_the_page();
    choose(driver, "Hide");
    ASSERT_LACKS(driver, "strict-1");
    ck_assert(driver->view->menu.count == 2 && is_selected(driver, "Hide"));
    act(driver, ACTION_LEFT);
    ASSERT_SHOWS(driver, "strict-1");
    ck_assert(driver->view->menu.count == 3 && is_selected(driver, "Hide"));
    act(driver, ACTION_LEAVE);
    ck_assert(is_on_page(driver, "parity"));
    stop(driver);
}
END_TEST

START_TEST(a_kind_refuses_leads_on_and_ends_its_series) {
    Driver *driver = start_on_the_page();
    choose(driver, "strict-1");
    act(driver, ACTION_HINT);
    ck_assert(notices(driver, "No hints here.") && !offers(driver, ACTION_HINT));
    act(driver, ACTION_COACH);
    ck_assert(notices(driver, "no coach"));
    for (int32_t number = 1; number <= SERIES_LENGTH; number++) {
        ASSERT_SHOWS(driver, phrase("strict-%d", number));
        solve(driver);
        ASSERT_SHOWS(driver, "Enter go on");
        act(driver, ACTION_CONFIRM);
    }
    ck_assert(is_on_page(driver, "Strict") && notices(driver, "That is all."));
    stop(driver);
}
END_TEST

START_TEST(a_name_gets_the_error_of_the_sort_that_it_was_meant_for) {
    static const char *const cases[][2] = {{"trap-9", "such as trap-2-481"},
                                           {"maze-g11-1", "such as maze-g7-481 (1 to 10"},
                                           {"maze-4-1", "such as maze-2-481"},
                                           {"daily-2026-13-01", "or daily-2026-12-25"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Phrase error = "";
        Level level;
        ck_assert(!level_find(source_profile(), cases[i][0], &level, &error));
        ASSERT_HAS(error, phrase("unknown puzzle '%s'", cases[i][0]));
        ASSERT_HAS(error, cases[i][1]);
    }
}
END_TEST

TEST_GROUP(additions, a_setting_changes_its_list_and_stays_selected,
           a_kind_refuses_leads_on_and_ends_its_series,
           a_name_gets_the_error_of_the_sort_that_it_was_meant_for)

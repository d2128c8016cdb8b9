/* A page and a kind of level that are defined here, with as little as the tables allow. */
#include "app/driver.h"

#include "levels/coached.h"
#include "levels/list.h"
#include "levels/puzzle_board.h"
#include "levels/puzzle_name.h"

enum { SERIES_LENGTH = 2 };

static const LevelKind strict_kind;

static Level strict_level(int32_t number) {
    return (Level){&strict_kind, lasting(phrase("strict-%d", number)), number};
}

static bool find(Profile *profile, const char *name, Level *level, Phrase *error) {
    (void)profile;
    *level = strict_level(1);
    return strcmp(name, level->name) == 0 ||
           (strncmp(name, "strict", strlen("strict")) == 0 && fail(error, "too strict"));
}

static bool open_board(Round *round, Phrase *error) {
    const Puzzle puzzle = puzzle_featured(round->profile->store.games, 0);
    const int32_t number = round->level.number;
    (void)error;
    puzzle_board_set_up(round, puzzle.type, SIDE_FIRST, number, puzzle.kind->make(1, number, 0));
    return true;
}

static const char *refusal(Action action) {
    return action == ACTION_HINT ? "No hints here." : NULL;
}

static bool next(const Round *round, Level *level) {
    *level = strict_level(round->level.number + 1);
    return level->number <= SERIES_LENGTH;
}

static const LevelKind strict_kind = {&coached_rules, .refusal = refusal,
                                      .find = find,   .open = open_board,
                                      .next = next,   .farewell = "That is all."};

static const Page strict_page;

static int32_t *hidden_count(App *app) {
    return app_pocket(app, &strict_page, sizeof(int32_t), NULL);
}

static Item level_item(Entry entry) {
    return plain_item(strict_level(entry.number).name, "", "");
}

static void begin_level(Entry entry) {
    app_begin_level(entry.app, strict_level(entry.number));
}

static void hide(Entry entry, int32_t change) {
    *hidden_count(entry.app) += change;
}

static void fill(Visit visit) {
    static const EntryKind level_entry = {level_item, .choose = begin_level};
    static const EntryKind hide_entry = {.label = "Hide", .detail = "", .adjust = hide};
    for (int32_t number = 1 + *hidden_count(visit.app); number <= SERIES_LENGTH; number++) {
        app_add_entry(visit.app, &level_entry, number);
    }
    app_add_entry(visit.app, &hide_entry, 0);
}

static const Page strict_page = {"Strict", "No hints.", .fill = fill};

static Driver *start_on_the_page(void) {
    Driver *driver = start_menu();
    app_open(&driver->app, &strict_page, 0);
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
    act(driver, ACTION_REVIEW);
    ck_assert(notices(driver, "nothing to review"));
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

START_TEST(a_name_gets_the_error_of_the_kind_that_it_was_meant_for) {
    const LevelKind *kinds[16] = {&strict_kind};
    Profile *profile = source_profile();
    Phrase error = "";
    Level level;
    memcpy(kinds + 1, all_level_kinds.kinds, (size_t)all_level_kinds.count * sizeof(LevelKind *));
    profile->kinds = (KindList){kinds, all_level_kinds.count + 1};
    ck_assert(level_find(profile, "strict-1", &level, &error) && level.kind == &strict_kind);
    ck_assert(!level_find(profile, "strict-9", &level, &error));
    ASSERT_HAS(error, "too strict");
    ck_assert(!level_find(profile, "trap-9", &level, &error));
    ASSERT_HAS(error, "unknown puzzle 'trap-9'");
    profile->kinds = all_level_kinds;
}
END_TEST

TEST_GROUP(additions, a_setting_changes_its_list_and_stays_selected,
           a_kind_refuses_leads_on_and_ends_its_series,
           a_name_gets_the_error_of_the_kind_that_it_was_meant_for)

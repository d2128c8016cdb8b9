/* The keys that each situation offers, and what its prompt asks for. */
#include "app/driver.h"

#include "model/keymap.h"

#define ALICE "game coloring\nsize 2\nplayer alice human\nplayer bob greedy"
#define BOB "game coloring\nsize 2\nplayer alice stubborn\nplayer bob human"
#define KINGS "game kings\nstart 0 0 5 0\nplayer black perfect\nplayer white "
#define STUDY "game maze\nfen 8/k7/3p4/p2P1p2/P2P1P2/8/8/K7"

/* The first key of each offer, in order. */
static const char *offered_keys(const Driver *driver) {
    Text list = {0};
    for (int32_t i = 0; i < driver->view->story.offer_count; i++) {
        const Offer *offer = &driver->view->story.offers[i];
        ck_assert_str_ne(offer->label, "");
        text_add_item(&list, " ",
                      key_label(action_binding(driver->view->keys, offer->action)->keys[0]));
    }
    return text_to_phrase(&list);
}

START_TEST(each_situation_offers_the_keys_that_work_in_it) {
    static const struct {
        Driver *(*start)(const char *what);
        const char *what, *keys, *offered;
    } cases[] = {
        {start_record, ALICE, "", "1 f i , o a / Esc"},
        {start_record, ALICE, "2ii", "Enter 1 f , o a / Esc"},
        {start_record, ALICE, "2211", "Enter v , Esc"},
        {start_record, ALICE, "2212v", "r [ Space arrows t < , a Esc"},
        {start_record, ALICE, "2212v,", "[ Space arrows t < , a Esc"},
        {start_record, BOB, "", "1 arrows i , a / Esc"},
        {start_record, KINGS "human", "", "i , a / Esc"},
        {start_record, KINGS "perfect", ":go 99\r", "Enter r v Space arrows t < , a Esc"},
        {start_level, "not-twice", "", "1 arrows e i , x a Esc"},
        {start_level, "not-twice", "l", "Enter 1 arrows e i , x a Esc"},
        {start_level, "catch-a-slip", "1", "Enter e d x a Esc"},
        {start_level, "catch-a-slip", "2", "Enter 1 e i , x a Esc"},
        {start_level, "catch-a-slip", "222", "Enter r Esc"},
        {start_level, "rung-5", "", "1 f i , x a / Esc"},
        {start_level, "bob-2", "", "1 arrows i , a / Esc"},
        {start_level, "bob-1", "11", "Enter r , Esc"},
        {start_level, "chapel", "", "e p i , x a Esc"},
        {start_level, "chapel", "e", "p , Esc"},
        {start_level, "chapel", "p", "1 arrows p"},
        {start_level, "rung-5", "v", "Space arrows t < , a Esc"},
        {start_level, "rung-5", "111111111", "Enter v , x Esc"},
        {start_replay, "odd-gap", " ", "Space arrows t < , v a Esc"},
        {start_replay, "odd-gap", "v", "Space arrows t < , a Esc"},
        {start_replay, "odd-gap", "", "Enter v f Space arrows t < , a Esc"},
        {start_replay, "greedy-trapped", "", "Enter v Space arrows t < , Esc"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        sandbox_enter();
        Driver *driver = cases[i].start(cases[i].what);
        keys(driver, cases[i].keys);
        await_rest(driver);
        ck_assert_msg(strcmp(offered_keys(driver), cases[i].offered) == 0, "case %d offers %s", i,
                      offered_keys(driver));
        stop(driver);
    }
    Driver *driver = start_menu();
    ck_assert_str_eq(offered_keys(driver), "Enter arrows q");
    choose(driver, "Progress and library");
    ck_assert_str_eq(offered_keys(driver), "Enter arrows Esc q");
    stop(driver);
    driver = start_rush(1);
    ck_assert_str_eq(offered_keys(driver), "1 arrows Esc");
    solve(driver);
    ck_assert_str_eq(offered_keys(driver), "Enter Esc");
    stop(driver);
}
END_TEST

START_TEST(the_prompt_names_what_can_be_typed) {
    static const char *const cases[][2] = {
        {ALICE, "Color"},
        {BOB, "Color row column"},
        {KINGS "human", "Step to x y"},
        {KINGS "perfect", "Turn, or x y"},
        {STUDY, "Step to, as b1"},
        {STUDY "\nplayer white perfect\nplayer black perfect", "Turn, or square"},
        {BOB "\nplayer bob greedy", "Turn, or row column"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Driver *driver = start_record(cases[i][0]);
        ck_assert_ptr_null(driver->view->prompt);
        key(driver, ':');
        ck_assert_str_eq(driver->view->prompt, cases[i][1]);
        stop(driver);
    }
}
END_TEST

START_TEST(only_the_analysis_has_a_legend) {
    static const char *const cases[][3] = {{ALICE, "2@", "safe for Bob"},
                                           {BOB, "@", "safe for Bob"},
                                           {KINGS "human", "l@", "a winning step"},
                                           {STUDY, "", "the kings on"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Driver *driver = start_record(cases[i][0]);
        keys(driver, cases[i][1]);
        ck_assert_int_eq(driver->view->play.legend.count, 0);
        act(driver, ACTION_ANALYSIS);
        ASSERT_SHOWS(driver, cases[i][2]);
        stop(driver);
    }
}
END_TEST

START_TEST(the_help_is_one_page_with_the_keys_of_this_screen) {
    static const struct {
        Driver *(*start)(const char *what);
        const char *what, *keys, *listed, *left_out;
    } cases[] = {
        {start_record, ALICE, "", "ban a color", "move diagonally"},
        {start_record, ALICE, "", "quiet turns", "play or pause"},
        {start_record, BOB, "@", "move diagonally", " pan "},
        {start_record, "game coloring\nsize 99\nban 1", "", " pan ", "take over"},
        {start_record, "game kings\nstart 0 0 999 0", "", "numeric keypad", "leave a level"},
        {start_record, "game kings\nstart 0 0 999 0\nplayer white perfect\nplayer black perfect",
         "", "keep a game", "numeric keypad"},
        {start_record, BOB, "@", "give up this game", "a rematch"},
        {start_level, "bob-2", "", "give up this game", "leave a level"},
        {start_record, "game maze\nrow W..*\nrow ...B", "", "give up this game", "quiet turns"},
        {start_level, "narrow-gate", "", "leave a level", "review the game"},
        {start_replay, "odd-gap", "", "slower, faster", "turning point"},
        {start_replay, "odd-gap", "v", "turning point", "keep a game"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        sandbox_enter();
        Driver *driver = cases[i].start(cases[i].what);
        keys(driver, phrase("%s?", cases[i].keys));
        ASSERT_SHOWS(driver, cases[i].listed);
        ASSERT_LACKS(driver, cases[i].left_out);
        ck_assert_msg(driver->display.pager.last_top == 0, "%s", screen_text(driver));
        stop(driver);
    }
    Driver *driver = start_menu();
    keys(driver, "?");
    ASSERT_SHOWS(driver, "quit");
    ASSERT_LACKS(driver, "hint");
    stop(driver);
}
END_TEST

TEST_GROUP(offers, each_situation_offers_the_keys_that_work_in_it,
           the_prompt_names_what_can_be_typed, only_the_analysis_has_a_legend,
           the_help_is_one_page_with_the_keys_of_this_screen)

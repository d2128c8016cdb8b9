/* What a level's stars mean: what costs them, and how a twin wins them back. */
#include "app/driver.h"

#include "levels/graded_name.h"
#include "levels/ideas.h"
#include "levels/sources/twin.h"
#include "levels/stars.h"

static StarSet stars_of(Driver *driver, const char *name) {
    Level level;
    ck_assert(level_find(&driver->app.profile, name, &level, NULL));
    return level_stars(&driver->app.profile, &level);
}

static void be_shown_a_wrong_move(Driver *driver) {
    blunder(driver);
    act(driver, ACTION_CONFIRM);
}

static void undo_a_wrong_move(Driver *driver) {
    go_wrong(driver);
    act(driver, ACTION_UNDO);
}

static void take_a_nudge(Driver *driver) {
    act(driver, ACTION_HINT);
}

static void take_the_answer(Driver *driver) {
    keys(driver, "ii");
}

static void see_the_analysis(Driver *driver) {
    act(driver, ACTION_ANALYSIS);
}

static void undo_a_good_move(Driver *driver) {
    play_best(driver, 1);
    act(driver, ACTION_UNDO);
}

static void finish(Driver *driver) {
    for (solve(driver); play_way_on(driver->play).step == NEXT_STAGE; solve(driver)) {
        act(driver, ACTION_CONFIRM);
    }
}

static const struct {
    void (*spoil)(Driver *driver);
    StarSet stars;
    const char *praise, *cost;
} spoilers[] = {{be_shown_a_wrong_move, 0, "after a wrong move", "After a wrong move"},
                {undo_a_wrong_move, 0, "after a wrong move", "After a wrong move"},
                {take_a_nudge, STAR_WON, "with help", "With a hint"},
                {take_the_answer, 0, "with help", "seen the answer"},
                {see_the_analysis, 0, "with help", "seen the answer"},
                {undo_a_good_move, STAR_WON, "with help", "taken back"}};

/* With the program ended in between, and on the first of several boards too. */
START_TEST(typing_an_answer_back_earns_nothing_but_a_twin_earns_all) {
    static const char *const names[] = {"mousetrap", "chapel", "trap-2-7"};
    for (int32_t i = 0; i < COUNT_OF(spoilers) * COUNT_OF(names); i++) {
        const char *name = names[i % COUNT_OF(names)];
        const int32_t how = i / COUNT_OF(names);
        sandbox_enter();
        Driver *driver = start_level(name);
        spoilers[how].spoil(driver);
        stop(driver);
        driver = start_level(name);
        finish(driver);
        ck_assert_int_eq(stars_of(driver, name), spoilers[how].stars);
        ck_assert(paragraph(driver, STYLE_WON) == NULL && says(driver, spoilers[how].praise));
        ck_assert(says(driver, spoilers[how].cost) && !offers(driver, ACTION_RETRY));
        act(driver, ACTION_RETRY);
        ck_assert(offers(driver, ACTION_TWIN));
        finish(driver);
        ck_assert(says(driver, "Solved again.") && stars_of(driver, name) == spoilers[how].stars);
        act(driver, ACTION_TWIN);
        ASSERT_HAS(driver->view->story.title, "Twin of ");
        finish(driver);
        ck_assert(paragraph(driver, STYLE_WON) != NULL &&
                  stars_of(driver, name) == ALL_THREE_STARS);
        ck_assert(says(driver, stars_row(ALL_THREE_STARS)) && !offers(driver, ACTION_TWIN));
        stop(driver);
    }
}
END_TEST

START_TEST(a_twin_counts_only_at_the_first_try_and_there_is_always_another) {
    for (int32_t how = 0; how < COUNT_OF(spoilers); how++) {
        sandbox_enter();
        Driver *driver = start_level("mousetrap");
        blunder(driver);
        act(driver, ACTION_TWIN);
        const char *first = driver->play->round->level.name;
        spoilers[how].spoil(driver);
        solve(driver);
        ck_assert(says(driver, "only at the first try"));
        act(driver, ACTION_RETRY);
        solve(driver);
        ck_assert_int_eq(stars_of(driver, "mousetrap"), 0);
        act(driver, ACTION_TWIN);
        ck_assert_str_ne(driver->play->round->level.name, first);
        solve(driver);
        ck_assert_int_eq(stars_of(driver, "mousetrap"), ALL_THREE_STARS);
        act(driver, ACTION_CONFIRM);
        ck_assert_str_eq(driver->play->round->level.name, "ace-in-hand");
        stop(driver);
    }
}
END_TEST

START_TEST(stars_that_were_earned_stay_and_need_no_twin) {
    file_put(STATE "progress", "parity progress 2\nfastest lesson chapel\nlesson mousetrap\n");
    Driver *driver = start_level("chapel");
    be_shown_a_wrong_move(driver);
    solve(driver);
    ck_assert_str_eq(paragraph(driver, STYLE_STAR), stars_row(ALL_THREE_STARS));
    act(driver, ACTION_TWIN);
    ck_assert(notices(driver, "twin wins back") && !offers(driver, ACTION_TWIN));
    stop(driver);
    driver = start_level("mousetrap");
    see_the_analysis(driver);
    solve(driver);
    ck_assert(stars_of(driver, "mousetrap") == FIRST_TWO_STARS && offers(driver, ACTION_TWIN));
    stop(driver);
}
END_TEST

START_TEST(a_level_that_was_won_for_no_star_is_passed) {
    Driver *driver = start_level("chase-1-1");
    take_the_answer(driver);
    solve(driver);
    act(driver, ACTION_CONFIRM);
    ck_assert_str_eq(driver->play->round->level.name, "chase-1-2");
    stop(driver);
    driver = start_level("conflicts");
    take_the_answer(driver);
    solve(driver);
    act(driver, ACTION_LEAVE);
    choose(driver, "Campaign");
    ck_assert(is_selected(driver, "Next: Trapping"));
    choose(driver, "3-Coloring: First");
    ck_assert_str_eq(driver->view->menu.items[0].value, "won, no stars");
    stop(driver);
}
END_TEST

static void assert_twin_suits(const char *name) {
    Profile *profile = source_profile();
    Round model = open_round(name, 0);
    const int32_t last = model.attempt.further_stages;
    round_free(&model);
    model = open_round(name, last);
    Level level;
    if (model.attempt.rung == 0) {
        ck_assert(twin_level(&model, &level, NULL));
        Round twin = open_round(level.name, 0);
        const Variant *variant = model.game.variant;
        const Grading *grading =
            variant != NULL ? variant->twin_grading : model.game.setup.type->grading;
        ck_assert(twin.game.setup.type == model.game.setup.type);
        ck_assert(!starts_equal(&twin.game.start, &model.game.start));
        ck_assert(round_solver(&twin) == round_solver(&model));
        const Result best = model.asks_for_draw ? RESULT_DRAW : win_for(round_solver(&twin));
        ck_assert_msg(oracle_result(&twin.game) == best, "%s", level.name);
        if (grading != NULL && best == RESULT_FIRST_WINS) {
            const int32_t taught =
                idea_by_name(grading, campaign_chapter_of(&profile->campaign, name));
            const int32_t grade = grading->twin_grade(&model.game);
            const int32_t twin_grade =
                taught == 0 ? grade : grades_nearest(grading->grades[taught], grade);
            Start wanted = grading->make(twin_grade, (uint64_t)level.number);
            ck_assert(starts_equal(&twin.game.start, &wanted) &&
                      grading->is_flawless(twin_grade, (uint64_t)level.number));
            start_free(&wanted);

            ck_assert(taught == 0 || taught == grade_idea_for(grading->grades, grading->idea_count,
                                                              twin_grade, (uint64_t)level.number));
        }
        round_free(&twin);
    }
    round_free(&model);
}

START_TEST(every_level_has_a_twin_of_its_side_its_grade_and_its_idea) {
    static const char *const puzzles[] = {"trap-3-1",  "repair-2-1", "break-1-1", "hold-2-1",
                                          "chase-2-1", "maze-3-5",   "maze-g5-1", "daily"};
    Strings paths = {0};
    list_levels(&paths);
    for (int32_t i = 0; i < paths.count; i += 5 / sample_size(5)) {
        assert_twin_suits(store_name(paths.items[i]));
    }
    for (int32_t i = 0; i < COUNT_OF(puzzles); i++) {
        assert_twin_suits(puzzles[i]);
    }
    strings_free(&paths);
    Level level;
    ck_assert(!level_find(source_profile(), "rung-3-twin-1", &level, NULL));
    ck_assert(!level_find(source_profile(), "ruins-twin-1-twin-1", &level, NULL));
}
END_TEST

TEST_GROUP(stars, typing_an_answer_back_earns_nothing_but_a_twin_earns_all,
           a_twin_counts_only_at_the_first_try_and_there_is_always_another,
           stars_that_were_earned_stay_and_need_no_twin, a_level_that_was_won_for_no_star_is_passed,
           every_level_has_a_twin_of_its_side_its_grade_and_its_idea)

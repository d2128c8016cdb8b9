/* The stack of screens, and what Enter offers on them. */
#include "app/driver.h"

#include "app/editor_driver.h"
#include "app/help.h"
#include "base/clock.h"
#include "base/random.h"
#include "games/list.h"
#include "levels/sources/daily.h"
#include "model/record_write.h"
#include "model/words.h"
#include "support/games.h"
#include "support/sandbox.h"
#include "ui/frame.h"

/* A screen with as little as the table allows: it shows a copy of a game, one move on. */
static void describe_glimpse(Screen *screen, View *view) {
    view->story.title = "Glimpse";
    story_say(&view->story, STYLE_STRONG, words_last_move(screen->state));
    story_offer(&view->story, ACTION_LEFT, 1, "leaf through");
    story_offer(&view->story, ACTION_OWN, 1, "look closer");
    view_show_scene(view, (Scene){screen->state, .viewer = ROLE_NONE});
}

static bool act_in_glimpse(Screen *screen, Action action) {
    if (action == ACTION_OWN) {
        app_tell(screen->app, "Squinting.");
    }
    return action == ACTION_OWN;
}

static void close_glimpse(Screen *screen) {
    game_free(screen->state);
}

static const Game *open_glimpse(Driver *driver) {
    static const Binding squint = {{'s'}, "squint", .help = "squint"};
    static const ScreenType glimpse = {describe_glimpse, act_in_glimpse, .keys = {&squint, 1},
                                       .close = close_glimpse};
    Game *copy = app_push(&driver->app, &glimpse, sizeof(Game))->state;
    *copy = game_copy(driver->game);
    game_play(copy, game_best_move(copy));
    return copy;
}

START_TEST(a_new_screen_works_in_line_mode) {
    Driver *driver = start_level("first-flag");
    open_glimpse(driver);
    driver->app.profile.on_display = false;
    const char *said = converse(&driver->app, "squint\ns\nback\n");
    ASSERT_HAS(said, "\nGlimpse.\n");
    ASSERT_HAS(said, "\nType left, right (leaf through), squint (look closer), back, look, help or "
                     "quit.\nSquinting.\nSquinting.\n");
    ASSERT_HAS(said, "You are White");
    stop(driver);
}
END_TEST

START_TEST(a_screen_needs_only_to_describe_itself) {
    Driver *driver = start_level("first-flag");
    const Game *copy = open_glimpse(driver);
    display_compose(&driver->display, driver->size, driver->now);
    ASSERT_SHOWS(driver, "Glimpse");
    ck_assert(says(driver, "White step") && driver->view->play.scene.game == copy);
    ck_assert(control_act(&driver->app, ACTION_HINT) == ACTION_HINT &&
              !control_prepare(&driver->app));
    control_click(&driver->app, (Click){CLICK_SQUARE, .square = {1, 1}});
    control_submit(&driver->app, "5 2");
    ASSERT_HAS(text_string(&driver->app.notice), "Unknown command '5 2'");
    Text help = {0};
    help_write_keys(&driver->app, driver->view, false, &help);
    ck_assert(strstr(help.bytes, "back, quit") != NULL && strstr(help.bytes, "zoom in") != NULL &&
              strstr(help.bytes, "hint") == NULL && strstr(help.bytes, "pan") == NULL);
    ASSERT_HAS(help.bytes, "\tleaf through\n");
    ck_assert(driver->view->play.scene.board_is_shown);
    text_free(&help);
    key(driver, PRESS_ESCAPE);
    ck_assert(driver->game->ply == 0 && driver->view->play.scene.awaits_move);
    stop(driver);
}
END_TEST

START_TEST(escape_from_an_edited_copy_returns_to_its_level) {
    Driver *driver = start_level("ruins");
    play_best(driver, 2);
    keys(driver, "gy\r");
    edit(driver, "1\r"); /* and from the tryout of the copy, and its what-if board, in turn */
    ck_assert(driver->play != NULL && driver->game->ply == 0);
    await_rest(driver);
    keys(driver, "e");
    ck_assert_str_eq(driver->view->story.title, "What if");
    keys(driver, "\033\033");
    ck_assert(is_on_page(driver, "Editor"));
    type_line(driver, "parity1-0624ckknvrgapbmw8r"); /* which takes that editor's place */
    key(driver, PRESS_ESCAPE);
    ck_assert_str_eq(driver->play->round->level.name, "ruins");
    ck_assert_int_eq(driver->game->ply, 4);
    solve(driver);
    ck_assert(says(driver, "gives no stars"));
    key(driver, PRESS_ESCAPE);
    ck_assert(is_on_page(driver, "parity"));
    stop(driver);
}
END_TEST

START_TEST(a_watched_game_waits_under_the_editor) {
    Driver *driver = start_replay("maze-run");
    pass_seconds(driver, 0.1);
    const int32_t ply = driver->game->ply;
    keys(driver, "g");
    pass_seconds(driver, 60);
    key(driver, PRESS_ESCAPE);
    pass_seconds(driver, 60);
    ck_assert(driver->game->ply == ply && !driver->view->play.running);
    stop(driver);
}
END_TEST

static const char *label_of_enter(const Driver *driver) {
    const Story *story = &driver->view->story;
    return story->offer_count > 0 && story->offers[0].action == ACTION_CONFIRM
               ? story->offers[0].label
               : "";
}

/* Returns the label, once it has been held to its word. */
static const char *press_enter_and_check(Driver *driver) {
    const char *label = lasting(label_of_enter(driver));
    const int32_t ply = driver->game->ply;
    const int32_t board = driver->view->board_number;
    const Move hinted = driver->play->aids.hint.move;
    REQUIRE(!says(driver, "Press Enter to see") || strcmp(label, "play it out") == 0);
    REQUIRE(!says(driver, "Enter to try that turn") || strcmp(label, "try again") == 0);
    act(driver, ACTION_CONFIRM);
    if (strcmp(label, "play it out") == 0) {
        REQUIRE(game_over(driver->game) &&
                role_wins(setup_role(&driver->game->setup), driver->game->result));
    } else if (strcmp(label, "try again") == 0) {
        REQUIRE(driver->game->ply < ply &&
                oracle_leader(driver->game) == game_to_move(driver->game));
    } else if (strcmp(label, "play the hint") == 0) {
        const Move made = driver->game->moves[ply];
        REQUIRE(made.x == hinted.x && made.y == hinted.y && made.number == hinted.number);
    } else {
        REQUIRE(*label == '\0' ? driver->game->ply == ply
                               : driver->view->board_number != board || driver->game->ply != ply ||
                                     driver->game->plays_on);
    }
    return label;
}

START_TEST(enter_does_what_its_label_and_its_sentence_say) {
    static const char *const games[] = {
        "game coloring\nsize 4\nplayer alice human\nplayer bob sly\nseed %d",
        "game coloring\nsize 4\nplayer alice human\nplayer bob wary\nseed %d",
        "game chase\nrow #.1.\nrow 1...\nrow ..3#\nplayer alice human\nplayer bob perfect\nseed "
        "%d"};
    Random random = {34};
    Strings labels = {0};
    for (int32_t seed = 0; seed < sample_size(18); seed++) {
        sandbox_enter();
        const char *lines = games[seed % COUNT_OF(games)];
        Driver *driver = start_record(phrase("%.*s%d", (int)strlen(lines) - 2, lines, seed));
        resize(driver, LEAST_WIDTH, LEAST_HEIGHT); /* quicker to draw */
        for (int32_t turn = 0; turn < 30; turn++) {
            key(driver, "123123ih"[random_below(&random, 8)]);
            keys(driver, random_below(&random, 4) == 0 ? "i" : "");
            await_rest(driver);
            if (random_below(&random, 2) == 0) {
                strings_add(&labels, press_enter_and_check(driver));
            }
        }
        stop(driver);
    }
    ck_assert(strings_have(&labels, "play it out") && strings_have(&labels, "try again") &&
              strings_have(&labels, "play the hint") && strings_have(&labels, "rematch"));
    strings_free(&labels);
}
END_TEST

/* As release 2.0 left it, after the first move. */
static const char *leave_frozen_daily_half_done(int32_t day) {
    const char *name = lasting(phrase("maze-2-%d", FIRST_DAILY_NUMBER + day));
    Game game = open_level(name);
    game_play(&game, game_computer_move(&game));
    game_play(&game, game_computer_move(&game));
    Text record = {0};
    record_write(&game, &(Attempt){0}, &record);
    file_put(phrase(STATE "levels/%s.parity", name), record.bytes);
    text_free(&record);
    game_free(&game);
    return name;
}

START_TEST(a_daily_puzzle_that_a_release_left_half_done_goes_on_and_counts) {
    const int32_t today = clock_today();
    for (int32_t way = 0; way < 2; way++) {
        sandbox_enter();
        file_put(STATE "progress", phrase("parity progress 1\ndaily %s\n", day_name(today - 1)));
        const char *yesterdays = leave_frozen_daily_half_done(today - 1);
        const char *name = leave_frozen_daily_half_done(today);
        Driver *driver = start_level(way == 0 ? "daily" : name);
        ck_assert(strcmp(driver->play->round->level.name, name) == 0 && driver->game->ply == 2);
        solve(driver);
        ck_assert(says(driver, "★★★") && !says(driver, "To paste"));
        ck_assert_int_eq(progress_streak(&driver->app.profile.progress, today), 2);
        stop(driver);
        driver = start_level("daily");
        ck_assert_str_eq(driver->play->round->level.name,
                         graded_name(daily_puzzle(all_games, today)));
        stop(driver);
        driver = start_level(phrase("daily-%s", day_name(today - 1)));
        ck_assert(strcmp(driver->play->round->level.name, yesterdays) == 0 &&
                  driver->game->ply == 2);
        ck_assert_int_eq(driver->play->round->level.streak_day, 0);
        stop(driver);
    }
}
END_TEST

START_TEST(a_shown_win_outlasts_a_review_but_not_a_change_of_sides) {
    Driver *driver = start_record("game coloring\nsize 3\nplayer alice human\nplayer bob greedy");
    for (int32_t turn = 0; !says(driver, "Press Enter"); turn++) {
        ck_assert_int_lt(turn, 8);
        key(driver, "13213333"[turn]);
        await_rest(driver);
    }
    keys(driver, "v\033");
    ck_assert_str_eq(label_of_enter(driver), "play it out");
    keys(driver, "v");
    act(driver, ACTION_LAST);
    act(driver, ACTION_TAKE_OTHER);
    await_rest(driver);
    ck_assert(setup_role(&driver->game->setup) == ROLE_SECOND && !says(driver, "found the way"));
    ck_assert_str_eq(label_of_enter(driver), "");
    stop(driver);
}
END_TEST

START_TEST(a_first_solution_of_a_board_that_the_editor_has_shown_is_no_second_one) {
    file_put("walk.txt", "W.*#B\n...#.\n");
    stop(start_editor(NULL, "walk.txt"));
    for (int32_t times = 0; times < 2; times++) {
        Driver *driver = start_level("walk.txt");
        solve(driver);
        ck_assert(says(driver, times == 0 ? "Solved, with help." : "Solved again."));
        stop(driver);
    }
}
END_TEST

START_TEST(a_review_that_began_at_the_start_returns_there) {
    Driver *driver = start_record("game coloring\nsize 3\nban 1 put 2 1 1 ban 1 put 3 1 3\nat 0");
    keys(driver, "v..");
    ck_assert_int_gt(driver->game->ply, 0);
    key(driver, PRESS_ESCAPE);
    ck_assert(driver->game->ply == 0 && driver->game->count == 4);
    stop(driver);
}
END_TEST

START_TEST(the_next_level_tells_what_has_become_of_its_attempt) {
    file_put(STATE "levels/trap-1-2.parity", "parity record 1\ngame coloring\nsize 2\nban 1\n");
    Driver *driver = start_level("trap-1-1");
    act(driver, ACTION_SKIP);
    ck_assert(notices(driver, "This level has changed."));
    act(driver, ACTION_SKIP);
    ck_assert(!says(driver, "has changed"));
    stop(driver);
}
END_TEST

TEST_GROUP(screens, a_new_screen_works_in_line_mode, a_screen_needs_only_to_describe_itself,
           escape_from_an_edited_copy_returns_to_its_level, a_watched_game_waits_under_the_editor,
           enter_does_what_its_label_and_its_sentence_say,
           a_daily_puzzle_that_a_release_left_half_done_goes_on_and_counts,
           a_shown_win_outlasts_a_review_but_not_a_change_of_sides,
           a_first_solution_of_a_board_that_the_editor_has_shown_is_no_second_one,
           a_review_that_began_at_the_start_returns_there,
           the_next_level_tells_what_has_become_of_its_attempt)

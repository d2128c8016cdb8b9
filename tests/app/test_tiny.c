/* A game defined here gets everything that the shipped ones have. */
#include "app/driver.h"

#include "app/pages/first.h"
#include "app/play/game_screen.h"
#include "app/tiny.h"
#include "games/list.h"
#include "levels/kinds/rush.h"
#include "levels/sources/daily.h"
#include "model/record_write.h"
#include "support/games.h"
#include "support/sandbox.h"

static const GameList games = {(const GameType *const[]){&sticks_type}, 1};

START_TEST(it_has_history_records_and_review) {
    Phrase error = "";
    Game game;
    TurningPoints review = {0};
    Text written = {0};
    /* From 6, taking 1 throws the win away, and so does taking 2 from 5. */
    file_put(
        "game",
        "parity record 1\ngame sticks\npile 6\nseed 0\nleft 1\nright 2\nleft 3\nresult left\n");
    ck_assert_msg(record_load("game", games, RECORD_WHOLE, &game, NULL, &error), "%s", error);
    record_write(&game, &(Attempt){0}, &written);
    ck_assert_str_eq(written.bytes, file_get("game"));
    ck_assert(review_run(&review, &game) && review.count == 2);
    ck_assert(review.plies[0] == 1 && review.plies[1] == 2);

    game_seek(&game, 1);
    game_play(&game, game_computer_move(&game));
    ck_assert(game.count == 2 && game.end_ply == 0 && *(int64_t *)game.position == 4);
    review_free(&review);
    text_free(&written);
    game_free(&game);

    file_put("game", "parity record 1\ngame sticks\npile 2\nleft 3\n");
    ck_assert(!record_load("game", games, RECORD_WHOLE, &game, NULL, &error));
    ck_assert_str_eq(error, "game:4: there are not that many");
}
END_TEST

/* One run of line mode, from the menu. */
static const char *run_line_mode(const char *input) {
    static App app;
    app_init(&app, games, "parity", 1);
    page_open(&app, &first_page, 0);
    const char *said = converse(&app, input);
    app_free(&app);
    return said;
}

START_TEST(it_has_a_menu_line_mode_and_autosave) {
    const char *first = run_line_mode("1\n1\none\nundo\ntwo\nhelp\n");
    ASSERT_HAS(first, "1. Play Sticks");
    ASSERT_HAS(first, "Right took 1 stick.\nYour move, Left.\npile 8.");
    ASSERT_HAS(first, "Take 1 to 3.");
    ASSERT_HAS(file_get(only_record("unfinished").text),
               "left 1\nright 1\nat 0\nleft 2\nright 1\n");

    const char *second = run_line_mode("1\n3\nhint\nhint\nok\nreview\n");
    ASSERT_HAS(second, "1. Continue");
    ASSERT_HAS(second, "pile 7.");
    ASSERT_HAS(second, "You win!");
    ASSERT_HAS(second, "no move changed the result");
    ASSERT_HAS(file_get(only_record("library").text), "left 3\nright 1\nleft 3\n");
}
END_TEST

/* The shipped games, and this one after them. */
static GameList with_shipped_games(void) {
    static const GameType *types[16];
    memcpy(types, all_games.types, (size_t)all_games.count * sizeof(const GameType *));
    types[all_games.count] = &sticks_type;
    return (GameList){types, all_games.count + 1};
}

static void assert_no_other_games_words(const Driver *driver) {
    static const char *const words[] = {"color", "Alice", "Bob", "ban ", " king", "White", "1 2 3"};
    for (int32_t i = 0; i < COUNT_OF(words); i++) {
        ASSERT_LACKS(driver, words[i]);
    }
}

START_TEST(it_plays_with_its_own_keys_and_words) {
    Driver *driver = start_menu_of(with_shipped_games());
    choose(driver, "Play Sticks");
    choose(driver, "Start");
    ASSERT_SHOWS(driver, "o w e take sticks");
    keys(driver, "1l\r");
    ck_assert(driver->game->count == 0 && notices(driver, "Take some sticks first."));
    assert_no_other_games_words(driver);
    keys(driver, "w");
    await_rest(driver);
    ck_assert(driver->game->moves[0].number == 2 && says(driver, "Right took 1 stick."));
    resize(driver, 80, 40);
    ASSERT_SHOWS(driver, "take 2");
    type_line(driver, "three");
    ck_assert_int_eq(driver->game->moves[2].number, 3);
    assert_no_other_games_words(driver);
    resize(driver, 80, 80);
    act(driver, ACTION_HELP);
    ASSERT_SHOWS(driver, "take that many sticks");
    ASSERT_LACKS(driver, "1 2 3");
    stop(driver);
}
END_TEST

START_TEST(its_puzzles_open_by_name_and_have_twins) {
    Driver *driver = start_menu_of(with_shipped_games());
    choose(driver, "Training");
    choose(driver, "By name");
    type_line(driver, "sticks-1-1");
    keys(driver, "e");
    solve(driver);
    ck_assert(says(driver, "This move lost"));
    assert_no_other_games_words(driver);
    keys(driver, "\rw");
    solve(driver);
    act(driver, ACTION_TWIN);
    assert_no_other_games_words(driver);
    solve(driver);
    ck_assert(progress_of(&driver->app.profile.progress, ACHIEVED_PUZZLE, "sticks-1-1") != 0);
    stop(driver);
}
END_TEST

START_TEST(it_changes_no_daily_puzzle_and_no_rush) {
    const GameType *types[16] = {&sticks_type};
    memcpy(types + 1, all_games.types, (size_t)all_games.count * sizeof(const GameType *));
    const GameList more = {types, all_games.count + 1};
    for (int32_t i = 0; i < 30; i++) {
        const Rush rush = {.seed = 5, .solved = i};
        ck_assert_str_eq(graded_name(daily_puzzle(more, 20800 + i)),
                         graded_name(daily_puzzle(all_games, 20800 + i)));
        ck_assert_str_eq(graded_name(rush_puzzle(&rush, more)),
                         graded_name(rush_puzzle(&rush, all_games)));
    }
}
END_TEST

/* In this variant, to take the last stick by itself is only a draw. */
// NOLINTNEXTLINE(misc-no-recursion)
static Result result_from(int64_t pile, Side to_move, int32_t last_taken) {
    Result best = pile == 0 && last_taken == 1 ? RESULT_DRAW : loss_for(to_move);
    for (int32_t taken = 1; taken <= 3 && taken <= pile; taken++) {
        const Result after = result_from(pile - taken, side_other(to_move), taken);
        best = result_is_worse(best, after, to_move) ? after : best;
    }
    return best;
}

static Result result_with_draws(const Game *game) {
    return result_from(*(int64_t *)game->position, game_to_move(game),
                       game->ply > 0 ? game->moves[game->ply - 1].number : 0);
}

static Move think_with_draws(const Game *game, int32_t player) {
    const int64_t pile = *(int64_t *)game->position;
    Move move = {.number = 1};
    (void)player;
    while (result_from(pile - move.number, side_other(game_to_move(game)), move.number) !=
           result_with_draws(game)) {
        move.number++;
    }
    return move;
}

static PuzzleBoard make_four(int32_t size, int32_t number, int32_t stage) {
    (void)size, (void)number, (void)stage;
    return (PuzzleBoard){sticks_type.starts.make(3, ROLE_FIRST), .task = ""};
}

START_TEST(a_draw_is_told_reviewed_stored_and_held) {
    static const FrozenGenerator four = {"four", SIDE_FIRST, make_four};
    static const FrozenPuzzles frozen = {&four, .count = 1};
    static GameType drawn;
    static const GameType *const types[] = {&drawn};
    drawn = sticks_type;
    drawn.best_result = result_with_draws;
    drawn.think = think_with_draws;
    Driver *driver = start_menu_of((GameList){types, 1});
    choose(driver, "Play Sticks");
    select_entry(driver, "Pile");
    keys(driver, "hhhhhhh");
    choose(driver, "Start");
    type_line(driver, "two"); /* three would have won */
    ck_assert(says(driver, "It is a draw.") && !says(driver, "wins") &&
              says(driver, "let the win go") && offers(driver, ACTION_CONFIRM));
    act(driver, ACTION_REVIEW);
    ck_assert(says(driver, "Turning point 1 of 1."));
    keys(driver, "\033\033\033");
    choose(driver, "Progress");
    choose(driver, "Library");
    ck_assert_str_eq(selected_item(driver)->value, "drawn");
    ck_assert_int_eq(selected_item(driver)->style, STYLE_PLAIN);
    Phrase error = "";
    Game game;
    file_put("game", phrase("%sresult left\n", file_get(only_record("library").text)));
    ck_assert(!record_load("game", (GameList){types, 1}, RECORD_WHOLE, &game, NULL, &error));
    ASSERT_HAS(error, "the moves give draw");

    /* From 4 a draw is the best there is, so it solves the level, and less is a wrong move. */
    drawn.frozen = &frozen;
    ck_assert(game_open_named(&driver->app, "four-1-0"));
    resize(driver, 80, 24);
    ASSERT_LACKS(driver, "can win");
    type_line(driver, "three");
    ck_assert(driver->game->result == RESULT_DRAW && says(driver, "Solved!"));
    act(driver, ACTION_RETRY);
    type_line(driver, "two");
    ck_assert(says(driver, "This move lost"));
    stop(driver);
}
END_TEST

TEST_GROUP(tiny, it_plays_with_its_own_keys_and_words, its_puzzles_open_by_name_and_have_twins,
           it_changes_no_daily_puzzle_and_no_rush, it_has_history_records_and_review,
           it_has_a_menu_line_mode_and_autosave, a_draw_is_told_reviewed_stored_and_held)

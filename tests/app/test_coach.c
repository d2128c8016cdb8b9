/* Alice's coach, against the search that knows only the rules. */
#include "app/driver.h"

#include "base/random.h"
#include "games/coloring/coloring.h"
#include "model/words.h"
#include "support/oracle.h"

#include <stdio.h>
#include <stdlib.h>

#define AGAINST(bob) "game coloring\nplayer alice human\nplayer bob " bob "\n"

/* Only a 3 fits row 1, column 2, and the greedy Bob puts it there if he may. */
#define SLIPPED AGAINST("greedy") "size 3\nban 3 put 1 1 1 ban 3 put 2 2 2"

typedef struct {
    int32_t lit, framed;
    Square cell, ends[2];
    ColorSet pencil;
} CoachMarks;

static CoachMarks marks_of(const Driver *driver) {
    const int32_t size = driver->game->geometry.rows;
    CoachMarks marks = {0};
    for (int32_t i = 0; i < size * size; i++) {
        const Square square = {i % size + 1, i / size + 1};
        const Tile tile = scene_tile(&driver->view->play.scene, square);
        if (tile.ground == STYLE_LIT || tile.ground == STYLE_LIT_ODD) {
            REQUIRE(viewport_shows(&driver->display.board.viewport, square));
            marks.lit++;
            marks.cell = square;
            marks.pencil |= tile.pencil;
        }
        if (tile.frame == FRAME_HINT ||
            (tile.frame == FRAME_CONFLICT && tile.shape != SHAPE_NONE)) {
            REQUIRE(marks.framed < 2 && tile.shape != SHAPE_NONE);
            marks.ends[marks.framed++] = square;
        }
    }
    return marks;
}

static ColorSet fitting_at(const Grid *grid, Square cell) {
    ColorSet fitting = 0;
    for (Color color = 1; color <= COLORS; color++) {
        fitting |=
            grid_fits(grid, (int32_t)cell.y - 1, (int32_t)cell.x - 1, color) ? color_bit(color) : 0;
    }
    return fitting;
}

static void check_marks(const Driver *driver) {
    const Grid grid = grid_of(board_of(driver->game));
    const CoachMarks marks = marks_of(driver);
    if (says(driver, "lit path")) {
        const Color a = grid.at[marks.ends[0].y - 1][marks.ends[0].x - 1];
        const Color b = grid.at[marks.ends[1].y - 1][marks.ends[1].x - 1];
        REQUIRE(marks.framed == 2 && marks.lit > 0 && (a == b) == (marks.lit % 2 == 0));
        return;
    }
    REQUIRE(marks.lit == 1 && marks.framed == 0 && marks.pencil == fitting_at(&grid, marks.cell));
    REQUIRE(colors_count(marks.pencil) <= 1);
    REQUIRE(says(driver, "trapped!") ||
            says(driver, marks.pencil == 0 ? "No color fits" : "only one color left"));
    REQUIRE(!says(driver, "trapped!") ||
            colors_without(marks.pencil, color_bit(coloring_last_ban(driver->game))) == 0);
}

static void check_escape(Driver *driver, ColorSet winning) {
    const int32_t ply = driver->game->ply;
    const Move token = driver->game->moves[ply - 1];
    REQUIRE(says(driver, phrase(" a %d ", token.number)) && colors_have(winning, token.number));
    REQUIRE(scene_tile(&driver->view->play.scene, move_place(token)).frame == FRAME_LAST);
    REQUIRE((marks_of(driver).framed == 2) == says(driver, "that path") &&
            offers(driver, ACTION_CONFIRM));
    act(driver, ply % 4 == 0 ? ACTION_CONFIRM : ACTION_RETRY);
    REQUIRE(driver->game->ply == ply - SIDES &&
            (says(driver, "Which ban") || says(driver, "trapped!")));
    act(driver, ACTION_REDO); /* which has him look back afresh */
    REQUIRE(says(driver, "Bob has escaped."));
}

START_TEST(he_announces_every_slip_and_every_escape_and_marks_a_true_trap) {
    static const char *const news[] = {"Bob has slipped!", "did not trap him", "Bob is trapped!",
                                       "Bob has escaped."};
    int32_t seen[COUNT_OF(news)] = {0};
    for (int32_t seed = 0; seed < 60; seed++) {
        Driver *driver =
            start_record(phrase(AGAINST("%s") "size 4\nseed %d",
                                (const char *[]){"reckless", "wary", "sly"}[seed % 3], seed));
        Random random = {(uint64_t)seed};
        ColorSet before = 0;
        for (Color ban = EMPTY; !game_over(driver->game);
             act(driver, (Action)(ACTION_OWN + ban - 1))) {
            const Grid grid = grid_of(board_of(driver->game));
            const ColorSet now = oracle_winning_colors(&grid);
            REQUIRE(says(driver, news[0]) == (now != 0 && before == 0));
            REQUIRE((says(driver, news[1]) || says(driver, news[2])) == (now != 0 && before != 0));
            REQUIRE(!says(driver, news[2]) || (colors_have(before, ban) && colors_have(now, ban)));
            REQUIRE(says(driver, news[3]) == (now == 0 && before != 0));
            for (int32_t i = 0; i < COUNT_OF(news); i++) {
                seen[i] += says(driver, news[i]);
            }
            if (now != 0) {
                check_marks(driver);
            } else if (before != 0) {
                check_escape(driver, before);
            } else {
                REQUIRE(marks_of(driver).lit == 0 && says(driver, "Ban a color."));
            }
            before = now;
            ban = (Color)random_between(&random, 1, COLORS);
        }
        stop(driver);
    }
    for (int32_t i = 0; i < COUNT_OF(news); i++) {
        ck_assert_int_ge(seen[i], 10);
    }
}
END_TEST

START_TEST(he_leaves_the_ban_to_the_player_and_one_key_then_plays_the_win_out) {
    Driver *driver = start_record(SLIPPED);
    ck_assert(says(driver, "Which ban traps him?") && !says(driver, "an 3") &&
              !offers(driver, ACTION_FORWARD));
    keys(driver, "3");
    ASSERT_SHOWS(driver, "Bob is trapped!");
    await_rest(driver);
    ASSERT_SHOWS(driver, "Enter play it out");
    act(driver, ACTION_CONFIRM);
    ck_assert(says(driver, "You win!") && says(driver, "Bob went wrong on turn 2,"));
    stop(driver);
}
END_TEST

START_TEST(he_can_be_turned_off_and_levels_have_none) {
    Driver *driver = start_record(SLIPPED);
    act(driver, ACTION_COACH);
    ck_assert(notices(driver, "off") && !says(driver, "slipped") && marks_of(driver).lit == 0);
    ck_assert(offers(driver, ACTION_FORWARD)); /* or its absence would tell of the slip */
    act(driver, ACTION_COACH);
    ck_assert(notices(driver, "on") && says(driver, "slipped"));
    stop(driver);
    static const char *const levels[] = {"trap-a-cell", "trap-1-1", "rung-1"};
    for (int32_t i = 0; i < COUNT_OF(levels); i++) {
        driver = start_level(levels[i]);
        act(driver, ACTION_COACH);
        ck_assert(notices(driver, "no coach") && !driver->view->play.scene.coached);
        stop(driver);
    }
    driver = start_record("game coloring\nsize 3\nplayer alice random\nplayer bob human");
    act(driver, ACTION_COACH);
    ck_assert(notices(driver, "no coach"));
    stop(driver);
}
END_TEST

START_TEST(three_equal_bans_of_an_unused_color_bring_advice_to_vary) {
    static const struct {
        const char *bans;
        bool advised;
    } cases[] = {{"11", false},   {"111", true},  {"2222", true},
                 {"1112", false}, {"122", false}, {"12111", false}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Driver *driver = start_record(AGAINST("cunning") "size 9");
        keys(driver, cases[i].bans);
        await_rest(driver);
        ck_assert(says(driver, "Keep varying") == cases[i].advised);
        keys(driver, "oi");
        ck_assert(says(driver, "Keep varying") == cases[i].advised);
        stop(driver);
        remove(SETTINGS); /* which has kept the coach off */
    }
}
END_TEST

START_TEST(in_line_mode_he_names_the_places) {
    file_put(STATE "unfinished/a.parity", "parity record 1\n" SLIPPED "\n");
    const char *said = run_entry("Continue", "1\nretry\n3\n").out;
    ASSERT_HAS(said, "Bob has slipped!\nCell 1,2 has only one color left. Which ban traps him?\n");
    ASSERT_HAS(
        said,
        "Bob is trapped!\nKeep 3 banned. Cell 2,1 touches a 1 and a 2, so neither fits there.\n");
}
END_TEST

START_TEST(a_quiet_opening_is_skipped_from_any_turn_of_it) {
    for (int32_t i = 0; i < 12; i++) {
        const bool coached = i % 2 == 0;
        Driver *driver =
            start_record(phrase(AGAINST("sly") "size %d\nseed %d", i >= 6 ? 30 : 7, i));
        keys(driver, phrase("%s%.*s", coached ? "" : "o", i / 2, "123123"));
        await_rest(driver);
        act(driver, ACTION_FORWARD);
        const int32_t stop_ply = driver->game->ply;
        ck_assert(stop_ply >= 20 && says(driver, "Bob has slipped!") == coached &&
                  !says(driver, "varying"));
        ck_assert((marks_of(driver).lit > 0) == coached);
        ck_assert(game_best_result(driver->game) ==
                  (coached ? RESULT_FIRST_WINS : RESULT_SECOND_WINS));
        act(driver, ACTION_FORWARD);
        ck_assert(driver->game->ply == stop_ply && notices(driver, "no quiet opening left"));
        stop(driver);
        remove(SETTINGS); /* which has kept the coach off */
    }
}
END_TEST

START_TEST(with_no_slip_to_come_the_rest_is_played_out) {
    Driver *driver = start_record(AGAINST("perfect") "size 5");
    keys(driver, "1f");
    ck_assert(game_over(driver->game) && notices(driver, "played out") && says(driver, "You lose"));
    ck_assert(only_record("library").text[0] != '\0');
    stop(driver);
}
END_TEST

START_TEST(a_hint_answers_the_question_that_he_asks) {
    int32_t choices = 0;
    for (int32_t seed = 0; seed < 60; seed++) {
        Driver *driver = start_record(phrase(AGAINST("reckless") "size 4\nseed %d", seed));
        for (int32_t turn = 0; !game_over(driver->game); turn++) {
            const Grid grid = grid_of(board_of(driver->game));
            const ColorSet winning = oracle_winning_colors(&grid);
            if (winning != 0) {
                const CoachMarks asked = marks_of(driver);
                keys(driver, "ii");
                const CoachMarks hinted = marks_of(driver);
                REQUIRE(hinted.lit == asked.lit && squares_equal(hinted.cell, asked.cell));
                REQUIRE(colors_have(winning, driver->view->play.scene.hint.move.number));
                choices += colors_count(winning) > 1;
            }
            act(driver, (Action)(ACTION_OWN + turn % COLORS));
        }
        stop(driver);
    }
    ck_assert_int_ge(choices, 20);
}
END_TEST

/* A bit for each cell of a 4×4 grid. */
static uint32_t lit_cells(const Driver *driver) {
    uint32_t cells = 0;
    for (int32_t i = 0; i < 4 * 4; i++) {
        const Style ground =
            scene_tile(&driver->view->play.scene, (Square){i % 4 + 1, i / 4 + 1}).ground;
        cells |= (uint32_t)(ground == STYLE_LIT || ground == STYLE_LIT_ODD) << i;
    }
    return cells;
}

START_TEST(he_leaves_the_marks_of_the_analysis_as_they_are) {
    int32_t lit = 0;
    for (int32_t seed = 0; seed < 20; seed++) {
        Driver *driver = start_record(phrase(AGAINST("reckless") "size 4\nseed %d", seed));
        act(driver, ACTION_ANALYSIS);
        for (int32_t turn = 0; !game_over(driver->game); turn++) {
            const uint32_t coached = lit_cells(driver);
            act(driver, ACTION_COACH);
            REQUIRE(lit_cells(driver) == coached);
            act(driver, ACTION_COACH);
            lit += coached != 0;
            act(driver, (Action)(ACTION_OWN + turn % COLORS));
        }
        stop(driver);
    }
    ck_assert_int_gt(lit, 0);
}
END_TEST

TEST_GROUP(coach, he_announces_every_slip_and_every_escape_and_marks_a_true_trap,
           he_leaves_the_ban_to_the_player_and_one_key_then_plays_the_win_out,
           he_can_be_turned_off_and_levels_have_none,
           three_equal_bans_of_an_unused_color_bring_advice_to_vary,
           in_line_mode_he_names_the_places, a_quiet_opening_is_skipped_from_any_turn_of_it,
           with_no_slip_to_come_the_rest_is_played_out, a_hint_answers_the_question_that_he_asks,
           he_leaves_the_marks_of_the_analysis_as_they_are)

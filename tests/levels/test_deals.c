/* The deals of a match, against the searches that know only the rules. */
#include "support/testing.h"

#include "base/digest.h"
#include "games/chase/position.h"
#include "games/list.h"
#include "games/maze/position.h"
#include "levels/deals.h"
#include "model/drawing.h"
#include "model/words.h"
#include "support/drawings.h"
#include "support/games.h"

static const Dealing *dealing_named(const char *name) {
    const Dealing *dealing = NULL;
    ck_assert(dealing_parse(all_games, name, &dealing, NULL));
    return dealing;
}

static Game dealt(const Dealing *dealing, int32_t grade, int32_t seed, Result result) {
    const Setup setup = setup_of_best_players(dealing_game(all_games, dealing));
    return game_new(&setup, dealing->deal(grade, (uint64_t)seed, result));
}

/* The squares that differ, and the steps between the two places of each king. */
static int64_t difference(const Game *a, const Game *b) {
    const GameType *type = a->setup.type;
    int64_t count = game_to_move(a) != game_to_move(b) ? 100 : 0;
    for (Side side = SIDE_FIRST; side <= SIDE_SECOND && type->piece != NULL; side++) {
        const Square one = type->piece(a, side);
        const Square other = type->piece(b, side);
        count += squares_equal(one, other) ? 0 : squares_touch(one, other) ? 1 : 100;
    }
    if (type->editable_count > 0) {
        const BoardDrawing one = drawing_of_game(a);
        const BoardDrawing other = drawing_of_game(b);
        for (int32_t i = 0; i < drawing_area(&one); i++) {
            count += drawing_mark(&one, drawing_square(&one, i)) !=
                     drawing_mark(&other, drawing_square(&one, i));
        }
        count += one.parameter != other.parameter;
    }
    return count;
}

START_TEST(near_twins_one_square_apart_have_each_result) {
    for (int32_t i = 0; i < MOST_DEALINGS * GRADES * sample_size(2); i++) {
        const Dealing *dealing = dealing_at(all_games, i % MOST_DEALINGS);
        const int32_t grade = i / MOST_DEALINGS % GRADES + 1;
        Game won = dealt(dealing, grade, i, RESULT_FIRST_WINS);
        ck_assert(game_dealing(&won) == dealing && dealing->has_draws == game_has_draws(&won));
        for (Result result = RESULT_FIRST_WINS; (int32_t)result < SIDES + dealing->has_draws;
             result++) {
            Game twin = dealt(dealing, grade, i, result);
            ck_assert_int_eq(oracle_result(&twin), result);
            ck_assert_int_eq(difference(&won, &twin), result != RESULT_FIRST_WINS);
            ck_assert(dealing->why_plain(&twin) == NULL);
            game_free(&twin);
        }
        game_free(&won);
    }
}
END_TEST

static ResultAndGrade measure_for(const Game *game, Side player) {
    BoardDrawing drawing = drawing_of_game(game);
    drawing.player = player;
    ck_assert(drawing.editable->board_fault(&drawing).words == NULL);
    return appraisal_of(&drawing, APPRAISE_GRADE).measure;
}

START_TEST(the_win_has_the_grade_and_a_defender_can_go_wrong) {
    for (int32_t i = 0; i < MATCH_GRADES * GRADES * sample_size(2); i++) {
        const Dealing *dealing = dealing_at(all_games, i % MATCH_GRADES);
        const int32_t grade = i / MATCH_GRADES % GRADES + 1;
        Game won = dealt(dealing, grade, i, RESULT_FIRST_WINS);
        Game held = dealt(dealing, grade, i, dealing->has_draws ? RESULT_DRAW : RESULT_SECOND_WINS);
        ck_assert_int_eq(measure_for(&won, SIDE_FIRST).grade, grade);
        ck_assert_int_ge(
            measure_for(&held, dealing->has_draws ? SIDE_FIRST : SIDE_SECOND).decisions,
            dealing == dealing_named("maze") ? lesser(1 + grade / 2, 3) : 1);
        game_free(&won);
        game_free(&held);
    }
}
END_TEST

static int32_t steps_to_flag(const Game *game, King king, King owner) {
    const Maze *maze = maze_of(game);
    int32_t fewest = INT32_MAX;
    for (int32_t i = 0; i < maze->columns * maze->rows; i++) {
        const Square flag = {i % maze->columns + 1, i / maze->columns + 1};
        const int32_t steps = maze_is_flag(maze, owner, flag)
                                  ? maze_walk(maze, owner, maze_kings(game)->at[king], flag)
                                  : -1;
        fewest = steps >= 0 ? lesser(fewest, steps) : fewest;
    }
    return fewest;
}

/* The small digits of a Chase board, or by how many steps White leads. */
static int32_t looks_of(const Game *game) {
    if (game->setup.type->piece != NULL) {
        return steps_to_flag(game, BLACK, maze_of(game)->is_race ? BLACK : WHITE) -
               steps_to_flag(game, WHITE, WHITE);
    }
    int32_t digits = 0;
    for (int32_t cell = 0; cell < chase_game(game)->arena.count; cell++) {
        digits += colors_count(chase_fitting(chase_of(game), cell));
    }
    return digits;
}

START_TEST(counting_does_not_tell_twins_apart) {
    for (int32_t i = 0; i < MATCH_GRADES * sample_size(20); i++) {
        const Dealing *dealing = dealing_at(all_games, i % MATCH_GRADES);
        const int32_t grade = i / MATCH_GRADES % 6 + 1;
        Game won = dealt(dealing, grade, i, RESULT_FIRST_WINS);
        Game lost = dealt(dealing, grade, i, RESULT_SECOND_WINS);
        ck_assert_int_le(magnitude(looks_of(&won) - looks_of(&lost)), dealing->has_draws);
        if (dealing->has_draws && grade > 2 && looks_of(&lost) < 0) {
            ck_assert_int_gt(maze_moves_at(&lost, BLACK, 0), steps_to_flag(&lost, BLACK, BLACK));
        }
        game_free(&won);
        game_free(&lost);
    }
}
END_TEST

START_TEST(each_answer_is_right_about_equally_often) {
    enum { DEALS = 600 };
    for (int32_t i = 0; i < MOST_DEALINGS; i++) {
        const Dealing *dealing = dealing_at(all_games, i);
        const int32_t answers = SIDES + dealing->has_draws;
        int32_t counts[RESULT_DRAW + 1] = {0};
        int32_t repeats = 0;
        Result last = RESULT_DRAW;
        for (int32_t k = 0; k < DEALS; k++) {
            Game game = deals_game(
                all_games, &(MatchTerms){dealing, (uint64_t)k / 5, .grades = {1, 1, 1}}, k % 5);
            repeats += game_best_result(&game) == last;
            counts[last = game_best_result(&game)]++;
            game_free(&game);
        }
        for (int32_t k = 0; k < answers; k++) {
            ck_assert_int_lt(magnitude(counts[k] - DEALS / answers), DEALS / 14);
        }
        ck_assert_int_lt(magnitude(repeats - DEALS / answers), DEALS / 14);
    }
}
END_TEST

START_TEST(a_mix_has_each_game_once_before_any_again) {
    Strings first = {0};
    for (uint64_t seed = 0; seed < 20; seed++) {
        Strings names = {0};
        for (int32_t number = 0; number <= MOST_DEALINGS; number++) {
            Game game =
                deals_game(all_games, &(MatchTerms){.seed = seed, .grades = {1, 1, 1}}, number);
            const char *name = game_dealing(&game)->name;
            ck_assert(strings_have(&names, name) == (number == MOST_DEALINGS));
            strings_add(&names, name);
            game_free(&game);
        }
        if (!strings_have(&first, names.items[0])) {
            strings_add(&first, names.items[0]);
        }
        strings_free(&names);
    }
    ck_assert_int_eq(first.count, MOST_DEALINGS);
    strings_free(&first);
}
END_TEST

START_TEST(the_open_board_lets_black_begin_from_grade_3_and_fits_the_screen) {
    for (int32_t grade = 1; grade <= GRADES; grade++) {
        int32_t black_begins = 0;
        int32_t off_the_row = 0;
        for (int32_t seed = 0; seed < 80; seed++) {
            Game game = dealt(dealing_named("kings"), grade, seed, (Result)(seed % SIDES));
            const Square black = game.setup.type->piece(&game, SIDE_SECOND);
            ck_assert(black.x >= 3 && black.x <= lesser(6 + grade / 2, 9));
            black_begins += game_to_move(&game) == SIDE_SECOND;
            off_the_row += black.y != 0;
            game_free(&game);
        }
        ck_assert((black_begins > 20) == (grade >= 3) && black_begins < 60 && off_the_row > 0);
    }
}
END_TEST

/* People pass seeds on. */
START_TEST(a_seed_keeps_its_deals) {
    Text all = {0};
    for (int32_t i = 0; i < MOST_DEALINGS * GRADES * 2; i++) {
        const int32_t grade = i / MOST_DEALINGS % GRADES + 1;
        const MatchTerms terms = {.seed = (uint64_t)i / MOST_DEALINGS,
                                  .grades = {grade, grade, grade}};
        Game game = deals_game(all_games, &terms, i % MOST_DEALINGS);
        text_add(&all, "%s", start_lines(&game.start));
        game_free(&game);
    }
    ck_assert_str_eq(digest_name(text_to_phrase(&all)), "8f92d2d34f9614ac");
}
END_TEST

TEST_GROUP(deals, near_twins_one_square_apart_have_each_result,
           the_win_has_the_grade_and_a_defender_can_go_wrong, counting_does_not_tell_twins_apart,
           each_answer_is_right_about_equally_often, a_mix_has_each_game_once_before_any_again,
           the_open_board_lets_black_begin_from_grade_3_and_fits_the_screen, a_seed_keeps_its_deals)

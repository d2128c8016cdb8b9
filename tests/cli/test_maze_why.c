/* Every line, claim, mark and hint about a maze or a race, against searches that know only the
 * rules.
 */
#include "cli/maze_why_claims.h"

#include "games/common/king_steps.h"
#include "games/maze/maze.h"
#include "games/maze/position.h"
#include "model/words.h"
#include "support/drawings.h"
#include "support/games.h"
#include "support/sandbox.h"

static void play_out_line(const Kings *start, int32_t index) {
    const PlayLine *line = &in_view.step->lines[index];
    Kings *after = in_view.lines[index];
    REQUIRE(line->count < MOST_PLIES && line->count >= in_view.step->ply);
    after[0] = *start;
    for (int32_t ply = 0; ply < line->count; ply++) {
        const Square to =
            square_after(after[ply].at[after[ply].to_move], move_step(line->moves[ply]));
        REQUIRE(is_legal(&after[ply], step_to(&after[ply], to)));
        REQUIRE(steps_to_goal(king_other(after[ply].to_move),
                              after[ply].at[king_other(after[ply].to_move)]) > 0);
        after[ply + 1] = kings_after(&after[ply], move_step(line->moves[ply]));
    }
    REQUIRE(result_of(end_of(index)) == line->result);
    REQUIRE(kings_equal(&after[in_view.step->ply], &in_view.lines[0][in_view.step->ply]));
}

static int32_t number_on(Square square, King king, int32_t wanted) {
    for (const Mark *mark = in_view.step->marks.items;
         mark < in_view.step->marks.items + in_view.step->marks.count; mark++) {
        if (mark->number > 0 && mark->side == (Side)king && squares_equal(mark->square, square) &&
            (wanted == 0 || mark->number == wanted)) {
            return mark->number;
        }
    }
    return 0;
}

/* Returns how many numbers there must be. */
static int32_t check_answers(void) {
    int32_t answers = 0;
    int32_t steps = 0;
    REQUIRE(in_view.step->line_count == count_steps(&in_view.shown));
    for (int32_t i = 0; i < in_view.step->line_count; i++) {
        const Kings *after = &in_view.lines[i][in_view.step->ply + 1];
        const int32_t number = number_on(after->at[mover()], mover(), 0);
        int32_t times = 0;
        for (const Kings *at = in_view.lines[i]; at <= after; at++) {
            times += kings_equal(at, after);
        }
        REQUIRE((number == 0) == (has_no_step(after) || times == 3));
        REQUIRE(number == 0 || (number_on(after[1].at[waiter()], waiter(), number) != 0 &&
                                result_of(after + 1) == result_of(after)));
        answers = greater(answers, number);
        steps += number > 0;
    }
    REQUIRE((answers == 1) == (strstr(in_view.step->key, "One reply") != NULL));
    return steps + answers;
}

static int32_t check_walks(int32_t line) {
    const int32_t plies = lesser(in_view.step->lines[line].count - in_view.step->ply, 24);
    for (int32_t i = 0; i < plies; i++) {
        const Kings *from = &in_view.lines[line][in_view.step->ply + i];
        REQUIRE(number_on(from[1].at[from->to_move], from->to_move, i / 2 + 1) != 0);
    }
    return plies;
}

static void check_marks(void) {
    Phrase words = phrase("%s %s", in_view.step->lead.bytes, text_string(&in_view.step->claim));
    int32_t frames = 0;
    int32_t numbers = in_view.step->key == NULL ? 0
                      : strstr(in_view.step->key, "reply") != NULL
                          ? check_answers()
                          : check_walks(in_view.step->line_count - 1);
    for (const Mark *mark = in_view.step->marks.items;
         mark < in_view.step->marks.items + in_view.step->marks.count; mark++) {
        const Square at = mark->square;
        numbers -= mark->number > 0;
        frames += mark->kind == MARK_FRAME;
        REQUIRE(mark->kind != MARK_RIGHT || mark->number > 0 || keeps_result(&in_view.shown, at));
        REQUIRE(mark->kind != MARK_CROSS || !keeps_result(&in_view.shown, at));
        REQUIRE(mark->kind != MARK_FRAME || strstr(words, "come back") != NULL ||
                strstr(words, phrase("(%d,%d)", (int)at.x, (int)at.y)) != NULL);
    }
    REQUIRE(numbers == 0);
    REQUIRE(in_view.step->key == NULL || (strstr(in_view.step->key, "wrong step") != NULL) ==
                                             (strstr(words, "should step") != NULL));
    /* A step that names a square of a pair or of a count has to show it too. */
    REQUIRE(frames > 0 || (strstr(words, "with step") == NULL && strstr(words, "It ends") == NULL &&
                           strstr(words, "again on") == NULL));
}

static void check_explanation(Game *game, const PlayLine *wrong) {
    Explanation explanation = {0};
    REQUIRE(explanation_make(&explanation, game, 0, wrong));
    ck_assert_msg(explanation.count >= LEAST_STEPS, "%s", game_say(game, TOPIC_FILE));
    REQUIRE(explanation.steps[0].retry_ply == wrong->count - 1);
    for (in_view.step = explanation.steps; in_view.step < explanation.steps + explanation.count;
         in_view.step++) {
        for (int32_t i = 0; i < in_view.step->line_count; i++) {
            play_out_line(&maze_start_of(game)->kings, i);
        }
        in_view.shown = subject.origin = in_view.lines[0][in_view.step->ply];
        subject.end = end_of(0);
        check_line(&why_checker, 0, in_view.step->lead.bytes);
        check_line(&why_checker, 0, text_string(&in_view.step->claim));
        check_line(&why_checker, 0, text_string(&in_view.step->note));
        check_marks();
    }
    subject.end = NULL;
    explanation_free(&explanation);
}

static void check_hint(const Game *game) {
    const Scene scene = {game, .hint_step = HINT_NUDGE, .hint = maze_type.hint(game)};
    Phrase words = scene_say(&scene, TOPIC_NUDGE);
    in_view.shown = *maze_kings(game);
    check_line(&why_checker, 0, words);
    const Square to = square_after(in_view.shown.at[mover()], move_step(scene.hint.move));
    for (int32_t i = 0; i < scene.hint.spot_count; i++) {
        const Square spot = scene.hint.spots[i];
        REQUIRE(scene_tile(&scene, spot).frame == FRAME_HINT);
        ASSERT_HAS(words, phrase("(%d,%d)", (int)spot.x, (int)spot.y));
    }
    REQUIRE(scene.hint.spot_count > 0);
    REQUIRE(!squares_equal(scene.hint.spots[0], to) || strstr(words, "you on") == NULL);
    REQUIRE(!squares_equal(scene.hint.spots[1], to) || strstr(words, "shut") == NULL);
}

/* A caption that is no summary has its own tests. */
static void check_last_move(Game *game) {
    const char *caption = game_say(game, TOPIC_CAPTION);
    in_view.shown = subject.origin = *maze_kings(game);
    if (strchr(caption, '(') != NULL) {
        check_line(&why_checker, 0, caption);
    }
    REQUIRE(strstr(caption, "White runs") == NULL ||
            moves_of(WHITE, DEFENDER_WAITS, &in_view.shown) >= 0);
    if (result_of(&in_view.shown) != result_of(maze_kings(game) - 1)) {
        PlayLine wrong = play_line_of(game, game->ply);
        if (!game_over(game)) {
            check_line(&why_checker, 0, game_say(game, TOPIC_MISTAKE));
        }
        check_explanation(game, &wrong);
        play_line_free(&wrong);
    }
}

static bool would_repeat(const Game *game, Move move) {
    const Kings next = kings_after(maze_kings(game), move_step(move));
    bool repeats = false;
    for (int32_t ply = game->ply - 1; ply >= 0; ply -= 2) {
        repeats |= kings_equal(&maze_game(game)->history.after[ply], &next);
    }
    return repeats;
}

static void check_point_of_win(Game *game) {
    in_view.before_step = *maze_kings(game);
    while (!game_over(game) && game_best_result(game) != RESULT_DRAW &&
           gets_through((King)result_winner(game_best_result(game)), &in_view.before_step)) {
        in_view.lines[0][game->ply] = *maze_kings(game);
        game_play(game, game_best_move(game));
    }
    in_view.shown = in_view.lines[0][game->ply] = *maze_kings(game);
    check_line(&why_checker, 0, game_over(game) ? game_say(game, TOPIC_POINT) : "");
    game_seek(game, 0);
    game_drop_future(game);
}

/* From the start, and through a careless game up to its first repetition. */
static void check_game(Game game, Random *random) {
    const int32_t mark = phrases_mark();
    setup_seat(&game.setup, (Role)random_below(random, SIDES));
    subject.oracle = (WaitingOracle){.maze = maze_of(&game)};
    file_put("game.parity", game_say(&game, TOPIC_FILE));
    check_explanation(&game, &(PlayLine){0});
    check_point_of_win(&game);
    while (!game_over(&game) && game.ply < 16) {
        const Move careless = step_move(king_steps[random_below(random, DIRECTIONS)]);
        const bool errs = random_below(random, 2) == 0 && game_check(&game, careless) == NULL;
        const Move move = errs ? careless : game_best_move(&game);
        check_hint(&game);
        if (would_repeat(&game, move)) {
            break;
        }
        game_play(&game, move);
        check_last_move(&game);
    }
    waiting_oracle_free(&subject.oracle);
    game_free(&game);
    phrases_release(mark);
}

static void check_graded(const Grading *grading, int32_t grade) {
    const Setup setup = setup_of_best_players(&maze_type);
    Random random = {(uint64_t)grade};
    list_why_claims();
    for (int32_t number = 0; number < sample_size(50); number++) {
        check_game(game_new(&setup, grading->make(grade, (uint64_t)number)), &random);
    }
}

START_TEST(graded_mazes_are_explained_truly) {
    for (int32_t grade = 1; grade <= GRADES; grade++) {
        check_graded(maze_type.grading, grade);
    }
}
END_TEST

START_TEST(graded_races_are_explained_truly) {
    for (int32_t grade = 1; grade <= GRADES; grade++) {
        check_graded(maze_type.variant->grading, grade);
    }
}
END_TEST

START_TEST(every_sentence_is_said_of_some_map_and_is_true) {
    static const char *const levels[] = {"two-hares", "step-back", "race-g6-201", "maze-g6-5",
                                         "maze-g7-203"};
    const Setup setup = setup_of_best_players(&maze_type);
    Random random = {37};
    list_why_claims();
    for (int32_t i = 0; i < 600; i++) {
        const BoardDrawing drawing = (i % 2 == 0 ? random_map : random_race)(&random, 6, 5);
        check_game(i % 30 == 0 ? open_level(levels[i / 30 % COUNT_OF(levels)])
                               : game_new(&setup, drawing.editable->open(&drawing).start),
                   &random);
    }
    require_all_seen(&why_checker);
}
END_TEST

/* The game's own verdict heeds what has stood twice, as test_maze_words.c checks. */
static void check_lines_in_game(Game *game) {
    PlayLine wrong = play_line_of(game, game->ply);
    Game copy = game_restarted(game);
    Explanation explanation = {0};
    REQUIRE(explanation_make(&explanation, game, 0, &wrong));
    for (in_view.step = explanation.steps; in_view.step < explanation.steps + explanation.count;
         in_view.step++) {
        for (const PlayLine *line = in_view.step->lines;
             line < in_view.step->lines + in_view.step->line_count; line++) {
            play_line_enter(&(PlayLine){0}, &copy);
            for (int32_t ply = 0; ply < line->count; ply++) {
                REQUIRE(game_check(&copy, line->moves[ply]) == NULL);
                game_play(&copy, line->moves[ply]);
            }
            ck_assert_msg(game_best_result(&copy) == line->result, "%s: %s\n%s",
                          in_view.step->lead.bytes, words_line(&copy, 0, copy.ply),
                          start_lines(&game->start));
        }
    }
    explanation_free(&explanation);
    game_free(&copy);
    play_line_free(&wrong);
}

START_TEST(lines_heed_the_positions_that_have_stood_twice) {
    const Setup setup = setup_of_best_players(&maze_type);
    Random random = {39};
    int32_t after_repeats = 0;
    for (int32_t i = 0; i < sample_size(1500); i++) {
        const BoardDrawing drawing = (i % 2 == 0 ? random_map : random_race)(&random, 5, 4);
        Game game = game_new(&setup, drawing.editable->open(&drawing).start);
        const int32_t mark = phrases_mark();
        for (int32_t tries = 0; tries < 60 && !game_over(&game); tries++) {
            const Move back = game.ply < 2 ? (Move){0} : game.moves[game.ply - 2];
            const Move move = random_below(&random, 3) > 0
                                  ? (Move){.x = (int16_t)-back.x, .y = (int16_t)-back.y}
                                  : step_move(king_steps[random_below(&random, DIRECTIONS)]);
            if (game_check(&game, move) == NULL) {
                const Result before = game_best_result(&game);
                REQUIRE(*scene_say(&(Scene){&game, .hint = maze_type.hint(&game)}, TOPIC_NUDGE) !=
                        0);
                game_play(&game, move);
                if (game_best_result(&game) != before) {
                    check_lines_in_game(&game);
                    after_repeats += maze_game(&game)->history.repeat_count > 0;
                }
            }
        }
        game_free(&game);
        phrases_release(mark);
    }
    ck_assert_int_gt(after_repeats, sample_size(200));
}
END_TEST

/* By its first two words. */
static int32_t form_of_hint(const Game *game) {
    static const char *const forms[] = {"With you", "With Black", "From (", "Watch (", "Count the"};
    Phrase words = scene_say(&(Scene){game, .hint = maze_type.hint(game)}, TOPIC_NUDGE);
    int32_t form = 0;
    while (form + 1 < COUNT_OF(forms) && strncmp(words, forms[form], strlen(forms[form])) != 0) {
        form++;
    }
    return form;
}

START_TEST(the_sort_of_a_hint_does_not_tell_that_the_win_is_gone) {
    enum { FORMS = 5 };
    const Setup setup = setup_of_best_players(&maze_type);
    int32_t heard[2][FORMS] = {{0}}; /* by whether White still wins */
    int32_t all[2] = {0};
    for (int32_t i = 0; i < 160; i++) {
        const Grading *grading = i % 2 == 0 ? maze_type.grading : maze_type.variant->grading;
        Game game = game_new(&setup, grading->make(i / 2 % 7 + 1, (uint64_t)i));
        for (int32_t k = 0; k < DIRECTIONS; k++, game_seek(&game, 0)) {
            if (game_check(&game, step_move(king_steps[k])) == NULL) {
                game_play(&game, step_move(king_steps[k]));
            }
            if (game.ply == 1 && !game_over(&game) && game_let_computer_move(&game) &&
                !game_over(&game)) {
                heard[game_mover_wins(&game)][form_of_hint(&game)]++;
                all[game_mover_wins(&game)]++;
            }
        }
        game_free(&game);
    }
    for (int32_t form = 0; form < FORMS; form++) {
        ck_assert_msg(100 * heard[0][form] / all[0] <= 200 * heard[1][form] / all[1] + 5,
                      "form %d: %d of %d lost, %d of %d won", form, heard[0][form], all[0],
                      heard[1][form], all[1]);
    }
}
END_TEST

TEST_GROUP(maze_why, graded_mazes_are_explained_truly, graded_races_are_explained_truly,
           every_sentence_is_said_of_some_map_and_is_true,
           lines_heed_the_positions_that_have_stood_twice,
           the_sort_of_a_hint_does_not_tell_that_the_win_is_gone)

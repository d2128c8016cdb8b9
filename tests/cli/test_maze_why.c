/* Every line, claim, mark and hint about a maze or a race, against searches that know only the
 * rules.
 */
#include "cli/maze_claims.h"

#include "games/common/king_steps.h"
#include "games/maze/maze.h"
#include "games/maze/position.h"
#include "model/words.h"
#include "support/drawings.h"
#include "support/games.h"
#include "support/sandbox.h"

enum { MOST_PLIES = 120 };

static const WhyStep *step;
static Kings lines[MOST_LINES][MOST_PLIES]; /* its own, played out by the rules */
static Kings shown;                         /* its position, or that of a hint */
static Kings before_step;                   /* of a caption */

static const Kings *end_of(int32_t line) {
    return &lines[line][step->lines[line].count];
}

static King mover(void) {
    return shown.to_move;
}

static King waiter(void) {
    return king_other(shown.to_move);
}

static Step step_to(const Kings *kings, Square square) {
    const Square from = kings->at[kings->to_move];
    REQUIRE(squares_touch(from, square) && !squares_equal(from, square));
    return (Step){(int8_t)(square.x - from.x), (int8_t)(square.y - from.y)};
}

static bool keeps_result(const Kings *kings, Square square) {
    const Kings after = kings_after(kings, step_to(kings, square));
    return is_legal(kings, step_to(kings, square)) && result_of(&after) == result_of(kings);
}

static int32_t count_steps(const Kings *kings) {
    int32_t count = 0;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        count += is_legal(kings, king_steps[i]);
    }
    return count;
}

static bool is_first_step(int32_t line, Square square) {
    return squares_equal(lines[line][step->ply + 1].at[mover()], square);
}

static bool chooses_rightly(void) {
    return king_said(0) == mover() && keeps_result(&shown, square_said(0)) &&
           is_first_step(0, square_said(0)) && is_first_step(1, square_said(2)) &&
           result_is_worse(result_of(end_of(1)), result_of(&shown), (Side)mover());
}

/* The summary that follows is of that step's line. */
static bool turns_to_step(void) {
    const int32_t line = is_first_step(0, square_said(0)) ? 0 : 1;
    subject.origin = lines[line][step->ply + 1];
    subject.end = end_of(line);
    return is_first_step(line, square_said(0));
}

static bool both_lead_there(void) {
    const Kings right = placing(WHITE, square_said(0), square_said(2), waiter());
    const Kings wrong = kings_passed(&right);
    return kings_equal(end_of(0), &right) && kings_equal(end_of(1), &wrong) &&
           has_the_wrong_turn(&wrong);
}

static bool tells_whose_turn(void) {
    return is_first_step(0, square_said(0)) && end_of(0)->to_move == king_said(0) &&
           is_first_step(1, square_said(2)) && end_of(1)->to_move == king_said(1);
}

static bool names_mover(void) {
    return king_said(0) == mover();
}

static bool would_hold_by_waiting(void) {
    return has_to_give_way(&shown);
}

static bool each_step_loses(void) {
    return king_said(0) == waiter() && gets_through(waiter(), &shown) &&
           count_steps(&shown) == greater(said.n[0], 1) && step->line_count == count_steps(&shown);
}

static bool is_wrong_turn(void) {
    return king_said(0) == waiter() && has_the_wrong_turn(&shown);
}

static bool blocks(void) {
    return king_said(0) == waiter() && is_blocked(&shown);
}

static bool is_shut(void) {
    return squares_touch(square_said(0), shown.at[waiter()]) &&
           squares_touch(square_said(0), shown.at[mover()]) &&
           steps_to_goal(mover(), square_said(0)) < steps_to_goal(mover(), shown.at[mover()]);
}

static bool keeps_off(void) {
    return names_mover() && is_shut();
}

static bool is_held(void) {
    return !gets_through(mover(), &shown);
}

static bool is_tied(void) {
    return names_mover() && is_tied_down(&shown);
}

static bool is_tied_by(void) {
    return king_said(0) == waiter() && is_tied_down(&shown);
}

static bool waiting_is_no_help(void) {
    return names_mover() && moves_of(mover(), ATTACKER_WAITS, &shown) < 0;
}

static bool goes_to_goal(void) {
    return names_mover() && squares_equal(end_of(0)->at[mover()], square_said(0)) &&
           steps_to_goal(mover(), square_said(0)) == 0 && gets_through(mover(), &shown);
}

static bool runs(void) {
    return goes_to_goal() && 2 * said.n[2] - 1 == step->lines[0].count - step->ply &&
           moves_of(mover(), DEFENDER_WAITS, &shown) >= 0;
}

static bool runs_within(void) {
    return king_said(0) == waiter() && moves_of(mover(), DEFENDER_WAITS, &shown) == said.n[0];
}

/* By how many steps the rival is late for the tightest square of the walk that is shown. */
static int32_t least_lateness(void) {
    int32_t least = INT16_MAX;
    for (int32_t ply = step->ply + 1; ply <= step->lines[0].count; ply += 2) {
        const int32_t steps =
            steps_to_block(waiter(), shown.at[waiter()], lines[0][ply].at[mover()]);
        least = lesser(least, steps - (ply - step->ply - 1) / 2);
    }
    return least;
}

static bool is_counted(void) {
    const Square square = square_said(0);
    return names_mover() && king_said(1) == waiter() &&
           squares_equal(lines[0][step->ply + 2 * said.n[2] - 1].at[mover()], square) &&
           steps_to_block(waiter(), shown.at[waiter()], square) == said.n[3] &&
           least_lateness() == said.n[3] - said.n[2] + 1 && least_lateness() > 0;
}

static bool cannot_block(void) {
    return king_said(0) == waiter() && least_lateness() > INT16_MAX - MOST_PLIES;
}

static bool is_far_from_goal(void) {
    return king_said(0) == waiter() && steps_to_goal(waiter(), shown.at[waiter()]) == said.n[0] &&
           2 * said.n[0] > step->lines[0].count - step->ply;
}

static bool gets_there(void) {
    return gets_through(king_said(0), &shown) && gets_through(king_said(0), end_of(0));
}

static bool keeps_up(void) {
    return !gets_through(king_other(king_said(0)), &shown) &&
           !gets_through(king_other(king_said(0)), end_of(0));
}

static bool gets_nowhere(void) {
    return !gets_through(king_said(0), end_of(0));
}

static bool cannot_keep_back(void) {
    return moves_of(king_other(king_said(0)), DEFENDER_WAITS, &shown) >= 0;
}

static bool ends_so(void) {
    const Kings end = placing(WHITE, square_said(0), square_said(2), king_said(0));
    return kings_equal(end_of(0), &end);
}

static bool comes_back(void) {
    const Kings passed = kings_passed(&shown);
    return kings_equal(end_of(0), &passed) && king_said(0) == passed.to_move;
}

static bool gives_way_again(void) {
    bool does = false;
    for (const Kings *at = &lines[0][step->ply]; at < end_of(0); at++) {
        does |= at->to_move == king_said(0) && squares_equal(at->at[at->to_move], square_said(0)) &&
                has_to_give_way(at);
    }
    return does;
}

static bool is_good(void) {
    return keeps_result(&shown, square_said(0));
}

static bool is_lost_anyway(void) {
    return result_of(&shown) == loss_for((Side)mover());
}

static bool is_drawn(void) {
    return result_of(&shown) == RESULT_DRAW;
}

static bool is_beside_a_flag(void) {
    bool is_so = false;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        is_so |= maze_mark(subject.oracle.maze, square_after(shown.at[mover()], king_steps[i])) ==
                 "*o"[waiter()];
    }
    return is_so;
}

static bool was_wrong(void) {
    return step->retry_ply == step->ply;
}

/* The answer that the computer gives is where the summary starts. */
static bool is_answered(void) {
    subject.origin = kings_after(&shown, step_to(&shown, square_said(0)));
    return names_mover() && keeps_result(&shown, square_said(0));
}

static bool he_would_give_way(void) {
    const Kings pair = placing(mover(), square_said(0), square_said(2), waiter());
    return king_said(0) == waiter() && has_to_give_way(&pair);
}

static bool you_would_give_way(void) {
    const Kings pair = placing(mover(), square_said(0), square_said(2), mover());
    return king_said(0) == waiter() && has_to_give_way(&pair) && !kings_equal(&pair, &shown);
}

static bool can_be_made_to_leave(void) {
    bool can = false;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings after = kings_after(&shown, king_steps[i]);
        const Kings pair = placing(mover(), after.at[mover()], square_said(0), waiter());
        can |= has_to_give_way(&pair);
    }
    return king_said(0) == waiter() && can;
}

static bool is_that_block(const Kings *kings) {
    return kings->to_move == mover() && squares_equal(kings->at[waiter()], square_said(0)) &&
           squares_touch(square_said(0), square_said(2)) &&
           squares_touch(kings->at[mover()], square_said(2)) && is_blocked(kings);
}

/* After some step, so that it is a danger which is there. */
static bool could_block(void) {
    bool could = false;
    for (int32_t i = 0; i < DIRECTIONS && !could; i++) {
        subject.origin = kings_after(&shown, king_steps[i]);
        could = is_legal(&shown, king_steps[i]) && comes_to(is_that_block);
    }
    return king_said(0) == waiter() && could;
}

static bool is_so_far_away(void) {
    return king_said(0) == waiter() && maze_walk(subject.oracle.maze, waiter(), shown.at[waiter()],
                                                 square_said(0)) == said.n[2];
}

static bool is_on_your_way(void) {
    return maze_walk(subject.oracle.maze, mover(), shown.at[mover()], square_said(0)) > 0;
}

static bool leads_nowhere(void) {
    return steps_to_goal(squares_equal(square_said(0), shown.at[WHITE]) ? WHITE : BLACK,
                         square_said(0)) == INT16_MAX;
}

static bool was_a_run(void) {
    return moves_of(king_other(king_said(0)), DEFENDER_WAITS, &before_step) >= 0;
}

static bool had_to_move(void) {
    bool had = false;
    for (int32_t ply = 0; !kings_equal(&lines[0][ply], &shown); ply++) {
        const Kings *at = &lines[0][ply];
        had |= at->to_move == king_said(0) && squares_equal(at->at[at->to_move], square_said(0)) &&
               has_to_give_way(at);
    }
    return had;
}

static const Claim own_claims[] = {
    {"@ should step to (#,#), not to (#,#)", .holds = chooses_rightly},
    {"After (#,#):", .holds = turns_to_step},
    {"Both lead to White on (#,#) and Black on (#,#), where whoever must move gives way",
     .holds = both_lead_there},
    {"After (#,#) that is @, and after (#,#) it is @", .holds = tells_whose_turn},
    {"Here you went wrong", .holds = was_wrong},
    {"So neither king gets through", .holds = is_drawn},
    {"He may not step on his rival's flag", .holds = is_beside_a_flag},
    {"Now @ must move", .holds = names_mover},
    {"He would hold if he could stand still", .holds = would_hold_by_waiting},
    {"But his only step lets @ through", .holds = each_step_loses},
    {"But each of his # steps lets @ through", .holds = each_step_loses},
    {"Whoever must move here gives way. If that were @, he would let his rival through",
     .holds = is_wrong_turn},
    {"@ is in the way", .holds = blocks},
    {"He keeps @ off (#,#)", .holds = keeps_off},
    {", and no other step helps", .holds = is_held},
    {"@ is tied down", .holds = is_tied},
    {"Any step that he has toward his goal lets @ through first", .holds = is_tied_by},
    {"@ would not get through even by standing still", .holds = waiting_is_no_help},
    {"@ runs to (#,#) in # step~", .holds = runs},
    {"Whatever @ does, and even if he could stand still, some goal is reached within # step~",
     .holds = runs_within},
    {"@ moves first, and is on (#,#) with step #. @ needs at least # step~ to block that square",
     .holds = is_counted},
    {"@ cannot get in his way at all", .holds = cannot_block},
    {"@ needs at least # step~ to his own goal", .holds = is_far_from_goal},
    {"How @ gets there", .holds = gets_there},
    {"@ gets clear", .holds = gets_there},
    {"How @ keeps up", .holds = keeps_up},
    {"None of these steps gets @ through", .holds = gets_nowhere},
    {"@ cannot keep him back, and could not by standing still", .holds = cannot_keep_back},
    {"It ends with White on (#,#) and Black on (#,#), and @ to move", .holds = ends_so},
    {"Both kings come back to where they were, but then @ is to move", .holds = comes_back},
    {"@ goes on to (#,#)", .holds = goes_to_goal},
    {"On the way, @ has to give way again on (#,#)", .holds = gives_way_again},
    {"@ is to move", .holds = names_mover},
    {"Good moves: (#,#)", .holds = is_good},
    {"No step changes the result", .holds = is_lost_anyway},
    {"@ answers with (#,#)", .holds = is_answered},
    {"With you on (#,#) and @ on (#,#), he has to give way if it is his move",
     .holds = he_would_give_way},
    {"With you on (#,#) and @ on (#,#), you have to give way if it is your move",
     .holds = you_would_give_way},
    {"With @ on (#,#), which square beside you would make him give way?",
     .holds = can_be_made_to_leave},
    {"From (#,#), @ would shut your way through (#,#)", .holds = could_block},
    {"Watch (#,#): @ is # step~ from it", .holds = is_so_far_away},
    {"Count the steps of both kings toward (#,#)", .holds = is_on_your_way},
    {"From (#,#) there is no way to a goal", .holds = leads_nowhere},
    {"It was a run: @ could not have stopped it even by standing still", .holds = was_a_run},
    {"@ would have held by standing still on (#,#), but he had to move", .holds = had_to_move},
};

/* A further square of either list. */
static bool is_listed_rightly(void) {
    return strstr(step->claim.bytes, "Good moves") != NULL ? is_good() : is_shut();
}

static void stay(int32_t position) {
    (void)position;
}

static Claim claims[COUNT_OF(own_claims) + SUMMARIES + 1];
static const Checker checker = {claims, COUNT_OF(claims), stay};

static void list_claims(void) {
    memcpy(claims, own_claims, sizeof own_claims);
    memcpy(claims + COUNT_OF(own_claims), summaries, sizeof summaries);
    claims[COUNT_OF(claims) - 1] = (Claim){", (#,#)", .holds = is_listed_rightly};
}

static void play_out_line(const Kings *start, int32_t index) {
    const PlayLine *line = &step->lines[index];
    Kings *after = lines[index];
    REQUIRE(line->count < MOST_PLIES && line->count >= step->ply);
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
    REQUIRE(kings_equal(&after[step->ply], &lines[0][step->ply]));
}

static int32_t number_on(Square square, King king, int32_t wanted) {
    for (const Mark *mark = step->marks.items; mark < step->marks.items + step->marks.count;
         mark++) {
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
    REQUIRE(step->line_count == count_steps(&shown));
    for (int32_t i = 0; i < step->line_count; i++) {
        const Kings *after = &lines[i][step->ply + 1];
        const int32_t number = number_on(after->at[mover()], mover(), 0);
        int32_t times = 0;
        for (const Kings *at = lines[i]; at <= after; at++) {
            times += kings_equal(at, after);
        }
        REQUIRE((number == 0) == (has_no_step(after) || times == 3));
        REQUIRE(number == 0 || (number_on(after[1].at[waiter()], waiter(), number) != 0 &&
                                result_of(after + 1) == result_of(after)));
        answers = greater(answers, number);
        steps += number > 0;
    }
    REQUIRE((answers == 1) == (strstr(step->key, "One reply") != NULL));
    return steps + answers;
}

static int32_t check_walks(int32_t line) {
    const int32_t plies = lesser(step->lines[line].count - step->ply, 24);
    for (int32_t i = 0; i < plies; i++) {
        const Kings *from = &lines[line][step->ply + i];
        REQUIRE(number_on(from[1].at[from->to_move], from->to_move, i / 2 + 1) != 0);
    }
    return plies;
}

static void check_marks(void) {
    Phrase words = phrase("%s %s", step->lead.bytes, text_string(&step->claim));
    int32_t frames = 0;
    int32_t numbers = step->key == NULL                    ? 0
                      : strstr(step->key, "reply") != NULL ? check_answers()
                                                           : check_walks(step->line_count - 1);
    for (const Mark *mark = step->marks.items; mark < step->marks.items + step->marks.count;
         mark++) {
        const Square at = mark->square;
        numbers -= mark->number > 0;
        frames += mark->kind == MARK_FRAME;
        REQUIRE(mark->kind != MARK_RIGHT || mark->number > 0 || keeps_result(&shown, at));
        REQUIRE(mark->kind != MARK_CROSS || !keeps_result(&shown, at));
        REQUIRE(mark->kind != MARK_FRAME || strstr(words, "come back") != NULL ||
                strstr(words, phrase("(%d,%d)", (int)at.x, (int)at.y)) != NULL);
    }
    REQUIRE(numbers == 0);
    REQUIRE(step->key == NULL ||
            (strstr(step->key, "wrong step") != NULL) == (strstr(words, "should step") != NULL));
    /* A step that names a square of a pair or of a count has to show it too. */
    REQUIRE(frames > 0 || (strstr(words, "with step") == NULL && strstr(words, "It ends") == NULL &&
                           strstr(words, "again on") == NULL));
}

static void check_explanation(Game *game, const PlayLine *wrong) {
    Explanation explanation = {0};
    REQUIRE(explanation_make(&explanation, game, 0, wrong));
    ck_assert_msg(explanation.count >= LEAST_STEPS, "%s", game_say(game, TOPIC_FILE));
    REQUIRE(explanation.steps[0].retry_ply == wrong->count - 1);
    for (step = explanation.steps; step < explanation.steps + explanation.count; step++) {
        for (int32_t i = 0; i < step->line_count; i++) {
            play_out_line(&maze_start_of(game)->kings, i);
        }
        shown = subject.origin = lines[0][step->ply];
        subject.end = end_of(0);
        check_line(&checker, 0, step->lead.bytes);
        check_line(&checker, 0, text_string(&step->claim));
        check_line(&checker, 0, text_string(&step->note));
        check_marks();
    }
    subject.end = NULL;
    explanation_free(&explanation);
}

static void check_hint(const Game *game) {
    const Scene scene = {game, .hint_step = HINT_NUDGE, .hint = maze_type.hint(game)};
    Phrase words = scene_say(&scene, TOPIC_NUDGE);
    shown = *maze_kings(game);
    check_line(&checker, 0, words);
    const Square to = square_after(shown.at[mover()], move_step(scene.hint.move));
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
    shown = subject.origin = *maze_kings(game);
    if (strchr(caption, '(') != NULL) {
        check_line(&checker, 0, caption);
    }
    REQUIRE(strstr(caption, "White runs") == NULL || moves_of(WHITE, DEFENDER_WAITS, &shown) >= 0);
    if (result_of(&shown) != result_of(maze_kings(game) - 1)) {
        PlayLine wrong = play_line_of(game, game->ply);
        if (!game_over(game)) {
            check_line(&checker, 0, game_say(game, TOPIC_MISTAKE));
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
    before_step = *maze_kings(game);
    while (!game_over(game) && game_best_result(game) != RESULT_DRAW &&
           gets_through((King)result_winner(game_best_result(game)), &before_step)) {
        lines[0][game->ply] = *maze_kings(game);
        game_play(game, game_best_move(game));
    }
    shown = lines[0][game->ply] = *maze_kings(game);
    check_line(&checker, 0, game_over(game) ? game_say(game, TOPIC_POINT) : "");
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
    list_claims();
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
    list_claims();
    for (int32_t i = 0; i < 600; i++) {
        const BoardDrawing drawing = (i % 2 == 0 ? random_map : random_race)(&random, 6, 5);
        check_game(i % 30 == 0 ? open_level(levels[i / 30 % COUNT_OF(levels)])
                               : game_new(&setup, drawing.editable->open(&drawing).start),
                   &random);
    }
    require_all_seen(&checker);
}
END_TEST

/* The game's own verdict heeds what has stood twice, as test_maze_words.c checks. */
static void check_lines_in_game(Game *game) {
    PlayLine wrong = play_line_of(game, game->ply);
    Game copy = game_restarted(game);
    Explanation explanation = {0};
    REQUIRE(explanation_make(&explanation, game, 0, &wrong));
    for (step = explanation.steps; step < explanation.steps + explanation.count; step++) {
        for (const PlayLine *line = step->lines; line < step->lines + step->line_count; line++) {
            play_line_enter(&(PlayLine){0}, &copy);
            for (int32_t ply = 0; ply < line->count; ply++) {
                REQUIRE(game_check(&copy, line->moves[ply]) == NULL);
                game_play(&copy, line->moves[ply]);
            }
            ck_assert_msg(game_best_result(&copy) == line->result, "%s: %s\n%s", step->lead.bytes,
                          words_line(&copy, 0, copy.ply), start_lines(&game->start));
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

START_TEST(the_solver_lets_either_king_stand_still) {
    Random random = {38};
    for (int32_t i = 0; i < sample_size(300); i++) {
        const BoardDrawing drawing = (i % 2 == 0 ? random_map : random_race)(&random, 6, 4);
        const Maze maze = map_of_drawing(&drawing).maze;
        const Waiting waiting = {maze.is_race ? (King)random_below(&random, 2) : WHITE,
                                 (King)random_below(&random, 2)};
        MazeOutlook outlook = {.solution = maze_solve(&maze)};
        subject.oracle = (WaitingOracle){.maze = &maze};
        for (int32_t n = 0; n < 2 * 24 * 24; n++) {
            const Kings kings = {{{n % 6 + 1, n / 6 % 4 + 1}, {n / 24 % 6 + 1, n / 144 % 4 + 1}},
                                 (King)(n / 576)};
            const King moved = king_other(kings.to_move);
            REQUIRE(
                maze_is_flag(&maze, kings.to_move, kings.at[kings.to_move]) ||
                (moved != waiting.attacker && maze_is_flag(&maze, moved, kings.at[moved])) ||
                outlook_moves_with(&outlook, waiting, &kings) ==
                    moves_of(waiting.attacker,
                             waiting.waiter == waiting.attacker ? ATTACKER_WAITS : DEFENDER_WAITS,
                             &kings));
        }
        waiting_oracle_free(&subject.oracle);
        outlook_free(&outlook);
    }
}
END_TEST

TEST_GROUP(maze_why, graded_mazes_are_explained_truly, graded_races_are_explained_truly,
           every_sentence_is_said_of_some_map_and_is_true,
           lines_heed_the_positions_that_have_stood_twice,
           the_sort_of_a_hint_does_not_tell_that_the_win_is_gone,
           the_solver_lets_either_king_stand_still)

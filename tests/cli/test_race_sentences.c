/* What the program says about a race, against the search that knows only the rules. */
#include "support/testing.h"

#include "cli/claims.h"
#include "games/common/king_steps.h"
#include "games/maze/maze.h"
#include "games/maze/position.h"
#include "model/words.h"
#include "support/drawings.h"
#include "support/games.h"
#include "support/race_oracle.h"

static RaceOracle *oracle;
static Kings before, after; /* the move that is spoken of */
static Kings standing;      /* the position that is judged */

static King mover(void) {
    return before.to_move;
}

static King other(void) {
    return after.to_move;
}

static bool names(int32_t word, King king) {
    return strcmp(said.word[word], king == WHITE ? "White" : "Black") == 0;
}

static MazeWinner winner_of(const Kings *kings) {
    return race_oracle_value(oracle, kings).winner;
}

static MazeWinner winner_if_passed(const Kings *kings) {
    return winner_of(&(Kings){{kings->at[WHITE], kings->at[BLACK]}, king_other(kings->to_move)});
}

static int32_t walk(const Kings *kings, King king) {
    return race_oracle_walk(oracle, king, kings->at[king]);
}

static bool wins(void) {
    return winner_of(&after) == winner_is(mover());
}

static bool nears(void) {
    return walk(&after, mover()) < walk(&before, mover());
}

static bool is_threatened(void) {
    return walk(&after, other()) > 0 &&
           walk(&after, other()) <= race_oracle_value(oracle, &after).moves;
}

static bool shows_count(void) {
    return wins() && nears() && race_oracle_value(oracle, &after).moves == walk(&after, mover()) &&
           walk(&after, mover()) < walk(&after, other());
}

static bool shows_guard(void) {
    return wins() && nears() && is_threatened();
}

static bool shows_shoulder(void) {
    bool can_near = false;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings answered = kings_after(&after, king_steps[i]);
        can_near |= race_oracle_allows(oracle, &answered) &&
                    walk(&answered, other()) < walk(&after, other());
    }
    return wins() && is_threatened() && !can_near;
}

static bool shows_giving_way(void) {
    return wins() && winner_if_passed(&after) == WINNER_NONE;
}

static bool shows_mover_loses(void) {
    return wins() && winner_if_passed(&after) == winner_is(other());
}

static bool is_lost(void) {
    return winner_of(&before) == winner_is(other());
}

static bool counted(void) {
    return names(0, mover()) && shows_count() && said.n[0] == walk(&after, mover()) &&
           said.n[1] == walk(&after, other());
}

static bool names_both(void) {
    return names(0, mover()) && names(1, other());
}

static bool guarded(void) {
    return names_both() && shows_guard() && said.n[0] == walk(&after, other());
}

static bool kept_guard(void) {
    return names_both() && wins() && !nears() && is_threatened() &&
           said.n[0] == walk(&after, other());
}

static bool shouldered(void) {
    return names_both() && shows_shoulder();
}

static bool made_give_way(void) {
    return names(0, other()) && shows_giving_way();
}

static bool left_the_move(void) {
    return names(0, other()) && shows_mover_loses();
}

static bool arrived(void) {
    return names(0, mover()) && walk(&after, mover()) == 0;
}

static bool advanced(void) {
    return names_both() && wins() && nears();
}

static bool kept_win(void) {
    return names(0, mover()) && wins();
}

static bool let_win_go(void) {
    return names(0, mover()) && winner_of(&before) == winner_is(mover()) &&
           winner_of(&after) == WINNER_NONE;
}

static bool lost_by_it(void) {
    return names(0, mover()) && !is_lost() && winner_of(&after) == winner_is(other());
}

static bool gave_way(void) {
    return names(0, mover()) && is_lost() && winner_if_passed(&before) != winner_is(other());
}

static bool was_lost(void) {
    return names(0, mover()) && is_lost();
}

static bool is_winning(void) {
    const RaceValue value = race_oracle_value(oracle, &standing);
    return value.winner != WINNER_NONE && names(0, (King)value.winner) && said.n[0] == value.moves;
}

static bool is_drawn(void) {
    return winner_of(&standing) == WINNER_NONE;
}

static bool goes_there(void) {
    return squares_equal(after.at[mover()], (Square){said.n[0], said.n[1]});
}

static Claim claims[] = {
    {"@ is ahead in the count: # step~ to go, against #", .holds = counted},
    {"@ attacks and guards at once: @ is # step~ from his goal, but will not get there",
     .holds = guarded},
    {"@ keeps guard: @ is # step~ from his goal, but will not get there", .holds = kept_guard},
    {"@ shoulders his rival aside: @ has no step toward his goal", .holds = shouldered},
    {"@ would hold if he could stand still, but he has to give way", .holds = made_give_way},
    {"Now whoever must move loses, and that is @", .holds = left_the_move},
    {"@ is there first", .holds = arrived},
    {"@ advances, and @ can neither stop him nor be first", .holds = advanced},
    {"@ keeps his win in hand", .holds = kept_win},
    {"@ lets the win go with that step", .holds = let_win_go},
    {"@ loses with that step", .holds = lost_by_it},
    {"@ must move, and has to give way", .holds = gave_way},
    {"@ can neither stop his rival nor be first", .holds = was_lost},
    {"@ is winning, in # move~", .holds = is_winning},
    {"With best play it is a draw", .holds = is_drawn},
    {"Step @ to (#,#)", .holds = goes_there},
};

static const Checker checker = {claims, COUNT_OF(claims), NULL};

static void speak_of(const Kings *kings, Move move) {
    before = *kings;
    after = kings_after(kings, move_step(move));
}

/* What is said of a draw sums up a proof, as test_maze_why.c checks. */
static void check_unless_drawn(const char *words) {
    const bool is_draw = winner_of(&before) == WINNER_NONE && winner_of(&after) == WINNER_NONE;
    if (!is_draw) {
        check_line(&checker, 0, words);
    }
}

static void check_hints(const Game *game) {
    const Scene scene = {game, .hint = game->setup.type->hint(game)};
    standing = *maze_kings(game);
    speak_of(&standing, scene.hint.move);
    check_unless_drawn(scene_say(&scene, TOPIC_ANSWER));
}

static void check_move(Game *game, Move move) {
    speak_of(maze_kings(game), move);
    game_play(game, move);
    standing = after;
    check_unless_drawn(game_say(game, game_over(game) ? TOPIC_CAPTION : TOPIC_VALUE));
}

static bool would_repeat(const Game *game, Move move) {
    const Kings next = kings_after(maze_kings(game), move_step(move));
    const Kings *earlier = maze_game(game)->history.after;
    bool repeats = false;
    for (int32_t ply = game->ply - 1; ply >= 0; ply -= 2) {
        repeats |= squares_equal(earlier[ply].at[WHITE], next.at[WHITE]) &&
                   squares_equal(earlier[ply].at[BLACK], next.at[BLACK]);
    }
    return repeats;
}

/* Up to the first repetition, which the oracle knows nothing of. */
static void check_game(Game *game, Random *random) {
    oracle = race_oracle_new(maze_of(game), NULL, 0);
    while (!game_over(game)) {
        const Move careless = step_move(king_steps[random_below(random, DIRECTIONS)]);
        const bool errs = random_below(random, 3) == 0 && game_check(game, careless) == NULL;
        const Move move = errs ? careless : game_best_move(game);
        check_hints(game);
        if (would_repeat(game, move)) {
            break;
        }
        check_move(game, move);
    }
    race_oracle_free(oracle);
    game_free(game);
}

START_TEST(every_sentence_about_a_race_is_true) {
    static const char *const levels[] = {"elbow-room", "after-you", "hold-the-door", "two-hares",
                                         "step-back",  "race-g6-1", "race-g7-3"};
    Random random = {36};
    for (int32_t i = 0; i < 600; i++) {
        const int32_t mark = phrases_mark();
        const BoardDrawing drawing = random_race(&random, 7, 5);
        const Setup setup = setup_default(&maze_type);
        Game game = i % 4 == 0 ? open_level(levels[i / 4 % COUNT_OF(levels)])
                               : game_new(&setup, drawing.editable->open(&drawing).start);
        check_game(&game, &random);
        phrases_release(mark);
    }
    require_all_seen(&checker);
}
END_TEST

/* Black's only way to his flag leads through a position that has stood twice. */
START_TEST(a_draw_by_a_third_time_is_told_as_one) {
    Game game = start_game(&maze_type,
                           "row W.#o.B.\nfirst black\nblack 5 1\nwhite 2 1\nblack 6 1\nwhite 1 "
                           "1\nblack 5 1\nwhite 2 1\nblack 6 1\n",
                           0);
    const Scene scene = {&game, .hint = maze_type.hint(&game)};
    ck_assert_int_eq(game_best_result(&game), RESULT_DRAW);
    ASSERT_HAS(scene_say(&scene, TOPIC_NUDGE), "has stood twice");
    ASSERT_HAS(scene_say(&scene, TOPIC_ANSWER), "the third time");
    game_play(&game, scene.hint.move);
    ck_assert(game_over(&game) && game.result == RESULT_DRAW);
    game_free(&game);
}
END_TEST

TEST_GROUP(race_sentences, every_sentence_about_a_race_is_true,
           a_draw_by_a_third_time_is_told_as_one)

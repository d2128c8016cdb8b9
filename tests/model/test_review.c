#include "support/testing.h"

#include "base/random.h"
#include "base/work.h"
#include "games/coloring/coloring.h"
#include "games/coloring/explain.h"
#include "games/coloring/tiles.h"
#include "games/common/king_steps.h"
#include "games/kings/kings.h"
#include "model/review.h"
#include "model/words.h"
#include "support/games.h"

static void play_carelessly(Game *game, Random *random) {
    const bool steps = game->setup.type == &kings_type;
    for (int32_t plies = random_between(random, 8, 60); plies > 0 && !game_over(game); plies--) {
        Move move = step_move(king_steps[random_below(random, DIRECTIONS)]);
        if (!steps) {
            game->setup.computer_players[SIDE_FIRST] = ALICE_RANDOM;
            game->setup.computer_players[SIDE_SECOND] =
                random_below(random, 4) == 0 ? BOB_RECKLESS : BOB_PERFECT;
        }
        if (!steps || random_below(random, 4) != 0 || game_check(game, move) != NULL) {
            move = game_computer_move(game);
        }
        game_play(game, move);
    }
}

/* What the review must say of the last move, by which `loser` threw a win away. */
static const char *blame_for(Game *game, Side loser) {
    if (game->setup.type == &coloring_type) {
        if (loser == SIDE_FIRST) {
            return phrase("Alice let a win go: banning %d ", game->moves[game->ply - 1].number);
        }
        return board_of(game)->conflicts > 0 ? "Bob made a conflict" : "Bob slipped.";
    }
    if (loser == SIDE_FIRST) {
        return "White let the win go.";
    }
    const int32_t ply = game->ply;
    game_seek(game, ply - 2);
    const Kings kings = *kings_of(game);
    game_seek(game, ply);
    const int64_t gap = kings.at[BLACK].x - kings.at[WHITE].x;
    return kings.at[BLACK].y == kings.at[WHITE].y && gap > 0 && gap % 2 == 0
               ? "Black gave up the opposition."
               : "Black missed the opposition.";
}

START_TEST(marks_and_hints_agree_with_the_oracle) {
    Random random = {5};
    int32_t marks[2][SIDES] = {0};
    for (uint64_t seed = 0; seed < 300; seed++) {
        Game game =
            seed % 2 == 0
                ? start_game(&coloring_type, phrase("size %d", random_between(&random, 3, 5)), seed)
                : start_game(&kings_type, "start 0 0 6 0", seed);
        TurningPoints review = {0};
        play_carelessly(&game, &random);
        review_run(&review, &game);
        for (int32_t ply = 0; ply < game.count; ply++) {
            game_seek(&game, ply);
            const Side before = oracle_leader(&game);
            REQUIRE(win_for(before) == game_best_result(&game));
            game_seek(&game, ply + 1);
            REQUIRE(review_marks(&review, ply + 1) == (oracle_leader(&game) != before));
            if (review_marks(&review, ply + 1)) {
                const char *blame = blame_for(&game, before);
                ASSERT_HAS(game_say(&game, TOPIC_MISTAKE), blame);
                marks[seed % 2][before]++;
            }
        }
        game_seek(&game, random_below(&random, game.count));
        const Side mover = game_to_move(&game);
        const bool winning = oracle_leader(&game) == mover;
        game_play(&game, seed % 2 == 0 ? coloring_hint(&game).move : game_computer_move(&game));
        REQUIRE(!winning || oracle_leader(&game) == mover);
        review_free(&review);
        game_free(&game);
    }
    for (int32_t i = 0; i < 2 * SIDES; i++) {
        ck_assert_int_gt(marks[i / SIDES][i % SIDES], 10);
    }
}
END_TEST

START_TEST(a_first_hint_marks_the_row_of_a_safe_move) {
    for (uint64_t seed = 0; seed < 10; seed++) {
        Game game = start_game(&coloring_type, "size 4", seed);
        game_play(&game, (Move){.number = 1});
        const Scene scene = {.game = &game, .hint_step = HINT_NUDGE, .hint = coloring_hint(&game)};
        for (int32_t i = 0; i < 16; i++) {
            const Square square = {i % 4 + 1, i / 4 + 1};
            const bool marked = coloring_tile(&scene, square).frame == FRAME_HINT;
            ck_assert(marked == (square.y == scene.hint.move.y));
        }
        game_play(&game, scene.hint.move);
        ck_assert(oracle_leader(&game) == SIDE_SECOND);
        game_free(&game);
    }
}
END_TEST

static bool allow_calls(void *left, int32_t percent) {
    (void)percent;
    return --*(int32_t *)left >= 0;
}

START_TEST(stopped_work_leaves_the_sly_bob_his_true_moves) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Game calm = start_game(&coloring_type, "size 5", seed);
        Game pestered = start_game(&coloring_type, "size 5", seed);
        calm.setup.computer_players[SIDE_SECOND] = pestered.setup.computer_players[SIDE_SECOND] =
            seed % 2 ? BOB_SLY : BOB_CUNNING;
        int32_t stops = 0;
        while (!game_over(&calm)) {
            int32_t left = 1;
            work_oversee(allow_calls, &left);
            Move move = game_computer_move(&pestered);
            const bool stopped = work_stopped();
            work_oversee(NULL, NULL);
            stops += stopped;
            move = stopped ? game_computer_move(&pestered) : move;
            const Move wanted = game_computer_move(&calm);
            REQUIRE(move.x == wanted.x && move.y == wanted.y && move.number == wanted.number);
            game_play(&calm, move);
            game_play(&pestered, move);
        }
        ck_assert_int_gt(stops, 0);
        game_free(&calm);
        game_free(&pestered);
    }
}
END_TEST

TEST_GROUP(review, a_first_hint_marks_the_row_of_a_safe_move, marks_and_hints_agree_with_the_oracle,
           stopped_work_leaves_the_sly_bob_his_true_moves)

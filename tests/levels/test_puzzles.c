#include "support/testing.h"

#include "games/coloring/coloring.h"
#include "games/coloring/opponents.h"
#include "games/common/king_steps.h"
#include "games/kings/kings.h"
#include "levels/coached.h"
#include "levels/round.h"
#include "levels/sources/frozen.h"
#include "model/record.h"
#include "model/record_write.h"
#include "model/words.h"
#include "support/games.h"
#include "support/oracle.h"

static int32_t puzzles_of_a_kind(void) {
    return sample_size(1000);
}

static Round nth(const char *kind, int32_t number, int32_t stage) {
    return open_round(phrase("%s-%d-%d", kind, number % FROZEN_SIZES + 1, number), stage);
}

/* Whether the level takes the move as right. The game is left as it was. */
static bool accepts(Round *round, Move move) {
    Game *game = &round->game;
    const bool accepted = !coached_play_uncounted(round, move);
    while (!accepted && !game_over(game)) {
        REQUIRE(round_state(round) == ROUND_OPEN);
        game_play(game, game_computer_move(game));
    }
    REQUIRE(accepted || round_state(round) == ROUND_SET_BACK);
    round_retry(round);
    REQUIRE(game->ply == round->attempt.start_ply);
    return accepted;
}

static void assert_solvable(Round *round) {
    Game *game = &round->game;
    const Side solver = game_to_move(game);
    for (int32_t made = 0; !goal_is_reached(round, made);) {
        REQUIRE(round_state(round) == ROUND_OPEN);
        made += game_to_move(game) == solver;
        game_play(game, game_computer_move(game));
    }
    REQUIRE(oracle_leader(game) == solver);
    REQUIRE(round_state(round) == ROUND_SOLVED);
}

START_TEST(trap_puzzles_have_one_winning_color_a_board) {
    for (int32_t number = 0; number < puzzles_of_a_kind(); number++) {
        int32_t stages = 1;
        ColorSet wins_every_board = ALL_COLORS;
        for (int32_t board = 0; board < stages; board++) {
            Round round = nth("trap", number, board);
            stages = 1 + round.attempt.further_stages;
            const Grid grid = grid_of(board_of(&round.game));
            const ColorSet winning = oracle_winning_colors(&grid);
            REQUIRE(board_of(&round.game)->conflicts == 0 && colors_count(winning) == 1);
            for (Color color = 1; color <= COLORS; color++) {
                REQUIRE(accepts(&round, (Move){.number = color}) == colors_have(winning, color));
            }
            wins_every_board &= winning;
            assert_solvable(&round);
            round_free(&round);
        }
        ck_assert((wins_every_board != 0) == (number % FROZEN_SIZES == 0));
    }
}
END_TEST

START_TEST(repair_puzzles_accept_exactly_the_safe_moves) {
    for (int32_t number = 0; number < puzzles_of_a_kind(); number++) {
        int32_t repairs = 0;
        Round round = nth("repair", number, 0);
        const Grid grid = grid_of(board_of(&round.game));
        REQUIRE(board_of(&round.game)->conflicts == 0 && !oracle_bob_wins(&grid));
        for (int32_t i = 0; i < board_area(board_of(&round.game)) * COLORS; i++) {
            const int32_t row = i / COLORS / grid.size;
            const int32_t column = i / COLORS % grid.size;
            const Move move = {(int16_t)(column + 1), (int16_t)(row + 1), (Color)(i % COLORS + 1)};
            if (grid.at[row][column] == EMPTY && move.number != coloring_ban(&round.game)) {
                const bool safe = oracle_safe(&grid, row, column, move.number);
                REQUIRE(accepts(&round, move) == safe);
                REQUIRE(!safe ||
                        !squares_equal(move_place(move),
                                       round.game.geometry.home)); /* where the cursor starts */
                repairs += safe;
            }
        }
        ck_assert_int_gt(repairs, 0);
        round_free(&round);
    }
}
END_TEST

START_TEST(king_puzzles_accept_exactly_the_winning_steps) {
    for (int32_t number = 0; number < 2 * puzzles_of_a_kind(); number++) {
        const King solver = number < puzzles_of_a_kind() ? WHITE : BLACK;

        int32_t wrong = 0;
        Round round = nth(solver == WHITE ? "break" : "hold", number, 0);
        REQUIRE(kings_of(&round.game)->to_move == solver &&
                oracle_king_winner(kings_of(&round.game)) == solver);
        for (int32_t i = 0; i < DIRECTIONS; i++) {
            const Kings after = kings_after(kings_of(&round.game), king_steps[i]);
            if (!squares_touch(after.at[WHITE], after.at[BLACK])) {
                REQUIRE(accepts(&round, step_move(king_steps[i])) ==
                        (oracle_king_winner(&after) == solver));
                wrong += oracle_king_winner(&after) != solver;
            }
        }
        REQUIRE(wrong > 0);
        assert_solvable(&round);
        round_free(&round);
    }
}
END_TEST

/* Plays the rung out with an Alice who has a seed of her own. */
static bool wins_rung(int32_t rung, uint64_t seed, AliceKind alice) {
    Round round = begin_rung(rung, seed);
    while (!game_over(&round.game)) {
        game_play(&round.game, (Move){.number = alice_move(alice, seed + 500, board_of(&round.game),
                                                           &coloring_of(&round.game)->analysis)});
        game_play(&round.game, game_computer_move(&round.game));
    }
    const bool won = board_of(&round.game)->conflicts > 0;
    round_free(&round);
    return won;
}

START_TEST(the_ladder_rewards_skill) {
    const int32_t games = sample_size(40);
    int32_t lucky[RUNGS + 1] = {0};
    for (int32_t rung = 1; rung <= RUNGS; rung++) {
        int32_t skilled = 0;
        for (uint64_t seed = 0; seed < (uint64_t)games * 1000; seed += 1000) {
            skilled += wins_rung(rung, seed, ALICE_PERFECT);
            lucky[rung] += wins_rung(rung, seed, ALICE_RANDOM);
        }
        /* Whether the wary Bob slips at all depends on her earlier colors. */
        ck_assert_int_ge(skilled, rung == 2 || rung == 3 ? games * 3 / 4 : games);
    }
    ck_assert_int_gt(lucky[1], games * 3 / 4);
    ck_assert_int_lt(lucky[RUNGS], games / 5);
}
END_TEST

/* People pass names on. If this fails, a name has changed its meaning. */
START_TEST(a_name_always_gives_the_same_puzzle) {
    static const char *const pinned[][2] = {
        {"trap-2-481", "row 121.13\nrow 2.2121\nrow 121.13\nrow 232..1\nrow ..1212\nrow ..212."},
        {"REPAIR-3-7", "row 31.1.121\nrow 12..1313\nrow 21..3121\nrow 121.1.13\nrow .1.1.121\nrow "
                       "12..121.\nrow 21..212.\nrow 1.1.12.2"},
        {"break-1-0", "start 10 21 13 22"},
        {"trap-3-1020812", "row 31.13131\nrow 1313...3\nrow .13.3131\nrow ..1..323\nrow "
                           "3.31.131\nrow 1.12..1.\nrow .131.131\nrow 131.131."},
    };
    for (int32_t i = 0; i < COUNT_OF(pinned); i++) {
        Round round = open_round(pinned[i][0], 0);
        Text record = {0};
        record_write(&round.game, &(Attempt){0}, &record);
        ASSERT_HAS(record.bytes, pinned[i][1]);
        text_free(&record);
        round_free(&round);
    }
}
END_TEST

/* The checksums are of what the released `puzzle --print` gives for these names. */
START_TEST(each_kind_keeps_its_solver_and_its_boards) {
    static const struct {
        const char *name;
        Side solver;
        int32_t boards_at_level_3;
        uint32_t checksum;
    } kinds[] = {{"trap", SIDE_FIRST, 3, 0x0de82e52},  {"repair", SIDE_SECOND, 1, 0x673b19c6},
                 {"break", SIDE_FIRST, 1, 0x02953269}, {"hold", SIDE_SECOND, 1, 0xa066558e},
                 {"chase", SIDE_FIRST, 1, 0xb1ec4b53}, {"maze", SIDE_FIRST, 1, 0xe91b77f6}};
    for (int32_t i = 0; i < COUNT_OF(kinds); i++) {
        uint32_t checksum = 0;
        int32_t stages = 0;
        for (int32_t number = 0; number < 4 * FROZEN_SIZES; number++) {
            Round round = nth(kinds[i].name, number, 0);
            for (const char *at = game_say(&round.game, TOPIC_FILE); *at != '\0'; at++) {
                checksum = checksum * 31 + (uint8_t)*at;
            }
            ck_assert_int_eq(round_solver(&round), kinds[i].solver);
            stages = 1 + round.attempt.further_stages;
            round_free(&round);
        }
        ck_assert_int_eq(stages, kinds[i].boards_at_level_3);
        ck_assert_uint_eq(checksum, kinds[i].checksum);
    }
}
END_TEST

TEST_GROUP(puzzles, trap_puzzles_have_one_winning_color_a_board,
           repair_puzzles_accept_exactly_the_safe_moves,
           king_puzzles_accept_exactly_the_winning_steps, the_ladder_rewards_skill,
           a_name_always_gives_the_same_puzzle, each_kind_keeps_its_solver_and_its_boards)

#include "support/testing.h"

#include "base/random.h"
#include "engine/coloring/alice.h"
#include "engine/coloring/bob.h"
#include "support/oracle.h"

/* Plays one move, and holds it to the rules. Returns false for a conflict. */
static bool play_checked(Bob *bob, Board *board, Color ban) {
    const Grid grid = grid_of(board);
    const Token token = bob_move(bob, board, ban, NULL);
    const int32_t row = board_row(board, token.cell) - 1;
    const int32_t column = board_column(board, token.cell) - 1;
    REQUIRE(token.color >= 1 && token.color <= 3 && token.color != ban);
    REQUIRE(row >= 0 && row < grid.size && column >= 0 && column < grid.size);
    REQUIRE(grid.at[row][column] == EMPTY);
    board_place(board, token);
    const bool fits = grid_fits(&grid, row, column, token.color);
    REQUIRE(fits == (board->conflicts == 0));
    for (int32_t i = 0; !fits && i < board_area(board) * COLORS; i++) { /* only if he must */
        const Color color = (Color)(i % COLORS + 1);
        REQUIRE(color == ban ||
                !grid_fits(&grid, i / COLORS / grid.size, i / COLORS % grid.size, color));
    }
    return fits;
}

static int32_t wins_over_all_sequences(Bob *bob, Board *board) {
    int32_t wins = board_full(board);
    for (Color ban = 1; ban <= COLORS && !board_full(board); ban++) {
        wins += play_checked(bob, board, ban) ? wins_over_all_sequences(bob, board) : 0;
        board_take_back(board);
    }
    return wins;
}

START_TEST(unbeatable_bobs_win_every_sequence) {
    for (int32_t i = 0; i < 4; i++) {
        Bob bob = {.kind = i < 2 ? BOB_CHECKERBOARD : BOB_PERFECT};
        Board board;
        board_init(&board, 2 + i % 2);
        ck_assert_int_eq(wins_over_all_sequences(&bob, &board), i % 2 == 0 ? 81 : 19683);
        board_free(&board);
        bob_free(&bob);
    }
}
END_TEST

START_TEST(every_bob_keeps_the_rules_on_seeded_games) {
    Random random = {1};
    int32_t losses[BOB_KINDS] = {0};
    for (uint64_t seed = 0; seed < 600; seed++) {
        Bob bob = {.kind = (BobKind)(seed % BOB_KINDS), .seed = seed};
        const AliceKind alice = (AliceKind)random_below(&random, ALICE_KINDS);
        Analysis scratch = {0};
        Board board;
        board_init(&board, random_between(&random, 4, 13));
        while (!board_full(&board) &&
               play_checked(&bob, &board, alice_move(alice, seed, &board, &scratch))) {
        }
        losses[bob.kind] += board.conflicts > 0;
        analysis_free(&scratch);
        board_free(&board);
        bob_free(&bob);
    }
    for (int32_t kind = 0; kind < BOB_KINDS; kind++) {
        ck_assert_msg((losses[kind] == 0) == bob_unbeatable((BobKind)kind), "%s", bob_names[kind]);
    }
}
END_TEST

/* A second Bob, made anew for each move, stands for a game that was saved and resumed. */
START_TEST(sly_bob_slips_once_even_across_a_resume) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        Bob bob = {.kind = BOB_SLY, .seed = seed};
        Board board;
        int32_t slips = 0;
        board_init(&board, 7);
        for (bool sound = true; !board_full(&board) && board.conflicts == 0;) {
            const Color ban = alice_move(ALICE_RANDOM, seed, &board, NULL);
            Bob resumed = {.kind = BOB_SLY, .seed = seed};
            const Token expected = bob_move(&resumed, &board, ban, NULL);
            bob_free(&resumed);
            play_checked(&bob, &board, ban);
            REQUIRE(board.placed[board.filled - 1] == expected.cell &&
                    board.colors[expected.cell] == expected.color);
            const Grid grid = grid_of(&board);
            slips += sound && !oracle_bob_wins(&grid);
            sound = oracle_bob_wins(&grid);
        }
        ck_assert_int_eq(slips, 1);
        board_free(&board);
        bob_free(&bob);
    }
}
END_TEST

/* Walls up a region, counts its cells, and returns the colors around it. */
static ColorSet flood(Grid *grid, int32_t row, int32_t column, int32_t *cells) {
    if (row < 0 || row >= grid->size || column < 0 || column >= grid->size) {
        return 0;
    }
    if (grid->at[row][column] != EMPTY) {
        return color_bit(grid->at[row][column]) & ALL_COLORS;
    }
    grid->at[row][column] = WALL;
    ++*cells;
    ColorSet around = 0;
    for (int32_t step = -1; step <= 1; step += 2) {
        around |= flood(grid, row + step, column, cells);
        around |= flood(grid, row, column + step, cells);
    }
    return around;
}

/* Whether two regions of several cells lie within different pairs of colors. */
static bool is_fenced(Grid grid) {
    ColorSet paired = 0;
    for (int32_t i = 0; i < grid.size * grid.size; i++) {
        int32_t cells = 0;
        const ColorSet around = flood(&grid, i / grid.size, i % grid.size, &cells);
        paired |= cells >= 2 && colors_count(around) == 2 ? around : 0;
    }
    return paired == ALL_COLORS;
}

typedef struct {
    int32_t slips, fenced, alice_wins;
} Tally;

static void check_cunning_slip(const Board *board, Color ban) {
    const Grid grid = grid_of(board);
    const ColorSet winning = oracle_winning_colors(&grid);
    REQUIRE(colors_count(winning) == 1 && !colors_have(winning, ban));
    ColorSet early = 0;
    for (int32_t i = 0; i < board->filled - 1 - board->size / 2; i++) {
        early |= color_bit(board->colors[board->placed[i]]);
    }
    REQUIRE(early == ALL_COLORS);
}

static void play_cunning(int32_t size, AliceKind alice, uint64_t seed, Tally *tally) {
    Bob bob = {.kind = BOB_CUNNING, .seed = seed};
    Analysis scratch = {0};
    Board board;
    int32_t slips = 0;
    board_init(&board, size);
    while (!board_over(&board)) {
        const Color ban = alice_move(alice, seed, &board, &scratch);
        const Grid before = grid_of(&board);
        Bob resumed = {.kind = BOB_CUNNING, .seed = seed};
        const Token expected = bob_move(&resumed, &board, ban, NULL);
        bob_free(&resumed);
        play_checked(&bob, &board, ban);
        REQUIRE(board.placed[board.filled - 1] == expected.cell &&
                board.colors[expected.cell] == expected.color);
        const Grid after = grid_of(&board);
        if (board.conflicts == 0 && oracle_bob_wins(&after)) {
            continue;
        }
        if (oracle_bob_wins(&before)) {
            check_cunning_slip(&board, ban);
            slips++;
            tally->fenced += is_fenced(before);
        } else if (alice == ALICE_RANDOM) { /* he takes any repair that she leaves */
            REQUIRE(colors_have(oracle_winning_colors(&before), ban));
        }
    }
    REQUIRE(slips <= 1);
    tally->slips += slips;
    tally->alice_wins += board.conflicts > 0;
    analysis_free(&scratch);
    board_free(&board);
    bob_free(&bob);
}

START_TEST(cunning_bob_hides_one_slip_among_fenced_regions) {
    const int32_t games = sample_size(20);
    for (int32_t size = 2; size <= 11; size++) {
        const bool is_rung = size >= 7 && size % 2 == 1;
        Tally by[ALICE_KINDS] = {0};
        for (int32_t game = 0; game < (is_rung ? games : 3) * ALICE_KINDS; game++) {
            const AliceKind alice = (AliceKind)(game % ALICE_KINDS);
            play_cunning(size, alice, (uint64_t)game, &by[alice]);
        }
        ck_assert_int_eq(by[ALICE_STUBBORN].slips + by[ALICE_STUBBORN].alice_wins, 0);
        ck_assert_int_eq(by[ALICE_PERFECT].alice_wins, by[ALICE_PERFECT].slips);
        if (is_rung) {
            ck_assert_int_eq(by[ALICE_RANDOM].slips + by[ALICE_PERFECT].slips, games + games);
            ck_assert_int_ge(by[ALICE_RANDOM].fenced + by[ALICE_PERFECT].fenced, games * 19 / 10);
        }
    }
}
END_TEST

TEST_GROUP(opponents, unbeatable_bobs_win_every_sequence, every_bob_keeps_the_rules_on_seeded_games,
           sly_bob_slips_once_even_across_a_resume, cunning_bob_hides_one_slip_among_fenced_regions)

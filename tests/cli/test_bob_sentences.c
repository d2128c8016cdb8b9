/* What the program says about each Bob, against his moves over whole games. */
#include "support/testing.h"

#include "cli/claims.h"
#include "cli/turns.h"
#include "support/sandbox.h"

static void go_to_turn(int32_t position) {
    go_to(2 * position);
}

static bool is_wary(const Turn *move) {
    bool wary = is_fitting(move);
    for (int32_t cell = 0; cell < size * size; cell++) {
        wary &= distance(cell, move->cell) != 1 || !fits(&move->grid, cell, move->color) ||
                count_fitting(&move->grid, cell) == COLORS;
    }
    return wary;
}

static int32_t lapses(bool (*habit)(const Turn *)) {
    int32_t count = 0;
    for (int32_t i = 0; i < turn_count; i++) {
        count += !habit(&turns[i]) && count_moves(turns[i], habit) > 0;
    }
    return count;
}

static bool is_greedy(const Turn *move) {
    for (int32_t i = 0; i < move->cell * COLORS + move->color - 1; i++) {
        if (i % COLORS + 1 != move->ban && fits(&move->grid, i / COLORS, i % COLORS + 1)) {
            return false;
        }
    }
    return is_fitting(move);
}

static bool reckless(void) {
    return lapses(is_fitting) == 0;
}

static bool wary(void) {
    return reckless() && lapses(is_wary) == 0;
}

static bool greedy(void) {
    return lapses(is_greedy) == 0;
}

static bool sly(void) {
    bool varied = false;
    for (int32_t i = 1; i < turn_count; i++) {
        varied |= turns[i].ban != turns[0].ban;
    }
    return lapses(is_safe) <= (varied ? 1 : 0);
}

static bool cunning(void) {
    ColorSet seen = 0;
    for (int32_t i = 0; i < turn_count && is_safe(&turns[i]); i++) {
        seen |= color_bit(turns[i].color);
    }
    return lapses(is_safe) <= (seen == ALL_COLORS ? 1 : 0);
}

static bool perfect(void) {
    return lapses(is_safe) == 0 && turn_count == size * size;
}

static bool checkerboard(void) {
    int32_t left[2] = {(size * size + 1) / 2, size * size / 2};
    bool holds = perfect();
    for (int32_t i = 0; i < turn_count; i++) {
        const int32_t parity = distance(0, turns[i].cell) % 2;
        holds &= turns[i].color == parity + 1 || (turns[i].color == 3 && left[!parity] == 0);
        left[parity]--;
    }
    return holds;
}

static BobKind opponent;

static bool fallible(void) {
    return opponent == BOB_RECKLESS || opponent == BOB_WARY || opponent == BOB_GREEDY;
}

/* That ban let a win go, and Alice never had another. */
static bool lost_for_good(void) {
    const Turn *turn = &turns[said.n[0] - 1];
    bool holds = turn->ban == said.n[1] && !oracle_bob_wins(&turn->grid);
    for (int32_t later = said.n[0]; later < turn_count; later++) {
        holds &= !colors_have(oracle_winning_colors(&turns[later].grid), turns[later].ban);
    }
    return holds && !colors_have(oracle_winning_colors(&turn->grid), turn->ban);
}

/* The coach. */

static bool slipped(void) {
    return oracle_bob_wins(&last()->grid) && !oracle_bob_wins(&now.grid);
}

static bool still_loses(void) {
    return !oracle_bob_wins(&last()->grid) && !oracle_bob_wins(&now.grid);
}

static bool ban_wins(void) {
    proved_ban = (Color)said.n[0];
    return said.n[0] == last()->ban && colors_have(oracle_winning_colors(&now.grid), last()->ban);
}

static bool has_escaped(void) {
    return !oracle_bob_wins(&last()->grid) && oracle_bob_wins(&now.grid);
}

static bool one_color_left(void) {
    return color_at(&now.grid, cell_at(said.n)) == EMPTY &&
           count_fitting(&now.grid, cell_at(said.n)) == 1;
}

static bool no_color_left(void) {
    return color_at(&now.grid, cell_at(said.n)) == EMPTY &&
           count_fitting(&now.grid, cell_at(said.n)) == 0;
}

static bool tokens_clash(void) {
    const int32_t a = cell_at(said.n);
    const int32_t b = cell_at(said.n + 2);
    return color_at(&now.grid, a) != EMPTY && color_at(&now.grid, b) != EMPTY &&
           (color_at(&now.grid, a) == color_at(&now.grid, b)) == (distance(a, b) % 2 == 1);
}

static bool third_is_missing(void) {
    bool missing = ply >= 6 && last()[-1].ban == last()->ban && last()[-2].ban == last()->ban;
    for (int32_t cell = 0; cell < size * size; cell++) {
        missing &= color_at(&now.grid, cell) != last()->ban;
    }
    return missing;
}

static Claim opponent_claims[] = {
    {"Bob has slipped!", slipped, 0},
    {"That ban did not trap him.", still_loses, 0},
    {"Bob is trapped!", still_loses, 0},
    {"Keep # banned.", ban_wins, 0},
    PROOF_CLAIMS,
    STRATEGY_CLAIMS,
    {"A cell is dark if its row plus its column is even, and otherwise light.", checkerboard, 0},
    {"Bob put 1 on dark or 2 on light, whichever was free.", checkerboard, 0},
    {"With the dark cells full, no two empty cells touched, so 3 was safe too.", dark_is_full, 0},
    {"With the light cells full, no two empty cells touched, so 3 was safe too.", light_is_full, 0},
    {"He has to fill it sooner or later. Press Enter to see it now.", still_loses, 0},
    {"Bob has escaped.", has_escaped, 0},
    {"His # at #,# repairs the slip.", put, 0},
    {"Cell #,# has only one color left. Which ban traps him?", one_color_left, 0},
    {"No color fits cell #,#. Any ban traps him.", no_color_left, 0},
    {"Sooner or later he must fill a path from #,# to #,#, alternating the two colors that you "
     "leave him. Which ban makes that impossible?",
     tokens_clash, 0},
    {"Two colors are easy to keep apart. Keep varying your colors, to bring in the third.",
     third_is_missing, 0},
    {"Your move #, \"ban #\", let the win go.", lost_for_good, 0},
    {"Alice banned #.", named, 0},
    {"Bob put # at row #, column #.", put, 0},
    {"You win!", alice_won, 0},
    {"You lose: Bob wins.", bob_won, 0},
    {"Bob filled the grid without a conflict.", bob_won, 0},
    {"Conflict: the # at row #, column # touches the #", conflict, 0},
    {"at row #, column # and", touches, 0},
    {"at row #, column #.", touches_last, 0},
    {"Reckless Bob plays any move that makes no conflict right away.", reckless, 0},
    {"Wary Bob also avoids leaving a cell with only one color that fits.", wary, 0},
    {"Greedy Bob takes the first cell that fits, with the lowest color.", greedy, 0},
    {"Sly Bob tries to slip once if you vary your colors, and repairs it if you let him.", sly, 0},
    {"Cunning Bob fences off regions with different colors, and tries to slip once in one.",
     cunning, 0},
    {"Perfect Bob picks freely among the safe moves. He cannot be beaten.", perfect, 0},
    {"This Bob makes mistakes, the more so on a larger grid. The review shows any chance that you "
     "had.",
     fallible, 0},
    {"This Bob slips once at most, and only if you vary your colors. The review shows any chance "
     "that you had.",
     sly, 0},
    {"This Bob slips once at most, and only after all three colors are on the board. Check each "
     "new token against its own region, not against the whole grid.",
     cunning, 0},
    {"This Bob cannot lose. He keeps the empty cells ready for a checkerboard of two colors, and "
     "you can ban only one of them.",
     perfect, 0},
};

START_TEST(every_bob_plays_as_he_is_described) {
    const Checker checker = {opponent_claims, COUNT_OF(opponent_claims), go_to_turn};
    for (int32_t seed = 0; seed < 64 * BOB_KINDS; seed++) {
        Text input = {0};
        opponent = (BobKind)(seed % BOB_KINDS);
        size = 2 + seed % (LARGEST - 1);
        play(opponent, (uint64_t)seed, false);
        for (int32_t i = 0; i < turn_count; i++) {
            text_add(&input, DIVIDER "\n%d\n", turns[i].ban);
        }
        const Run result =
            run(input.bytes, ARGS(PARITY, "color", "--plain", "--bob", bob_names[opponent], "-n",
                                  phrase("%d", size), "--seed", phrase("%d", seed)));
        check_transcript(&checker, 0, result.out);
        text_free(&input);
    }
    require_all_seen(&checker);
}
END_TEST

TEST_GROUP(bob_sentences, every_bob_plays_as_he_is_described)

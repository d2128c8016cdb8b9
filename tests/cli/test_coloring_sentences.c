/* What the program says about a grid of 3-Coloring, against the oracle and plain geometry. */
#include "support/testing.h"

#include "cli/claims.h"
#include "cli/turns.h"

static int32_t hinted_row;

/* Adds the empty cells that can be reached from this one. */
static Cells flood(int32_t cell, Cells reached) {
    const Cells next = beside(cell, EMPTY);
    for (int32_t other = 0; other < size * size; other++) {
        if (next & ~reached & only(other)) {
            reached = flood(other, reached | only(other));
        }
    }
    return reached;
}

static bool sound(void) {
    return oracle_bob_wins(&now.grid);
}

/* Positions and flaws. */

static bool bob_leads(void) {
    return sound() && said.n[0] == count_moves(now, is_safe);
}

static bool bob_repairs(void) {
    return !sound() && now.ban != EMPTY && said.n[0] > 0 && said.n[0] == count_moves(now, is_safe);
}

static bool one_color_wins(void) {
    return now.ban == EMPTY && oracle_winning_colors(&now.grid) == color_bit((Color)said.n[0]);
}

static bool no_repair(void) {
    return !sound() && count_moves(now, is_safe) == 0;
}

/* For "The c at r,c and the c at r,c". */
static bool tokens_share_region(void) {
    const int32_t a = cell_at(said.n + 1);
    const int32_t b = cell_at(said.n + 4);
    return color_at(&now.grid, a) == said.n[0] && color_at(&now.grid, b) == said.n[3] &&
           (flood(a, 0) & flood(b, 0)) != 0;
}

static int32_t steps_apart(void) {
    return distance(cell_at(said.n + 1), cell_at(said.n + 4));
}

static bool equal_and_odd(void) {
    return tokens_share_region() && said.n[0] == said.n[3] && steps_apart() % 2 == 1;
}

static bool different_and_even(void) {
    return tokens_share_region() && said.n[0] != said.n[3] && steps_apart() % 2 == 0;
}

static bool both_touch(void) {
    const int32_t cell = cell_at(said.n + 6);
    const bool shared = tokens_share_region();
    return shared && said.n[0] != said.n[3] && distance(cell, cell_at(said.n + 1)) == 1 &&
           distance(cell, cell_at(said.n + 4)) == 1 && count_fitting(&now.grid, cell) == 1 &&
           fits(&now.grid, cell, said.n[8]);
}

static bool nothing_fits(void) {
    const int32_t cell = cell_at(said.n);
    return color_at(&now.grid, cell) == EMPTY && count_fitting(&now.grid, cell) == 0;
}

/* Hints. */

static bool no_color_wins(void) {
    return now.ban == EMPTY && sound();
}

static bool cannot_slip(void) {
    return no_color_wins() && count_moves(now, is_safe) == count_moves(now, is_fitting);
}

static bool most_room(void) {
    bool holds = no_color_wins() && said.n[1] > 0;
    for (now.ban = 1; now.ban <= COLORS; now.ban++) {
        const int32_t moves = count_moves(now, is_fitting);
        const int32_t slips = moves - count_moves(now, is_safe);
        holds &= now.ban == said.n[0] ? slips == said.n[1] && moves == said.n[2]
                                      : slips * said.n[2] <= said.n[1] * moves;
    }
    return holds;
}

static bool tokens_clash(void) {
    const Said places = said;
    const int32_t *n = places.n;
    said = (Said){.n = {color_at(&now.grid, cell_at(n)), n[0], n[1],
                        color_at(&now.grid, cell_at(n + 2)), n[2], n[3]}};
    return said.n[0] != EMPTY && said.n[3] != EMPTY && (equal_and_odd() || different_and_even());
}

static bool color_wins(void) {
    proved_ban = now.ban = (Color)said.n[0];
    return ply % 2 == 0 && no_repair();
}

static bool look_at_row(void) {
    hinted_row = said.n[0];
    return now.ban != EMPTY && sound();
}

static bool row_has_lone_cell(void) {
    bool found = false;
    for (int32_t column = 1; column <= size; column++) {
        const int32_t cell = cell_at((int32_t[]){said.n[0], column});
        found |= color_at(&now.grid, cell) == EMPTY && beside(cell, EMPTY) == 0;
    }
    return look_at_row() && found;
}

static bool legal(void) {
    now.color = (Color)said.n[0];
    now.cell = cell_at(said.n + 1);
    return now.ban != EMPTY && now.color != now.ban && color_at(&now.grid, now.cell) == EMPTY;
}

static bool stays_sound(void) {
    return sound() && is_safe(&now) && now.cell / size + 1 == hinted_row;
}

static bool any_color_safe(void) {
    bool holds = stays_sound() && beside(now.cell, EMPTY) == 0;
    for (now.color = 1; now.color <= COLORS; now.color++) {
        holds &= is_safe(&now) == is_fitting(&now);
    }
    return holds;
}

static bool repairs(void) {
    return !sound() && is_safe(&now);
}

static bool resists(void) {
    return no_repair() && is_fitting(&now);
}

static bool must_conflict(void) {
    return count_moves(now, is_fitting) == 0;
}

/* Mistakes. */

static bool slipped(void) {
    return ply % 2 == 0 && count_moves(*last(), is_safe) > 0 && is_fitting(last()) && !sound();
}

static bool needless_conflict(void) {
    return count_moves(*last(), is_safe) > 0 && !is_fitting(last());
}

static bool let_win_go(void) {
    return said.n[0] == now.ban && !sound() && count_moves(now, is_safe) > 0;
}

static Claim review_claims[] = {
    {"Alice banned #.", named, 0},
    {"Bob put # at row #, column #.", put, 0},
    {"Alice wins.", alice_won, 0},
    {"Bob wins.", bob_won, 0},
    {"Bob filled the grid without a conflict.", bob_won, 0},
    {"Conflict: the # at row #, column # touches the #", conflict, 0},
    {"at row #, column # and", touches, 0},
    {"at row #, column #.", touches_last, 0},
    {"Bob is winning: every region is sound, and he has # safe move~.", bob_leads, 0},
    {"Bob is winning if he repairs now, with # safe move~.", bob_repairs, 0},
    {"Alice is winning if she bans #.", one_color_wins, 0},
    {"Alice is winning, and Bob has no repair.", no_repair, 0},
    {"The # at #,# and the # at #,# make their region unsound: equal colors, an odd number of "
     "steps apart.",
     equal_and_odd, 0},
    {"The # at #,# and the # at #,# make their region unsound: different colors, an even number "
     "of steps apart.",
     different_and_even, 0},
    {"The # at #,# and the # at #,# both touch cell #,#, so only # fits there.", both_touch, 0},
    {"Cell #,# touches all three colors, so nothing fits there.", nothing_fits, 0},
    {"No ban wins yet. Watch the empty cells beside each new token.", no_color_wins, 0},
    {"Ban #, or any color: Bob cannot slip on this turn.", cannot_slip, 0},
    {"Ban #. It leaves Bob the most room to slip: # of his # conflict-free moves would lose.",
     most_room, 0},
    {"Look at the tokens at #,# and #,#, and the empty cells between them.", tokens_clash, 0},
    {"Ban #.", color_wins, 0},
    PROOF_CLAIMS,
    STRATEGY_CLAIMS,
    {"Look at row #, for an empty cell that touches no other.", row_has_lone_cell, 0},
    {"Look at row #. Keep the tokens around each empty region in a checkerboard of two colors.",
     look_at_row, 0},
    {"Look at row #.", look_at_row, 0},
    {"Put # at row #, column #.", legal, 0},
    {"No empty cell touches it, so any color that fits is safe.", any_color_safe, 0},
    {"It leaves every region sound.", stays_sound, 0},
    {"That repairs the region: every part left of it is sound.", repairs, 0},
    {"No move is safe now, but this one makes no conflict yet.", resists, 0},
    {"Every move makes a conflict now.", must_conflict, 0},
    {"Bob slipped.", slipped, 0},
    {"Bob made a conflict, though he had a safe move.", needless_conflict, 0},
    {"Alice let a win go: banning # leaves Bob a repair.", let_win_go, 0},
};

START_TEST(every_sentence_about_a_grid_is_true) {
    const Checker checker = {review_claims, COUNT_OF(review_claims), go_to};
    for (int32_t seed = 0; seed < 100; seed++) {
        Text record = {0};
        size = 2 + seed % (LARGEST - 1);
        play(BOB_PERFECT, (uint64_t)seed, true);
        text_add(&record, "parity record 1\ngame coloring\nsize %d\n", size);
        for (const Turn *turn = turns; turn < turns + turn_count; turn++) {
            text_add(&record, "ban %d\nput %d %d %d\n", turn->ban, turn->color,
                     turn->cell / size + 1, turn->cell % size + 1);
        }
        check_replay(&checker, record.bytes, 2 * turn_count, seed % 2 == 0);
        text_free(&record);
    }
    require_all_seen(&checker);
}
END_TEST

TEST_GROUP(coloring_sentences, every_sentence_about_a_grid_is_true)

/* What the program says about 3-Coloring, against the oracle and plain geometry. */
#include "support/testing.h"

#include "base/random.h"
#include "cli/claims.h"
#include "engine/coloring/bob.h"
#include "support/oracle.h"
#include "support/sandbox.h"

#include <stdlib.h>

enum { LARGEST = 6, MOST_TURNS = LARGEST * LARGEST };

/* Bit row * size + column stands for a cell, counted from 0. */
typedef uint64_t Cells;

typedef struct {
    Grid grid; /* before the turn */
    Color ban, color;
    int32_t cell;
} Turn;

static Turn turns[MOST_TURNS + 1];
static int32_t size, turn_count, ply;
static Turn now;     /* no ban until Alice names one, and no move until a hint gives one */
static Cells blamed; /* what the latest sentence called unsound */
static int32_t hinted_row;

static void go_to(int32_t position) {
    ply = position;
    now = (Turn){.grid = turns[ply / 2].grid, .ban = ply % 2 == 1 ? turns[ply / 2].ban : EMPTY};
}

static void go_to_turn(int32_t position) {
    go_to(2 * position);
}

/* Geometry. */

static int32_t cell_at(const int32_t *place) {
    REQUIRE(place[0] >= 1 && place[0] <= size && place[1] >= 1 && place[1] <= size);
    return (place[0] - 1) * size + place[1] - 1;
}

static Cells only(int32_t cell) {
    return (Cells)1 << cell;
}

static int32_t distance(int32_t a, int32_t b) {
    return abs(a / size - b / size) + abs(a % size - b % size);
}

static Color color_at(const Grid *grid, int32_t cell) {
    return grid->at[cell / size][cell % size];
}

static bool fits(const Grid *grid, int32_t cell, int32_t color) {
    return grid_fits(grid, cell / size, cell % size, (Color)color);
}

static int32_t count_fitting(const Grid *grid, int32_t cell) {
    return fits(grid, cell, 1) + fits(grid, cell, 2) + fits(grid, cell, 3);
}

static Cells beside(int32_t cell, Color color) {
    Cells cells = 0;
    for (int32_t other = 0; other < size * size; other++) {
        cells |=
            distance(cell, other) == 1 && color_at(&now.grid, other) == color ? only(other) : 0;
    }
    return cells;
}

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

static bool is_safe(const Turn *move) {
    return oracle_safe(&move->grid, move->cell / size, move->cell % size, move->color);
}

static bool is_fitting(const Turn *move) {
    return fits(&move->grid, move->cell, move->color);
}

static bool is_wary(const Turn *move) {
    bool wary = is_fitting(move);
    for (int32_t cell = 0; cell < size * size; cell++) {
        wary &= distance(cell, move->cell) != 1 || !fits(&move->grid, cell, move->color) ||
                count_fitting(&move->grid, cell) == COLORS;
    }
    return wary;
}

static int32_t count_moves(Turn move, bool (*counts)(const Turn *)) {
    int32_t count = 0;
    for (move.cell = 0; move.cell < size * size; move.cell++) {
        for (move.color = 1; move.color <= COLORS; move.color++) {
            count += move.color != move.ban && counts(&move);
        }
    }
    return count;
}

static bool sound(void) {
    return oracle_bob_wins(&now.grid);
}

/* Moves and endings. */

static const Turn *last(void) {
    return &turns[ply / 2 - 1];
}

static bool named(void) {
    return said.n[0] == turns[(ply - 1) / 2].ban;
}

static bool put(void) {
    return said.n[0] == last()->color && cell_at(said.n + 1) == last()->cell;
}

static bool alice_won(void) {
    return !is_fitting(last());
}

static bool bob_won(void) {
    return ply == 2 * size * size && is_fitting(last());
}

static Cells unlisted; /* the tokens in a conflict that its sentence has yet to name */

static bool conflict(void) {
    unlisted = beside(last()->cell, last()->color);
    return put() && said.n[3] == last()->color;
}

static bool touches(void) {
    unlisted ^= only(cell_at(said.n));
    return unlisted != 0;
}

static bool touches_last(void) {
    return unlisted == only(cell_at(said.n));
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
    blamed = flood(a, 0) & flood(b, 0);
    return color_at(&now.grid, a) == said.n[0] && color_at(&now.grid, b) == said.n[3] &&
           blamed != 0;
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
    blamed = only(cell);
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
    now.ban = (Color)said.n[0];
    return ply % 2 == 0 && no_repair();
}

/* Two colors can fill a region in two ways only. */
static bool can_fill(int32_t start) {
    const Cells region = flood(start, only(start));
    bool ways[2] = {true, true};
    for (int32_t cell = 0; cell < size * size; cell++) {
        for (int32_t way = 0; way < 2 && (region & only(cell)); way++) {
            const int32_t color = (now.ban + (distance(0, cell) + way) % 2) % COLORS + 1;
            ways[way] &= fits(&now.grid, cell, color);
        }
    }
    return ways[0] || ways[1];
}

static bool never_filled(void) {
    bool stuck = false;
    for (int32_t cell = 0; cell < size * size; cell++) {
        stuck |= (blamed & only(cell)) && !can_fill(cell);
    }
    return stuck && said.n[0] == now.ban;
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

/* The Bobs, over a whole game. */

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

static Claim review_claims[] = {
    {"Alice named #.", named, 0},
    {"Bob put # at row #, column #.", put, 0},
    {"Alice wins.", alice_won, 0},
    {"Bob wins.", bob_won, 0},
    {"Bob filled the grid without a conflict.", bob_won, 0},
    {"Conflict: the # at row #, column # touches the #", conflict, 0},
    {"at row #, column # and", touches, 0},
    {"at row #, column #.", touches_last, 0},
    {"Bob is winning: every region is sound, and he has # safe move~.", bob_leads, 0},
    {"Bob is winning if he repairs now, with # safe move~.", bob_repairs, 0},
    {"Alice is winning if she names #.", one_color_wins, 0},
    {"Alice is winning, and Bob has no repair.", no_repair, 0},
    {"The # at #,# and the # at #,# make their region unsound: equal colors, an odd number of "
     "steps apart.",
     equal_and_odd, 0},
    {"The # at #,# and the # at #,# make their region unsound: different colors, an even number "
     "of steps apart.",
     different_and_even, 0},
    {"The # at #,# and the # at #,# both touch cell #,#, so only # fits there.", both_touch, 0},
    {"Cell #,# touches all three colors, so nothing fits there.", nothing_fits, 0},
    {"Every region is sound, so no color wins yet. Watch the empty cells beside each new token "
     "of Bob's.",
     no_color_wins, 0},
    {"Name #, or any color: Bob cannot slip on this turn.", cannot_slip, 0},
    {"Name #. It leaves Bob the most room to slip: # of his # conflict-free moves would lose.",
     most_room, 0},
    {"Look at the tokens at #,# and #,#, and the empty cells between them.", tokens_clash, 0},
    {"Name #.", color_wins, 0},
    {"Without #, Bob can never fill it.", never_filled, 0},
    {"Look at row #, for an empty cell that touches no other.", row_has_lone_cell, 0},
    {"Look at row #. Keep the tokens around each empty region in a checkerboard of two colors.",
     look_at_row, 0},
    {"Put # at row #, column #.", legal, 0},
    {"No empty cell touches it, so any color that fits is safe.", any_color_safe, 0},
    {"It leaves every region sound.", stays_sound, 0},
    {"That repairs the region: every part left of it is sound.", repairs, 0},
    {"No move is safe now, but this one makes no conflict yet.", resists, 0},
    {"Every move makes a conflict now.", must_conflict, 0},
    {"Bob slipped.", slipped, 0},
    {"Bob made a conflict, though he had a safe move.", needless_conflict, 0},
    {"Alice let a win go: naming # leaves Bob a repair.", let_win_go, 0},
};

/* That ban let a win go, and Alice never had another. */
static bool lost_for_good(void) {
    const Turn *turn = &turns[said.n[0] - 1];
    bool holds = turn->ban == said.n[1] && !oracle_bob_wins(&turn->grid);
    for (int32_t later = said.n[0]; later < turn_count; later++) {
        holds &= !colors_have(oracle_winning_colors(&turns[later].grid), turns[later].ban);
    }
    return holds && !colors_have(oracle_winning_colors(&turn->grid), turn->ban);
}

static Claim opponent_claims[] = {
    {"You were winning until turn #: ban #.", lost_for_good, 0},
    {"Alice named #.", named, 0},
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
    {"Checkerboard Bob plays the contest's solution. He cannot be beaten.", checkerboard, 0},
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
    {"This Bob cannot lose. He keeps 1 for the even cells and 2 for the odd ones, and you can ban "
     "only one of them. When one kind runs out, no two empty cells touch, and 3 fits anywhere.",
     checkerboard, 0},
    {"This Bob cannot lose. He keeps every empty region ready to be filled like a checkerboard of "
     "two colors. You can ban only one of them, and two colors fit a lone empty cell.",
     perfect, 0},
};

/* Fills `turns` with Alice's bans and `opponent`'s replies. A careless Bob often strays. */
static void play(uint64_t seed, bool careless) {
    Random random = random_stream(seed, 0);
    const bool stubborn = seed % 7 == 0;
    Bob bob = {.kind = opponent, .seed = seed};
    Board board;
    board_init(&board, size);
    for (turn_count = 0; board.conflicts == 0 && !board_full(&board); turn_count++) {
        const Color ban = stubborn ? 2 : (Color)random_between(&random, 1, COLORS);
        bob.kind = careless && random_below(&random, 4) == 0 ? BOB_RECKLESS : opponent;
        Token token = bob_move(&bob, &board, ban, NULL);
        if (careless && random_below(&random, 30) == 0) {
            token.color =
                colors_lowest(colors_without(colors_allowed(ban), color_bit(token.color)));
        }
        const int32_t place[] = {board_row(&board, token.cell), board_column(&board, token.cell)};
        turns[turn_count] = (Turn){grid_of(&board), ban, token.color, cell_at(place)};
        board_place(&board, token);
    }
    turns[turn_count].grid = grid_of(&board);
    bob_free(&bob);
    board_free(&board);
}

START_TEST(every_sentence_about_a_grid_is_true) {
    const Checker checker = {review_claims, COUNT_OF(review_claims), go_to};
    opponent = BOB_PERFECT;
    for (int32_t seed = 0; seed < 100; seed++) {
        Text record = {0};
        size = 2 + seed % (LARGEST - 1);
        play((uint64_t)seed, true);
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

START_TEST(every_bob_plays_as_he_is_described) {
    const Checker checker = {opponent_claims, COUNT_OF(opponent_claims), go_to_turn};
    for (int32_t seed = 0; seed < 10 * BOB_KINDS; seed++) {
        Text input = {0};
        opponent = (BobKind)(seed % BOB_KINDS);
        size = 2 + seed % (LARGEST - 1);
        play((uint64_t)seed, false);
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

TEST_GROUP(coloring_sentences, every_sentence_about_a_grid_is_true,
           every_bob_plays_as_he_is_described)

#include "support/testing.h"

#include "base/random.h"
#include "engine/chase/difficulty.h"
#include "engine/chase/frozen.h"
#include "engine/chase/ideas.h"
#include "engine/chase/proof.h"
#include "support/chase_oracle.h"

typedef struct {
    ChaseStart grid;
    ChaseBoard arena;
    Chase chase;
    Solver *solver;
} Solved;

static Solved solve(ChaseStart grid) {
    Solved it = {.grid = grid};
    it.chase = chase_start(&grid, &it.arena);
    it.solver = solver_new(&it.arena);
    return it;
}

static bool has_decisions(const Solved *it, int32_t least) {
    return chase_has_decisions(it->solver, &it->arena, &it->chase, least);
}

/* At most `most` empty cells, in any number of regions; two in three start in mid-game. */
static ChaseStart random_grid(Random *random, int32_t most) {
    for (;;) {
        ChaseStart grid = {.rows = random_between(random, 1, 4)};
        grid.columns = random_between(random, 2, 4);
        const bool mid_game = random_below(random, 3) > 0;
        for (int32_t i = 0; i < grid.rows * grid.columns; i++) {
            const int32_t y = i / grid.columns;
            const int32_t x = i % grid.columns;
            const char kind = "......###123"[random_below(random, 12)];
            const bool token = kind >= '1' && (x == 0 || grid.at[y][x - 1] != kind) &&
                               (y == 0 || grid.at[y - 1][x] != kind);
            grid.at[y][x] = (char)(token || kind == '.' ? kind : '#');
            if (token && mid_game) {
                grid.last = (Square){x + 1, y + 1};
                grid.ban = (Color)random_below(random, 4);
            }
        }
        if (oracle_chase_empty(&grid) <= most) {
            return grid;
        }
    }
}

static ChaseStart grid_after(const Solved *it, Color ban, Reply reply) {
    ChaseStart grid = it->grid;
    grid.ban = ban;
    grid.last = it->arena.squares[reply.cell];
    grid.at[grid.last.y - 1][grid.last.x - 1] = (char)('0' + reply.color);
    return grid;
}

START_TEST(values_agree_with_a_rules_only_search) {
    Random random = {1};
    int32_t bobs = 0;
    int32_t habit_proof = 0;
    for (int32_t i = 0; i < 1200; i++) {
        const Solved it = solve(random_grid(&random, i % 40 == 0 ? 7 : 6));
        const int32_t turns = oracle_chase_turns(&it.grid);
        const int32_t decisions = oracle_chase_decisions(&it.grid);
        const bool habit = oracle_chase_habit(&it.grid);
        REQUIRE(solver_turns(it.solver, &it.chase) == (turns == ORACLE_NEVER ? -1 : turns));
        REQUIRE(turns == ORACLE_NEVER
                    ? !has_decisions(&it, 0) && !has_decisions(&it, 1)
                    : has_decisions(&it, decisions) && !has_decisions(&it, decisions + 1));
        REQUIRE(chase_falls_to_habit(it.solver, &it.arena, &it.chase) == habit);
        for (Color color = 1; color <= COLORS; color++) {
            REQUIRE(colors_have(solver_winning_colors(it.solver, &it.chase), color) ==
                    (turns == 0 || oracle_chase_turns_with(&it.grid, color) != ORACLE_NEVER));
        }
        bobs += turns == ORACLE_NEVER;
        habit_proof += turns != ORACLE_NEVER && !habit;
        solver_free(it.solver);
    }
    ck_assert_int_gt(bobs, 100);
    ck_assert_int_gt(habit_proof, 20);
}
END_TEST

/* Of the replies that make no conflict; `safe` counts those that do not lose at once. */
typedef struct {
    Outcomes good;
    int32_t safe, all;
} Test;

static void oracle_test(const ChaseStart *grid, Color color, Test *test) {
    oracle_chase_moves(grid, color, &test->good);
    test->all = test->good.count;
    test->good.count = test->safe = 0;
    for (int32_t i = 0; i < test->all; i++) {
        test->safe += !oracle_chase_dead(&test->good.after[i]);
        if (oracle_chase_turns(&test->good.after[i]) == ORACLE_NEVER) {
            test->good.after[test->good.count++] = test->good.after[i];
        }
    }
}

static bool is_hardest(const ChaseStart *grid, Color color, Test *test) {
    oracle_test(grid, color, test);
    for (Color other = 1; other <= COLORS; other++) {
        if (other != color && other != grid->ban) {
            Test rival;
            oracle_test(grid, other, &rival);
            if (rival.good.count * test->all < test->good.count * rival.all) {
                return false;
            }
        }
    }
    return true;
}

/* Of her losing bans, the one that leaves Bob the fewest safe replies. */
static bool check_tempting_ban(const Solved *it, const ChaseLine *line) {
    const ChaseDecision decision = chase_decision(line, 0);
    Test tempting;
    if (decision.hardness == 0) {
        return false;
    }
    oracle_test(&it->grid, decision.wrong.color, &tempting);
    REQUIRE(oracle_chase_wins(&it->grid) && tempting.good.count > 0);
    for (Color color = 1; color <= COLORS; color++) {
        Test other;
        oracle_test(&it->grid, color, &other);
        REQUIRE(color == it->grid.ban || other.good.count == 0 || other.safe >= tempting.safe);
    }
    return true;
}

/* Of his losing tokens, the one that takes Alice longest to punish. */
static bool check_tempting_token(const Solved *it, const ChaseLine *line, Color ban) {
    const ChaseLine banned = chase_line_with(line, ban_of(ban));
    const ChaseDecision decision = chase_decision(&banned, 1);
    Outcomes moves;
    oracle_chase_moves(&it->grid, ban, &moves);
    int32_t longest = 0;
    for (int32_t i = 0; i < moves.count; i++) {
        longest = greater(longest, oracle_chase_turns(&moves.after[i]) % ORACLE_NEVER);
    }
    const bool is_decision = longest > 0 && !oracle_chase_wins_with(&it->grid, ban);
    REQUIRE((decision.hardness > 0) == is_decision);
    if (is_decision) {
        const ChaseStart after = grid_after(it, ban, decision.wrong);
        REQUIRE(oracle_chase_turns(&after) == longest);
    }
    return is_decision;
}

START_TEST(the_wrong_move_of_a_decision_is_the_one_that_tempts_most) {
    Random random = {37};
    int32_t bans = 0;
    int32_t tokens = 0;
    for (int32_t i = 0; i < 1000; i++) {
        const Solved it = solve(random_grid(&random, 6));
        const ChaseLine line = {.solver = it.solver, .arena = &it.arena, .after = {it.chase}};
        if (!chase_over(&it.chase)) {
            bans += check_tempting_ban(&it, &line);
            tokens += check_tempting_token(&it, &line, (Color)(it.grid.ban % COLORS + 1));
        }
        solver_free(it.solver);
    }
    ck_assert_int_gt(lesser(bans, tokens), 50);
}
END_TEST

static void check_turn(Solved *it, Color color, uint64_t seed) {
    const Chase ban = chase_ban(&it->chase, color);
    const int32_t turns = oracle_chase_turns_with(&it->grid, color);
    const Reply reply = solver_best_reply(it->solver, &ban, seed);
    Outcomes moves;
    oracle_chase_moves(&it->grid, color, &moves);
    REQUIRE(chase_playable_count(&ban) == moves.count);
    REQUIRE(solver_turns(it->solver, &ban) == (turns == ORACLE_NEVER ? -1 : turns));
    REQUIRE(chase_check(&ban, reply) == REPLY_LEGAL);
    it->chase = chase_put(&it->arena, &ban, reply);
    it->grid = grid_after(it, color, reply);
    REQUIRE(it->chase.conflict == (moves.count == 0));
    REQUIRE(it->chase.conflict ||
            oracle_chase_turns(&it->grid) == (turns == ORACLE_NEVER ? turns : turns - 1));
}

START_TEST(both_sides_play_their_best) {
    Random random = {2};
    for (uint64_t seed = 0; seed < 500; seed++) {
        Solved it = solve(random_grid(&random, 6));
        solver_prepare(it.solver, &it.chase);
        while (!chase_over(&it.chase)) {
            const Color color = solver_best_color(it.solver, &it.chase, seed);
            const int32_t turns = oracle_chase_turns(&it.grid);
            Test test;
            REQUIRE(color != it.grid.ban && oracle_chase_turns_with(&it.grid, color) == turns);
            REQUIRE(turns != ORACLE_NEVER || is_hardest(&it.grid, color, &test));
            /* Now and then she slips. */
            const Color other = color % COLORS + 1;
            check_turn(&it, other != it.grid.ban && seed % 3 == 0 ? other : color, seed);
        }
        solver_free(it.solver);
    }
}
END_TEST

START_TEST(replies_are_checked) {
    const Solved it = solve(chase_grid("1..2/#.#.", 2, 1, 1));
    const Chase ban = chase_ban(&it.chase, 3);
    const int32_t near = arena_cell(&it.arena, (Square){2, 1});
    const int32_t far = arena_cell(&it.arena, (Square){3, 1});
    ck_assert(!chase_may_ban(&it.chase, 2) && chase_may_ban(&it.chase, 3) && !ban.jumps);
    ck_assert_int_eq(chase_check(&ban, (Reply){near, 1}), REPLY_LEGAL);
    ck_assert_int_eq(chase_check(&ban, (Reply){near, 3}), REPLY_BANNED);
    ck_assert_int_eq(chase_check(&ban, (Reply){far, 1}), REPLY_TOO_FAR);
    ck_assert_int_eq(chase_check(&ban, (Reply){arena_cell(&it.arena, (Square){1, 1}), 1}),
                     REPLY_TAKEN);
    ck_assert_int_eq(chase_fitting(&ban, near), color_bit(2) | color_bit(3));
    ck_assert_int_eq(chase_playable(&ban, near), color_bit(2));
    ck_assert_int_eq(chase_safe(&it.arena, &ban, near), color_bit(2));
    ck_assert_int_eq(chase_playable(&ban, far), 0);
    solver_free(it.solver);
}
END_TEST

START_TEST(reference_boards) {
    enum { ONE = 2, TWO = 4, THREE = 8, UNKNOWN = -1 };
    static const struct {
        const char *rows;
        int32_t ban, row, column, winning, turns, decisions, habit;
    } boards[] = {
        {"../..", 0, 0, 0, ALL_COLORS, 4, 3, true},
        {".../...", 0, 0, 0, ALL_COLORS, 5, 3, true},
        {".../.../...", 0, 0, 0, ALL_COLORS, 6, 3, true},
        {"..../..../....", 0, 0, 0, ALL_COLORS, 9, UNKNOWN, false},
        {"..../..../..../....", 0, 0, 0, ALL_COLORS, 12, UNKNOWN, false},
        {".../.#./...", 0, 0, 0, ALL_COLORS, 8, 2, false},
        {"###31/##1#3/#..##/#..#3/##...", 0, 0, 0, THREE, 7, 6, false},
        {"1###2/#..2#/3...#/....#/#.##1", 0, 0, 0, THREE, 10, 9, false},
        {"#.1./1.../..3#", 2, 1, 3, ONE, 7, 6, false},
        {"#.../..../.#.2", 3, 3, 4, ONE, 9, 8, false},
        {"#.1./1.../..3#", 0, 0, 0, 0, -1, UNKNOWN, false},
        {"#.../..../.#.2", 0, 0, 0, 0, -1, UNKNOWN, false},
        {".....", 0, 0, 0, 0, -1, UNKNOWN, false},
        {".#./.../.#.", 0, 0, 0, 0, -1, UNKNOWN, false},
        {"1../...", 0, 0, 0, 0, -1, UNKNOWN, false},
        {"#####3#/#.....#/#.....#/2.....1/#2.####", 0, 0, 0, ONE | TWO, 16, UNKNOWN, false},
        {"..#3.......3/..1##.#.#.##/1####2######/###.#####.2#", 0, 0, 0, ALL_COLORS, 15, UNKNOWN,
         false}};
    for (int32_t i = 0; i < COUNT_OF(boards); i++) {
        const Solved it = solve(
            chase_grid(boards[i].rows, (Color)boards[i].ban, boards[i].row, boards[i].column));
        ck_assert_int_eq(solver_winning_colors(it.solver, &it.chase), boards[i].winning);
        ck_assert_int_eq(solver_turns(it.solver, &it.chase), boards[i].turns);
        if (boards[i].decisions != UNKNOWN) {
            ck_assert(has_decisions(&it, boards[i].decisions));
            ck_assert(!has_decisions(&it, boards[i].decisions + 1));
            ck_assert_int_eq(chase_falls_to_habit(it.solver, &it.arena, &it.chase),
                             boards[i].habit);
        }
        solver_free(it.solver);
    }
}
END_TEST

START_TEST(each_idea_has_its_board) {
    static const struct {
        const char *rows;
        int32_t ban, row, column;
        ChaseAdvice advice;
    } boards[] = {{"1.2", 0, 0, 0, {IDEA_LAST_COLOR, 3}},
                  {"1..1", 0, 0, 0, {IDEA_FORK, 1}},
                  {"##../2.32", 2, 2, 3, {IDEA_COUNT_BACK, 1}},
                  {"#1../3.1.", 3, 2, 3, {IDEA_SHUT_THE_DOOR, 2}},
                  {"##1./1...", 0, 0, 0, {IDEA_KEEP_IN_HAND, 1}},
                  {"3./..", 1, 1, 1, {IDEA_SQUEEZE, 2}},
                  {"1../...", 0, 0, 0, {IDEA_NONE, EMPTY}}};
    for (int32_t i = 0; i < COUNT_OF(boards); i++) {
        const Solved it = solve(
            chase_grid(boards[i].rows, (Color)boards[i].ban, boards[i].row, boards[i].column));
        const ChaseAdvice advice = chase_advice(it.solver, &it.arena, &it.chase);
        ck_assert_int_eq(advice.idea, boards[i].advice.idea);
        ck_assert_int_eq(advice.color, boards[i].advice.color);
        solver_free(it.solver);
    }
}
END_TEST

/* The most decisions without advice on any line. Advice that is given must win. */
// NOLINTNEXTLINE(misc-no-recursion)
static int32_t unexplained(const ChaseStart *grid) {
    if (oracle_chase_dead(grid)) {
        return 0;
    }
    const Solved it = solve(*grid);
    const ChaseAdvice advice = chase_advice(it.solver, &it.arena, &it.chase);
    solver_free(it.solver);
    int32_t most = 0;
    bool decision = false;
    for (Color color = 1; color <= COLORS; color++) {
        Outcomes moves = {0};
        if (oracle_chase_turns_with(grid, color) != ORACLE_NEVER) {
            oracle_chase_moves(grid, color, &moves);
        } else {
            REQUIRE(advice.color != color);
            decision = decision || color != grid->ban;
        }
        for (int32_t i = 0; i < moves.count; i++) {
            const int32_t count = unexplained(&moves.after[i]);
            most = count > most ? count : most;
        }
    }
    return most + (decision && advice.idea == IDEA_NONE);
}

// NOLINTNEXTLINE(misc-no-recursion)
static int32_t only_moves(const ChaseStart *grid) {
    int32_t fewest = oracle_chase_empty(grid) <= 1 ? 0 : ORACLE_NEVER;
    for (Color color = 1; color <= COLORS && fewest > 0; color++) {
        Test test;
        if (color != grid->ban && is_hardest(grid, color, &test)) {
            for (int32_t i = 0; i < test.good.count; i++) {
                const int32_t count =
                    only_moves(&test.good.after[i]) + (test.good.count == 1 && test.safe > 1);
                fewest = count < fewest ? count : fewest;
            }
        }
    }
    return fewest;
}

static void check_drawing(const ChaseStart *grid, int32_t level) {
    static const int32_t sizes[][2] = {{4, 6}, {7, 10}, {10, 13}};
    const int32_t empty = oracle_chase_empty(grid);
    REQUIRE(empty >= sizes[level - 1][0] && empty <= sizes[level - 1][1]);
    const char last = grid->at[grid->last.y - 1][grid->last.x - 1];
    REQUIRE(grid->ban != EMPTY && last >= '1' && last != '0' + grid->ban);
    Rect edges = {0}; /* how much stands on each edge */
    for (int32_t y = 0; y < grid->rows; y++) {
        for (int32_t x = 0; x < grid->columns; x++) {
            const char kind = grid->at[y][x];
            REQUIRE(kind < '1' || (kind != grid->at[y][x + 1] && kind != grid->at[y + 1][x]));
            edges.x += kind != '#' && x == 0;
            edges.y += kind != '#' && y == 0;
            edges.width += kind != '#' && x == grid->columns - 1;
            edges.height += kind != '#' && y == grid->rows - 1;
        }
    }
    REQUIRE(edges.x > 0 && edges.y > 0 && edges.width > 0 && edges.height > 0);
}

/* The rules-only search is too slow for the larger puzzles; it vouches for the measures above. */
START_TEST(puzzles_meet_their_level) {
    for (int32_t level = 1; level <= 3; level++) {
        for (uint64_t number = 0; number < (level == 1 ? 60 : 12); number++) {
            const Solved it = solve(chase_generate_frozen(level, number));
            const DecisionCounts worst = chase_explained(it.solver, &it.arena, &it.chase);
            check_drawing(&it.grid, level);
            REQUIRE(has_decisions(&it, 2 * level + 1));
            REQUIRE(level == 1 || !oracle_chase_habit(&it.grid));
            REQUIRE(level == 3 || worst.unexplained <= 2 * (level - 1));
            if (it.arena.count <= 7) {
                REQUIRE(oracle_chase_decisions(&it.grid) >= 2 * level + 1);
                REQUIRE(oracle_chase_decisions(&it.grid) <= worst.decisions);
                REQUIRE(unexplained(&it.grid) == worst.unexplained);
            }
            solver_free(it.solver);
        }
    }
}
END_TEST

START_TEST(bobs_puzzles_need_only_moves) {
    for (int32_t level = 1; level <= 3; level++) {
        for (uint64_t number = 0; number < (level == 1 ? 60 : 8); number++) {
            const Solved it = solve(chase_generate_frozen_for_bob(level, number));
            check_drawing(&it.grid, level);
            REQUIRE(chase_has_only_moves(it.solver, &it.arena, &it.chase, level + 1));
            if (it.arena.count <= 7) {
                const int32_t count = only_moves(&it.grid);
                REQUIRE(oracle_chase_turns(&it.grid) == ORACLE_NEVER && count > level);
                REQUIRE(!chase_has_only_moves(it.solver, &it.arena, &it.chase, count + 1));
                REQUIRE(chase_bob_decisions(it.solver, &it.arena, &it.chase) == count);
            }
            solver_free(it.solver);
        }
    }
}
END_TEST

static Phrase spelled(ChaseStart grid) {
    Phrase rows = "";
    for (int32_t row = 0; row < grid.rows; row++) {
        rows = phrase("%s%s/", rows, grid.at[row]);
    }
    return phrase("%s %d %d,%d", rows, grid.ban, (int)grid.last.y, (int)grid.last.x);
}

START_TEST(a_name_keeps_its_puzzle) {
    ck_assert_str_eq(spelled(chase_generate_frozen(1, 1)), "3#/.3/../../ 2 2,2");
    ck_assert_str_eq(spelled(chase_generate_frozen(2, 1)), ".../3../#1./#3./ 2 3,2");
    ck_assert_str_eq(spelled(chase_generate_frozen(3, 1)), "##12#/1...#/...../...#3/ 2 1,3");
    ck_assert_str_eq(spelled(chase_generate_frozen_for_bob(1, 1)), ".2/../#./ 3 1,2");
    ck_assert_str_eq(spelled(chase_generate_frozen_for_bob(2, 1)), "#../1../#../.../ 3 2,1");
    ck_assert_str_eq(spelled(chase_generate_frozen_for_bob(3, 1)), "2..1/...2/#..#/2.../ 2 1,4");
}
END_TEST

TEST_GROUP(chase, values_agree_with_a_rules_only_search,
           the_wrong_move_of_a_decision_is_the_one_that_tempts_most, both_sides_play_their_best,
           replies_are_checked, reference_boards, each_idea_has_its_board, puzzles_meet_their_level,
           bobs_puzzles_need_only_moves, a_name_keeps_its_puzzle)

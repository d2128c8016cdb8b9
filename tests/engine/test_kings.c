#include "support/testing.h"

#include "base/random.h"
#include "engine/kings/ending.h"
#include "engine/kings/strategy.h"
#include "support/oracle.h"

enum { NEAR = 20, SQUARES = (2 * NEAR + 1) * (2 * NEAR + 1) };

static bool nearby_start(int32_t index, King to_move, Kings *kings) {
    *kings =
        (Kings){{{0, 0}, {index / (2 * NEAR + 1) - NEAR, index % (2 * NEAR + 1) - NEAR}}, to_move};
    return magnitude(kings_dx(kings)) > 1 || magnitude(kings_dy(kings)) > 1;
}

START_TEST(verdict_agrees_with_a_rules_only_search) {
    int32_t starts = 0;
    int32_t held = 0;
    int32_t in_cone = 0;
    Kings kings;
    for (int32_t i = 0; i < 2 * SQUARES; i++) {
        if (nearby_start(i / 2, (King)(i % 2), &kings)) {
            REQUIRE(kings_winner(&kings) == oracle_king_winner(&kings));
            REQUIRE((kings_reason(&kings) <= REASON_TAKES_OPPOSITION) ==
                    (kings_winner(&kings) == BLACK));
            starts += kings.to_move == WHITE;
            held += kings.to_move == WHITE && oracle_king_winner(&kings) == BLACK;
            in_cone += kings.to_move == WHITE && kings_cone_winner(&kings) == BLACK;
        }
    }
    ck_assert_int_eq(starts, 1672);
    ck_assert_int_eq(held, 10);
    ck_assert_int_eq(in_cone, 399);
}
END_TEST

START_TEST(best_play_keeps_its_win_against_every_reply) {
    Kings kings;
    for (int32_t i = 0; i < 2 * SQUARES; i++) {
        if (!nearby_start(i / 2, (King)(i % 2), &kings)) {
            continue;
        }
        for (uint64_t variation = 0; variation < 8; variation++) {
            REQUIRE(kings_can_step(&kings, kings_best_step(&kings, variation)));
        }
        const King mover = kings.to_move;
        const Step step = kings_best_step(&kings, 0);
        const Kings after = kings_after(&kings, step);
        for (int32_t k = 0; k < DIRECTIONS && oracle_king_winner(&kings) == mover; k++) {
            const Kings replied = kings_after(&after, king_steps[k]);
            REQUIRE(!kings_can_step(&after, king_steps[k]) ||
                    oracle_king_winner(&replied) == mover);
            REQUIRE(mover == BLACK || step.dx == 1);
        }
    }
}
END_TEST

/* One step in `blunders` is random; 0 for best play. Returns the closest column gap. */
static int64_t play_out(Referee *referee, Random *random, int32_t blunders) {
    int64_t closest = magnitude(kings_dx(&referee->kings));
    Ending ending = ENDING_NONE;
    for (uint64_t ply = 0; ending == ENDING_NONE; ply++) {
        REQUIRE(ply <= 2 * (uint64_t)MOVE_LIMIT);
        Step step = king_steps[random_below(random, DIRECTIONS)];
        if (blunders == 0 || random_below(random, blunders) != 0 ||
            !kings_can_step(&referee->kings, step)) {
            step = kings_best_step(&referee->kings, ply / 2);
        }
        ending = referee_step(referee, step);
        closest = clamp64(magnitude(kings_dx(&referee->kings)), 0, closest);
    }
    REQUIRE(ending != ENDING_RUN || kings_winner(&referee->kings) == WHITE);
    REQUIRE(ending != ENDING_HOLD || kings_winner(&referee->kings) == BLACK);
    REQUIRE(ending != ENDING_MOVE_LIMIT || blunders > 0);
    return closest;
}

START_TEST(the_ending_comes_and_never_contradicts_the_verdict) {
    Random random = {2};
    for (int64_t dx = -70; dx <= 70; dx++) {
        for (int64_t dy = -4; dy <= 4; dy++) {
            const Kings start = {{{5, -3}, {5 + dx, dy - 3}}, WHITE};
            if (squares_touch(start.at[WHITE], start.at[BLACK])) {
                continue;
            }
            Referee referee = referee_start(&start);
            const int64_t closest = play_out(&referee, &random, 0);
            REQUIRE(kings_winner(&referee.kings) == kings_winner(&start));
            REQUIRE(dx <= 0 || dx > 60 || closest <= 3);
            referee = referee_start(&start);
            play_out(&referee, &random, random_between(&random, 1, 4));
        }
    }
}
END_TEST

START_TEST(the_far_corners_do_not_overflow) {
    const int64_t far = COORDINATE_LIMIT;
    const Kings starts[] = {{{{-far, far}, {far, far}}, WHITE},
                            {{{-far, far}, {far - 1, far}}, WHITE},
                            {{{far, -far}, {-far, far}}, WHITE},
                            {{{-far, -far}, {far, far}}, BLACK}};
    Random random = {4};
    for (int32_t i = 0; i < COUNT_OF(starts); i++) {
        Referee referee = referee_start(&starts[i]);
        play_out(&referee, &random, 0);
        ck_assert_int_eq(kings_winner(&referee.kings), i == 0 ? BLACK : WHITE);
    }
}
END_TEST

START_TEST(a_step_matters_if_it_slants_away_leaves_black_behind_or_follows_to_another_row) {
    static const struct {
        Square black;
        King to_move;
        Step step;
        bool matters;
    } steps[] = {{{2, 1}, WHITE, {1, -1}, true},  {{2, 1}, WHITE, {0, -1}, false},
                 {{5, 3}, WHITE, {1, -1}, false}, {{5, 0}, WHITE, {1, 0}, false},
                 {{1, 3}, WHITE, {1, 0}, false},  {{0, 3}, WHITE, {1, 0}, true},
                 {{0, 3}, WHITE, {0, -1}, false}, {{4, 1}, BLACK, {0, -1}, true},
                 {{4, 1}, BLACK, {1, -1}, false}, {{5, 0}, BLACK, {-1, 0}, false}};
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        const Kings kings = {{{0, 0}, steps[i].black}, steps[i].to_move};
        ck_assert_msg(kings_step_matters(&kings, steps[i].step) == steps[i].matters, "case %d", i);
    }
}
END_TEST

TEST_GROUP(kings, a_step_matters_if_it_slants_away_leaves_black_behind_or_follows_to_another_row,
           verdict_agrees_with_a_rules_only_search, best_play_keeps_its_win_against_every_reply,
           the_ending_comes_and_never_contradicts_the_verdict, the_far_corners_do_not_overflow)

#include "judge/coloring_suite.h"

#include "base/memory.h"

enum { SEQUENCES_FOR_2 = 81, LARGEST_FOR_PERFECT_ALICE = 200 };

static void add(ColoringSuite *suite, Plan plan) {
    suite->plans = grow(suite->plans, &suite->capacity, suite->count + 1, sizeof(Plan));
    suite->plans[suite->count++] = plan;
}

static void add_alice(ColoringSuite *suite, int32_t size, AliceKind alice, uint64_t seed,
                      int32_t games) {
    for (int32_t i = 0; i < games; i++) {
        add(suite, (Plan){size, SCRIPT_ALICE, EMPTY, alice,
                          .number = (seed + (uint64_t)suite->count) & INT64_MAX});
    }
}

static void add_size(ColoringSuite *suite, int32_t size, uint64_t seed) {
    if (size == 2) {
        for (uint64_t digits = 0; digits < SEQUENCES_FOR_2; digits++) {
            add(suite, (Plan){.size = size, .script = SCRIPT_DIGITS, .number = digits});
        }
        return;
    }
    /* The perfect Alice analyzes the whole grid every turn, which takes hours on a huge one. */
    add_alice(suite, size, ALICE_PERFECT, seed,
              size <= SMALL_SIZE ? 4 : size <= LARGEST_FOR_PERFECT_ALICE);
    add_alice(suite, size, ALICE_RANDOM, seed, size <= SMALL_SIZE ? 8 : 1);
    for (Color color = 1; color <= COLORS; color++) {
        add(suite, (Plan){.size = size, .script = SCRIPT_USE_UP, .color = color});
        add(suite, (Plan){.size = size, .script = SCRIPT_CONSTANT, .color = color});
    }
}

void coloring_suite_build(ColoringSuite *suite, const Game *given, const Options *options) {
    static const int32_t sizes[] = {2, 3, 4, 5, 6, 7, 10, 15, 32};
    const Setup *setup = &options->setup;
    const AliceKind alice = (AliceKind)setup->computer_players[SIDE_FIRST];
    const bool chosen = options->given[OPTION_ALICE];
    const bool one_size = options->given[OPTION_SIZE];
    if (given != NULL) {
        add(suite, (Plan){board_of(given)->size, SCRIPT_GIVEN, .given = given});
        return;
    }
    for (int32_t i = 0; i < (one_size ? 1 : COUNT_OF(sizes)); i++) {
        const int32_t size = one_size ? options->size : sizes[i];
        if (chosen) {
            add_alice(suite, size, alice, setup->seed, size <= SMALL_SIZE ? 8 : 1);
        } else {
            add_size(suite, size, setup->seed);
        }
    }
    if (one_size) {
        return;
    }
    /* The contest's largest grids take most of the time, so they get only a few games. */
    if (!chosen) {
        add(suite, (Plan){.size = CONTEST_SIZE - 1, .script = SCRIPT_USE_UP, .color = 1});
        add(suite, (Plan){.size = CONTEST_SIZE, .script = SCRIPT_USE_UP, .color = 2});
    }
    add_alice(suite, CONTEST_SIZE - 1, chosen ? alice : ALICE_RANDOM, setup->seed, 1);
    add_alice(suite, CONTEST_SIZE, chosen ? alice : ALICE_PERFECT, setup->seed, 1);
}

void coloring_suite_build_smaller(ColoringSuite *suite, const Plan *failed) {
    for (int32_t size = SIZE_LEAST; size < failed->size && size <= SMALL_SIZE; size++) {
        Plan same = *failed;
        same.size = size;
        add(suite, same);
        for (Color color = 1; color <= COLORS; color++) {
            add(suite, (Plan){.size = size, .script = SCRIPT_USE_UP, .color = color});
            add_alice(suite, size, ALICE_PERFECT, failed->number, 1);
        }
    }
}

Plan coloring_suite_plan(const ColoringSuite *suite, int32_t index) {
    Plan plan = suite->plans[index % suite->count];
    plan.number = (plan.number + (uint64_t)(index - index % suite->count)) & INT64_MAX;
    return plan;
}

Color plan_color(const Plan *plan, Game *game) {
    const Board *board = board_of(game);
    uint64_t digits = plan->number;
    switch (plan->script) {
    case SCRIPT_DIGITS:
        for (int32_t turn = 0; turn < board->filled; turn++) {
            digits /= COLORS;
        }
        return (Color)(digits % COLORS + 1);
    case SCRIPT_CONSTANT:
        return plan->color;
    case SCRIPT_USE_UP:
        return 2 * board->filled < board_area(board) ? plan->color
                                                     : (Color)(board->filled % COLORS + 1);
    case SCRIPT_GIVEN:
        return plan->given->moves[lesser(game->ply, (plan->given->count - 1) / SIDES * SIDES)]
            .number;
    case SCRIPT_ALICE:
        break;
    }
    return alice_move(plan->alice, plan->number, board, &coloring_of(game)->analysis);
}

Phrase plan_failure_sentence(const Plan *plan) {
    switch (plan->script) {
    case SCRIPT_DIGITS:
        return phrase("It fails for n = %d, against one of the %d color sequences.", plan->size,
                      SEQUENCES_FOR_2);
    case SCRIPT_CONSTANT:
        return phrase("It fails for n = %d, against color %d throughout.", plan->size, plan->color);
    case SCRIPT_USE_UP:
        return phrase(
            "It fails for n = %d, against color %d until half the grid is full, then all in turn.",
            plan->size, plan->color);
    case SCRIPT_GIVEN:
        return phrase("It fails for n = %d, against the given colors.", plan->size);
    case SCRIPT_ALICE:
        break;
    }
    return phrase(plan->alice == ALICE_RANDOM ? "It fails for n = %d, against the random Alice."
                  : plan->alice == ALICE_STUBBORN
                      ? "It fails for n = %d, against the stubborn Alice."
                      : "It fails for n = %d, against the perfect Alice.",
                  plan->size);
}

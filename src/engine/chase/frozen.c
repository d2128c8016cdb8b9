#include "engine/chase/frozen.h"

#include "engine/chase/boards.h"
#include "engine/chase/difficulty.h"

typedef struct {
    int32_t cells_least, cells_most;
    int32_t decisions, only_moves;
    bool resists_habits;
    int32_t unexplained_most; /* on any line */
} Demands;

enum { ANY = CHASE_EMPTY_MOST };

static const Demands demands_by_size[] = {
    {4, 6, 3, 2, false, 0}, {7, 10, 5, 3, true, 2}, {10, 13, 7, 4, true, ANY}};

typedef bool (*Test)(Solver *solver, const ChaseBoard *arena, const Chase *chase,
                     const Demands *demands);

static bool suits_alice(Solver *solver, const ChaseBoard *arena, const Chase *chase,
                        const Demands *demands) {
    if (!chase_has_decisions(solver, arena, chase, demands->decisions) ||
        (demands->resists_habits && chase_falls_to_habit(solver, arena, chase))) {
        return false;
    }
    if (demands->unexplained_most == ANY) {
        return true;
    }
    const DecisionCounts worst = chase_explained(solver, arena, chase);
    return worst.unexplained <= demands->unexplained_most &&
           2 * worst.unexplained < worst.decisions;
}

static bool suits_bob(Solver *solver, const ChaseBoard *arena, const Chase *chase,
                      const Demands *demands) {
    return chase_has_only_moves(solver, arena, chase, demands->only_moves);
}

/* Only exact values decide which start is taken, so a change to the solver changes no puzzle. */
static ChaseStart generate(const Demands *demands, Random random, Test suits) {
    for (;;) {
        /* The smaller of two sizes, since each further cell makes a try three times as slow. */
        const int32_t a = random_between(&random, demands->cells_least, demands->cells_most);
        const int32_t b = random_between(&random, demands->cells_least, demands->cells_most);
        ChaseStart start = chase_random_board(a < b ? a : b, &random);
        if (start.ban != EMPTY) {
            ChaseBoard arena;
            const Chase chase = chase_start(&start, &arena);
            Solver *solver = solver_new(&arena);
            const bool found = suits(solver, &arena, &chase, demands);
            solver_free(solver);
            if (found) {
                return chase_crop(&start);
            }
        }
    }
}

ChaseStart chase_generate_frozen(int32_t size, uint64_t number) {
    return generate(&demands_by_size[size - 1], random_stream(number, (uint64_t)size), suits_alice);
}

ChaseStart chase_generate_frozen_for_bob(int32_t size, uint64_t number) {
    return generate(&demands_by_size[size - 1], random_stream(number, ~(uint64_t)size), suits_bob);
}

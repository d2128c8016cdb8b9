#include "engine/chase/deal.h"

#include "engine/chase/boards.h"
#include "engine/chase/difficulty.h"
#include "engine/chase/graded.h"

enum { PATIENCE_IN_BOARDS = 4, MOST_BOARDS = 280, STREAM = 0x300 };

/* What anybody can count: the small digits on the board. The more, the better it looks for Bob. */
static int32_t fitting_colors(const Chase *chase) {
    return cells_count(chase->fits[1]) + cells_count(chase->fits[2]) + cells_count(chase->fits[3]);
}

/* Bob wins it, although it has as many of those, and he can still go wrong. */
static bool is_twin(const ChaseStart *twin, int32_t fitting) {
    ChaseBoard arena;
    Square fault;
    if (chase_start_fault(twin, &fault) != START_SOUND ||
        twin->at[twin->last.y - 1][twin->last.x - 1] == '0' + twin->ban) {
        return false;
    }
    const Chase chase = chase_start(twin, &arena);
    if (fitting_colors(&chase) != fitting || chase_over(&chase)) {
        return false;
    }
    Solver *solver = solver_new(&arena);
    const bool suits = chase_has_only_moves(solver, &arena, &chase, 1);
    solver_free(solver);
    return suits;
}

static bool find_twin(ChaseTwins *twins, Random *random) {
    const ChaseStart *won = &twins->won_by_alice;
    const int32_t changes = COLORS * won->rows * won->columns;
    const int32_t first = random_below(random, changes);
    ChaseBoard arena;
    const Chase chase = chase_start(won, &arena);
    bool found = false;
    for (int32_t i = 0; i < changes && !found; i++) {
        const int32_t change = (first + i) % changes;
        const int32_t square = change / COLORS;
        char *cell = &twins->won_by_bob.at[square / won->columns][square % won->columns];
        twins->won_by_bob = *won;
        if (is_digit(*cell)) {
            *cell = (char)('1' + change % COLORS);
            found = is_twin(&twins->won_by_bob, fitting_colors(&chase));
        }
    }
    return found;
}

ChaseTwins chase_deal(int32_t grade, uint64_t seed) {
    GeneratorTarget demands = {grade, .tries = PATIENCE_IN_BOARDS, .patience = PATIENCE_IN_BOARDS};
    Random random = random_stream(seed, STREAM + (uint64_t)grade);
    for (;; demands_count_try(&demands, MOST_BOARDS)) {
        ChaseStart start;
        if (chase_try_a_board(&demands, &random, &start)) {
            ChaseTwins twins = {.won_by_alice = chase_crop(&start)};
            if (find_twin(&twins, &random)) {
                return twins;
            }
        }
    }
}

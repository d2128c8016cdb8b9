#include "engine/chase/solver.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/work.h"
#include "engine/chase/memo.h"

#include <stdlib.h>

struct Solver {
    ChaseBoard arena;
    SolverMemo memo;
    enum { RUNS_TO_THE_END, MAY_STOP, STOPPED } stopping;
    uint32_t searches;
};

Solver *solver_new(const ChaseBoard *arena) {
    Solver *solver = allocate(1, sizeof(Solver));
    solver->arena = *arena;
    return solver;
}

void solver_free(Solver *solver) {
    if (solver != NULL) {
        memo_free(&solver->memo);
        free(solver);
    }
}

void solver_allow_stopping(Solver *solver) {
    solver->stopping = MAY_STOP;
}

static bool is_stopped(Solver *solver) {
    enum { SEARCHES_PER_REPORT = 1 << 11 };
    if (solver->stopping == MAY_STOP && ++solver->searches % SEARCHES_PER_REPORT == 0 &&
        !work_goes_on(0, 0)) {
        solver->stopping = STOPPED;
    }
    return solver->stopping == STOPPED;
}

/* Where a reply leads, with Alice's two answers in the order to try them. */
typedef struct {
    Chase after;
    Color answers[2];
    int32_t promise; /* higher if the reply looks better for Bob */
} Branch;

static Branch branch_of(const ChaseBoard *arena, const Chase *chase, Reply reply) {
    Branch branch = {.after = chase_put(arena, chase, reply)};
    const Chase *after = &branch.after;
    const Color a = chase->ban % COLORS + 1;
    const Color b = a % COLORS + 1;
    const int32_t with_a = cells_count(after->open & after->fits[a]);
    const int32_t with_b = cells_count(after->open & after->fits[b]);
    const int32_t lost = cells_count(arena->neighbors[reply.cell] & chase->fits[reply.color]);
    branch.answers[0] = with_a >= with_b ? a : b;
    branch.answers[1] = with_a >= with_b ? b : a;
    /* What counts most is that few neighbors lose a color, and next that he has room to go on. */
    branch.promise = cells_count(arena->neighbors[reply.cell] & chase->empty) - 4 * lost;
    return branch;
}

/*
 * Whether another reply is at least as good for Bob, so that this one need not be searched.
 * Isolated cells that fit the same colors are interchangeable, and a color that takes nothing from
 * the neighbors is never worse than the other color.
 */
static bool is_dominated(const ChaseBoard *arena, const Chase *chase, Reply reply,
                         uint32_t *isolated_kinds) {
    const Cells beside = arena->neighbors[reply.cell] & chase->empty;
    if (beside == 0) {
        const uint32_t kind = 1U << chase_fitting(chase, reply.cell);
        const bool seen = (*isolated_kinds & kind) != 0;
        *isolated_kinds |= kind;
        return seen;
    }
    const Color other = (Color)(1 + 2 + 3 - chase->ban - reply.color);
    return cells_have(chase->fits[other], reply.cell) && (beside & chase->fits[other]) == 0 &&
           (other < reply.color || (beside & chase->fits[reply.color]) != 0);
}

/* Lists the replies that are worth searching, the most promising first. */
static int32_t list_branches(const ChaseBoard *arena, const Chase *chase, const Replies *replies,
                             Branch *branches) {
    int32_t count = 0;
    uint32_t isolated_kinds = 0;
    for (int32_t i = 0; i < replies->count; i++) {
        if (!is_dominated(arena, chase, replies->at[i], &isolated_kinds)) {
            const Branch branch = branch_of(arena, chase, replies->at[i]);
            int32_t at = count++;
            for (; at > 0 && branches[at - 1].promise < branch.promise; at--) {
                branches[at] = branches[at - 1];
            }
            branches[at] = branch;
        }
    }
    return count;
}

/*
 * With Bob to move in an unfinished game: bounds that tell whether he loses within `turns`. Each
 * call fills a cell, so the recursion is shallow.
 */
static TurnBounds search(Solver *solver, const Chase *chase, int32_t turns);

/* The same for Alice's better answer; the second is not tried if the first is enough. */
// NOLINTNEXTLINE(misc-no-recursion)
static TurnBounds search_answers(Solver *solver, const Branch *branch, int32_t turns) {
    const Chase first = chase_ban(&branch->after, branch->answers[0]);
    const Chase second = chase_ban(&branch->after, branch->answers[1]);
    const TurnBounds a = search(solver, &first, turns);
    if (a.lost_by <= turns) {
        return (TurnBounds){0, a.lost_by};
    }
    const TurnBounds b = search(solver, &second, turns);
    return (TurnBounds){a.outlasts < b.outlasts ? a.outlasts : b.outlasts, b.lost_by};
}

// NOLINTNEXTLINE(misc-no-recursion)
static TurnBounds search(Solver *solver, const Chase *chase, int32_t turns) {
    Replies replies;
    chase_safe_replies(&solver->arena, chase, &replies);
    if (replies.count == 0 || is_stopped(solver)) {
        return (TurnBounds){0, 1};
    }
    const int32_t cells = cells_count(chase->empty);
    if (cells == 1 || turns <= 1) {
        return (TurnBounds){cells == 1 ? CHASE_EMPTY_MOST : 1, NEVER};
    }
    const uint64_t key = memo_key(chase);
    TurnBounds bounds = memo_get(&solver->memo, key);
    if (bounds.outlasts >= turns || bounds.lost_by <= turns) {
        return bounds;
    }
    Branch branches[REPLIES_MOST];
    const int32_t count = list_branches(&solver->arena, chase, &replies, branches);
    int32_t longest = 0;
    for (int32_t i = 0; i < count && longest < turns; i++) {
        const TurnBounds rest = search_answers(solver, &branches[i], turns - 1);
        longest = rest.lost_by > longest ? rest.lost_by : longest;
        if (rest.outlasts >= bounds.outlasts) {
            /* If Bob survives as many turns as there are cells, he has filled the board. */
            bounds.outlasts = rest.outlasts + 1 >= cells ? CHASE_EMPTY_MOST : rest.outlasts + 1;
        }
    }
    bounds.lost_by = longest < turns ? longest + 1 : bounds.lost_by;
    memo_put(&solver->memo, key, bounds);
    return bounds;
}

bool solver_wins_within(Solver *solver, const Chase *chase, int32_t turns) {
    if (chase_over(chase) || turns <= 0) {
        return chase_bob_lost(chase) && turns >= 0;
    }
    const int32_t cells = cells_count(chase->empty);
    turns = turns < cells ? turns : cells;
    for (Color color = 1; color <= COLORS; color++) {
        const Chase banned = chase_ban(chase, color);
        if ((chase->bob_to_move ? color == chase->ban : chase_may_ban(chase, color)) &&
            search(solver, &banned, turns).lost_by <= turns) {
            return true;
        }
    }
    return false;
}

bool solver_alice_wins(Solver *solver, const Chase *chase) {
    return solver_wins_within(solver, chase, CHASE_EMPTY_MOST);
}

int32_t solver_turns(Solver *solver, const Chase *chase) {
    if (!solver_alice_wins(solver, chase)) {
        return -1;
    }
    int32_t turns = cells_count(chase->empty);
    while (solver_wins_within(solver, chase, turns - 1)) {
        turns--;
    }
    return turns;
}

static ColorSet colors_winning_within(Solver *solver, const Chase *chase, int32_t turns) {
    ColorSet colors = 0;
    for (Color color = 1; color <= COLORS; color++) {
        const Chase banned = chase_ban(chase, color);
        if (chase_may_ban(chase, color) && solver_wins_within(solver, &banned, turns)) {
            colors |= color_bit(color);
        }
    }
    return colors;
}

ColorSet solver_winning_colors(Solver *solver, const Chase *chase) {
    return chase_bob_lost(chase) ? ALL_COLORS
                                 : colors_winning_within(solver, chase, CHASE_EMPTY_MOST);
}

/* The safe replies after which Bob outlasts `turns` more. */
static void lasting_replies(Solver *solver, const Chase *chase, int32_t turns, Replies *lasting) {
    Replies safe;
    chase_safe_replies(&solver->arena, chase, &safe);
    lasting->count = 0;
    for (int32_t i = 0; i < safe.count; i++) {
        const Chase after = chase_put(&solver->arena, chase, safe.at[i]);
        if (!solver_wins_within(solver, &after, turns)) {
            lasting->at[lasting->count++] = safe.at[i];
        }
    }
}

void solver_good_replies(Solver *solver, const Chase *chase, Replies *good) {
    lasting_replies(solver, chase, CHASE_EMPTY_MOST, good);
}

static ColorSet hardest_tests(Solver *solver, const Chase *chase) {
    ColorSet colors = 0;
    int32_t least_good = 1;
    int32_t out_of = 1;
    for (Color color = 1; color <= COLORS; color++) {
        if (chase_may_ban(chase, color)) {
            const Chase banned = chase_ban(chase, color);
            const int32_t playable = chase_playable_count(&banned);
            Replies good;
            solver_good_replies(solver, &banned, &good);
            const int32_t excess = good.count * out_of - least_good * playable;
            if (excess <= 0) {
                colors = (excess == 0 ? colors : 0) | color_bit(color);
                least_good = good.count;
                out_of = playable;
            }
        }
    }
    return colors;
}

ColorSet solver_best_colors(Solver *solver, const Chase *chase) {
    const int32_t turns = solver_turns(solver, chase);
    return turns < 0 ? hardest_tests(solver, chase) : colors_winning_within(solver, chase, turns);
}

/* Each turn has its own random stream, so that one seed can serve a whole game. */
static int32_t random_choice(const Chase *chase, uint64_t seed, int32_t count) {
    Random random = random_stream(seed, (uint64_t)chase->empty * 2 + chase->bob_to_move);
    return random_below(&random, count);
}

Color solver_best_color(Solver *solver, const Chase *chase, uint64_t seed) {
    ColorSet colors = solver_best_colors(solver, chase);
    for (int32_t skip = random_choice(chase, seed, colors_count(colors)); skip > 0; skip--) {
        colors = colors_without(colors, color_bit(colors_lowest(colors)));
    }
    return colors_lowest(colors);
}

/* Bob's moves when every one of them loses at once. */
static void losing_replies(const Chase *chase, Replies *replies) {
    const bool must_conflict = chase_playable_count(chase) == 0;
    for (Cells left = chase->open; left != 0; left = cells_rest(left)) {
        const int32_t cell = cells_first(left);
        const ColorSet colors =
            must_conflict ? colors_allowed(chase->ban) : chase_playable(chase, cell);
        for (Color color = 1; color <= COLORS; color++) {
            if (colors_have(colors, color)) {
                replies->at[replies->count++] = (Reply){cell, color};
            }
        }
    }
}

Reply solver_best_reply(Solver *solver, const Chase *chase, uint64_t seed) {
    const int32_t turns = solver_turns(solver, chase);
    Replies best;
    lasting_replies(solver, chase, turns < 0 ? CHASE_EMPTY_MOST : turns - 2, &best);
    if (best.count == 0) {
        losing_replies(chase, &best);
    }
    return best.count == 0 ? (Reply){CHASE_NO_CELL, EMPTY}
                           : best.at[random_choice(chase, seed, best.count)];
}

/* Solves each color that Alice may name, now and for `depth` more turns. */
// NOLINTNEXTLINE(misc-no-recursion)
static void prepare(Solver *solver, const Chase *chase, int32_t depth) {
    for (Color color = 1; color <= COLORS && !chase_over(chase); color++) {
        if (chase->bob_to_move ? color == chase->ban : chase_may_ban(chase, color)) {
            const Chase banned = chase_ban(chase, color);
            Replies replies = {0};
            solver_turns(solver, &banned);
            if (depth > 0) {
                chase_safe_replies(&solver->arena, &banned, &replies);
            }
            for (int32_t i = 0; i < replies.count; i++) {
                const Chase after = chase_put(&solver->arena, &banned, replies.at[i]);
                prepare(solver, &after, depth - 1);
            }
        }
    }
}

void solver_prepare(Solver *solver, const Chase *start) {
    prepare(solver, start, 1);
}

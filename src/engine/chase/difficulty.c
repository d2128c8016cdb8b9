#include "engine/chase/difficulty.h"

#include "engine/chase/ideas.h"
#include "engine/chase/memo.h"

/* Each call fills a cell, so the recursion is shallow. */
// NOLINTBEGIN(misc-no-recursion)

static bool is_decision(const Chase *chase, ColorSet winning) {
    return winning != colors_allowed(chase->ban);
}

static bool some_reply_has_decisions(Solver *solver, const ChaseBoard *arena, const Chase *banned,
                                     int32_t least) {
    Replies safe;
    chase_safe_replies(arena, banned, &safe);
    for (int32_t i = 0; i < safe.count; i++) {
        const Chase after = chase_put(arena, banned, safe.at[i]);
        if (chase_has_decisions(solver, arena, &after, least)) {
            return true;
        }
    }
    return least <= 0;
}

bool chase_has_decisions(Solver *solver, const ChaseBoard *arena, const Chase *chase,
                         int32_t least) {
    if (least <= 0) {
        return solver_alice_wins(solver, chase);
    }
    /* Her fastest win has no more decisions than turns. */
    if (solver_wins_within(solver, chase, least - 1)) {
        return false;
    }
    const ColorSet winning = solver_winning_colors(solver, chase);
    for (Color color = 1; color <= COLORS; color++) {
        const Chase banned = chase_ban(chase, color);
        if (colors_have(winning, color) &&
            !some_reply_has_decisions(solver, arena, &banned,
                                      least - is_decision(chase, winning))) {
            return false;
        }
    }
    return winning != 0;
}

/* A rotation names `color` now, `next` after it, and then `color` again or else the third. */
typedef struct {
    enum { ROTATE_TWO, ROTATE_THREE, FEWEST_MOVES } kind;
    Color color, next;
} Habit;

static ColorSet habit_colors(const Chase *chase, Habit habit) {
    if (habit.kind != FEWEST_MOVES) {
        return color_bit(habit.color);
    }
    ColorSet colors = 0;
    int32_t fewest = REPLIES_MOST;
    for (Color color = 1; color <= COLORS; color++) {
        const Chase banned = chase_ban(chase, color);
        const int32_t moves = chase_playable_count(&banned);
        if (chase_may_ban(chase, color) && moves <= fewest) {
            colors = (moves == fewest ? colors : 0) | color_bit(color);
            fewest = moves;
        }
    }
    return colors;
}

static bool habit_wins(Solver *solver, const ChaseBoard *arena, const Chase *chase, Habit habit) {
    const ColorSet colors = habit_colors(chase, habit) & solver_winning_colors(solver, chase);
    const Color third = colors_lowest(colors_allowed(habit.color) & colors_allowed(habit.next));
    const Habit then = {habit.kind, habit.next, habit.kind == ROTATE_TWO ? habit.color : third};
    bool wins = false;
    for (Color color = 1; color <= COLORS && !wins; color++) {
        if (colors_have(colors, color)) {
            const Chase banned = chase_ban(chase, color);
            Replies safe;
            chase_safe_replies(arena, &banned, &safe);
            wins = true;
            for (int32_t i = 0; i < safe.count && wins; i++) {
                const Chase after = chase_put(arena, &banned, safe.at[i]);
                wins = habit_wins(solver, arena, &after, then);
            }
        }
    }
    return wins;
}

bool chase_falls_to_habit(Solver *solver, const ChaseBoard *arena, const Chase *chase) {
    if (chase_over(chase)) {
        return chase_bob_lost(chase);
    }
    for (Color color = 1; color <= COLORS; color++) {
        for (Color next = 1; next <= COLORS; next++) {
            if (next != color &&
                (habit_wins(solver, arena, chase, (Habit){ROTATE_TWO, color, next}) ||
                 habit_wins(solver, arena, chase, (Habit){ROTATE_THREE, color, next}))) {
                return true;
            }
        }
    }
    return habit_wins(solver, arena, chase, (Habit){.kind = FEWEST_MOVES});
}

/* `seen` is a Memo put to another use: its two bounds store the two counts. */
static DecisionCounts worst_line(Solver *solver, const ChaseBoard *arena, const Chase *chase,
                                 SolverMemo *seen) {
    const uint64_t key = memo_key(chase);
    const TurnBounds known = memo_get(seen, key);
    if (known.lost_by != NEVER) {
        return (DecisionCounts){.decisions = known.lost_by, .unexplained = known.outlasts};
    }
    const ColorSet winning = solver_winning_colors(solver, chase);
    DecisionCounts worst = {0};
    for (Color color = 1; color <= COLORS; color++) {
        const Chase banned = chase_ban(chase, color);
        Replies safe;
        chase_safe_replies(arena, &banned, &safe);
        for (int32_t i = 0; i < safe.count && colors_have(winning, color); i++) {
            const Chase after = chase_put(arena, &banned, safe.at[i]);
            const DecisionCounts line = worst_line(solver, arena, &after, seen);
            if (line.unexplained > worst.unexplained ||
                (line.unexplained == worst.unexplained && line.decisions > worst.decisions)) {
                worst = line;
            }
        }
    }
    if (winning != 0 && is_decision(chase, winning)) {
        worst.decisions++;
        worst.unexplained += chase_advice(solver, arena, chase).idea == IDEA_NONE;
    }
    memo_put(seen, key, (TurnBounds){.outlasts = worst.unexplained, .lost_by = worst.decisions});
    return worst;
}

DecisionCounts chase_explained(Solver *solver, const ChaseBoard *arena, const Chase *chase) {
    SolverMemo seen = {0};
    const DecisionCounts worst =
        chase_over(chase) ? (DecisionCounts){0} : worst_line(solver, arena, chase, &seen);
    memo_free(&seen);
    return worst;
}

bool chase_has_only_moves(Solver *solver, const ChaseBoard *arena, const Chase *chase,
                          int32_t least) {
    /* The last cell never counts, since any safe reply there wins. */
    if ((least > 0 && least >= cells_count(chase->empty)) || solver_alice_wins(solver, chase)) {
        return false;
    }
    const ColorSet tests = least > 0 ? solver_best_colors(solver, chase) : 0;
    for (Color color = 1; color <= COLORS; color++) {
        if (colors_have(tests, color)) {
            const Chase banned = chase_ban(chase, color);
            Replies safe;
            Replies good;
            chase_safe_replies(arena, &banned, &safe);
            solver_good_replies(solver, &banned, &good);
            const bool only_move = good.count == 1 && safe.count > 1;
            for (int32_t i = 0; i < good.count; i++) {
                const Chase after = chase_put(arena, &banned, good.at[i]);
                if (!chase_has_only_moves(solver, arena, &after, least - only_move)) {
                    return false;
                }
            }
        }
    }
    return true;
}

// NOLINTEND(misc-no-recursion)

static int32_t count_only_moves(Solver *solver, const ChaseBoard *arena, const Chase *chase) {
    int32_t count = 0;
    while (chase_has_only_moves(solver, arena, chase, count + 1)) {
        count++;
    }
    return count;
}

int32_t chase_bob_decisions(Solver *solver, const ChaseBoard *arena, const Chase *chase) {
    if (!chase->bob_to_move) {
        return count_only_moves(solver, arena, chase);
    }
    Replies safe;
    Replies good;
    int32_t fewest = CHASE_EMPTY_MOST;
    chase_safe_replies(arena, chase, &safe);
    solver_good_replies(solver, chase, &good);
    for (int32_t i = 0; i < good.count && fewest > 0; i++) {
        const Chase after = chase_put(arena, chase, good.at[i]);
        fewest = lesser(fewest, count_only_moves(solver, arena, &after));
    }
    return fewest + (good.count == 1 && safe.count > 1);
}

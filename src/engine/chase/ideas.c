#include "engine/chase/ideas.h"

/* Whether Alice can win within `turns` while never leaving Bob a choice of safe replies. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool forces_win(const ChaseBoard *arena, const Chase *chase, int32_t turns) {
    for (Color color = 1; color <= COLORS && chase->empty != 0 && turns > 0; color++) {
        if (chase_may_ban(chase, color)) {
            const Chase banned = chase_ban(chase, color);
            Replies safe;
            chase_safe_replies(arena, &banned, &safe);
            if (safe.count == 0) {
                return true;
            }
            const Chase after = chase_put(arena, &banned, safe.at[0]);
            if (safe.count == 1 && forces_win(arena, &after, turns - 1)) {
                return true;
            }
        }
    }
    return false;
}

/* What comes of naming a color. */
typedef struct {
    int32_t replies;     /* how many safe replies Bob has */
    bool forced;         /* Alice wins at once after each, or by force after the only one */
    bool has_dead_end;   /* a reply after which Bob may play anywhere */
    bool wants_it_again; /* beside some reply is a cell where only this color then fits */
} Consequences;

static Consequences consequences_of(const ChaseBoard *arena, const Chase *chase, Color color) {
    const Chase banned = chase_ban(chase, color);
    Replies safe;
    chase_safe_replies(arena, &banned, &safe);
    Consequences result = {safe.count, .forced = true};
    for (int32_t i = 0; i < safe.count; i++) {
        const Chase after = chase_put(arena, &banned, safe.at[i]);
        const Cells one_color = chase_only(&after, color) & arena->neighbors[safe.at[i].cell];
        result.forced =
            result.forced && forces_win(arena, &after, safe.count == 1 ? CHASE_EMPTY_MOST : 1);
        result.has_dead_end |= after.jumps;
        result.wants_it_again |= one_color != 0;
    }
    return result;
}

static ChaseAdvice first_decisive_idea(const ColorSet *colors_by_idea) {
    for (ChaseIdea idea = IDEA_LAST_COLOR; idea <= IDEA_SQUEEZE; idea++) {
        /* The first three ideas prove a win, so they count even if they suit several colors. */
        if (idea <= IDEA_COUNT_BACK ? colors_by_idea[idea] != 0
                                    : colors_count(colors_by_idea[idea]) == 1) {
            return (ChaseAdvice){idea, colors_lowest(colors_by_idea[idea])};
        }
    }
    return (ChaseAdvice){IDEA_NONE, EMPTY};
}

static ChaseAdvice first_idea(const ChaseBoard *arena, const Chase *chase) {
    ColorSet colors_by_idea[IDEA_SQUEEZE + 1] = {0};
    int32_t fewest = REPLIES_MOST + 1;
    for (Color color = 1; color <= COLORS; color++) {
        if (!chase_may_ban(chase, color)) {
            continue;
        }
        const Consequences result = consequences_of(arena, chase, color);
        if (result.replies < fewest) {
            fewest = result.replies;
            colors_by_idea[IDEA_SQUEEZE] = 0;
        }
        const bool applies[] = {[IDEA_LAST_COLOR] = result.replies == 0,
                                [IDEA_FORK] = result.replies > 1 && result.forced,
                                [IDEA_COUNT_BACK] = result.replies == 1 && result.forced,
                                [IDEA_SHUT_THE_DOOR] = !result.has_dead_end,
                                [IDEA_KEEP_IN_HAND] = !result.wants_it_again,
                                [IDEA_SQUEEZE] = result.replies == fewest && !chase->jumps};
        for (ChaseIdea idea = IDEA_LAST_COLOR; idea <= IDEA_SQUEEZE; idea++) {
            colors_by_idea[idea] |= applies[idea] ? color_bit(color) : 0;
        }
    }
    return first_decisive_idea(colors_by_idea);
}

ChaseAdvice chase_advice(Solver *solver, const ChaseBoard *arena, const Chase *chase) {
    if (!chase_over(chase)) {
        const ChaseAdvice advice = first_idea(arena, chase);
        const Chase banned = chase_ban(chase, advice.color);
        if (advice.idea != IDEA_NONE && solver_alice_wins(solver, &banned)) {
            return advice;
        }
    }
    return (ChaseAdvice){IDEA_NONE, EMPTY};
}

/* Whether Bob has a winning reply to that ban of the sort that the idea warns of. */
static bool warning_holds(Solver *solver, const ChaseBoard *arena, const Chase *banned,
                          ChaseAdvice advice) {
    Replies good;
    bool holds = false;
    solver_good_replies(solver, banned, &good);
    for (int32_t i = 0; i < good.count; i++) {
        holds |= advice.idea == IDEA_SHUT_THE_DOOR  ? chase_put(arena, banned, good.at[i]).jumps
                 : advice.idea == IDEA_KEEP_IN_HAND ? good.at[i].color != advice.color
                                                    : true;
    }
    return holds;
}

ChaseIdea chase_true_idea(Solver *solver, const ChaseBoard *arena, const Chase *chase) {
    const ChaseAdvice advice = chase_advice(solver, arena, chase);
    if (chase->bob_to_move || advice.idea == IDEA_NONE ||
        !colors_have(solver_best_colors(solver, chase), advice.color)) {
        return IDEA_NONE;
    }
    bool is_true = advice.idea <= IDEA_COUNT_BACK;
    for (Color color = 1; color <= COLORS && !is_true; color++) {
        const Chase banned = chase_ban(chase, color);
        is_true = chase_may_ban(chase, color) && warning_holds(solver, arena, &banned, advice);
    }
    return is_true ? advice.idea : IDEA_NONE;
}

#include "engine/chase/ideas.h"

/* Whether Alice has a color that wins within `turns`, with never two safe replies on the way. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool forces_win(const Arena *arena, const Chase *chase, int32_t turns) {
    for (Color color = 1; color <= COLORS && chase->empty != 0 && turns > 0; color++) {
        if (chase_may_name(chase, color)) {
            const Chase named = chase_name(chase, color);
            Replies safe;
            chase_safe_replies(arena, &named, &safe);
            if (safe.count == 0) {
                return true;
            }
            const Chase after = chase_put(arena, &named, safe.at[0]);
            if (safe.count == 1 && forces_win(arena, &after, turns - 1)) {
                return true;
            }
        }
    }
    return false;
}

/* What comes of naming a color. */
typedef struct {
    int32_t replies;  /* safe ones */
    bool forced;      /* each of them meets Last color; a single one, any forced win */
    int32_t dead_end; /* where one of them frees Bob */
    int32_t needy;    /* a cell that one of them leaves beside him with only this color */
} Outlook;

static Outlook outlook_of(const Arena *arena, const Chase *chase, Color color) {
    const Chase named = chase_name(chase, color);
    Replies safe;
    chase_safe_replies(arena, &named, &safe);
    Outlook outlook = {safe.count, true, CHASE_NO_CELL, CHASE_NO_CELL};
    for (int32_t i = 0; i < safe.count; i++) {
        const Chase after = chase_put(arena, &named, safe.at[i]);
        const Cells needy = chase_only(&after, color) & arena->neighbors[safe.at[i].cell];
        outlook.forced =
            outlook.forced && forces_win(arena, &after, safe.count == 1 ? CHASE_EMPTY_MOST : 1);
        outlook.dead_end = after.jumps ? safe.at[i].cell : outlook.dead_end;
        outlook.needy = needy != 0 ? cells_first(needy) : outlook.needy;
    }
    return outlook;
}

static ChaseAdvice first_to_single_out(const ColorSet *passed, int32_t dead_end, int32_t needy) {
    for (ChaseIdea idea = IDEA_LAST_COLOR; idea <= IDEA_SQUEEZE; idea++) {
        /* A proof holds even if another color has the same one. */
        if (idea <= IDEA_COUNT_BACK ? passed[idea] != 0 : colors_count(passed[idea]) == 1) {
            const int32_t cell = idea == IDEA_KEEP_IN_HAND ? needy : CHASE_NO_CELL;
            return (ChaseAdvice){idea, colors_lowest(passed[idea]),
                                 idea == IDEA_SHUT_THE_DOOR ? dead_end : cell};
        }
    }
    return (ChaseAdvice){IDEA_NONE, EMPTY, CHASE_NO_CELL};
}

static ChaseAdvice first_idea(const Arena *arena, const Chase *chase) {
    ColorSet passed[IDEA_SQUEEZE + 1] = {0};
    int32_t dead_end = CHASE_NO_CELL;
    int32_t needy = CHASE_NO_CELL;
    int32_t fewest = REPLIES_MOST + 1;
    for (Color color = 1; color <= COLORS; color++) {
        if (!chase_may_name(chase, color)) {
            continue;
        }
        const Outlook outlook = outlook_of(arena, chase, color);
        if (outlook.replies < fewest) {
            fewest = outlook.replies;
            passed[IDEA_SQUEEZE] = 0;
        }
        const bool passes[] = {[IDEA_LAST_COLOR] = outlook.replies == 0,
                               [IDEA_FORK] = outlook.replies > 1 && outlook.forced,
                               [IDEA_COUNT_BACK] = outlook.replies == 1 && outlook.forced,
                               [IDEA_SHUT_THE_DOOR] = outlook.dead_end == CHASE_NO_CELL,
                               [IDEA_KEEP_IN_HAND] = outlook.needy == CHASE_NO_CELL,
                               [IDEA_SQUEEZE] = outlook.replies == fewest && !chase->jumps};
        for (ChaseIdea idea = IDEA_LAST_COLOR; idea <= IDEA_SQUEEZE; idea++) {
            passed[idea] |= passes[idea] ? color_bit(color) : 0;
        }
        dead_end = passes[IDEA_SHUT_THE_DOOR] ? dead_end : outlook.dead_end;
        needy = passes[IDEA_KEEP_IN_HAND] ? needy : outlook.needy;
    }
    return first_to_single_out(passed, dead_end, needy);
}

ChaseAdvice chase_advice(Solver *solver, const Arena *arena, const Chase *chase) {
    if (!chase_over(chase)) {
        const ChaseAdvice advice = first_idea(arena, chase);
        const Chase named = chase_name(chase, advice.color);
        if (advice.idea != IDEA_NONE && solver_alice_wins(solver, &named)) {
            return advice;
        }
    }
    return (ChaseAdvice){IDEA_NONE, EMPTY, CHASE_NO_CELL};
}

ChaseAdvice chase_fastest_advice(Solver *solver, const Arena *arena, const Chase *chase) {
    const ChaseAdvice advice = chase_advice(solver, arena, chase);
    return advice.idea == IDEA_NONE || colors_have(solver_best_colors(solver, chase), advice.color)
               ? advice
               : (ChaseAdvice){IDEA_NONE, EMPTY, CHASE_NO_CELL};
}

LastColor chase_last_color(const Arena *arena, const Chase *chase, Color color) {
    const Chase named = chase_name(chase, color);
    const Chase unbanned = chase_name(chase, EMPTY);
    Replies safe;
    chase_safe_replies(arena, &unbanned, &safe);
    if (chase_playable_count(&named) == 0) {
        return LAST_TO_FIT;
    }
    return safe.count > 0 ? LAST_TO_BE_SAFE : NONE_IS_SAFE;
}

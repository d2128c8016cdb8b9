#include "engine/chase/reasoning.h"

static ColorSet natural_colors(const ChaseBoard *arena, const Chase *chase) {
    ColorSet colors = 0;
    int32_t fewest = REPLIES_MOST;
    for (Color color = 1; color <= COLORS; color++) {
        const Chase banned = chase_ban(chase, color);
        Replies safe;
        chase_safe_replies(arena, &banned, &safe);
        if (chase_may_ban(chase, color) && safe.count <= fewest) {
            colors = (safe.count == fewest ? colors : 0) | color_bit(color);
            fewest = safe.count;
        }
    }
    return colors;
}

static bool is_easier(Reasoning a, Reasoning b) {
    if (a.surprises != b.surprises) {
        return a.surprises < b.surprises;
    }
    return a.reach != b.reach ? a.reach < b.reach : a.decisions < b.decisions;
}

/* Each call fills a cell, so the recursion is shallow. */
// NOLINTBEGIN(misc-no-recursion)

static ChaseMeasure measure_line(Solver *solver, const ChaseBoard *arena, const Chase *chase,
                                 int32_t turns);

/* The easiest rest of a win that takes `turns` from here. No turn is counted if this one is the
 * last. */
static ChaseMeasure easiest_rest(Solver *solver, const ChaseBoard *arena, const Chase *chase,
                                 int32_t turns) {
    ChaseMeasure easiest = {0};
    easiest.colors[0] = turns == 1 ? colors_lowest(natural_colors(arena, chase)) : EMPTY;
    for (Color color = 1; color <= COLORS && turns > 1; color++) {
        const Chase banned = chase_ban(chase, color);
        Replies safe = {0};
        if (chase_may_ban(chase, color) && solver_wins_within(solver, &banned, turns)) {
            chase_safe_replies(arena, &banned, &safe);
        }
        for (int32_t i = 0; i < safe.count; i++) {
            const Chase after = chase_put(arena, &banned, safe.at[i]);
            if (solver_wins_within(solver, &after, turns - 2)) {
                continue;
            }
            const ChaseMeasure rest = measure_line(solver, arena, &after, turns - 1);
            if (easiest.reasoning.moves == 0 || is_easier(rest.reasoning, easiest.reasoning)) {
                easiest = rest;
                easiest.colors[turns - 1] = color;
            }
            if (easiest.reasoning.surprises == 0) { /* no other line could have a lower grade */
                return easiest;
            }
        }
    }
    return easiest;
}

static ChaseMeasure measure_line(Solver *solver, const ChaseBoard *arena, const Chase *chase,
                                 int32_t turns) {
    const ColorSet winning = solver_winning_colors(solver, chase);
    ChaseMeasure line = easiest_rest(solver, arena, chase, turns);
    line.reasoning.moves = turns;
    if (winning == colors_allowed(chase->ban)) {
        return line;
    }
    const ChaseIdea idea = chase_advice(solver, arena, chase).idea;
    line.ideas |= idea_bit((int32_t)idea);
    line.reasoning.decisions++;
    if (colors_without(natural_colors(arena, chase), winning) != 0) {
        line.reasoning.surprises++;
        line.reasoning.riddles += idea == IDEA_NONE;
        line.reasoning.reach = turns; /* nothing short of the win tells the colors apart */
    }
    return line;
}

// NOLINTEND(misc-no-recursion)

ChaseMeasure chase_measure(Solver *solver, const ChaseBoard *arena, const Chase *chase) {
    return measure_line(solver, arena, chase, solver_turns(solver, chase));
}

#include "engine/chase/proof.h"

#include "base/work.h"

Reply chase_line_best(const ChaseLine *line) {
    const Chase *now = chase_line_end(line);
    const uint64_t seed = line->seed + (uint64_t)line->ply;
    return now->bob_to_move ? solver_best_reply(line->solver, now, seed)
                            : ban_of(solver_best_color(line->solver, now, seed));
}

ChaseLine chase_line_to(const ChaseLine *line, int32_t ply) {
    ChaseLine start = *line;
    start.ply = ply;
    return start;
}

ChaseLine chase_line_with(const ChaseLine *line, Reply move) {
    const Chase *now = chase_line_end(line);
    ChaseLine longer = *line;
    longer.moves[longer.ply++] = move;
    longer.after[longer.ply] =
        now->bob_to_move ? chase_put(line->arena, now, move) : chase_ban(now, move.color);
    return longer;
}

ChaseLine chase_line_with_best(const ChaseLine *line) {
    return chase_line_with(line, chase_line_best(line));
}

ChaseLine chase_line_played_out(const ChaseLine *line) {
    ChaseLine whole = *line;
    while (!chase_over(chase_line_end(&whole))) {
        whole = chase_line_with_best(&whole);
    }
    return whole;
}

static bool ban_wins(const ChaseLine *line, int32_t ply, Color color) {
    const Chase banned = chase_ban(&line->after[ply], color);
    return solver_alice_wins(line->solver, &banned);
}

BanFault chase_ban_fault(const ChaseLine *line) {
    const int32_t ply = line->ply - 2;
    const Color wrong = line->moves[ply].color;
    const Reply escape = line->moves[ply + 1];
    return chase_may_ban(&line->after[ply], escape.color) && ban_wins(line, ply, escape.color)
               ? (BanFault){BAN_ALLOWS_THREAT, wrong, escape.color, escape}
               : (BanFault){BAN_NEEDED_NEXT, wrong, color_third(wrong, escape.color), escape};
}

bool chase_next_threat(const ChaseLine *line, Reply *threat) {
    const BanFault fault = chase_ban_fault(line);
    const Chase banned = chase_ban(chase_line_end(line), fault.escape.color);
    Replies good;
    solver_good_replies(line->solver, &banned, &good);
    for (int32_t i = 0; i < good.count; i++) {
        if (good.at[i].color == fault.wrong) {
            *threat = good.at[i];
            return true;
        }
    }
    return false;
}

/* The cells that some token which fits would leave without a color. */
static Cells cells_at_risk(const ChaseBoard *arena, const Chase *chase) {
    Cells cells = 0;
    for (int32_t cell = 0; cell < arena->count; cell++) {
        for (Color color = 1; color <= COLORS; color++) {
            if (colors_have(chase_playable(chase, cell), color)) {
                const Chase after = chase_put(arena, chase, (Reply){cell, color});
                cells |= chase_dead(&after);
            }
        }
    }
    return cells;
}

ChaseTrap chase_trap(const ChaseLine *line) {
    if (chase_over(chase_line_end(line))) {
        return (ChaseTrap){*line, .cells = chase_dead(chase_line_end(line))};
    }
    ChaseTrap trap = {.line = chase_line_played_out(line)};
    trap.line.ply--;
    const Chase *last = chase_line_end(&trap.line);
    trap.nothing_fits = chase_playable_count(last) == 0;
    trap.cells = trap.nothing_fits ? last->open : cells_at_risk(line->arena, last);
    return trap;
}

ChaseTrap chase_missed_trap(const ChaseLine *line) {
    const BanFault fault = chase_ban_fault(line);
    ChaseLine right = chase_line_to(line, line->ply - 2);
    right = chase_line_with(&right, ban_of(fault.right));
    if (fault.kind == BAN_NEEDED_NEXT) {
        right = chase_line_with(&right, fault.escape);
    }
    return chase_trap(&right);
}

ChaseEscape chase_escape(const ChaseLine *line, int32_t from, Cells trap) {
    ChaseEscape escape = {PASS_AT_ONCE, chase_line_to(line, from), .dead_end = CHASE_NO_CELL};
    ChaseLine *so_far = &escape.line;
    while (!cells_have(trap, so_far->moves[so_far->ply - 1].cell)) {
        const Chase *now = chase_line_end(so_far);
        if (now->jumps && cells_count(now->empty) > 1 && escape.dead_end == CHASE_NO_CELL) {
            escape.dead_end = so_far->moves[so_far->ply - 1].cell;
        }
        for (int32_t half = 0; half < 2; half++) {
            *so_far = chase_line_with(so_far, so_far->ply < line->ply ? line->moves[so_far->ply]
                                                                      : chase_line_best(so_far));
        }
    }
    if (so_far->ply == from) {
        return escape;
    }
    const Reply token = so_far->moves[so_far->ply - 1];
    ChaseLine before = chase_line_to(so_far, so_far->ply - 2);
    escape.reason = colors_count(chase_fitting(chase_line_end(&before), token.cell)) > 1
                        ? PASS_HAS_CHOICE
                    : token.color == chase_line_end(&before)->ban ? PASS_SPENT_BAN
                                                                  : PASS_ELSEWHERE;
    if (escape.reason == PASS_ELSEWHERE) {
        before = chase_line_with(&before, ban_of(token.color));
        escape.other = chase_line_best(&before);
    }
    return escape;
}

/* A ban tempts if it leaves Bob few safe replies. It is the harder to resist
 * the more turns lie ahead, and the last turn is there for anyone to see. */
static ChaseDecision decision_of_alice(const ChaseLine *line, int32_t ply) {
    const Chase *now = &line->after[ply];
    const ColorSet winning = solver_winning_colors(line->solver, now);
    int32_t fewest[2] = {REPLIES_MOST + 1,
                         REPLIES_MOST + 1}; /* after a losing ban, a winning one */
    Color wrong = EMPTY;
    for (Color color = 1; color <= COLORS; color++) {
        const Chase banned = chase_ban(now, color);
        const bool wins = colors_have(winning, color);
        Replies safe;
        chase_safe_replies(line->arena, &banned, &safe);
        if (chase_may_ban(now, color) && safe.count < fewest[wins]) {
            fewest[wins] = safe.count;
            wrong = wins ? wrong : color;
        }
    }
    if (winning == 0 || wrong == EMPTY) {
        return (ChaseDecision){0};
    }
    const int32_t surprise = (fewest[0] <= fewest[1]) + (fewest[0] < fewest[1]);
    return (ChaseDecision){ply, ban_of(wrong),
                           (fewest[1] > 0 ? THOUGHTFUL_HARDNESS : 0) + 3 * surprise +
                               2 * solver_turns(line->solver, now)};
}

/* A token tempts if it takes Alice long to punish. */
static ChaseDecision decision_of_bob(const ChaseLine *line, int32_t ply) {
    const Chase *now = &line->after[ply];
    ChaseDecision decision = {.ply = ply};
    Replies safe = {0};
    int32_t longest = 0;
    int32_t losing = 0;
    if (!solver_alice_wins(line->solver, now)) {
        chase_safe_replies(line->arena, now, &safe);
    }
    for (int32_t i = 0; i < safe.count; i++) {
        const Chase after = chase_put(line->arena, now, safe.at[i]);
        const int32_t turns = solver_turns(line->solver, &after);
        decision.wrong = turns > longest ? safe.at[i] : decision.wrong;
        longest = greater(longest, turns);
        losing += turns > 0;
    }
    decision.hardness =
        losing == 0 ? 0 : THOUGHTFUL_HARDNESS * (1 + (losing + 1 == safe.count)) + longest;
    return decision;
}

ChaseDecision chase_decision(const ChaseLine *line, int32_t ply) {
    return line->after[ply].bob_to_move ? decision_of_bob(line, ply) : decision_of_alice(line, ply);
}

ChaseDecision chase_hardest_decision(const ChaseLine *line, int32_t from, int32_t except) {
    ChaseDecision hardest = {0};
    for (int32_t ply = from; ply < line->ply && work_goes_on(0, 0); ply++) {
        const ChaseDecision decision = chase_decision(line, ply);
        hardest = ply != except && decision.hardness > hardest.hardness ? decision : hardest;
    }
    return hardest;
}

ChaseLine chase_line_gone_wrong(const ChaseLine *line, ChaseDecision decision) {
    ChaseLine wrong = chase_line_to(line, decision.ply);
    wrong = chase_line_with(&wrong, decision.wrong);
    return chase_line_end(&wrong)->bob_to_move ? chase_line_with_best(&wrong) : wrong;
}

#include "games/chase/why_steps.h"

#include "games/chase/reasons.h"

#define KEY_OF_ORDER _("The letters give the order of his tokens.")

static void add_line(WhyStep *step, const ChaseLine *line) {
    const bool alice_wins = solver_alice_wins(line->solver, chase_line_end(line));
    Move *moves = why_add_line(step, line->ply, win_for(alice_wins ? SIDE_FIRST : SIDE_SECOND));
    for (int32_t ply = 0; ply < line->ply; ply++) {
        moves[ply] = reply_move(line->arena, line->moves[ply]);
    }
}

/* The board does not show the ban. */
static WhyStep *begin(const ChaseTeller *teller, const char *label, const ChaseLine *line,
                      int32_t ply) {
    WhyStep *step = explanation_add(teller->explanation, label, ply);
    const Chase *shown = &line->after[ply];
    if (shown->ban != EMPTY && !chase_over(shown)) {
        text_add(&step->note,
                 shown->bob_to_move ? _("%d is banned.") : _("Alice's last ban was %d."),
                 shown->ban);
    }
    return step;
}

static void mark(WhyStep *step, const ChaseLine *line, MarkKind kind, int32_t cell,
                 int32_t number) {
    marks_add(&step->marks, (Mark){kind, line->arena->squares[cell], .number = number});
}

static void foretell(WhyStep *step, const ChaseLine *line, Reply token) {
    mark(step, line, MARK_TOKEN, token.cell, token.color);
    mark(step, line, MARK_FRAME, token.cell, 0);
}

/* Letters the line's tokens from ply `from` on, and foretells those that are not on the board. */
static void mark_order(WhyStep *step, const ChaseLine *line, int32_t from) {
    const int32_t first = from + !line->after[from].bob_to_move;
    for (int32_t ply = first; ply < line->ply; ply += 2) {
        const Reply token = line->moves[ply];
        if (ply >= step->ply) {
            mark(step, line, MARK_TOKEN, token.cell, token.color);
        }
        if (first + 2 < line->ply) {
            mark(step, line, MARK_ORDER, token.cell, (ply - first) / 2 + 1);
            step->key = KEY_OF_ORDER;
        }
    }
}

static Phrase list_bans(const ChaseLine *line, int32_t from) {
    Text list = {0};
    for (int32_t ply = from + line->after[from].bob_to_move; ply < line->ply; ply += 2) {
        text_add_item(&list, C_("between items", ", "), phrase("%d", line->moves[ply].color));
    }
    return text_to_phrase(&list);
}

static Phrase say_bans(const ChaseLine *line, int32_t from) {
    Phrase bans = list_bans(line, from);
    return *bans != '\0' ? phrase(_("Alice's bans: %s."), bans) : "";
}

static const char *say_if_trap(const ChaseTeller *teller, int32_t cell) {
    return cells_have(teller->trap, cell) ? _("That token fills the cell of her trap.") : "";
}

WhyStep *chase_tell_choice(const ChaseTeller *teller, int32_t ply, const ChaseLine *right,
                           const ChaseLine *wrong) {
    const Game *game = teller->game;
    const Reply good = right->moves[ply];
    const Reply bad = wrong->moves[ply];
    WhyStep *step = NULL;
    ChaseLine shown = chase_line_to(right, ply + 1);
    if (right->after[ply].bob_to_move) {
        step = begin(teller, phrase(_("Why %s"), chase_reply_name(game, good)), right, ply);
        text_add(&step->lead, _("Bob puts %s, not %s."), chase_reply_name(game, good),
                 chase_reply_name(game, bad));
        why_say(step, chase_over(chase_line_end(wrong)) ? _("The other loses at once.")
                                                        : chase_say_slip(game, wrong));
        foretell(step, right, good);
    } else {
        const BanFault fault = chase_ban_fault(wrong);
        const ChaseLine before = chase_line_to(right, ply);
        shown = chase_line_with(&before, ban_of(fault.right));
        step = begin(teller, phrase(_("Why ban %d"), fault.right), right, ply);
        text_add(&step->lead, _("Alice bans %d, not %d."), fault.right, fault.wrong);
        why_say(step, chase_say_fault(game, fault));
        why_say(step,
                fault.kind == BAN_ALLOWS_THREAT ? say_if_trap(teller, fault.escape.cell) : "");
        foretell(step, right, fault.escape);
    }
    add_line(step, &shown);
    add_line(step, wrong);
    return step;
}

/* For a line that ends with Alice to move, who would win if she could repeat her ban. */
static void say_spent(const ChaseTeller *teller, WhyStep *step, const ChaseLine *line) {
    Reply threat;
    const ChaseLine needed = chase_count_back(line, &threat);
    Phrase token = chase_reply_name(teller->game, threat);
    text_add(&step->lead, _("Alice needs a ban of %d, and has just spent it."),
             chase_line_end(line)->ban);
    if (needed.ply == line->ply + 1) {
        why_say(step, phrase(_("Now Bob gets to put %s."), token));
    } else {
        why_say(step, phrase(_("Bob is on his way to put %s. To ban that in time, her bans from "
                               "here would have to be %s."),
                             token, list_bans(&needed, line->ply)));
        ChaseLine to_threat = needed;
        to_threat.moves[to_threat.ply++] = threat;
        mark_order(step, &to_threat, line->ply);
    }
    why_say(step, say_if_trap(teller, threat.cell));
    foretell(step, line, threat);
}

static void say_dead_end(const ChaseTeller *teller, WhyStep *step, ChaseLine *line) {
    const int32_t cell = line->moves[line->ply - 1].cell;
    *line = chase_line_with_best(line);
    *line = chase_line_with_best(line);
    text_add(&step->lead, _("%s is a dead end."), chase_cell_name(teller->game, cell));
    why_say(step, _("No cell beside it is empty, so Bob may jump to any."));
    why_say(step, phrase(_("If Alice bans %d, he puts %s."), line->moves[line->ply - 2].color,
                         chase_reply_name(teller->game, line->moves[line->ply - 1])));
    foretell(step, line, line->moves[line->ply - 1]);
}

/* Each ban, and a token that wins against it. */
static void say_both_ways(const ChaseTeller *teller, WhyStep *step, const ChaseLine *line) {
    text_set(&step->lead, _("No ban stops him now."));
    for (Color color = 1; color <= COLORS; color++) {
        if (chase_may_ban(chase_line_end(line), color)) {
            ChaseLine answered = chase_line_with(line, ban_of(color));
            answered = chase_line_with_best(&answered);
            const Reply token = answered.moves[answered.ply - 1];
            why_say(step, phrase(_("If Alice bans %d, he puts %s."), color,
                                 chase_reply_name(teller->game, token)));
            mark(step, line, MARK_OPTION, token.cell, token.color);
            add_line(step, &answered);
        }
    }
}

static WhyStep *tell_escape(const ChaseTeller *teller, ChaseEscape escape, int32_t token_ply) {
    if (chase_over(chase_line_end(&escape.line))) {
        return chase_tell_end(teller, &escape.line, token_ply);
    }
    WhyStep *step = begin(teller, _("What it buys Bob"), &escape.line, escape.line.ply);
    if (escape.kind == ESCAPE_OPEN) {
        say_both_ways(teller, step, &escape.line);
        return step;
    }
    if (escape.kind == ESCAPE_SPENT_BAN) {
        say_spent(teller, step, &escape.line);
    }
    if (step->key == NULL) {
        mark_order(step, &escape.line, token_ply);
    }
    if (escape.kind == ESCAPE_DEAD_END) {
        say_dead_end(teller, step, &escape.line);
    }
    add_line(step, &escape.line);
    return step;
}

WhyStep *chase_tell_escape(const ChaseTeller *teller, const ChaseLine *line) {
    return tell_escape(teller, chase_escape(line), line->ply - 1);
}

WhyStep *chase_tell_trap(const ChaseTeller *teller, const ChaseLine *line) {
    const ChaseTrap trap = chase_trap(line);
    Phrase cells = chase_list_cells(teller->game, trap.cells);
    WhyStep *step = begin(teller, _("The trap"), &trap.line, trap.line.ply);
    text_set(&step->lead, _("Bob is trapped."));
    why_say(step, say_bans(&trap.line, line->ply));
    why_say(step,
            phrase(trap.nothing_fits ? _("He must play at %s, where only the banned color fits.")
                                     : _("Whatever he can put takes the last color from %s."),
                   cells));
    mark_order(step, &trap.line, line->ply);
    for (Cells left = trap.cells; left != 0; left = cells_rest(left)) {
        mark(step, line, MARK_FRAME, cells_first(left), 0);
    }
    add_line(step, &trap.line);
    return step;
}

WhyStep *chase_tell_failure(const ChaseTeller *teller, const ChaseLine *wrong) {
    const Chase *end = chase_line_end(wrong);
    if (chase_bob_lost(end)) {
        return chase_tell_end(teller, wrong, wrong->ply);
    }
    if (solver_alice_wins(wrong->solver, end)) {
        return chase_tell_trap(teller, wrong);
    }
    return chase_ban_fault(wrong).kind == BAN_NEEDED_NEXT
               ? tell_escape(teller, (ChaseEscape){ESCAPE_SPENT_BAN, *wrong}, wrong->ply - 1)
               : chase_tell_escape(teller, wrong);
}

bool chase_tell_answers(const ChaseTeller *teller, const ChaseLine *line) {
    enum { MOST_TOLD = 5 };
    Replies safe;
    chase_safe_replies(line->arena, chase_line_end(line), &safe);
    ChaseLine answered[MOST_TOLD];
    ColorSet bans = 0;
    for (int32_t i = 0; i < safe.count && safe.count <= MOST_TOLD; i++) {
        answered[i] = chase_line_with(line, safe.at[i]);
        answered[i] = chase_line_with_best(&answered[i]);
        bans |= color_bit(chase_line_end(&answered[i])->ban);
    }
    if (colors_count(bans) < 2) {
        return false;
    }
    WhyStep *step = begin(teller, _("His other tries"), line, line->ply);
    text_set(&step->lead, _("Alice has a ban for each reply."));
    for (int32_t i = 0; i < safe.count; i++) {
        why_list(step, phrase(_("After %s: ban %d."), chase_reply_name(teller->game, safe.at[i]),
                              chase_line_end(&answered[i])->ban));
        mark(step, line, MARK_OPTION, safe.at[i].cell, safe.at[i].color);
        add_line(step, &answered[i]);
    }
    return true;
}

WhyStep *chase_tell_end(const ChaseTeller *teller, const ChaseLine *line, int32_t from) {
    const Chase *end = chase_line_end(line);
    WhyStep *step = begin(teller, _("How it ends"), line, line->ply);
    text_set(&step->lead, chase_bob_lost(end) ? _("Bob has lost.") : _("Bob fills the board."));
    if (end->conflict) {
        why_say(step, phrase(_("His %s is a conflict."),
                             chase_reply_name(teller->game, line->moves[line->ply - 1])));
    } else if (chase_bob_lost(end)) {
        why_say(step,
                phrase(_("No color fits %s."), chase_list_cells(teller->game, chase_dead(end))));
    }
    why_say(step, say_bans(line, from));
    mark_order(step, line, from);
    add_line(step, line);
    return step;
}

void chase_tell_start(const ChaseTeller *teller, const ChaseLine *line) {
    const Chase *start = chase_line_end(line);
    const bool alice_wins = solver_alice_wins(line->solver, start);
    const ChaseLine next = chase_line_with_best(line);
    WhyStep *step = begin(teller, _("The start"), line, line->ply);
    text_set(&step->lead, alice_wins ? _("Alice traps him.") : _("Bob gets away."));
    why_say(step, start->bob_to_move
                      ? phrase(_("He can begin with %s."),
                               chase_reply_name(teller->game, next.moves[line->ply]))
                      : phrase(_("Her best try is a ban of %d."), next.moves[line->ply].color));
    add_line(step, &next);
}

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
        if (first + 2 < line->ply || ply < step->ply) {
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

static void frame(WhyStep *step, const ChaseLine *line, Cells cells) {
    for (Cells left = cells; left != 0; left = cells_rest(left)) {
        mark(step, line, MARK_FRAME, cells_first(left), 0);
    }
}

WhyStep *chase_tell_choice(const ChaseTeller *teller, int32_t ply, const ChaseLine *right,
                           const ChaseLine *wrong) {
    const Game *game = teller->game;
    const int32_t turn = game_turn_of(game, ply);
    const ChaseLine before = chase_line_to(right, ply);
    Reply good = right->moves[ply];
    WhyStep *step = NULL;
    if (right->after[ply].bob_to_move) {
        Phrase token = chase_reply_name(game, good);
        step = begin(teller, phrase(_("Turn %d: why %s"), turn, token), right, ply);
        text_add(&step->lead, _("Bob should put %s, not %s."), token,
                 chase_reply_name(game, wrong->moves[ply]));
        why_say(step, chase_over(chase_line_end(wrong)) ? _("The other loses at once.")
                                                        : chase_say_slip(game, wrong));
        foretell(step, right, good);
    } else {
        const BanFault fault = chase_ban_fault(wrong);
        good = ban_of(fault.right);
        step = begin(teller, phrase(_("Turn %d: why ban %d"), turn, fault.right), right, ply);
        text_add(&step->lead, _("Alice should ban %d, not %d."), fault.right, fault.wrong);
        why_say(step, chase_say_fault(game, wrong));
        foretell(step, right, fault.escape);
    }
    const ChaseLine shown = chase_line_with(&before, good);
    mark_order(step, &before, teller->start);
    add_line(step, &shown);
    add_line(step, wrong);
    return step;
}

/* Of the moment before Bob fills the cell. */
static void say_passing(const ChaseTeller *teller, WhyStep *step, const ChaseEscape *escape) {
    const Game *game = teller->game;
    const Reply token = escape->line.moves[escape->line.ply - 1];
    Phrase cell = chase_cell_name(game, token.cell);
    if (escape->dead_end != CHASE_NO_CELL) {
        why_say(step, phrase(_("From the dead end at %s, Bob may jump to any cell."),
                             chase_cell_name(game, escape->dead_end)));
    }
    switch (escape->reason) {
    case PASS_AT_ONCE:
        why_say(step, phrase(_("His token has filled %s."), cell));
        break;
    case PASS_HAS_CHOICE:
        why_say(step, phrase(_("He fills %s, since more than one color still fits there."), cell));
        break;
    case PASS_SPENT_BAN:
        why_say(
            step,
            phrase(_("He fills %s: only %d fits there, but she cannot ban that twice in a row."),
                   cell, token.color));
        break;
    case PASS_ELSEWHERE:
        why_say(step, phrase(_("He fills %s, or if she bans its %d, he puts %s instead."), cell,
                             token.color, chase_reply_name(game, escape->other)));
        break;
    }
    mark(step, &escape->line, MARK_FRAME, token.cell, 0);
    add_line(step, &escape->line);
}

WhyStep *chase_tell_escape(const ChaseTeller *teller, const ChaseLine *line, Cells trap) {
    const ChaseEscape escape = chase_escape(line, line->ply, trap);
    const int32_t cell = escape.line.moves[escape.line.ply - 1].cell;
    const ChaseLine shown =
        chase_line_to(&escape.line, escape.line.ply - (escape.reason == PASS_AT_ONCE ? 0 : 2));
    WhyStep *step = begin(teller, _("What it buys Bob"), &shown, shown.ply);
    text_add(&step->lead, _("There is no trap at %s now."), chase_cell_name(teller->game, cell));
    why_say(step, solver_alice_wins(line->solver, &line->after[line->ply - 2])
                      ? _("The right ban would have trapped him there.")
                      : _("The other token gets him trapped there."));
    why_say(step, say_bans(&escape.line, line->ply - 2));
    say_passing(teller, step, &escape);
    mark_order(step, &shown, line->ply - 1);
    return step;
}

/* For a line as chase_ban_fault takes it, whose ban was needed next. */
static WhyStep *tell_spent(const ChaseTeller *teller, const ChaseLine *line) {
    const ChaseTrap trap = chase_missed_trap(line);
    Phrase cells = chase_list_cells(teller->game, trap.cells);
    WhyStep *step = begin(teller, "", line, line->ply);
    text_add(&step->lead, _("Alice needs a ban of %d, and has just spent it."),
             chase_line_end(line)->ban);
    if (trap.line.ply == line->ply + 1) {
        why_say(step, phrase(trap.nothing_fits
                                 ? _("Bob must play at %s, where no other color fits.")
                                 : _("Any other color that fits would take the last one from %s."),
                             cells));
        frame(step, line, trap.cells);
        add_line(step, line);
        return step;
    }
    ChaseLine threatened = *line;
    Reply threat;
    if (chase_next_threat(line, &threat)) { /* which the step before has named */
        threatened = chase_line_with(line, ban_of(chase_ban_fault(line).escape.color));
        threatened = chase_line_with(&threatened, threat);
    }
    const ChaseEscape escape = chase_escape(&threatened, line->ply, trap.cells);
    why_say(step, phrase(_("With it, her bans of %s would trap him at %s."),
                         list_bans(&trap.line, line->ply), cells));
    why_list(step, phrase(_("Without it, she can try %s."), list_bans(&escape.line, line->ply)));
    say_passing(teller, step, &escape);
    mark_order(step, &escape.line, line->ply);
    return step;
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
    frame(step, line, trap.cells);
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
               ? tell_spent(teller, wrong)
               : chase_tell_escape(teller, wrong, chase_missed_trap(wrong).cells);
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
    text_set(&step->lead, _("Alice has a ban for each safe reply."));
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
                      : phrase(_("She can begin with a ban of %d."), next.moves[line->ply].color));
    add_line(step, &next);
}

void chase_tell_last_turn(const ChaseTeller *teller, const ChaseLine *line) {
    const Reply token = line->moves[line->ply - 1];
    WhyStep *step = begin(teller, _("The last cell"), line, line->ply - 1);
    text_add(&step->lead, _("Bob can still put %s."), chase_reply_name(teller->game, token));
    foretell(step, line, token);
    add_line(step, line);
}

#include "games/chase/reasons.h"

#include "model/place.h"

Phrase chase_cell_name(const Game *game, int32_t cell) {
    return place_as_typed(game, chase_game(game)->arena.squares[cell]);
}

Phrase chase_list_cells(const Game *game, Cells cells) {
    Text list = {0};
    for (Cells left = cells; left != 0; left = cells_rest(left)) {
        text_add_item(&list, C_("between cells", " or "), chase_cell_name(game, cells_first(left)));
    }
    return text_to_phrase(&list);
}

Phrase chase_reply_name(const Game *game, Reply reply) {
    return phrase(_("%d at %s"), reply.color, chase_cell_name(game, reply.cell));
}

Phrase chase_say_fault(const Game *game, const ChaseLine *line) {
    const BanFault fault = chase_ban_fault(line);
    Phrase token = chase_reply_name(game, fault.escape);
    if (fault.kind == BAN_ALLOWS_THREAT) {
        return phrase(_("Bob wants to put %s, and a ban of %d lets him."), token, fault.wrong);
    }
    const ChaseTrap trap = chase_missed_trap(line);
    Reply threat;
    Phrase need =
        trap.line.ply == line->ply + 1 ? phrase(_("Then a ban of %d traps him at %s."), fault.wrong,
                                                chase_list_cells(game, trap.cells))
        : chase_next_threat(line, &threat)
            ? phrase(_("Then Alice needs a ban of %d, to keep him from %s."), fault.wrong,
                     chase_reply_name(game, threat))
            : phrase(_("Then Alice needs a ban of %d, to keep her ban of %d for the turn after."),
                     fault.wrong, fault.escape.color);
    return phrase("%s %s %s", phrase(_("Bob can put %s either way."), token), need,
                  phrase(_("She may not ban %d twice in a row."), fault.wrong));
}

Phrase chase_say_slip(const Game *game, const ChaseLine *line) {
    const ChaseTrap trap = chase_trap(line);
    const int32_t turns = (trap.line.ply - line->ply + 1) / 2;
    return phrase(plural("After %s, Alice bans %d, and traps him at %s in %d turn.",
                         "After %s, Alice bans %d, and traps him at %s in %d turns.", turns),
                  chase_reply_name(game, line->moves[line->ply - 1]),
                  trap.line.moves[line->ply].color, chase_list_cells(game, trap.cells), turns);
}

Phrase chase_mistake(const Scene *scene) {
    const ChaseLine line = chase_line_of(scene->game);
    if (chase_of(scene->game)->bob_to_move) {
        const ChaseLine answered = chase_line_with_best(&line);
        return chase_say_fault(scene->game, &answered);
    }
    return chase_over(chase_of(scene->game))
               ? _("That loses at once, though Bob had a move that wins.")
               : chase_say_slip(scene->game, &line);
}

Phrase chase_point(const Scene *scene) {
    const Game *game = scene->game;
    const ChaseLine line = chase_line_of(game);
    const ChaseDecision decision = chase_hardest_decision(&line, 0, -1);
    if (decision.hardness == 0) {
        return "";
    }
    const ChaseLine wrong = chase_line_gone_wrong(&line, decision);
    const int32_t turn = game_turn_of(game, decision.ply);
    if (line.after[decision.ply].bob_to_move) {
        return phrase(_("It turned on turn %d: %s"), turn, chase_say_slip(game, &wrong));
    }
    const BanFault fault = chase_ban_fault(&wrong);
    return fault.kind == BAN_ALLOWS_THREAT
               ? phrase(_("On turn %d, Bob wanted to put %s. A ban of %d would have let him."),
                        turn, chase_reply_name(game, fault.escape), fault.wrong)
               : phrase(_("On turn %d, the ban of %d had to be kept for the turn after."), turn,
                        fault.wrong);
}

/* Each is said alike whether or not the mover still wins, so that it gives no wrong move away. */
typedef enum {
    NUDGE_WAY_OUT,  /* where Bob's escape from some ban begins */
    NUDGE_DEAD_END, /* from which that escape jumps */
    NUDGE_TRAP,     /* where he is caught, if any ban will do */
    NUDGE_DANGER,   /* to Bob: where Alice would catch him after some move */
    NUDGE_TIGHTEST, /* to Bob, if no move is a trap: the cell that the fewest colors fit */
} Nudge;

static Hint pointing_at(const ChaseLine *line, Nudge nudge, int32_t cell) {
    return (Hint){.spots = {line->arena->squares[cell]}, .spot_count = 1, .reason = (int32_t)nudge};
}

/* For a line that ends with a winning token of Bob's. */
static Hint hint_of_escape(const ChaseLine *line) {
    const Chase *end = chase_line_end(line);
    return pointing_at(line,
                       end->jumps && cells_count(end->empty) > 1 ? NUDGE_DEAD_END : NUDGE_WAY_OUT,
                       line->moves[line->ply - 1].cell);
}

static int32_t tightest_cell(const Chase *chase) {
    int32_t tightest = cells_first(chase->empty);
    for (Cells left = chase->empty; left != 0; left = cells_rest(left)) {
        if (colors_count(chase_fitting(chase, cells_first(left))) <
            colors_count(chase_fitting(chase, tightest))) {
            tightest = cells_first(left);
        }
    }
    return tightest;
}

static Hint hint_at(const ChaseLine *line) {
    const Chase *now = chase_line_end(line);
    const ChaseDecision decision = chase_decision(line, line->ply);
    ChaseLine telling = decision.hardness > 0 ? chase_line_gone_wrong(line, decision) : *line;
    if (solver_alice_wins(line->solver, chase_line_end(&telling))) {
        return pointing_at(line, now->bob_to_move ? NUDGE_DANGER : NUDGE_TRAP,
                           cells_first(chase_trap(&telling).cells));
    }
    if (now->bob_to_move) {
        return pointing_at(line, NUDGE_TIGHTEST, tightest_cell(now));
    }
    while (telling.ply < line->ply + 2) {
        telling = chase_line_with_best(&telling);
    }
    return hint_of_escape(&telling);
}

Hint chase_hint(const Game *game) {
    const ChaseLine line = chase_line_of(game);
    Hint hint = hint_at(&line);
    hint.move = game_best_move(game);
    return hint;
}

Phrase chase_nudge(const Scene *scene) {
    Phrase cell = place_as_typed(scene->game, scene->hint.spots[0]);
    switch ((Nudge)scene->hint.reason) {
    case NUDGE_WAY_OUT:
        return phrase(_("Bob hopes to start his way out at %s. Follow each color that he could put "
                        "there."),
                      cell);
    case NUDGE_DEAD_END:
        return phrase(_("Bob hopes to make %s a dead end, from which he may jump anywhere."), cell);
    case NUDGE_TRAP:
        return phrase(_("Bob can be trapped at %s. Plan your bans back from there."), cell);
    case NUDGE_DANGER:
        return phrase(_("Alice hopes to trap you at %s."), cell);
    case NUDGE_TIGHTEST:
        break;
    }
    return phrase(_("No cell has fewer colors left than %s. Leave it one."), cell);
}

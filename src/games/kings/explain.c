#include "games/kings/explain.h"

#include "games/common/king_steps.h"

Phrase kings_why(const Kings *kings) {
    Phrase gap = number_grouped(kings_dx(kings));
    const int64_t rows = magnitude(kings_dy(kings));
    switch (kings_reason(kings)) {
    case REASON_OPPOSITION:
        return phrase(_("Black has the opposition (same row, even gap of %s), and restores it "
                        "after every step"),
                      gap);
    case REASON_TAKES_OPPOSITION:
        return rows == 0
                   ? _("Black can step along White's row to an even gap, which is the opposition")
                   : _("Black can step onto White's row at an even gap, which is the opposition");
    case REASON_PAST:
        return kings_dx(kings) == 0 && kings->to_move == BLACK
                   ? _("Black is only level with White, who can match every column that he gains")
                   : _("Black is not ahead of White, and can never overtake him");
    case REASON_OFF_ROW:
        return phrase(plural("Black is %s row off, and White can slant away as he runs, so "
                             "Black is always a step late",
                             "Black is %s rows off, and White can slant away as he runs, so "
                             "Black is always a step late",
                             rows),
                      number_grouped(rows));
    case REASON_ODD_GAP:
        return phrase(
            _("the gap of %s on the row is odd, so White steps ahead and Black must give way"),
            gap);
    case REASON_MUST_GIVE_WAY:
        break;
    }
    return phrase(_("White has the opposition (same row, even gap of %s), so Black must give way"),
                  gap);
}

Phrase kings_value(const Scene *scene) {
    const Kings *kings = kings_of(scene->game);
    if (kings_keep_secret(scene)) {
        return "";
    }
    return phrase(kings_winner(kings) == WHITE ? _("White is winning: %s.")
                                               : _("Black is winning: %s."),
                  kings_why(kings));
}

const char *kings_verdict(const Scene *scene) {
    if (kings_keep_secret(scene)) {
        return "";
    }
    return kings_winner(kings_of(scene->game)) == WHITE ? _("White will win") : _("Black will win");
}

/* Each is true with either king to move, and has no number in it, so it holds still. */
static const char *tell_reason(Reason reason) {
    switch (reason) {
    case REASON_OPPOSITION:
    case REASON_TAKES_OPPOSITION:
        return _("After each step of White's, Black gets onto his row at an even gap. This is "
                 "called the opposition.");
    case REASON_ODD_GAP:
    case REASON_MUST_GIVE_WAY:
        return _(
            "Each step of White's makes the gap even, with Black to move. Kings may not touch, "
            "so Black has to give way.");
    case REASON_OFF_ROW:
        return _("White slants away whenever Black comes near. Black is as fast, but stays at "
                 "least a row short.");
    case REASON_PAST:
        break;
    }
    return _("Black is not ahead of White, and can never overtake him.");
}

Phrase kings_caption(const Scene *scene) {
    const Reason reason = kings_reason(kings_of(scene->game));
    if (scene->placing) {
        return scene->board_is_shown
                   ? _("White moves first. Black stops him only from the marked squares: ahead on "
                       "his row, at an even gap.")
                   : _("White moves first. Black stops him only from ahead on his row, at an even "
                       "gap.");
    }
    if (kings_keep_secret(scene)) {
        return "";
    }
    return reason == REASON_OFF_ROW || reason == REASON_PAST
               ? tell_reason(reason)
               : phrase(_("White wants to run right. %s"), tell_reason(reason));
}

const char *kings_decided(const Scene *scene) {
    return tell_reason(kings_reason(kings_of(scene->game)));
}

/* Whether the player could have won from the start, and no longer can. */
static bool has_thrown_win_away(const Scene *scene) {
    const King start_winner = kings_winner(&kings_start_of(scene->game)->kings);
    return !scene->in_level && !scene->is_secret &&
           scene->viewer == role_of(side_of_king(start_winner)) &&
           kings_winner(kings_of(scene->game)) != start_winner;
}

const char *kings_prompt(const Scene *scene) {
    if (has_thrown_win_away(scene)) {
        return scene->viewer == ROLE_FIRST ? _("Black can block you now.")
                                           : _("You cannot stop White now.");
    }
    if (!scene->board_is_shown || scene->viewer == ROLE_BOTH) {
        return "";
    }
    return scene->viewer == ROLE_FIRST ? _("Run right, so that Black can never stop you.")
                                       : _("Stop White's run to the right.");
}

const char *kings_way_back(const Scene *scene) {
    if (!has_thrown_win_away(scene)) {
        return "";
    }
    return scene->viewer == ROLE_FIRST
               ? _("You let him onto your row at an even gap. Undo back to that step.")
               : _("You did not get onto his row at an even gap. Undo back to that step.");
}

const char *kings_goal(const Scene *scene) {
    (void)scene;
    return _("Kings must move, and never touch.");
}

Phrase kings_nudge(const Scene *scene) {
    const Kings *kings = kings_of(scene->game);
    const int64_t rows = magnitude(kings_dy(kings));
    if (rows != 0) {
        return phrase(plural("The kings are %s row apart. Can Black get onto White's row, "
                             "ahead of him, at an even gap?",
                             "The kings are %s rows apart. Can Black get onto White's row, "
                             "ahead of him, at an even gap?",
                             rows),
                      number_grouped(rows));
    }
    return kings_dx(kings) < 0
               ? _("The kings share a row. Compare their x values: is Black in White's way at all?")
               : _("The kings share a row. Count the steps from one to the other: is that gap even "
                   "or odd, and who has to move?");
}

Phrase kings_answer(const Scene *scene) {
    const Kings *kings = kings_of(scene->game);
    const Step step = move_step(scene->hint.move);
    const Kings after = kings_after(kings, step);
    return phrase(kings_winner(kings) == kings->to_move
                      ? _("%s After that: %s.")
                      : _("%s That is as good as any. After that: %s."),
                  king_advice(scene), kings_why(&after));
}

Phrase kings_mistake(const Scene *scene) {
    const Game *game = scene->game;
    Kings earlier = *kings_of(game);
    Phrase why = kings_why(&earlier);
    if (game_to_move(game) == SIDE_SECOND) {
        return phrase(_("White let the win go. After that step: %s."), why);
    }
    for (int32_t ply = game->ply - 1; ply >= 0 && ply >= game->ply - 2; ply--) {
        earlier = kings_before(&earlier, move_step(game->moves[ply]));
    }
    return phrase(kings_in_opposition(&earlier)
                      ? _("Black gave up the opposition. After that step: %s.")
                      : _("Black missed the opposition. After that step: %s."),
                  why);
}

/* It may have begun before the referee's count, which waits until Black is near. */
static int32_t length_of_run(const Game *game) {
    int32_t steps = 0;
    for (int32_t ply = game->ply - 1; ply >= 0; ply--) {
        if (game_side_of(game, ply) == SIDE_SECOND) {
            continue;
        }
        if (game->moves[ply].x != 1) {
            break;
        }
        steps++;
    }
    return steps;
}

static Phrase why_it_is_called(const Scene *scene) {
    const TwoKings *position = scene->game->position;
    if (position->ending == ENDING_RUN) {
        return phrase(
            plural("White has gained a column on %d move in a row, and Black can never stop him.",
                   "White has gained a column on %d moves in a row, and Black can never stop him.",
                   length_of_run(scene->game)),
            length_of_run(scene->game));
    }
    if (position->ending == ENDING_HOLD) {
        return phrase(_("Black has kept the opposition for %d moves, and can keep it forever."),
                      MOVES_TO_HOLD);
    }
    return phrase(scene->game->result == RESULT_FIRST_WINS
                      ? _("After %d moves the position decides: White can run.")
                      : _("After %d moves the position decides: Black has the opposition."),
                  MOVE_LIMIT);
}

Phrase kings_ending(const Scene *scene) {
    const TwoKings *position = scene->game->position;
    if (scene->board_is_shown) {
        const char *reason = tell_reason(kings_reason(&position->kings));
        if (position->ending == ENDING_RUN) {
            const int32_t run = length_of_run(scene->game);
            return phrase(
                plural("White's last %d step gained a column, and so will the rest. %s",
                       "White's last %d steps each gained a column, and so will the rest. %s", run),
                run, reason);
        }
        return scene->game->result == RESULT_FIRST_WINS
                   ? reason
                   : _("Black gets onto White's row at an even gap after every step, so White "
                       "never gets past.");
    }
    const bool still_far = kings_dx(&position->referees[0].kings) > MEETING_RANGE &&
                           kings_dx(&position->kings) > MEETING_GAP;
    return still_far
               ? phrase(_("%s The kings need not meet, since it is the same at any distance: %s."),
                        why_it_is_called(scene), kings_why(&position->kings))
               : why_it_is_called(scene);
}

/* It stands until the player's first move. */
const char *kings_caveat(const Scene *scene) {
    const Game *game = scene->game;
    const Side loser = side_other(result_winner(game_best_result(game)));
    const int32_t first_ply = game_side_of(game, 0) == loser ? 0 : 1;
    if (scene->is_secret || scene->viewer != role_of(loser) || game->ply > first_ply) {
        return "";
    }
    return loser == SIDE_FIRST ? _("Warning: White cannot win from this start against best play.")
                               : _("Warning: Black cannot win from this start against best play.");
}

/* To someone who knows only the published rule, White's win looks like a fault of ours. */
Footnote kings_footnote(const Game *game) {
    const KingsStart *start = kings_start_of(game);
    const bool refutes = start->kings.to_move == WHITE && game->result == RESULT_FIRST_WINS &&
                         !start->shows_cone &&
                         kings_cone_winner(&start->kings) != kings_winner(&start->kings);
    return refutes ? (Footnote){_("One published solution, the cone rule, wrongly picks Black."),
                                "cone-refuted"}
                   : (Footnote){0};
}

#include "levels/coached.h"

#include "levels/answer.h"
#include "levels/round.h"
#include "levels/stars.h"
#include "model/words.h"

bool coached_play_uncounted(Round *round, Move move) {
    Game *game = &round->game;
    Attempt *attempt = &round->attempt;
    const Side side = game_to_move(game);
    const Result before = game_best_result(game);
    if (attempt->hidden_mistake_ply > game->ply) { /* it was taken back, and is now replaced */
        attempt->hidden_mistake_ply = 0;
    }
    text_clear(&attempt->reminder);
    game_play(game, move);
    /* A draw can be lost after a win was, but it is the first of the two moves that must go. */
    if (attempt->hidden_mistake_ply > 0 || !result_is_worse(game_best_result(game), before, side)) {
        return false;
    }
    attempt->mistaken = true;
    attempt->hidden_mistake_ply = game->ply;
    play_line_free(&attempt->wrong_line);
    attempt->wrong_line = play_line_of(game, game->ply);
    if (attempt->guided) {
        round_reveal(round);
    }
    return true;
}

void coached_play(Round *round, Move move) {
    Game *game = &round->game;
    if (coached_play_uncounted(round, move) && round->level.kind->note_mistake != NULL) {
        game_seek(game, game->ply - 1);
        round->level.kind->note_mistake(round);
        game_seek(game, game->ply + 1);
    }
}

static int32_t moves_made(const Round *round) {
    const int32_t start = round->attempt.start_ply;
    const bool opens = game_side_of(&round->game, start) == round_solver(round);
    return (round->game.ply - start + opens) / 2;
}

static bool has_made_all_moves(const Round *round) {
    return round->attempt.goal_moves > 0 && moves_made(round) >= round->attempt.goal_moves;
}

static bool plan_has_failed(const Round *round) {
    const Game *game = &round->game;
    const Grading *grading = game_grading(game);
    return game_over(game) || (round->asks_for_draw && has_made_all_moves(round)) ||
           (grading != NULL && grading->plan_has_failed != NULL && game_human_to_move(game) &&
            grading->plan_has_failed(game, round->attempt.hidden_mistake_ply));
}

RoundState coached_state(const Round *round) {
    const Game *game = &round->game;
    const Attempt *attempt = &round->attempt;
    const Side solver = round_solver(round);
    if (attempt->shown_mistake_ply > 0) {
        const bool refuted = game->ply - attempt->shown_mistake_ply >=
                             game->setup.type->sides[solver].pace.refutation_plies;
        return !attempt->guided || refuted || game_over(game) ? ROUND_FAILED : ROUND_REFUTING;
    }
    if (attempt->hidden_mistake_ply > 0 && game->ply >= attempt->hidden_mistake_ply) {
        return plan_has_failed(round) ? ROUND_SET_BACK : ROUND_OPEN;
    }
    if (game_over(game)) { /* with no wrong move, so a draw was the best to be had */
        return game->result == loss_for(solver) ? ROUND_FAILED : ROUND_SOLVED;
    }
    return has_made_all_moves(round) ? ROUND_SOLVED : ROUND_OPEN;
}

static EnterOffer offer_enter(const Round *round) {
    switch (round_state(round)) {
    case ROUND_OPEN:
        return (EnterOffer){0};
    case ROUND_SOLVED:
        return round->attempt.stage == round->attempt.further_stages
                   ? round_offer_next_level(round)
                   : (EnterOffer){NEXT_STAGE, .label = N_("next board")};
    case ROUND_SET_BACK:
        return (EnterOffer){NEXT_REVEAL, .label = N_("see where")};
    case ROUND_REFUTING:
    case ROUND_FAILED:
        break;
    }
    return (EnterOffer){NEXT_RETRY, .label = N_("try again")};
}

static NextStep after_retry(const Round *round) {
    return round->credited ? NEXT_RESTART : NEXT_RETRY;
}

static const char *refusal(Action action) {
    if (action == ACTION_REVIEW || action == ACTION_PREVIOUS_TURNING_POINT ||
        action == ACTION_NEXT_TURNING_POINT) {
        return _("A level shows you the move that lost by itself, so there is nothing to review.");
    }
    if (action == ACTION_COACH) {
        return NO_COACH_NOTICE;
    }
    return action == ACTION_SAVE ? _("A level is kept by itself until you solve it.") : NULL;
}

static Phrase status_of(const Round *round) {
    const Game *game = &round->game;
    const Attempt *attempt = &round->attempt;
    if (attempt->further_stages > 0) {
        return phrase(_("board %d of %d"), attempt->stage + 1, attempt->further_stages + 1);
    }
    if (round->asks_for_draw) {
        return phrase(_("move %d of %d"), lesser(moves_made(round) + 1, attempt->goal_moves),
                      attempt->goal_moves);
    }
    return words_level_turn(game);
}

/* The refutation has moved on since, so this looks back. */
static Phrase explain_mistake(Round *round) {
    const int32_t ply = round->game.ply;
    game_seek(&round->game, round->attempt.shown_mistake_ply);
    Phrase mistake = game_say(&round->game, TOPIC_MISTAKE);
    game_seek(&round->game, ply);
    return mistake;
}

/* Only a solution that the player has found by himself gets the banner. */
static void praise(const Round *round, Story *story) {
    const Attempt *attempt = &round->attempt;
    const bool helped = attempt->hinted || attempt->undos > 0;
    if (attempt->stage < attempt->further_stages) {
        story_say(story, STYLE_GOOD, _("This board is won."));
    } else if (!round->credited || (round->earned & STAR_UNAIDED) != 0) {
        story_say(story, STYLE_WON, _("Solved!"));
    } else if (round->solved_before && !attempt->mistaken && !helped) {
        story_say(story, STYLE_GOOD, _("Solved again."));
    } else { /* by this attempt, or else by what has made the answer known */
        story_say(story, STYLE_GOOD,
                  !attempt->mistaken && (helped || answer_was_shown(round))
                      ? _("Solved, with help.")
                      : _("Solved, after a wrong move."));
    }
}

/* Whoever has pressed Enter just as the screen went back by itself can still read why he lost. */
static void tell_task(const Round *round, Story *story) {
    const Game *game = &round->game;
    const Text *reminder = &round->attempt.reminder;
    const int32_t goal = round->attempt.goal_moves;
    Phrase task = reminder->length > 0 ? reminder->bytes : _(game_note(game, 0));
    if (*task == '\0' && round->asks_for_draw) {
        task = phrase(plural("This starts as a draw. Hold it for %d move.",
                             "This starts as a draw. Hold it for %d moves.", goal),
                      goal);
    }
    story_add(story, *task != '\0' ? (Paragraph){STYLE_PLAIN, task, PARAGRAPH_TASK}
                                   : (Paragraph){STYLE_QUIET, words_goal(game), PARAGRAPH_ASIDE});
}

static void tell_setback(const Scene *scene, Story *story) {
    story_say(story, STYLE_BAD, _("Your plan has failed."));
    story_say(story, STYLE_PLAIN,
              scene_say(scene, game_over(scene->game) ? TOPIC_ENDING : TOPIC_SETBACK));
}

static void tell_verdict(Round *round, const Scene *scene, Story *story, const char *failure) {
    const bool solved = round_state(round) == ROUND_SOLVED;
    const char *moral = _(text_string(&round->attempt.moral));
    Phrase reason = solved && *moral != '\0'               ? moral
                    : solved                               ? scene_say(scene, TOPIC_POINT)
                    : round->attempt.shown_mistake_ply > 0 ? explain_mistake(round)
                                                           : "";
    if (solved) {
        praise(round, story);
    } else {
        story_say(story, STYLE_BAD, failure);
    }
    story_say(story, STYLE_PLAIN,
              solved && round->asks_for_draw && *reason == '\0' ? _("You have held the draw.")
                                                                : reason);
    round_tell_result(round, story);
    story_add(story, (Paragraph){STYLE_PLAIN,
                                 game_over(&round->game) ? scene_say(scene, TOPIC_ENDING) : "",
                                 *reason != '\0' ? PARAGRAPH_ASIDE : PARAGRAPH_STANDING});
}

void coached_tell(Round *round, const Scene *scene, Story *story, const char *failure) {
    const Game *game = &round->game;
    const RoundState state = round_state(round);
    /* Later on, this would give a wrong move away. */
    const bool can_win = state == ROUND_OPEN && game->ply == round->attempt.start_ply &&
                         game_best_result(game) == win_for(round_solver(round));
    story->title = words_title(game);
    story->subtitle = phrase(can_win                ? _("You are %s, and can win")
                             : round->asks_for_draw ? _("You are %s, and play for a draw")
                                                    : _("You are %s"),
                             words_side(game->setup.type, round_solver(round)));
    story->status = status_of(round);
    if (state == ROUND_OPEN) {
        tell_task(round, story);
    } else if (state == ROUND_SET_BACK) {
        tell_setback(scene, story);
    } else {
        tell_verdict(round, scene, story, failure);
    }
}

static void tell(Round *round, const Scene *scene, Story *story) {
    const int32_t ply = round->attempt.shown_mistake_ply - 1;
    const bool may_have_drawn = game_has_draws(&round->game) && !round->asks_for_draw;
    coached_tell(
        round, scene, story,
        round->attempt.guided || ply < 0
            ? _("Not that one.")
            : phrase(may_have_drawn ? _("This move let the win go: %s.") : _("This move lost: %s."),
                     words_move(&round->game, ply)));
}

static void offer_more(const Round *round, const Scene *scene, Story *story) {
    (void)scene;
    if (offer_enter(round).step == NEXT_RETRY) {
        story_offer(story, ACTION_WHAT_IF, 1, _("what if"));
    }
    if (round->credited && !stars_need_twin(round)) {
        story_offer(story, ACTION_RETRY, 1, _("again"));
    }
}

const RoundFlow coached_flow = {
    .play = coached_play,
    .state = coached_state,
    .offer_enter = offer_enter,
    .after_retry = after_retry,
    .tell = tell,
    .refusal = refusal,
    .offer_more = offer_more,
};

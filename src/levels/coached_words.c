#include "levels/coached_words.h"

#include "levels/round.h"
#include "levels/stars.h"
#include "table/words.h"

static Phrase status_of(const Round *round) {
    const Game *game = &round->game;
    const Attempt *attempt = &round->attempt;
    if (attempt->further_stages > 0) {
        return phrase(_("board %d of %d"), attempt->stage + 1, attempt->further_stages + 1);
    }
    /* "turn 2 of 9" would read as if nine turns were allowed. */
    return game->last_turn > 0 ? phrase(_("turn %d"), game_turn_shown(game, false))
                               : words_turn(game, false);
}

/* The refutation has moved on since, so this looks back. */
static Phrase explain_mistake(Round *round) {
    const int32_t ply = round->game.ply;
    game_seek(&round->game, round->attempt.mistake_ply);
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
    } else {
        story_say(story, STYLE_GOOD,
                  attempt->mistaken ? _("Solved, after a wrong move.")
                  : helped          ? _("Solved, with help.")
                                    : _("Solved again."));
    }
}

/* Whoever has pressed Enter just as the screen went back by itself can still read why he lost. */
static void tell_task(const Round *round, Story *story) {
    const Game *game = &round->game;
    const Text *reminder = &round->attempt.reminder;
    const char *task = reminder->length > 0 ? reminder->bytes : _(game_note(game, 0));
    story_add(story, *task != '\0'
                         ? (Paragraph){STYLE_PLAIN, task, PARAGRAPH_TASK}
                         : (Paragraph){STYLE_QUIET, _(game->setup.type->goal), PARAGRAPH_ASIDE});
}

static void tell_setback(const Scene *scene, Story *story) {
    story_say(story, STYLE_BAD, _("Your plan has failed."));
    story_say(story, STYLE_PLAIN,
              scene_say(scene, game_over(scene->game) ? TOPIC_ENDING : TOPIC_SETBACK));
}

static void tell_verdict(Round *round, const Scene *scene, Story *story, const char *failure) {
    const bool solved = round_state(round) == ROUND_SOLVED;
    Phrase reason = solved                           ? _(text_string(&round->attempt.moral))
                    : round->attempt.mistake_ply > 0 ? explain_mistake(round)
                                                     : "";
    if (solved) {
        praise(round, story);
    } else {
        story_say(story, STYLE_BAD, failure);
    }
    story_say(story, STYLE_PLAIN, reason);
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
    story->subtitle = phrase(can_win ? _("You are %s, and can win") : _("You are %s"),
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

void coached_offer(const Round *round, const Scene *scene, Story *story) {
    const NextStep next = round_rules(round)->after_confirm(round);
    (void)scene;
    story_offer(story, ACTION_CONFIRM, 1,
                next == NEXT_REVEAL  ? _("see why")
                : next == NEXT_RETRY ? _("try again")
                : next == NEXT_STAGE ? _("next board")
                                     : round_next_label(round));
    if (next == NEXT_RETRY && !game_over(&round->game)) {
        story_offer(story, ACTION_WHAT_IF, 1, _("what if"));
    }
    if (round->credited && !stars_need_twin(round)) {
        story_offer(story, ACTION_AGAIN, 1, _("again"));
    }
}

#include "levels/match_words.h"

#include "levels/deals.h"
#include "levels/match_outcome.h"
#include "model/words.h"

#include <inttypes.h>

Phrase match_person(int32_t rival) {
    return phrase(_("Player %d"), rival + 1);
}

static Phrase say_score(const Match *score) {
    return phrase(score->terms.for_two ? _("Player 1 has %d, Player 2 has %d")
                                       : _("you %d, computer %d"),
                  score->points[0], score->points[1]);
}

Phrase match_say_result(GameList games, const Match *score) {
    const MatchTerms *terms = &score->terms;
    return phrase(
        "parity match%s%s%s --grade %s --seed %" PRIu64 "\n%s", terms->dealing != NULL ? " " : "",
        terms->dealing != NULL ? terms->dealing->name : "", terms->for_two ? " --as both" : "",
        deals_name_grades(games, terms), terms->seed,
        phrase(terms->for_two              ? _("Match for two: %d-%d, %d of %d judged right")
               : match_is_won_alone(score) ? _("Match: won %d-%d, %d of %d judged right")
                                           : _("Match: lost %d-%d, %d of %d judged right"),
               score->points[0], score->points[1], score->judged_right, match_game_number(score)));
}

void match_head(const Round *round, Story *story) {
    const Match *match = &round->attempt.match;
    const Match score = outcome_is_known(round) ? outcome_score(round) : *match;
    story->title = _("Match");
    story->subtitle =
        phrase(_("game %d, %s, grade %d"), match_game_number(match) + 1,
               words_kind(round->game.setup.type, round->game.variant), deals_grade_of(round));
    story->status = say_score(&score);
    story_add(story, (Paragraph){STYLE_PLAIN, phrase(_("The score: %s."), story->status),
                                 PARAGRAPH_ASIDE});
}

static void tell_point(const Round *round, const Match *score, Story *story) {
    const int32_t scorer = outcome_scorer(round);
    const bool is_over = match_is_over(score);
    if (score->terms.for_two) {
        story_say(
            story, STYLE_WON,
            phrase(is_over ? _("%s wins the match!") : _("%s scores."), match_person(scorer)));
    } else if (scorer == 0) {
        story_say(story, STYLE_WON, is_over ? _("You win the match!") : _("You score!"));
    } else {
        story_say(story, STYLE_LOST,
                  is_over ? _("You lose the match.") : _("The computer scores."));
    }
}

static void tell_outcome(Round *round, const Scene *scene, Story *story) {
    const Match score = outcome_score(round);
    tell_point(round, &score, story);
    story_say(story, STYLE_PLAIN, outcome_say_ending(scene, &round->attempt.match));
    story_say(story, STYLE_STRONG, outcome_say_cause(round));
    /* The display would break the command into lines. */
    if (match_is_over(&score)) {
        story_say(story, STYLE_QUIET,
                  scene->board_is_shown
                      ? _("A result to paste to a friend is printed when you quit.")
                      : phrase(_("To paste to a friend:\n%s"),
                               match_say_result(round->profile->store.games, &score)));
    }
}

static Phrase say_seats(const Round *round) {
    const Match *match = &round->attempt.match;
    const GameType *type = round->game.setup.type;
    const char *side = words_side(type, match->side);
    if (!match->terms.for_two) {
        return phrase(match->answer == RESULT_DRAW ? _("The computer leaves you %s.")
                                                   : _("You are %s."),
                      side);
    }
    const int32_t chooser = match_chooser(match);
    return phrase(match->answer == RESULT_DRAW ? _("%s is %s, and needs a draw. %s is %s.")
                                               : _("%s is %s. %s is %s."),
                  match_person(chooser), side, match_person(1 - chooser),
                  words_side(type, side_other(match->side)));
}

void match_tell(Round *round, const Scene *scene, Story *story) {
    if (outcome_is_known(round)) {
        tell_outcome(round, scene, story);
    } else {
        story_say(story, STYLE_PLAIN, say_seats(round));
        story_say(story, STYLE_QUIET,
                  match_game_number(&round->attempt.match) == 0
                      ? _("The game stops as soon as its result is plain.")
                      : "");
    }
    match_head(round, story);
}

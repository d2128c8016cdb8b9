#include "levels/stars.h"

#include "levels/round.h"

Phrase stars_row(StarSet credit) {
    return phrase("%s%s%s", credit & STAR_WON ? "★" : "☆", credit & STAR_UNAIDED ? "★" : "☆",
                  credit & STAR_FASTEST ? "★" : "☆");
}

static bool was_won_with_help(const Round *round) {
    return (level_stars(round->profile, &round->level) & FIRST_TWO_STARS) == STAR_WON;
}

StarSet stars_of_fixed_board(const Round *round, bool fastest) {
    const Attempt *attempt = &round->attempt;
    if (round->answer_known || attempt->mistaken) {
        return 0;
    }
    if (attempt->hinted || attempt->undos > 0 || was_won_with_help(round)) {
        return STAR_WON;
    }
    return fastest ? ALL_THREE_STARS : FIRST_TWO_STARS;
}

bool stars_need_twin(const Round *round) {
    const bool spoiled = round->answer_known || was_won_with_help(round) ||
                         (round->credited && (round->earned & STAR_UNAIDED) == 0);
    return spoiled && round->level.kind->has_fixed_board &&
           round_refusal(round, ACTION_TWIN) == NULL &&
           level_stars(round->profile, &round->level) != ALL_THREE_STARS;
}

static const char *what_cost_stars(const Round *round) {
    const Attempt *attempt = &round->attempt;
    if (attempt->mistaken) {
        return _("After a wrong move, this board gives no stars.");
    }
    if (round->earned == 0) {
        return _("You have seen the answer, so this board gives no stars.");
    }
    if (attempt->hinted) {
        return _("With a hint, this board gives one star.");
    }
    return attempt->undos > 0 ? _("With a move taken back, this board gives one star.")
                              : _("You have had help with this board, so it gives one star.");
}

void stars_tell(const Round *round, Story *story) {
    if (!round->credited || round_state(round) != ROUND_SOLVED) {
        story_say(story, STYLE_QUIET,
                  round_state(round) == ROUND_FAILED && stars_need_twin(round)
                      ? _("A twin, a new puzzle like this, can still win the stars.")
                      : "");
        return;
    }
    const StarSet stars = level_stars(round->profile, &round->level);
    if (stars == ALL_THREE_STARS) {
        story_say(story, STYLE_STAR, stars_row(stars));
    } else if (round->earned & STAR_UNAIDED) {
        story_say(
            story, STYLE_STAR,
            phrase(round->answer_known
                       ? _("%s The third star is for the fewest moves. Now a twin can win it.")
                   : round->game.setup.type->explain != NULL
                       ? _("%s The third star is for the fewest moves. Once you have seen why, "
                           "only a twin can win it.")
                       : _("%s The third star is for the fewest moves."),
                   stars_row(stars)));
    } else {
        story_say(story, STYLE_STAR,
                  phrase(_("%s %s Solve a twin, a new puzzle like it, for all three."),
                         stars_row(stars), what_cost_stars(round)));
    }
}

/* NULL if the second star stands. */
static const char *what_cost_the_second(const Attempt *attempt) {
    if (attempt->hinted) {
        return _("A hint, the analysis or a review cost the second star.");
    }
    return attempt->undos > 0 ? _("Taking a move back cost the second star.") : NULL;
}

void stars_credit_game(Round *round, bool earns_third) {
    round->credited = true;
    round->earned = STAR_WON | (what_cost_the_second(&round->attempt) == NULL ? STAR_UNAIDED : 0) |
                    (earns_third ? STAR_FASTEST : 0);
}

void stars_tell_game(const Round *round, Story *story, const char *third) {
    Text sentences = {0};
    text_set(&sentences, stars_row(round->earned));
    if (!(round->earned & STAR_UNAIDED)) {
        text_add_item(&sentences, " ", what_cost_the_second(&round->attempt));
    }
    if (!(round->earned & STAR_FASTEST)) {
        text_add_item(&sentences, " ", third);
    }
    story_say(story, STYLE_STAR, text_to_phrase(&sentences));
}

#include "levels/kinds/rung.h"

#include "levels/fair_seed.h"
#include "levels/played_out.h"
#include "levels/round.h"
#include "levels/stars.h"

#include <string.h>

static bool claim(Round *round) {
    return round->attempt.rung > 0 && setup_role(&round->game.setup) == ROLE_FIRST &&
           level_find(round->profile, phrase(RUNG_PREFIX "%d", round->attempt.rung), &round->level,
                      NULL);
}

static Phrase caption(const Attempt *attempt) {
    return attempt->rung > 0 ? phrase(_("rung %d"), attempt->rung) : NULL;
}

/* The player's newest unfinished game on this rung, if no other copy is playing it. */
static bool resume(Round *round) {
    Listings unfinished = {0};
    Round resumed;
    bool found = false;
    listings_add_shelf(&unfinished, &round->profile->store, SHELF_UNFINISHED);
    for (int32_t i = 0; i < unfinished.count && !found; i++) {
        const Listing *listing = listing_read(&unfinished.items[i]);
        found = listing->attempt.rung == round->attempt.rung &&
                round_resume(&resumed, round->profile, listing->path, NULL);
    }
    listings_free(&unfinished);
    if (found) {
        round_free(round);
        *round = resumed;
    }
    return found;
}

static Phrase begin(Round *round) {
    const uint64_t seed = profile_take_seed(round->profile);
    if (round->attempt.rung > 0 && !resume(round)) {
        fair_seed_choose(&round->game, seed,
                         round->attempt.rung == 1 ? WON_SOMEHOW : WON_BY_THOUGHT);
    }
    return round->save.torn ? _(TORN_NOTICE) : "";
}

static const char *number_of(const Level *level) {
    return level->name + strlen(RUNG_PREFIX);
}

/* NULL if the second star stands. Each game on a rung is new, so help costs only that one. */
static const char *what_cost_the_second(const Attempt *attempt) {
    if (attempt->hinted) {
        return _("A hint, the analysis or a review cost the second star.");
    }
    return attempt->undos > 0 ? _("Taking a move back cost the second star.") : NULL;
}

/* A rung's length is luck, so its third star is for one turning point alone: the first slip. */
static void credit(Round *round) {
    TurningPoints review = {0};
    const bool caught_first = review_run(&review, &round->game) && review.count <= 1;
    round->credited = true;
    round->earned = STAR_WON | (what_cost_the_second(&round->attempt) == NULL ? STAR_UNAIDED : 0) |
                    (caught_first ? STAR_FASTEST : 0);
    review_free(&review);
    progress_add(&round->profile->progress, ACHIEVED_RUNG, number_of(&round->level), round->earned);
}

static StarSet stars(const Profile *profile, const Level *level) {
    return progress_of(&profile->progress, ACHIEVED_RUNG, number_of(level));
}

static const char *refusal(Action action) {
    return action == ACTION_COACH ? NO_COACH_NOTICE : NULL;
}

static void head(const Round *round, Story *story) {
    (void)round;
    story->title = _("The ladder");
}

static void tell_stars(const Round *round, Story *story) {
    Text sentences = {0};
    text_set(&sentences, stars_row(round->earned));
    if (!(round->earned & STAR_UNAIDED)) {
        text_add_item(&sentences, " ", what_cost_the_second(&round->attempt));
    }
    if (!(round->earned & STAR_FASTEST)) {
        text_add_item(&sentences, " ", _("The third star is for catching the first slip."));
    }
    story_say(story, STYLE_STAR, text_to_phrase(&sentences));
}

const LevelKind rung_kind = {
    .flow = &played_out_flow,
    .refusal = refusal,
    .claim = claim,
    .caption = caption,
    .begin = begin,
    .save = played_out_save,
    .credit = credit,
    .stars = stars,
    .head = head,
    .tell_result = tell_stars,
};

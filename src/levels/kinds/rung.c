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

static bool is_on_rung(const Round *round, const Listing *listing) {
    return listing->attempt->rung == round->attempt.rung;
}

static Phrase begin(Round *round) {
    const uint64_t seed = profile_take_seed(round->profile);
    if (round->attempt.rung > 0 && !played_out_resume(round, is_on_rung)) {
        fair_seed_choose(&round->game, seed,
                         round->attempt.rung == 1 ? WON_SOMEHOW : WON_BY_THOUGHT);
    }
    return round->save.torn ? _(TORN_NOTICE) : "";
}

static const char *number_of(const Level *level) {
    return level->name + strlen(RUNG_PREFIX);
}

/* A rung's length is luck, so its third star is for one turning point alone: the first slip. */
static void credit(Round *round) {
    TurningPoints review = {0};
    const bool caught_first = review_run(&review, &round->game) && review.count <= 1;
    stars_credit_game(round, caught_first);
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
    stars_tell_game(round, story, _("The third star is for catching the first slip."));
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

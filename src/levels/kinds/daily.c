#include "levels/kinds/daily.h"

#include "base/clock.h"
#include "levels/answer.h"
#include "levels/coached.h"
#include "levels/half_done.h"
#include "levels/kinds/puzzle.h"
#include "levels/round.h"
#include "levels/stars.h"

Level daily_level(const Profile *profile) {
    const int32_t today = clock_today();
    return (Level){&daily_kind, puzzle_level(puzzle_of_day(profile->store.games, today)).name,
                   today};
}

/* By any of its names. */
static bool find(Profile *profile, const char *name, Level *level, Phrase *error) {
    const Level daily = daily_level(profile);
    Puzzle puzzle;
    (void)error;
    if (!puzzle_parse(profile->store.games, name, &puzzle, NULL) ||
        !same_word(puzzle_name(puzzle), daily.name)) {
        return false;
    }
    *level = daily;
    return true;
}

/* 0 unless a daily puzzle has been played in this run. */
static int32_t *day_played(Profile *profile) {
    return pockets_get(&profile->pockets, &daily_kind, sizeof(int32_t), NULL);
}

static Phrase begin(Round *round) {
    *day_played(round->profile) = round->level.number;
    return half_done_resume(round);
}

/* Help counts whenever it was had, so typing the puzzle again mends nothing. */
static void credit(Round *round) {
    Progress *progress = &round->profile->progress;
    Phrase day = day_name(round->level.number);
    if (round->credited) {
        return;
    }
    const bool was_helped =
        (puzzle_stars(round->profile, &round->level) & CREDIT_PLAIN) == STAR_WON;
    coached_credit(round);
    progress_begin_change(progress);
    const bool helped = was_helped || round->attempt.hinted || answer_was_shown(round) ||
                        progress_of(progress, ACHIEVED_DAILY, day) == STAR_WON;
    progress_add(progress, ACHIEVED_DAILY, day, helped ? STAR_WON : CREDIT_PLAIN);
    progress_end_change(progress);
}

Phrase daily_share(const Progress *progress, int32_t day) {
    const Puzzle puzzle = puzzle_of_day(progress->store->games, day);
    const Credit stars = progress_of(progress, ACHIEVED_PUZZLE, puzzle_name(puzzle));
    if (!puzzle_is_solved(progress, puzzle_name(puzzle))) {
        return "";
    }
    Phrase command = puzzle_date_names_it(day) ? phrase("parity daily %s", day_name(day))
                                               : phrase("parity puzzle %s", puzzle_name(puzzle));
    return phrase(_("%s\n%s, level %d of %d: %d of %d stars, streak %d"), command,
                  _(puzzle.type->title), puzzle.difficulty, DIFFICULTIES, credit_stars(stars),
                  STARS, progress_streak(progress, day));
}

static void head(const Round *round, Story *story) {
    story->title = phrase(_("Daily puzzle, %s"), round->level.name);
}

static void tell_result(const Round *round, Story *story) {
    if (round_state(round) != ROUND_SOLVED) {
        return;
    }
    stars_tell(round, story);
    story_say(story, STYLE_PLAIN, _("To paste to a friend, here or after you quit:"));
    story_say(story, STYLE_STRONG, daily_share(&round->profile->progress, round->level.number));
    if (progress_of(&round->profile->progress, ACHIEVED_DAILY, day_name(round->level.number)) ==
        STAR_WON) {
        story_say(story, STYLE_QUIET,
                  _("A daily puzzle solved with hints does not lengthen the streak."));
    }
}

static Phrase parting_words(Profile *profile) {
    return *day_played(profile) > 0 ? daily_share(&profile->progress, *day_played(profile)) : "";
}

const LevelKind daily_kind = {
    .rules = &coached_rules,
    .find = find,
    .open = puzzle_open,
    .begin = begin,
    .credit = credit,
    .stars = puzzle_stars,
    .award = puzzle_award,
    .next = puzzle_next,
    .next_label = N_("next puzzle"),
    .skip = puzzle_next,
    .head = head,
    .tell_result = tell_result,
    .parting_words = parting_words,
};

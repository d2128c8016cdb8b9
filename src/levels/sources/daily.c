#include "levels/sources/daily.h"

#include "base/clock.h"
#include "base/memory.h"
#include "levels/kinds/puzzle.h"
#include "levels/puzzle_search.h"
#include "levels/round.h"
#include "levels/sources/frozen.h"
#include "levels/sources/graded.h"
#include "levels/stars.h"

#include <fnmatch.h>
#include <string.h>

#define DATED_PREFIX "daily-"

GradedPuzzle daily_puzzle(GameList games, int32_t day) {
    enum { WEEKDAY_OF_DAY_0 = 3 };
    static const int32_t from_monday[] = {1, 2, 4, 5, 7, 8, 10};
    return (GradedPuzzle){grading_in_turn(games, day),
                          from_monday[(day + WEEKDAY_OF_DAY_0) % COUNT_OF(from_monday)],
                          FIRST_DAILY_NUMBER + day};
}

Phrase daily_share(const Progress *progress, int32_t day) {
    const GradedPuzzle puzzle = daily_puzzle(progress->store->games, day);
    if (!puzzle_is_solved(progress, graded_name(puzzle))) {
        return "";
    }
    return phrase(_("%s\n%s, grade %d: %d of %d stars, streak %d"),
                  phrase("parity daily %s", day_name(day)), _(puzzle.grading->title), puzzle.grade,
                  star_count(progress_of(progress, ACHIEVED_PUZZLE, graded_name(puzzle))), STARS,
                  progress_streak(progress, day));
}

static bool next(const Round *round, Level *level) {
    const GradedPuzzle daily = daily_puzzle(round->profile->store.games, round->level.streak_day);
    *level = graded_level_unmet(round->profile, daily.grading, daily.grade);
    return true;
}

static bool prepare(const Round *round) {
    const GradedPuzzle daily = daily_puzzle(round->profile->store.games, round->level.streak_day);
    return puzzle_search_ahead(round->profile,
                               (PuzzleRequest){daily.grading, .grade = daily.grade});
}

static void head(const Round *round, Story *story) {
    story->title = phrase(_("Daily puzzle, %s"), round->level.name);
}

static void tell_result(const Round *round, Story *story) {
    const Progress *progress = &round->profile->progress;
    Phrase share = daily_share(progress, round->level.streak_day);
    if (round_state(round) != ROUND_SOLVED) {
        return;
    }
    stars_tell(round, story);
    if (*share != '\0') {
        story_say(story, STYLE_PLAIN, _("To paste to a friend, here or after you quit:"));
        story_say(story, STYLE_STRONG, share);
    }
    if (progress_of(progress, ACHIEVED_DAILY, day_name(round->level.streak_day)) == STAR_WON) {
        story_say(story, STYLE_QUIET,
                  _("A daily puzzle solved with hints does not lengthen the streak."));
    }
}

/* Up to release 2.0, a day had the frozen puzzle of its number. */
static bool is_frozen_name_of(int32_t day, const char *name) {
    return fnmatch(phrase("*-[123]-%d", FIRST_DAILY_NUMBER + day), name, 0) == 0;
}

/* One that was left half done goes on. */
static bool find_half_done_frozen(Profile *profile, int32_t day, Level *level) {
    Strings paths = {0};
    bool found = false;
    store_list(&profile->store, SHELF_ATTEMPTS, &paths);
    for (int32_t i = 0; i < paths.count && !found; i++) {
        Phrase name = store_name(paths.items[i]);
        found = is_frozen_name_of(day, name) && frozen_find(profile, name, level, NULL);
    }
    strings_free(&paths);
    return found;
}

static bool is_dated(const char *name, int32_t *day) {
    const int length = (int)strlen(DATED_PREFIX);
    return same_word(phrase("%.*s", length, name), DATED_PREFIX) && day_parse(name + length, day);
}

static bool is_todays_by_own_name(Profile *profile, const char *name, Level *level) {
    const int32_t today = clock_today();
    if (graded_find(profile, name, level, NULL)) {
        return strcmp(level->name, graded_name(daily_puzzle(profile->store.games, today))) == 0;
    }
    Level begun;
    return frozen_find(profile, name, level, NULL) && is_frozen_name_of(today, level->name) &&
           find_half_done_frozen(profile, today, &begun) && strcmp(level->name, begun.name) == 0;
}

bool daily_find(Profile *profile, const char *name, Level *level, Phrase *error) {
    static const Series todays = {next,    N_("next puzzle"), .skip = next,
                                  prepare, .head = head,      tell_result};
    const int32_t today = clock_today();
    int32_t day = today;
    (void)error;
    if (grading_in_turn(profile->store.games, day) == NULL) {
        return false;
    }
    if (same_word(name, "daily") || is_dated(name, &day)) {
        if (!find_half_done_frozen(profile, day, level)) {
            *level = graded_level(daily_puzzle(profile->store.games, day));
        }
    } else if (!is_todays_by_own_name(profile, name, level)) {
        return false;
    }
    if (day == today) {
        level->series = &todays;
        level->streak_day = day;
    }
    return true;
}

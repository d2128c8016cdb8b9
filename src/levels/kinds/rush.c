#include "levels/kinds/rush.h"

#include "base/clock.h"
#include "base/random.h"
#include "levels/answer.h"
#include "levels/coached.h"
#include "levels/round.h"
#include "levels/sources/graded.h"

#include <inttypes.h>

static const double verdict_seconds = 0.8;

static const LevelKind rush_kind;

static Rush *rush_of(Profile *profile) {
    return run_memory_get(&profile->memory, &rush_kind, sizeof(Rush), NULL);
}

const Rush *rush_latest(Profile *profile) {
    return rush_of(profile);
}

GradedPuzzle rush_puzzle(const Rush *rush, GameList games) {
    enum { SOLVED_PER_GRADE = 3 };
    const int32_t played = rush->solved + rush->mistakes;
    Random random = random_stream(rush->seed, (uint64_t)played);
    return (GradedPuzzle){grading_in_turn(games, played),
                          lesser(1 + rush->solved / SOLVED_PER_GRADE, GRADES),
                          random_below(&random, FIRST_DAILY_NUMBER)};
}

static const Series rush_series;

static Level next_puzzle(Profile *profile) {
    Rush *rush = rush_of(profile);
    rush->next_due = 0;
    return (Level){&rush_kind, lasting(graded_name(rush_puzzle(rush, profile->store.games))),
                   graded_open, .series = &rush_series};
}

Level rush_start(Profile *profile) {
    *rush_of(profile) = (Rush){.seed = profile_take_seed(profile), .day = clock_today()};
    return next_puzzle(profile);
}

static double seconds_left(Profile *profile) {
    const Rush *rush = rush_of(profile);
    return rush->is_running ? rush->began + RUSH_SECONDS - profile->seconds_played : RUSH_SECONDS;
}

static bool next(const Round *round, Level *level) {
    const Rush *rush = rush_of(round->profile);
    *level = next_puzzle(round->profile);
    return rush->mistakes < RUSH_MISTAKES && seconds_left(round->profile) > 0;
}

static const Series rush_series = {.next = next};

/* There is no time to play on after a wrong move. */
static Phrase begin(Round *round) {
    round->attempt.guided = true;
    return "";
}

static void note_mistake(Round *round) {
    Rush *rush = rush_of(round->profile);
    answer_note_missed(round);
    rush->missed[rush->mistakes] = rush_puzzle(rush, round->profile->store.games);
    rush->mistakes++;
}

/* The score is saved as it grows, so that it is safe however the program ends. */
static void credit(Round *round) {
    Profile *profile = round->profile;
    Rush *rush = rush_of(profile);
    answer_note_found(round);
    rush->solved++;
    progress_raise_score(&profile->progress, (RushScore){rush->solved, rush->day,
                                                         (int64_t)rush->seed, profile->on_display});
}

/* Nor is there time to show a refutation. */
static RoundState state(const Round *round) {
    return round->attempt.shown_mistake_ply > 0 ? ROUND_FAILED : coached_state(round);
}

static EnterOffer offer_enter(const Round *round) {
    return state(round) == ROUND_OPEN ? (EnterOffer){0} : round_offer_next_level(round);
}

static NextStep after_retry(const Round *round) {
    (void)round;
    return NEXT_NOTHING;
}

/* No help, and no way back. */
static const char *refusal(Action action) {
    const bool allowed = action_is_own(action) || action_is_direction(action) ||
                         action == ACTION_CONFIRM || action == ACTION_LEAVE ||
                         action == ACTION_HELP || action == ACTION_MORE;
    return allowed ? NULL : _("A rush takes only moves.");
}

static void tell(Round *round, const Scene *scene, Story *story) {
    const Rush *rush = rush_of(round->profile);
    const int32_t left = greater((int32_t)seconds_left(round->profile), 0);
    coached_tell(round, scene, story, _("Missed."));
    story->title = _("Rush");
    story->subtitle =
        phrase(_("%d solved, %d of %d mistakes"), rush->solved, rush->mistakes, RUSH_MISTAKES);
    story->status = round->profile->on_display ? clock_span(left) : "";
}

static NextStep tick(Round *round) {
    Rush *rush = rush_of(round->profile);
    const double now = round->profile->seconds_played;
    if (!rush->is_running && round->game.ply > round->attempt.start_ply) {
        rush->is_running = true;
        rush->began = now;
    }
    if (rush->next_due == 0 && state(round) != ROUND_OPEN) {
        rush->next_due = now + verdict_seconds;
    }
    if (seconds_left(round->profile) <= 0) {
        return NEXT_LEAVE;
    }
    return rush->next_due > 0 && now >= rush->next_due ? NEXT_LEVEL : NEXT_NOTHING;
}

/* When the clock shows another time, or the next puzzle comes. */
static double next_alarm(const Round *round) {
    const Rush *rush = rush_of(round->profile);
    if (!rush->is_running) {
        return 0;
    }
    const double left = seconds_left(round->profile);
    return rush->next_due > 0 ? rush->next_due
                              : round->profile->seconds_played + left - (int32_t)left;
}

Phrase rush_share(Profile *profile) {
    const Rush *rush = rush_of(profile);
    if (rush->solved + rush->mistakes == 0) {
        return "";
    }
    return phrase("parity rush --seed %" PRIu64 "\n%s", rush->seed,
                  phrase(profile->on_display ? _("Rush: %d solved, %d of %d mistakes")
                                             : _("Rush: %d solved, %d of %d mistakes, no clock"),
                         rush->solved, rush->mistakes, RUSH_MISTAKES));
}

static const RoundFlow flow = {coached_play, state, offer_enter,
                               after_retry,  tell,  .refusal = refusal};

static const LevelKind rush_kind = {
    .flow = &flow,
    .leave_label = N_("end the rush"),
    .leave_question = N_("End the rush? (y/n)"),
    .begin = begin,
    .credit = credit,
    .note_mistake = note_mistake,
    .tick = tick,
    .alarm = next_alarm,
};

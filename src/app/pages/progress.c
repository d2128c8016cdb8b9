#include "app/pages/progress.h"

#include "app/pages/campaign.h"
#include "app/pages/library.h"
#include "app/pages/match.h"
#include "app/pages/opponents.h"
#include "app/pages/parts.h"
#include "app/pages/rush.h"
#include "app/pages/training.h"
#include "base/clock.h"
#include "levels/graded_name.h"
#include "levels/sources/training.h"
#include "store/rating.h"

static Curve curve_of(const Progress *progress, const Grading *grading) {
    const FirstTries *tries = &progress->tries;
    const int32_t now = rating_now(progress, grading);
    Curve curve = {_(grading->title), phrase(_("grade %s"), training_standing(now)),
                   _("not trained yet"), _("not trained yet"), .most = RATING_MOST - RATING_LEAST};
    int32_t total = 0;
    for (int32_t i = 0; i < tries->count; i++) {
        total += rating_counts(&tries->items[i], grading);
    }
    curve.count = lesser(total, CURVE_POINTS);
    int32_t best = RATING_LEAST;
    Phrase since = "";
    for (int32_t i = 0, seen = 0; seen < total; i++) {
        const FirstTry *try = &tries->items[i];
        if (rating_counts(try, grading)) {
            const int32_t rating = rating_after(progress, grading, i + 1);
            since = seen == 0 ? day_name(try->day) : since;
            best = greater(best, rating);
            curve.points[(int64_t)seen++ * curve.count / total] = rating - RATING_LEAST;
        }
    }
    if (total > 0) {
        curve.span =
            phrase(plural("%d puzzle since %s", "%d puzzles since %s", total), total, since);
        curve.in_words = phrase(plural("grade %d, at best %d, after %d puzzle since %s",
                                       "grade %d, at best %d, after %d puzzles since %s", total),
                                rating_grade(now), rating_grade(best), total, since);
    }
    return curve;
}

static void add_curves(const App *app, MenuView *shown) {
    const Grading *grading = NULL;
    for (int32_t i = 0;
         i < MOST_CURVES && (grading = grading_at(app->profile.store.games, i)) != NULL; i++) {
        shown->curves[shown->curve_count++] = curve_of(&app->profile.progress, grading);
    }
}

/* For stars or not. */
static int32_t puzzles_solved(App *app) {
    const Progress *progress = &app->profile.progress;
    const Achievements *finished = &progress->achieved[ACHIEVED_FINISH];
    int32_t count = progress->achieved[ACHIEVED_PUZZLE].count;
    for (int32_t i = 0; i < finished->count; i++) {
        count += progress_of(progress, ACHIEVED_PUZZLE, finished->items[i].name) == 0 &&
                 campaign_find(&app->profile.campaign, finished->items[i].name) < 0;
    }
    return count;
}

static void reset_if_agreed(Screen *screen, const char *typed) {
    App *app = screen->app;
    Phrase error = "";
    if (!answer_is_yes(typed)) {
        return;
    }
    if (!progress_reset(&app->profile.progress, &error)) {
        app_fail(app, error);
        return;
    }
    app_tell(app, phrase(_("Your progress is reset. The old file is kept as %s/progress.old-%d."),
                         escaped(app->profile.store.state.text), app->profile.progress.resets));
}

static void ask_to_reset(Entry entry) {
    app_tell(entry.app,
             _("Start again with no stars, grades, streak, scores or half-done levels?"));
    app_ask(entry.app, _("Reset it all? (y/n)"), reset_if_agreed);
}

static void fill(OpenPage *menu) {
    static const EntryKind reset_entry = {
        .label = N_("Reset progress"),
        .detail = N_("The old file is kept beside the new one. Your games stay in the library."),
        .choose = ask_to_reset};
    menu_add(menu, &library_link, 0);
    menu_add(menu, &reset_entry, 0);
}

static void describe(OpenPage *menu, Story *story, MenuView *shown) {
    App *app = menu->app;
    const Progress *progress = &app->profile.progress;
    const Gauge campaign = campaign_stars(app);
    const Gauge rows = opponents_stars(app);
    const int32_t streak = progress_streak(progress, clock_today());
    story->status = training_grades(&app->profile, GRADES_NAMED);
    shown->intro = app->profile.on_display ? "" : shown->intro; /* the curves need its room */
    add_statistic(
        shown, _("Stars"),
        phrase(_("★ %d of %d"), campaign.amount + rows.amount, campaign.most + rows.most));
    add_statistic(shown, _("Streak"), phrase(plural("%d day", "%d days", streak), streak));
    rush_add_best_statistic(app, shown);
    add_statistic(shown, _("Puzzles"), solved_count(puzzles_solved(app)));
    match_add_judgment_statistic(app, shown);
    add_curves(app, shown);
}

static const Page progress_page = {N_("Progress and library"),
                                   N_("How good you are, and your games."),
                                   .list_width = 76,
                                   .unpictured = true,
                                   .fill = fill,
                                   .describe = describe};

const EntryKind progress_link = {.page = &progress_page, .picture = campaign_picture};

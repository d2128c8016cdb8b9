#include "app/pages/progress.h"

#include "app/pages/campaign.h"
#include "app/pages/ideas.h"
#include "app/pages/library.h"
#include "app/pages/parts.h"
#include "app/pages/rush.h"
#include "app/pages/training.h"
#include "base/clock.h"

static void go_back(Entry entry) {
    app_back(entry.app);
}

static void reset(Entry entry) {
    App *app = entry.app;
    Phrase error = "";
    if (!progress_reset(&app->profile.progress, &error)) {
        app_fail(app, error);
        return;
    }
    app_back(app);
    text_set(&app->notice,
             phrase(_("Your progress is reset. The old file is kept as %s/progress.old-%d."),
                    escaped(app->profile.store.state.text), app->profile.progress.resets));
}

static void fill_question(Visit visit) {
    static const EntryKind keep_entry = {
        .label = N_("Keep my progress"), .detail = "", .choose = go_back};
    static const EntryKind reset_entry = {
        .label = N_("Reset it all"),
        .detail = N_("The old file is kept beside the new one. Your games stay in the library."),
        .choose = reset};
    app_add_entry(visit.app, &keep_entry, 0);
    app_add_entry(visit.app, &reset_entry, 0);
    *visit.app->menu.selected = 0;
}

static void describe_question(Visit visit, Story *story, MenuView *shown) {
    (void)visit;
    (void)story;
    shown->intro_matters = true;
}

static const Page question_page = {
    N_("Reset progress"),
    N_("Start again with no stars, grades, streak, scores or half-done levels?"),
    .unpictured = true, .fill = fill_question, .describe = describe_question};

static void fill(Visit visit) {
    enum { IDEAS_SHOWN = 3 };
    static const EntryKind question_link = {.page = &question_page};
    training_add_due_entry(visit.app);
    ideas_add_weakest(visit.app, IDEAS_SHOWN);
    app_add_entry(visit.app, &ideas_link, 0);
    app_add_entry(visit.app, &library_link, 0);
    app_add_entry(visit.app, &question_link, 0);
}

static void describe(Visit visit, Story *story, MenuView *shown) {
    App *app = visit.app;
    const Progress *progress = &app->profile.progress;
    const Gauge stars = campaign_stars(app);
    const int32_t streak = progress_streak(progress, clock_today());
    story->status = training_grades(&app->profile);
    shown->intro = app->profile.on_screen ? "" : shown->intro; /* the curves need its room */
    add_figure(shown, _("Stars"), phrase(_("★ %d of %d"), stars.amount, stars.most));
    add_figure(shown, _("Streak"), phrase(plural("%d day", "%d days", streak), streak));
    rush_add_best_figure(app, shown);
    add_figure(shown, _("Puzzles"), solved_count(puzzles_solved(app)));
    training_add_curves(app, shown);
}

static const Page progress_page = {N_("Progress and library"),
                                   N_("How good you are, what to practice, and your games."),
                                   .list_width = 76,
                                   .unpictured = true,
                                   .fill = fill,
                                   .describe = describe};

const EntryKind progress_link = {.page = &progress_page, .picture = campaign_picture};

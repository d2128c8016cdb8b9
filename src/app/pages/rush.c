#include "app/pages/rush.h"

#include "app/pages/parts.h"
#include "app/play/game_screen.h"
#include "base/clock.h"
#include "levels/kinds/rush.h"
#include "levels/sources/graded.h"

enum { SCORES_SHOWN = 3 };

static RushScore best_below(const App *app, int32_t limit) {
    return progress_best_score(&app->profile.progress, app->profile.on_display, limit);
}

/* Returns how many different scores there are, up to SCORES_SHOWN. */
static int32_t best_scores(const App *app, RushScore scores[SCORES_SHOWN]) {
    int32_t count = 0;
    for (RushScore next = best_below(app, INT32_MAX); next.solved > 0 && count < SCORES_SHOWN;
         next = best_below(app, next.solved)) {
        scores[count++] = next;
    }
    return count;
}

static WordedEntry link_item(Entry entry) {
    return plain_item(_(rush_page.title),
                      phrase(_("best %d"), best_below(entry.app, INT32_MAX).solved),
                      _(rush_page.intro));
}

static WordedEntry start_item(Entry entry) {
    RushScore scores[SCORES_SHOWN];
    const int32_t count = best_scores(entry.app, scores);
    Text list = {0};
    for (int32_t i = 0; i < count; i++) {
        text_add_item(&list, C_("between items", ", "),
                      phrase(_("%d on %s"), scores[i].solved, day_name(scores[i].day)));
    }
    return plain_item(_("Start"), link_item(entry).value,
                      count > 0 ? phrase(_("Your best: %s."), text_to_phrase(&list))
                                : _("The clock starts with your first move."));
}

static void start(Entry entry) {
    game_open_level(entry.app, rush_start(&entry.app->profile));
}

static bool picture_typical_start(Entry entry, MenuPicture *picture) {
    return picture_typical(entry.app, grading_in_turn(entry.app->profile.store.games, 0), picture);
}

static const EntryKind start_entry = {start_item, start, .picture = picture_typical_start};

static Level missed_level(Entry entry) {
    return graded_level(rush_latest(&entry.app->profile)->missed[entry.number]);
}

static WordedEntry missed_item(Entry entry) {
    const Level level = missed_level(entry);
    return starred_item(phrase(_("Missed: %s"), level.name),
                        level_stars(&entry.app->profile, &level),
                        _("Try it again, with hints and without a clock."));
}

static void begin_missed(Entry entry) {
    game_open_level(entry.app, missed_level(entry));
}

static bool picture_missed(Entry entry, MenuPicture *picture) {
    return picture_level(entry.app, missed_level(entry), picture);
}

static const EntryKind missed_entry = {missed_item, begin_missed, .picture = picture_missed};

static void fill(OpenPage *menu) {
    menu_add(menu, &start_entry, 0);
    menu_add_numbered(menu, &missed_entry, rush_latest(&menu->app->profile)->mistakes);
}

void rush_add_best_statistic(App *app, MenuView *shown) {
    const int32_t best = best_below(app, INT32_MAX).solved;
    add_statistic(shown, _("Best rush"), best > 0 ? solved_count(best) : _("none yet"));
}

static void describe(OpenPage *menu, Story *story, MenuView *shown) {
    App *app = menu->app;
    const Rush *rush = rush_latest(&app->profile);
    const bool counted = rush->solved + rush->mistakes > 0;
    RushScore scores[SCORES_SHOWN];
    (void)story;
    shown->intro_matters = true;
    if (counted || rush->began > 0) {
        shown->intro =
            phrase(rush->mistakes == RUSH_MISTAKES ? _("Three mistakes. You solved %d.")
                                                   : _("The rush is over. You solved %d."),
                   rush->solved);
    }
    if (counted) {
        shown->intro = phrase(_("%s To paste to a friend, here or after you quit:\n%s"),
                              shown->intro, rush_share(&app->profile));
    }
    rush_add_best_statistic(app, shown);
    if (counted) {
        add_statistic(shown, _("This rush"), solved_count(rush->solved));
    } else {
        add_statistic(shown, _("Clock"),
                      app->profile.on_display
                          ? phrase("%d:%02d", RUSH_SECONDS / 60, RUSH_SECONDS % 60)
                          : C_("clock", "none"));
    }
    add_statistic(shown, _("Mistakes"), phrase(_("%d of %d"), rush->mistakes, RUSH_MISTAKES));
    shown->gauge_count = best_scores(app, scores);
    for (int32_t i = 0; i < shown->gauge_count; i++) {
        shown->gauges[i] = (Gauge){day_name(scores[i].day), solved_count(scores[i].solved),
                                   scores[i].solved, scores[0].solved};
    }
}

const Page rush_page = {N_("Rush"),
                        N_("Three minutes of puzzles that get harder. Three mistakes end it."),
                        .list_width = 47, .fill = fill, .describe = describe};

const EntryKind rush_link = {link_item, .page = &rush_page, .picture = picture_typical_start};

#include "app/pages/progress.h"

#include "app/pages/campaign.h"
#include "app/pages/library.h"
#include "app/pages/parts.h"
#include "app/pages/puzzles.h"
#include "app/pages/rush.h"
#include "base/clock.h"

enum { IDEAS_SHOWN = 3 };

/* A chapter that teaches an idea has its name. */
static int32_t misses_of(App *app, int32_t chapter) {
    return progress_misses(&app->profile.progress,
                           campaign_chapters(&app->profile.campaign)->items[chapter].name);
}

static Item practice_item(Entry entry) {
    const int32_t misses = misses_of(entry.app, entry.number);
    return plain_item(phrase("Practice %s", campaign_chapter_title(entry.app, entry.number)),
                      misses == 1
                          ? "missed once"
                          : phrase(plural("missed %d time", "missed %d times", misses), misses),
                      "An idea behind your wrong moves. This opens its chapter.");
}

static void practice(Entry entry) {
    campaign_open_chapter(entry.app, entry.number);
}

static const EntryKind practice_entry = {practice_item, .choose = practice};

static bool is_listed(const Menu *menu, int32_t chapter) {
    bool listed = false;
    for (int32_t i = 0; i < menu->count; i++) {
        listed |= menu->entries[i].number == chapter;
    }
    return listed;
}

/* The chapter of the idea that is missed most, of those that are not listed yet. */
static void add_most_missed(App *app) {
    int32_t most = 0;
    int32_t found = 0;
    for (int32_t i = 0; i < campaign_chapters(&app->profile.campaign)->count; i++) {
        if (misses_of(app, i) > most && !is_listed(&app->menu, i)) {
            most = misses_of(app, i);
            found = i;
        }
    }
    if (most > 0) {
        app_add_entry(app, &practice_entry, found);
    }
}

static void fill(Visit visit) {
    for (int32_t i = 0; i < IDEAS_SHOWN; i++) {
        add_most_missed(visit.app);
    }
    app_add_entry(visit.app, &rush_link, 0);
    app_add_entry(visit.app, &library_link, 0);
}

static Phrase intro(const App *app) {
    const int32_t misses = progress_misses(&app->profile.progress, NULL);
    if (misses == 0) {
        return "No missed ideas yet. Those behind your wrong moves will be listed here.";
    }
    if (app->menu.entries[0].kind != &practice_entry) {
        return phrase(plural("%d wrong move so far.", "%d wrong moves so far.", misses), misses);
    }
    return phrase(plural("%d wrong move so far. Practice the idea that it missed.",
                         "%d wrong moves so far. Practice the ideas that you miss most.", misses),
                  misses);
}

static void describe(Visit visit, Story *story, MenuView *shown) {
    App *app = visit.app;
    const Progress *progress = &app->profile.progress;
    const GameList games = app->profile.store.games;
    const Gauge stars = campaign_stars(app, NULL);
    const int32_t streak = progress_streak(progress, clock_today());
    (void)story;
    shown->intro = intro(app);
    add_figure(shown, "Stars", phrase("★ %d of %d", stars.amount, stars.most));
    add_figure(shown, "Streak", phrase(plural("%d day", "%d days", streak), streak));
    rush_add_best_figure(app, shown);
    add_figure(shown, "Puzzles", solved_count(progress->achieved[ACHIEVED_PUZZLE].count));
    for (int32_t i = 0; i < lesser(games.count, MOST_GAUGES); i++) {
        shown->gauges[shown->gauge_count++] = campaign_stars(app, games.types[i]);
    }
}

static const Page progress_page = {
    "Progress and library", "Your stars, your streak, the ideas that you miss, and your games.",
    .list_width = 76,       .unpictured = true,
    .fill = fill,           .describe = describe};

const EntryKind progress_link = {.page = &progress_page, .picture = campaign_picture};

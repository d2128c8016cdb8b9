#include "app/pages/first.h"

#include "app/pages/campaign.h"
#include "app/pages/library.h"
#include "app/pages/parts.h"
#include "app/pages/progress.h"
#include "app/pages/puzzles.h"
#include "app/pages/settings.h"
#include "app/pages/setup.h"
#include "app/pages/workshop.h"
#include "levels/graded_name.h"

static void empty_listing(void *listing) {
    listing_free(listing);
}

/* Without a path if there is none to continue. */
static Listing *latest_game(App *app) {
    return app_pocket(app, &first_page, sizeof(Listing), empty_listing);
}

static Item continue_item(Entry entry) {
    return plain_item(_("Continue"), "",
                      library_describe_game(&entry.app->profile, latest_game(entry.app)));
}

static void resume(Entry entry) {
    app_resume(entry.app, latest_game(entry.app)->path);
}

static bool picture_latest(Entry entry, Picture *picture) {
    return picture_file(entry.app, latest_game(entry.app)->path, picture);
}

static const EntryKind continue_entry = {continue_item, resume, .picture = picture_latest};

static void add_continue(App *app) {
    Store *store = &app->profile.store;
    Listing *latest = latest_game(app);
    const Path path = autosave_latest(store);
    if ((latest->path != NULL) != (path.text[0] != '\0')) {
        *app->menu.selected = 0; /* every entry has moved by one */
    }
    listing_free(latest);
    if (path.text[0] != '\0') {
        *latest = listing_of(store, SHELF_UNFINISHED, path.text);
        app_add_entry(app, &continue_entry, 0);
    }
}

static void add_games(App *app, bool graded) {
    for (int32_t i = 0; i < app->profile.store.games.count; i++) {
        if ((app->profile.store.games.types[i]->grading != NULL) == graded) {
            app_add_entry(app, &setup_link, i);
        }
    }
}

static void fill_graded_games(Visit visit) {
    add_games(visit.app, true);
}

static const Page graded_games_page = {
    N_("Play Chase or Mazes"), N_("The same two games made deep, on a new board each time."),
    .fill = fill_graded_games};

static bool picture_graded_game(Entry entry, Picture *picture) {
    return picture_typical(graded_game(entry.app->profile.store.games, 0), picture);
}

static void fill(Visit visit) {
    static const EntryKind graded_games_link = {.page = &graded_games_page,
                                                .picture = picture_graded_game};
    App *app = visit.app;
    app->menu.intros_matter = !path_exists(app->profile.store.state.text); /* for a newcomer */
    add_continue(app);
    app_add_heading(app, _("Two contest games"));
    add_games(app, false);
    app_add_heading(app, _("Going deeper"));
    app_add_entry(app, &graded_games_link, 0);
    app_add_entry(app, &campaign_link, 0);
    app_add_entry(app, &puzzles_link, 0);
    app_add_heading(app, _("Your own"));
    app_add_entry(app, &workshop_link, 0);
    app_add_entry(app, &progress_link, 0);
    app_add_entry(app, &settings_link, 0);
}

/* A newcomer's advice is about the first entry, so it goes when the selection does. */
static void describe(Visit visit, Story *story, MenuView *shown) {
    const bool advised = visit.app->menu.intros_matter && shown->selected == 0;
    shown->has_banner = true;
    if (advised) {
        shown->intro = _("New here? Start with the first game.");
        shown->intro_stands_out = true;
    }
    (void)story;
}

const Page first_page = {"parity", N_("Four games, all decided by even and odd."), .list_width = 44,
                         .fill = fill, .describe = describe};

#include "app/pages/first.h"

#include "app/pages/campaign.h"
#include "app/pages/library.h"
#include "app/pages/match.h"
#include "app/pages/opponents.h"
#include "app/pages/parts.h"
#include "app/pages/progress.h"
#include "app/pages/puzzles.h"
#include "app/pages/settings.h"
#include "app/pages/setup.h"
#include "app/pages/workshop.h"
#include "app/play/game_screen.h"

static void empty_listing(void *listing) {
    listing_free(listing);
}

/* Without a path if there is none to continue. */
static Listing *latest_game(App *app) {
    return app_memory(app, &first_page, sizeof(Listing), empty_listing);
}

static WordedEntry continue_item(Entry entry) {
    return plain_item(_("Continue"), "",
                      library_describe_game(&entry.app->profile, latest_game(entry.app)));
}

static void resume(Entry entry) {
    game_resume(entry.app, latest_game(entry.app)->path);
}

static bool picture_latest(Entry entry, MenuPicture *picture) {
    return picture_file(entry.app, latest_game(entry.app)->path, picture);
}

static const EntryKind continue_entry = {continue_item, resume, .picture = picture_latest};

static void add_continue(OpenPage *menu) {
    App *app = menu->app;
    Store *store = &app->profile.store;
    Listing *latest = latest_game(app);
    const Path path = autosave_latest(store);
    if ((latest->path != NULL) != (path.text[0] != '\0')) {
        *menu->selected = 0; /* every entry has moved by one */
    }
    listing_free(latest);
    if (path.text[0] != '\0') {
        *latest = listing_of(store, SHELF_UNFINISHED, path.text);
        menu_add(menu, &continue_entry, 0);
    }
}

static void add_games(OpenPage *menu) {
    const GameList games = menu->app->profile.store.games;
    for (int32_t i = 0; i < games.count; i++) {
        if (games.types[i]->menu_label != NULL) {
            menu_add(menu, games.types[i]->opponents != NULL ? &opponents_link : &setup_link, i);
        }
    }
}

static void fill(OpenPage *menu) {
    App *app = menu->app;
    app->is_newcomer = !path_exists(app->profile.store.state.text);
    add_continue(menu);
    menu_add_heading(menu, _("Two contest games"));
    add_games(menu);
    menu_add_heading(menu, _("Going deeper"));
    if (dealing_at(app->profile.store.games, 0) != NULL) {
        menu_add(menu, &match_link, 0);
    }
    menu_add(menu, &campaign_link, 0);
    menu_add(menu, &puzzles_link, 0);
    menu_add_heading(menu, _("Yours"));
    menu_add(menu, &workshop_link, 0);
    menu_add(menu, &progress_link, 0);
    menu_add(menu, &settings_link, 0);
}

/* A newcomer's advice is about the first entry, so it goes when the selection does. */
static void describe(OpenPage *menu, Story *story, MenuView *shown) {
    const bool advised = menu->app->is_newcomer && shown->selected == 0;
    shown->has_banner = true;
    if (advised) {
        shown->intro = _("New here? Start with the first game.");
        shown->intro_stands_out = true;
    }
    (void)story;
}

const Page first_page = {"parity",
                         N_("Four games, all decided by even and odd."),
                         .list_width = 44,
                         .fill = fill,
                         .describe = describe,
                         .prepare = campaign_prepare_link};

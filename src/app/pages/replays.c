#include "app/pages/replays.h"

#include "app/pages/parts.h"
#include "levels/kinds/free_game.h"
#include "table/words.h"

#include <string.h>

bool replays_import(Import *import, const Store *store, const char *name, uint64_t seed,
                    Phrase *error) {
    const Path shipped = store_find(store, SHELF_SHIPPED, name);
    Reader reader;
    if (!reader_open(&reader, path_exists(name) || shipped.text[0] == '\0' ? name : shipped.text) &&
        strpbrk(name, "./") == NULL) {
        fail(&reader.error, "%s; 'parity replay' lists the shipped games", reader.error);
    }
    return import_read(import, &reader, store->games, seed, error);
}

static void begin_replay(App *app, Game game, Attempt attempt) {
    const Round round = free_game_replay(&app->profile, game, attempt);
    app_begin_round(app, &round);
}

static const Page cases_page;

static void empty_import(void *import) {
    import_free(import);
}

static Import *latest_import(App *app) {
    return app_pocket(app, &cases_page, sizeof(Import), empty_import);
}

static Item case_item(Entry entry) {
    Game game;
    import_play_case(latest_import(entry.app), entry.number, 0, &game);
    const Item item = plain_item(phrase("%s: %s", game.title.bytes, game_say(&game, TOPIC_BRIEF)),
                                 phrase("%s wins", words_side(game.setup.type, game_leader(&game))),
                                 game_say(&game, TOPIC_VALUE));
    game_free(&game);
    return item;
}

static void begin_case(Entry entry) {
    Game game;
    import_play_case(latest_import(entry.app), entry.number, entry.app->profile.seed, &game);
    begin_replay(entry.app, game, (Attempt){0});
}

static const EntryKind case_entry = {case_item, .choose = begin_case};

static void fill_cases(Visit visit) {
    app_add_entries(visit.app, &case_entry, latest_import(visit.app)->case_count);
}

static const Page cases_page = {"Contest cases", "Choose a case, to see it with best play.",
                                .list_width = 72, .unpictured = true, .fill = fill_cases};

bool replays_begin(App *app, const char *name) {
    Import *import = latest_import(app);
    Phrase error = "";
    import_free(import);
    if (!replays_import(import, &app->profile.store, name, app->profile.seed, &error)) {
        return app_fail(app, error);
    }
    if (import->case_count > 0) {
        app_open(app, &cases_page, 0);
    } else {
        begin_replay(app, game_take(&import->game), import->attempt);
        import->attempt = (Attempt){0};
    }
    text_set(&app->notice, import->torn ? TORN_NOTICE : "");
    return true;
}

static const Page replays_page;

static Listings *shipped(App *app) {
    Listings *listings = listings_pocket(app, &replays_page);
    if (listings->count == 0) {
        listings_add_shelf(listings, &app->profile.store, SHELF_SHIPPED);
    }
    return listings;
}

static Item shipped_item(Entry entry) {
    return titled_item(&shipped(entry.app)->items[entry.number]);
}

static void begin_shipped(Entry entry) {
    replays_begin(entry.app, shipped(entry.app)->items[entry.number].path);
}

static bool picture_shipped(Entry entry, Picture *picture) {
    if (!picture_file(entry.app, shipped(entry.app)->items[entry.number].path, picture)) {
        return false;
    }
    picture_pose(picture, PICTURE_OF_REPLAY);
    return true;
}

static const EntryKind shipped_entry = {shipped_item, begin_shipped, .picture = picture_shipped};

static void fill(Visit visit) {
    app_add_entries(visit.app, &shipped_entry, shipped(visit.app)->count);
}

static void describe(Visit visit, Story *story, MenuView *shown) {
    (void)story;
    if (shown->count == 0) {
        shown->intro = nothing_found(visit.app);
    }
}

static const Page replays_page = {"Replays",
                                  "Commented games to watch, step through and take over.",
                                  .list_width = 52, .fill = fill, .describe = describe};

static bool picture_last(Entry entry, Picture *picture) {
    entry.number = shipped(entry.app)->count - 1;
    return entry.number >= 0 && picture_shipped(entry, picture);
}

const EntryKind replays_link = {.page = &replays_page, .picture = picture_last};

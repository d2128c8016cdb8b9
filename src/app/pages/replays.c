#include "app/pages/replays.h"

#include "app/pages/parts.h"
#include "levels/kinds/free_game.h"
#include "levels/played_out.h"
#include "levels/replay.h"
#include "levels/round.h"
#include "table/words.h"

#include <string.h>

/* Empty unless the name is that of a shipped game, and of no file. */
static Path shipped_path(const Store *store, const char *name) {
    return path_exists(name) ? (Path){0} : store_find(store, SHELF_SHIPPED, name);
}

bool replays_import(Import *import, const Store *store, const char *name, uint64_t seed,
                    Phrase *error) {
    const Path shipped = shipped_path(store, name);
    Reader reader;
    if (!reader_open(&reader, shipped.text[0] != '\0' ? shipped.text : name) &&
        strpbrk(name, "./") == NULL) {
        fail(&reader.error, "%s; 'parity replay' lists the shipped games", reader.error);
    }
    return import_read(import, &reader, store->games, seed, error);
}

static const Page cases_page;

static void empty_import(void *import) {
    import_free(import);
}

static Import *latest_import(Profile *profile) {
    return pockets_get(&profile->pockets, &cases_page, sizeof(Import), empty_import);
}

static Item case_item(Entry entry) {
    Game game;
    import_play_case(latest_import(&entry.app->profile), entry.number, 0, &game);
    const Item item = plain_item(
        phrase(_("%s: %s"), words_title(&game), game_say(&game, TOPIC_BRIEF)),
        words_result(game.setup.type, game_best_result(&game)), game_say(&game, TOPIC_VALUE));
    game_free(&game);
    return item;
}

static bool open_case(Round *round, Phrase *error) {
    (void)error;
    import_play_case(latest_import(round->profile), round->level.number, round->profile->seed,
                     &round->game);
    round->is_replay = true;
    return true;
}

static bool next_case(const Round *round, Level *level) {
    *level = (Level){round->level.kind, .number = round->level.number + 1};
    return level->number < latest_import(round->profile)->case_count;
}

static void begin_case(Entry entry) {
    static const LevelKind case_kind = {&watched_rules,
                                        .open = open_case,
                                        .reopen = round_rematch,
                                        .next = next_case,
                                        .next_label = N_("next case"),
                                        .farewell = N_("That was the last case.")};
    app_begin_level(entry.app, (Level){&case_kind, .number = entry.number});
}

static const EntryKind case_entry = {case_item, .choose = begin_case};

static void fill_cases(Visit visit) {
    app_add_entries(visit.app, &case_entry, latest_import(&visit.app->profile)->case_count);
}

static const Page cases_page = {N_("Contest cases"), N_("Choose a case, to see it with best play."),
                                .list_width = 72, .unpictured = true, .fill = fill_cases};

bool replays_begin(App *app, const char *name) {
    Import *import = latest_import(&app->profile);
    Phrase error = "";
    import_free(import);
    if (!replays_import(import, &app->profile.store, name, app->profile.seed, &error)) {
        return app_fail(app, error);
    }
    if (import->case_count > 0) {
        app_open(app, &cases_page, 0);
    } else {
        Round round = free_game_replay(&app->profile, game_take(&import->game), import->attempt);
        round.level = shipped_path(&app->profile.store, name).text[0] != '\0' ? replay_level(name)
                                                                              : round.level;
        app_begin_round(app, &round);
        import->attempt = (Attempt){0};
    }
    text_set(&app->notice, import->torn ? _(TORN_NOTICE) : "");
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
    Item item = titled_item(&shipped(entry.app)->items[entry.number]);
    item.value =
        entry.app->profile.on_screen ? "" : item.value; /* a heading names its game there */
    return item;
}

static void begin_shipped(Entry entry) {
    app_begin_level(entry.app, replay_level(shipped(entry.app)->items[entry.number].name));
}

static bool picture_shipped(Entry entry, Picture *picture) {
    if (!picture_file(entry.app, shipped(entry.app)->items[entry.number].path, picture)) {
        return false;
    }
    picture_pose(picture, PICTURE_OF_REPLAY);
    return true;
}

static const EntryKind shipped_entry = {shipped_item, begin_shipped, .picture = picture_shipped};

static const char *group_of(Listing *listing) {
    const GameType *type = listing_read(listing)->setup.type;
    if (strstr(listing->name, "sample") != NULL) {
        return _("The contests' samples");
    }
    return type != NULL ? _(type->title) : _("Damaged");
}

/* The files are numbered so that each group stands together. */
static void fill(Visit visit) {
    Listings *listings = shipped(visit.app);
    for (int32_t i = 0; i < listings->count; i++) {
        if (i == 0 ||
            strcmp(group_of(&listings->items[i]), group_of(&listings->items[i - 1])) != 0) {
            app_add_heading(visit.app, group_of(&listings->items[i]));
        }
        app_add_entry(visit.app, &shipped_entry, i);
    }
}

static void describe(Visit visit, Story *story, MenuView *shown) {
    (void)story;
    if (shown->count == 0) {
        shown->intro = nothing_found(visit.app);
    }
}

static const Page replays_page = {N_("Replays"),
                                  N_("Commented games to watch, step through and take over."),
                                  .list_width = 44, .fill = fill, .describe = describe};

static bool picture_last(Entry entry, Picture *picture) {
    entry.number = shipped(entry.app)->count - 1;
    return entry.number >= 0 && picture_shipped(entry, picture);
}

const EntryKind replays_link = {.page = &replays_page, .picture = picture_last};

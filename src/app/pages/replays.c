#include "app/pages/replays.h"

#include "app/pages/parts.h"
#include "app/play/game_screen.h"
#include "app/play/playback.h"
#include "levels/kinds/free_game.h"
#include "levels/sources/replay.h"
#include "model/words.h"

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
    return run_memory_get(&profile->memory, &cases_page, sizeof(Import), empty_import);
}

static WordedEntry case_item(Entry entry) {
    Game game;
    import_play_case(latest_import(&entry.app->profile), entry.number, 0, &game);
    const WordedEntry item = plain_item(
        phrase(_("%s: %s"), words_title(&game), game_say(&game, TOPIC_BRIEF)),
        words_result(game.setup.type, game_best_result(&game)), game_say(&game, TOPIC_VALUE));
    game_free(&game);
    return item;
}

static bool open_case(Round *round, Phrase *error) {
    (void)error;
    import_play_case(latest_import(round->profile), round->level.number, round->profile->seed,
                     &round->game);
    round->is_replay = round->start_was_given = true;
    return true;
}

static bool next_case(const Round *round, Level *level) {
    *level = round->level;
    level->number++;
    return level->number < latest_import(round->profile)->case_count;
}

static void begin_case(Entry entry) {
    static const Series cases = {next_case, N_("next case"), N_("That was the last case."),
                                 .is_for_spectator = true};
    game_open_level(entry.app, (Level){&free_game_kind, .open = open_case, &cases, entry.number});
}

static const EntryKind case_entry = {case_item, .choose = begin_case};

static void fill_cases(OpenPage *menu) {
    menu_add_numbered(menu, &case_entry, latest_import(&menu->app->profile)->case_count);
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
        page_open(app, &cases_page, 0);
    } else {
        Round round = free_game_replay(&app->profile, game_take(&import->game), import->attempt);
        round.start_was_given = shipped_path(&app->profile.store, name).text[0] == '\0';
        round.level = round.start_was_given ? round.level : replay_level(name);
        game_open_round(app, &round);
        import->attempt = (Attempt){0};
    }
    app_tell(app, import->torn ? _(TORN_NOTICE) : "");
    return true;
}

bool replays_begin_at(App *app, const char *name, int32_t turn) {
    if (!replays_begin(app, name)) {
        return false;
    }
    if (latest_import(&app->profile)->case_count > 0) {
        return app_fail(
            app, phrase(_("%s: this holds several games; expected one, for --at"), escaped(name)));
    }
    Play *play = app->top->state;
    const Game *game = &play->round->game;
    const int32_t last = game->count > 0 ? game_turn_of(game, game->count - 1) : 0;
    if (turn > last) {
        return app_fail(app, phrase(_("%s: there is no move %d; expected --at 0 to %d"),
                                    escaped(name), turn, last));
    }
    play_jump(play, game_ply_after(game, turn));
    return true;
}

static const EntryKind shipped_entry;

static Listings *shipped(App *app) {
    Listings *listings = listings_kept_by(app, &shipped_entry);
    if (listings->count == 0) {
        listings_add_shelf(listings, &app->profile.store, SHELF_SHIPPED);
    }
    return listings;
}

static WordedEntry shipped_item(Entry entry) {
    const WordedEntry titled = titled_item(&shipped(entry.app)->items[entry.number]);
    /* Line mode has no headings. */
    return plain_item(titled.label, entry.app->profile.on_display ? "" : _("replay"),
                      titled.detail);
}

static void begin_shipped(Entry entry) {
    game_open_level(entry.app, replay_level(shipped(entry.app)->items[entry.number].name));
}

static bool picture_shipped(Entry entry, MenuPicture *picture) {
    if (!picture_file(entry.app, shipped(entry.app)->items[entry.number].path, picture)) {
        return false;
    }
    picture_pose(picture, PICTURE_OF_REPLAY);
    return true;
}

static const EntryKind shipped_entry = {shipped_item, begin_shipped, .picture = picture_shipped};

void replays_add_entries(OpenPage *menu, const GameType *type) {
    App *app = menu->app;
    Listings *listings = shipped(app);
    const char *heading = _("Replays");
    for (int32_t i = 0; i < listings->count; i++) {
        const Listing *listing = listing_read(&listings->items[i]);
        const GameType *own = listing->setup.type;
        if (own != NULL && (own->grading != NULL ? NULL : own) == type) {
            menu_add_heading(menu, heading);
            menu_add(menu, &shipped_entry, i);
            heading = NULL;
        }
    }
}

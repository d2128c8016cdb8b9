#include "app/pages/library.h"

#include "app/pages/parts.h"
#include "app/pages/replays.h"
#include "app/play/game_screen.h"
#include "base/clock.h"
#include "model/record_write.h"
#include "model/words.h"

#include <errno.h>
#include <string.h>

static const Page library_page;

/* As they were when the list was last on top. The page of one has its index as its number. */
static Listings *stored_games(App *app) {
    return listings_kept_by(app, &library_page);
}

static Listing *open_game(const OpenPage *menu) {
    return &stored_games(menu->app)->items[menu->number];
}

Phrase library_describe_game(const Profile *profile, Listing *listing) {
    const GameType *type = listing_read(listing)->setup.type;
    if (type == NULL) {
        return text_string(&listing->note);
    }
    const char *kind = words_kind(type, listing->variant);
    const char *brief = text_string(&listing->brief);
    Phrase players = words_players(&listing->setup);
    Phrase level = level_caption(profile, listing->attempt);
    Phrase game = level != NULL ? phrase(_("%s, %s, %s: %s."), kind, level, brief, players)
                                : phrase(_("%s, %s: %s."), kind, brief, players);
    return listing->title.length > 0
               ? phrase(_("%s. %s"), words_of_title(listing->title.bytes), game)
               : game;
}

static void describe_open_game(OpenPage *menu, Story *story, MenuView *shown) {
    (void)story;
    shown->intro = library_describe_game(&menu->app->profile, open_game(menu));
}

static bool picture_open_game(OpenPage *menu, MenuPicture *picture) {
    return picture_file(menu->app, open_game(menu)->path, picture);
}

static void delete_if_agreed(Screen *screen, const char *typed) {
    App *app = screen->app;
    Phrase error = "";
    if (!answer_is_yes(typed)) {
        return;
    }
    if (!autosave_delete(open_game(screen->state)->path, &error)) {
        app_fail(app, error);
        return;
    }
    app_back(app);
    app_tell(app, _("The game is deleted."));
}

static void ask_to_delete(Entry entry) {
    app_ask(entry.app, _("Delete it for good? (y/n)"), delete_if_agreed);
}

static void take_name(Screen *screen, const char *typed) {
    App *app = screen->app;
    Phrase error = "";
    if (*typed == '\0' && !app->profile.on_display) {
        return; /* line mode has not shown the old name, so nobody has rubbed it out */
    }
    if (autosave_retitle(open_game(screen->state)->path, escaped(typed), &error)) {
        app_back(app);
    } else {
        app_fail(app, error);
    }
}

static void ask_for_name(Entry entry) {
    app_ask_to_amend(entry.app, _("Name"), text_string(&listing_read(open_game(entry.menu))->title),
                     take_name);
}

static WordedEntry begin_item(Entry entry) {
    return plain_item(open_game(entry.menu)->unfinished ? _("Resume") : _("Replay"), "", "");
}

static void begin_game(Entry entry) {
    App *app = entry.app;
    const Listing *game = open_game(entry.menu);
    if ((game->unfinished ? game_resume : replays_begin)(app, game->path)) {
        app_close(entry.menu->screen); /* it may have moved by the time it is left */
    }
}

static void export_to(Screen *screen, const char *typed) {
    App *app = screen->app;
    const Path path = path_typed(typed);
    Import import = {0};
    Phrase error = "";
    if (!replays_import(&import, &app->profile.store, open_game(screen->state)->path, 0, &error)) {
        app_fail(app, error);
    } else if (record_save(&import.game, &import.attempt, path.text, FILE_KEEP_EXISTING)) {
        text_add(&app->notice, _("Exported to %s."), escaped(typed));
    } else {
        const char *cause = strerror(errno);
        text_add(&app->notice, _("Not exported to %s: %s."), escaped(typed), cause);
    }
    import_free(&import);
}

static void ask_where_to_export(Entry entry) {
    app_ask(entry.app, _("Export to file"), export_to);
}

static void fill_game(OpenPage *menu) {
    static const EntryKind begin_entry = {begin_item, .choose = begin_game};
    static const EntryKind name_entry = {
        .label = N_("Name it"),
        .detail = N_("The list then shows that name in place of the players."),
        .choose = ask_for_name};
    static const EntryKind export_entry = {
        .label = N_("Export"),
        .detail = N_("Write it to a text file that 'parity replay' opens."),
        .choose = ask_where_to_export};
    static const EntryKind delete_entry = {.label = N_("Delete"),
                                           .detail = N_("Remove this game from the library."),
                                           .choose = ask_to_delete};
    menu_add(menu, &begin_entry, 0);
    if (listing_read(open_game(menu))->setup.type != NULL) {
        menu_add(menu, &name_entry, 0);
    }
    menu_add(menu, &export_entry, 0);
    menu_add(menu, &delete_entry, 0);
    *menu->selected = 0;
}

static const Page game_page = {N_("Library"), .fill = fill_game, .describe = describe_open_game,
                               .picture = picture_open_game};

/* A saved game is named by when it began: 2026-12-25-093000. */
static Phrase when_begun(const Listing *listing) {
    const char *name = path_last(listing->path);
    Phrase date = phrase("%.10s", name);
    const char *time = name + strlen(date);
    int32_t day = 0;
    return day_parse(date, &day) && *time == '-' && strspn(time + 1, "0123456789") >= 6
               ? phrase("%s %.2s:%.2s:%.2s", date, time + 1, time + 3, time + 5)
               : escaped(phrase("%.19s", name));
}

static Style listed_result_style(const Listing *listing) {
    const Role role = setup_role(&listing->setup);
    return !listing->ended                     ? STYLE_QUIET
           : role_wins(role, listing->result)  ? STYLE_GOOD
           : role_loses(role, listing->result) ? STYLE_BAD
                                               : STYLE_PLAIN;
}

static Phrase say_how_it_ended(const Listing *listing) {
    if (!listing->ended) {
        return listing->unfinished     ? _("unfinished")
               : listing->was_resigned ? _("resigned")
                                       : _("finished");
    }
    return listing->result == RESULT_DRAW
               ? _("drawn")
               : phrase(_("%s won"),
                        words_side(listing->setup.type, result_winner(listing->result)));
}

static WordedEntry stored_item(Entry entry) {
    Listing *listing = &stored_games(entry.app)->items[entry.number];
    const Setup *setup = &listing_read(listing)->setup;
    Phrase detail = library_describe_game(&entry.app->profile, listing);
    if (setup->type == NULL) {
        return plain_item(when_begun(listing), _("cannot be read"), detail);
    }
    enum { TAG_COLUMNS = 7 };
    Phrase level = level_caption(&entry.app->profile, listing->attempt);
    Phrase tag = level != NULL ? level : text_string(&listing->tag);
    return (WordedEntry){phrase("%s  %s  %s", when_begun(listing), padded(tag, TAG_COLUMNS),
                                listing->title.length > 0 ? words_of_title(listing->title.bytes)
                                                          : words_players(setup)),
                         say_how_it_ended(listing), detail, .style = listed_result_style(listing)};
}

static bool picture_stored(Entry entry, MenuPicture *picture) {
    return picture_file(entry.app, stored_games(entry.app)->items[entry.number].path, picture);
}

static void fill(OpenPage *menu) {
    static const EntryKind stored_entry = {stored_item, .page = &game_page,
                                           .picture = picture_stored};
    Listings *games = stored_games(menu->app);
    listings_free(games);
    listings_add_shelf(games, &menu->app->profile.store, SHELF_UNFINISHED);
    listings_add_shelf(games, &menu->app->profile.store, SHELF_LIBRARY);
    menu_add_numbered(menu, &stored_entry, games->count);
}

static void describe(OpenPage *menu, Story *story, MenuView *shown) {
    (void)story;
    if (shown->count == 0) {
        shown->intro =
            *store_alarm(&menu->app->profile.store) != '\0'
                ? _("No games yet.")
                : _("No games yet. Every game that you move in is kept here, but no puzzle.");
    }
}

static const Page library_page = {N_("Library"),
                                  N_("Your own games, to replay, name, export or delete."),
                                  .list_width = 76, .fill = fill, .describe = describe};

const EntryKind library_link = {.page = &library_page};

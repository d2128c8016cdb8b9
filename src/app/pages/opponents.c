#include "app/pages/opponents.h"

#include "app/pages/parts.h"
#include "app/pages/replays.h"
#include "app/pages/setup.h"
#include "app/play/game_screen.h"
#include "levels/kinds/opponent.h"
#include "model/words.h"

static const GameType *type_at(const App *app, int32_t number) {
    return app->profile.store.games.types[number];
}

static StarSet stars_at(const App *app, const GameType *type, int32_t index) {
    const Level level = opponent_level(type, index);
    return level_stars(&app->profile, &level);
}

Gauge opponents_stars(const App *app) {
    int32_t stars = 0;
    int32_t levels = 0;
    for (int32_t game = 0; game < app->profile.store.games.count; game++) {
        const GameType *type = type_at(app, game);
        for (int32_t i = 0; type->opponents != NULL && i < type->opponents->row_length; i++) {
            const StarSet credit = stars_at(app, type, i);
            stars += star_count(credit);
            levels += credit != 0;
        }
    }
    return stars_gauge("", stars, levels);
}

static WordedEntry opponent_item(Entry entry) {
    const GameType *type = type_at(entry.app, entry.menu->number);
    const int32_t player = type->opponents->row[entry.number].player;
    return starred_item(words_player(type, SIDE_SECOND, player),
                        stars_at(entry.app, type, entry.number),
                        words_habit(type, SIDE_SECOND, player));
}

static Level level_of(Entry entry) {
    return opponent_level(type_at(entry.app, entry.menu->number), entry.number);
}

static void begin(Entry entry) {
    game_open_level(entry.app, level_of(entry));
}

static bool picture_opponent(Entry entry, MenuPicture *picture) {
    return picture_level(entry.app, level_of(entry), picture);
}

/* An earlier release had another row, and whoever was beaten there stays so. */
static WordedEntry setup_item(Entry entry) {
    Profile *profile = &entry.app->profile;
    const Achievements *beaten = &profile->progress.achieved[ACHIEVED_OPPONENT];
    Text names = {0};
    int32_t count = 0;
    Level level;
    for (int32_t i = 0; i < beaten->count; i++) {
        if (!opponent_find(profile, beaten->items[i].name, &level, NULL)) {
            text_add_item(&names, ", ", beaten->items[i].name);
            count++;
        }
    }
    Phrase list = text_to_phrase(&names);
    return plain_item(
        _("Set up a game"), count > 0 ? phrase(plural("%d beaten", "%d beaten", count), count) : "",
        count > 0 ? phrase(_("Other opponents, any size, either side. Beaten: %s."), list)
                  : _("Other opponents, any size, either side."));
}

/* It selects the first who has no star yet. */
static void fill(OpenPage *menu) {
    static const EntryKind opponent_entry = {opponent_item, begin, .picture = picture_opponent};
    static const EntryKind setup_entry = {setup_item, .picture = setup_picture_game,
                                          .page = &setup_page};
    const GameType *type = type_at(menu->app, menu->number);
    const int32_t length = type->opponents->row_length;
    menu_add_numbered(menu, &opponent_entry, length);
    menu_add(menu, &setup_entry, menu->number);
    replays_add_entries(menu, type);
    if (!menu->was_filled || *menu->selected < length) {
        *menu->selected = 0;
        while (*menu->selected < length && stars_at(menu->app, type, *menu->selected) != 0) {
            ++*menu->selected;
        }
    }
}

static void describe(OpenPage *menu, Story *story, MenuView *shown) {
    const GameType *type = type_at(menu->app, menu->number);
    story->title = opponents_title(type);
    shown->intro = _(type->menu_detail);
}

static const Page opponents_page = {.fill = fill, .describe = describe};

static WordedEntry link_item(Entry entry) {
    const GameType *type = type_at(entry.app, entry.number);
    const int32_t length = type->opponents->row_length;
    int32_t done = 0;
    for (int32_t i = 0; i < length; i++) {
        done += stars_at(entry.app, type, i) != 0;
    }
    return plain_item(_(type->menu_label), done > 0 ? phrase(_("%d of %d done"), done, length) : "",
                      _(type->menu_detail));
}

const EntryKind opponents_link = {link_item, .page = &opponents_page,
                                  .picture = setup_picture_game};

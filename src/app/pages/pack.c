#include "app/pages/pack.h"

#include "app/pages/parts.h"
#include "app/play/game_screen.h"
#include "base/clock.h"
#include "base/memory.h"
#include "levels/sources/custom.h"
#include "store/pack.h"

#include <stdlib.h>
#include <string.h>

/* All that have been listed in this run. A page's or a link's number is an index. */
typedef struct {
    Pack *items;
    int32_t count, capacity;
} Packs;

static void empty_packs(void *content) {
    Packs *packs = content;
    for (int32_t i = 0; i < packs->count; i++) {
        pack_free(&packs->items[i]);
    }
    free(packs->items);
}

static const Page pack_page;

static Packs *known_packs(App *app) {
    return app_memory(app, &pack_page, sizeof(Packs), empty_packs);
}

/* Brings it up to date, and returns its index. */
static int32_t read_pack(App *app, const char *folder) {
    Packs *packs = known_packs(app);
    int32_t index = 0;
    while (index < packs->count && strcmp(packs->items[index].folder, folder) != 0) {
        index++;
    }
    if (index == packs->count) {
        packs->items = grow(packs->items, &packs->capacity, index + 1, sizeof(Pack));
        packs->items[packs->count++] = (Pack){.folder = copy_string(folder)};
    }
    pack_refresh(&packs->items[index], app->profile.store.games);
    return index;
}

static Pack *open_pack(const OpenPage *menu) {
    return &known_packs(menu->app)->items[menu->number];
}

static StarSet credit_of(const App *app, const PackLevel *level) {
    return board_stars(&app->profile, text_string(&level->board));
}

static bool was_won(const App *app, const PackLevel *level) {
    return credit_of(app, level) != 0 ||
           progress_of(&app->profile.progress, ACHIEVED_FINISH, text_string(&level->board)) != 0;
}

static Gauge stars_in(const App *app, const Pack *pack) {
    int32_t stars = 0;
    int32_t levels = 0;
    for (int32_t i = 0; i < pack->count; i++) {
        stars += star_count(credit_of(app, &pack->levels[i]));
        levels += !pack_level_is_faulty(&pack->levels[i]);
    }
    return stars_gauge("", stars, levels);
}

/* The first that is still to be won, or else the first. */
static int32_t next_level(const App *app, const Pack *pack) {
    for (int32_t i = 0; i < pack->count; i++) {
        if (!pack_level_is_faulty(&pack->levels[i]) && !was_won(app, &pack->levels[i])) {
            return i;
        }
    }
    return 0;
}

static bool picture_path(const App *app, const char *path, MenuPicture *picture) {
    Attempt attempt;
    if (!pack_load_file(path, app->profile.store.games, &picture->game, &attempt, NULL)) {
        picture->game = (Game){0};
        return false;
    }
    attempt_free(&attempt);
    return true;
}

WordedEntry pack_level_item(const App *app, const PackLevel *level) {
    const char *title = _(text_string(&level->title));
    const char *note = _(text_string(&level->note));
    if (pack_level_is_faulty(level)) {
        const char *fault =
            level->soundness == LEVEL_DAMAGED ? _("cannot be read") : _("cannot be won");
        /* Line mode says no details. */
        return (WordedEntry){title, app->profile.on_display ? fault : note, note,
                             .style = STYLE_BAD};
    }
    if (credit_of(app, level) == 0 && was_won(app, level)) {
        return plain_item(title, _("won, no stars"), note);
    }
    return starred_item(title, credit_of(app, level), note);
}

bool pack_level_begin(App *app, PackLevel *chosen) {
    Level level;
    Phrase error = "";
    if (level_of_pack(&app->profile, chosen->path, &level, &error)) {
        return game_open_level(app, level);
    }
    pack_solve_level(chosen, app->profile.store.games);
    return app_fail(app, pack_level_is_faulty(chosen) ? text_string(&chosen->note) : error);
}

bool pack_solve_for_a_moment(const App *app, const Pack *pack, int32_t first) {
    const double end = clock_seconds() + 0.01;
    bool worked = false;
    for (int32_t i = 0; i < pack->count && (!worked || clock_seconds() < end); i++) {
        PackLevel *level = &pack->levels[(first + i) % pack->count];
        worked |= level->soundness == LEVEL_UNSOLVED;
        pack_solve_level(level, app->profile.store.games);
    }
    return worked;
}

/* The display can show later what has been solved meanwhile, but line mode says its list once. */
void pack_refresh_for_list(const App *app, Pack *pack) {
    enum { LISTED_IN_LINE_MODE = 40 };
    pack_refresh(pack, app->profile.store.games);
    for (int32_t i = 0; !app->profile.on_display && i < lesser(pack->count, LISTED_IN_LINE_MODE);
         i++) {
        pack_solve_level(&pack->levels[i], app->profile.store.games);
    }
}

static WordedEntry level_item(Entry entry) {
    return pack_level_item(entry.app, &open_pack(entry.menu)->levels[entry.number]);
}

static void begin_level(Entry entry) {
    pack_level_begin(entry.app, &open_pack(entry.menu)->levels[entry.number]);
}

static bool picture_entry(Entry entry, MenuPicture *picture) {
    return picture_path(entry.app, open_pack(entry.menu)->levels[entry.number].path, picture);
}

static void fill(OpenPage *menu) {
    static const EntryKind level_entry = {level_item, begin_level, .picture = picture_entry};
    App *app = menu->app;
    Pack *pack = open_pack(menu);
    pack_refresh_for_list(app, pack);
    menu_add_numbered(menu, &level_entry, pack->count);
    *menu->selected = next_level(app, pack);
}

/* From the selection on, since that is what the player sees. */
static bool prepare(OpenPage *menu) {
    return pack_solve_for_a_moment(menu->app, open_pack(menu), *menu->selected);
}

static void describe(OpenPage *menu, Story *story, MenuView *shown) {
    const Pack *pack = open_pack(menu);
    int32_t faulty = 0;
    for (int32_t i = 0; i < pack->count; i++) {
        faulty += pack_level_is_faulty(&pack->levels[i]);
    }
    story->title = pack_title(pack->folder);
    shown->gauges[shown->gauge_count++] = stars_in(menu->app, pack);
    if (pack->count == 0) {
        shown->intro = _("This folder has no levels.");
    } else if (faulty > 0) {
        shown->intro = phrase(
            plural("%d level cannot be played.", "%d levels cannot be played.", faulty), faulty);
    }
}

static const Page pack_page = {N_("Pack"), N_("Play them in any order."), .fill = fill,
                               .describe = describe, .prepare = prepare};

static WordedEntry link_item(Entry entry) {
    const Pack *pack = &known_packs(entry.app)->items[entry.number];
    return plain_item(
        pack_title(pack->folder), stars_in(entry.app, pack).value,
        phrase(plural("A pack of %d level.", "A pack of %d levels.", pack->count), pack->count));
}

static bool picture_link(Entry entry, MenuPicture *picture) {
    const Pack *pack = &known_packs(entry.app)->items[entry.number];
    return pack->count > 0 &&
           picture_path(entry.app, pack->levels[next_level(entry.app, pack)].path, picture);
}

void pack_add_links(OpenPage *menu) {
    App *app = menu->app;
    static const EntryKind link = {link_item, .page = &pack_page, .picture = picture_link};
    Strings folders = {0};
    pack_list_folders(&app->profile.store, &folders);
    for (int32_t i = 0; i < folders.count; i++) {
        if (strcmp(folders.items[i], pack_of_player(&app->profile.store).text) != 0) {
            menu_add(menu, &link, read_pack(app, folders.items[i]));
        }
    }
    strings_free(&folders);
}

bool pack_begin(App *app, const char *word) {
    if (level_argument_kind(&app->profile, word) != WORD_IS_FOLDER) {
        return game_open_named(app, word);
    }
    char *folder = realpath(word, NULL); /* whose last part is a name, also for "." */
    const int32_t index = read_pack(app, folder != NULL ? folder : word);
    free(folder);
    if (known_packs(app)->items[index].count == 0) {
        return app_fail(app, phrase(NO_LEVELS_ERROR, escaped(word)));
    }
    page_open(app, &pack_page, index);
    return true;
}

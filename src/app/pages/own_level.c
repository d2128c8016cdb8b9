#include "app/pages/own_level.h"

#include "app/editor/opening.h"
#include "app/pages/pack.h"
#include "app/pages/parts.h"
#include "base/memory.h"
#include "store/own_levels.h"

#include <string.h>

static const Page level_page;

typedef struct {
    PackLevel level; /* whose page is open */
    Strings packs;   /* the folders that it can move to */
    Strings deleted;
} Shown;

static void empty_shown(void *content) {
    Shown *shown = content;
    pack_level_free(&shown->level);
    strings_free(&shown->packs);
    strings_free(&shown->deleted);
}

static Shown *shown_in(App *app) {
    return app_memory(app, &level_page, sizeof(Shown), empty_shown);
}

static void show_level(App *app, const char *path) {
    const PackLevel fresh = pack_level_of(path, app->profile.store.games);
    pack_level_free(&shown_in(app)->level);
    shown_in(app)->level = fresh;
}

static const char *level_path(App *app) {
    return shown_in(app)->level.path;
}

static void play(Entry entry) {
    if (pack_level_begin(entry.app, &shown_in(entry.app)->level)) {
        app_close(entry.menu->screen); /* Enter may lead on to other levels */
    }
}

static void edit(Entry entry) {
    if (editor_can_open(entry.app)) {
        editor_open(entry.app, NULL, level_path(entry.app));
    }
}

static void take_title(Screen *screen, const char *typed) {
    App *app = screen->app;
    Phrase error = "";
    Path path;
    if (*typed == '\0') {
        return;
    }
    if (own_level_rename(&app->profile.store, level_path(app), escaped(typed), &path, &error)) {
        show_level(app, path.text);
        const char *title = text_string(&shown_in(app)->level.title);
        app_tell(app, strcmp(pack_name_for(title), pack_name_for(typed)) == 0
                          ? phrase(_("It is now called %s."), title)
                          : phrase(_("Its file is now %s, but cannot take that title."),
                                   escaped(path_last(path.text))));
    } else {
        app_fail(app, error);
    }
}

static void ask_for_title(Entry entry) {
    app_ask_to_amend(entry.app, _("Name"), text_string(&shown_in(entry.app)->level.title),
                     take_title);
}

/* From the page of the packs, which closes with that of the level. */
static void move_to(App *app, const char *folder) {
    Phrase error = "";
    if (!own_level_move(&app->profile.store, level_path(app), folder, &error)) {
        app_fail(app, error);
        return;
    }
    app_back(app);
    app_back(app);
    app_tell(app, phrase(_("It is now in the pack %s."), pack_title(folder)));
}

static const char *folder_of(Entry entry) {
    return shown_in(entry.app)->packs.items[entry.number];
}

static WordedEntry pack_item(Entry entry) {
    return plain_item(pack_title(folder_of(entry)), "", _("It keeps its stars, and its draft."));
}

static void move_to_pack(Entry entry) {
    move_to(entry.app, folder_of(entry));
}

/* A pack that has that name already is meant, however its folder is spelt. */
static void take_pack_name(Screen *screen, const char *typed) {
    App *app = screen->app;
    const Strings *packs = &shown_in(app)->packs;
    Phrase name = pack_name_for(typed);
    Path folder = path_of("%s/%s", app->profile.store.packs.text, name);
    for (int32_t i = 0; i < packs->count; i++) {
        if (strcmp(pack_name_for(path_last(packs->items[i])), name) == 0) {
            folder = path_of("%s", packs->items[i]);
        }
    }
    if (*name == '\0') {
        app_tell(app, _("The name of a pack needs a letter or a digit."));
    } else {
        move_to(app, folder.text);
    }
}

static void ask_for_pack_name(Entry entry) {
    app_ask(entry.app, _("Name of the pack"), take_pack_name);
}

static void fill_packs(OpenPage *menu) {
    static const EntryKind pack_entry = {pack_item, .choose = move_to_pack};
    static const EntryKind new_entry = {.label = N_("A new pack"),
                                        .detail =
                                            N_("A folder of levels, which you can send as it is."),
                                        .choose = ask_for_pack_name};
    const Store *store = &menu->app->profile.store;
    Strings *packs = &shown_in(menu->app)->packs;
    strings_free(packs);
    pack_list_own_folders(store, packs);
    if (!strings_have(packs, pack_of_player(store).text)) {
        strings_add(packs, pack_of_player(store).text);
    }
    for (int32_t i = 0; i < packs->count; i++) {
        if (strcmp(packs->items[i], path_directory(level_path(menu->app)).text) != 0) {
            menu_add(menu, &pack_entry, i);
        }
    }
    menu_add(menu, &new_entry, 0);
    *menu->selected = 0;
}

static bool picture(OpenPage *menu, MenuPicture *picture) {
    return picture_drawn_file(menu->app, level_path(menu->app), picture);
}

static const Page packs_page = {N_("Move it"), N_("To another pack of yours, or to a new one."),
                                .fill = fill_packs, .picture = picture};

static void delete_if_agreed(Screen *screen, const char *typed) {
    App *app = screen->app;
    Phrase error = "";
    if (!answer_is_yes(typed)) {
        return;
    }
    if (own_level_delete(&app->profile.store, level_path(app), &error)) {
        app_back(app);
        app_tell(app, _("It is deleted. To undo that, choose Deleted levels in the Workshop."));
    } else {
        app_fail(app, error);
    }
}

static void ask_to_delete(Entry entry) {
    app_ask(entry.app, _("Delete this level? (y/n)"), delete_if_agreed);
}

static void fill(OpenPage *menu) {
    static const EntryKind entries[] = {
        {.label = N_("Play it"), .detail = N_("As it was last saved."), .choose = play},
        {.label = N_("Edit it"),
         .detail = N_("The editor shows the answer, so this board would give no stars."),
         .choose = edit},
        {.label = N_("Rename it"),
         .detail = N_("Its title and its file's name change, and it keeps its stars."),
         .choose = ask_for_title},
        {.page = &packs_page},
        {.label = N_("Delete it"),
         .detail = N_("The Workshop can bring it back."),
         .choose = ask_to_delete}};
    show_level(menu->app, level_path(menu->app)); /* the editor may have changed it */
    for (int32_t i = 0; i < COUNT_OF(entries); i++) {
        menu_add(menu, &entries[i], 0);
    }
    if (!menu->was_filled) {
        *menu->selected = 0;
    }
}

static void describe(OpenPage *menu, Story *story, MenuView *shown) {
    const PackLevel *level = &shown_in(menu->app)->level;
    story->subtitle = _(text_string(&level->title));
    shown->intro =
        pack_level_is_faulty(level) ? text_string(&level->note) : escaped(path_last(level->path));
}

static bool prepare(OpenPage *menu) {
    PackLevel *level = &shown_in(menu->app)->level;
    const bool is_due = level->soundness == LEVEL_UNSOLVED;
    pack_solve_level(level, menu->app->profile.store.games);
    return is_due;
}

static const Page level_page = {N_("Workshop"), .fill = fill, .describe = describe,
                                .picture = picture, .prepare = prepare};

void own_level_open(App *app, const char *path) {
    show_level(app, path);
    page_open(app, &level_page, 0);
}

static const char *deleted_path(Entry entry) {
    return shown_in(entry.app)->deleted.items[entry.number];
}

static WordedEntry deleted_item(Entry entry) {
    PackLevel level = pack_level_of(deleted_path(entry), entry.app->profile.store.games);
    const WordedEntry item = plain_item(phrase("%s", text_string(&level.title)),
                                        pack_title(path_directory(level.path).text), "");
    pack_level_free(&level);
    return item;
}

static void restore(Entry entry) {
    App *app = entry.app;
    Phrase pack = pack_title(path_directory(deleted_path(entry)).text);
    Phrase error = "";
    if (own_level_restore(&app->profile.store, deleted_path(entry), &error)) {
        app_back(app);
        app_tell(app, phrase(_("It is now in the pack %s."), pack));
    } else {
        app_fail(app, error);
    }
}

static bool picture_deleted(Entry entry, MenuPicture *picture) {
    return picture_drawn_file(entry.app, deleted_path(entry), picture);
}

static int32_t list_deleted(App *app) {
    Strings *deleted = &shown_in(app)->deleted;
    strings_free(deleted);
    own_level_list_deleted(&app->profile.store, deleted);
    return deleted->count;
}

static void fill_deleted(OpenPage *menu) {
    static const EntryKind deleted_entry = {deleted_item, restore, .picture = picture_deleted};
    menu_add_numbered(menu, &deleted_entry, list_deleted(menu->app));
    *menu->selected = 0;
}

void own_level_add_deleted_link(OpenPage *menu) {
    static const Page page = {N_("Deleted levels"), N_("Choose one, and it goes back to its pack."),
                              .fill = fill_deleted};
    static const EntryKind link = {.page = &page};
    if (list_deleted(menu->app) > 0) {
        menu_add(menu, &link, 0);
    }
}

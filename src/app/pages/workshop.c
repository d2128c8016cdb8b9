#include "app/pages/workshop.h"

#include "app/editor/opening.h"
#include "app/pages/own_level.h"
#include "app/pages/pack.h"
#include "app/pages/parts.h"
#include "base/memory.h"
#include "model/level_file.h"
#include "store/level_draft.h"
#include "store/pack.h"

#include <string.h>

static const Page workshop_page;

/* What the one list of the player's levels is made of. An entry's number is an index into either.
 */
typedef struct {
    Pack saved;
    Strings drafts;  /* the paths of those that belong to no level of `saved` */
    Pack other;      /* of his packs, the one that was opened last */
    Strings folders; /* of all his packs */
    Strings changed; /* the file names of the saved levels that have a draft */
} OwnLevels;

static void empty_own_levels(void *content) {
    OwnLevels *own = content;
    pack_free(&own->saved);
    pack_free(&own->other);
    strings_free(&own->folders);
    strings_free(&own->drafts);
    strings_free(&own->changed);
}

static OwnLevels *own_levels(App *app) {
    return app_memory(app, &workshop_page, sizeof(OwnLevels), empty_own_levels);
}

/* The entry's number is that of the game. */
static const GameType *game_of(Entry entry) {
    return entry.app->profile.store.games.types[entry.number];
}

static WordedEntry new_item(Entry entry) {
    return plain_item(_(game_of(entry)->editable_boards[0]->draw_label), "",
                      _("It is solved and graded after every stroke."));
}

static void draw_new(Entry entry) {
    if (editor_can_open(entry.app)) {
        editor_open_new(entry.app, game_of(entry));
    }
}

static bool picture_new(Entry entry, MenuPicture *picture) {
    const BoardDrawing drawing = drawing_new(game_of(entry));
    return picture_design(design_of_drawing(&drawing), picture);
}

static const char *draft_path(Entry entry) {
    return own_levels(entry.app)->drafts.items[entry.number];
}

static WordedEntry draft_item(Entry entry) {
    Draft draft;
    Phrase error = "";
    if (!level_draft_read(draft_path(entry), entry.app->profile.store.games, &draft, &error)) {
        return (WordedEntry){escaped(path_last(draft_path(entry))), _("cannot be read"), error,
                             .style = STYLE_BAD};
    }
    const Text *title = &draft.design.words[WORDS_TITLE];
    const WordedEntry item =
        plain_item(phrase("%s", title->length > 0 ? title->bytes : _("Untitled")), _("draft"),
                   _("Go on with it where you left it."));
    draft_free(&draft);
    return item;
}

static void resume_draft(Entry entry) {
    if (editor_can_open(entry.app)) {
        editor_open_draft(entry.app, draft_path(entry));
    }
}

static bool picture_draft(Entry entry, MenuPicture *picture) {
    Draft draft;
    if (!level_draft_read(draft_path(entry), entry.app->profile.store.games, &draft, NULL)) {
        return false;
    }
    const bool pictured = picture_design(design_copy(&draft.design), picture);
    draft_free(&draft);
    return pictured;
}

/* Its own pack, or the other that is open. */
static Pack *pack_of(Entry entry) {
    OwnLevels *own = own_levels(entry.app);
    return entry.menu->page == &workshop_page ? &own->saved : &own->other;
}

static const char *saved_path(Entry entry) {
    return pack_of(entry)->levels[entry.number].path;
}

static WordedEntry saved_item(Entry entry) {
    WordedEntry item = pack_level_item(entry.app, &pack_of(entry)->levels[entry.number]);
    if (entry.menu->page == &workshop_page &&
        strings_have(&own_levels(entry.app)->changed, path_last(saved_path(entry)))) {
        item.value = phrase(_("%s, and a draft"), item.value);
    }
    return item;
}

static void open_saved(Entry entry) {
    own_level_open(entry.app, saved_path(entry));
}

static bool picture_saved(Entry entry, MenuPicture *picture) {
    return picture_drawn_file(entry.app, saved_path(entry), picture);
}

static const EntryKind saved_entry = {saved_item, open_saved, .picture = picture_saved};

static void fill_other_pack(OpenPage *menu) {
    OwnLevels *own = own_levels(menu->app);
    if (!menu->was_filled) {
        pack_free(&own->other);
        own->other = (Pack){.folder = copy_string(own->folders.items[menu->number])};
    }
    pack_refresh_for_list(menu->app, &own->other);
    menu_add_numbered(menu, &saved_entry, own->other.count);
}

static void describe_other_pack(OpenPage *menu, Story *story, MenuView *shown) {
    story->subtitle = pack_title(own_levels(menu->app)->other.folder);
    shown->intro = shown->count == 0 ? _("This folder has no levels.") : shown->intro;
}

static const Page other_pack_page = {N_("Workshop"),
                                     N_("Choose a level, to edit, rename, move or delete it."),
                                     .fill = fill_other_pack, .describe = describe_other_pack};

static WordedEntry other_pack_item(Entry entry) {
    return plain_item(pack_title(own_levels(entry.app)->folders.items[entry.number]), _("pack"),
                      _(other_pack_page.intro));
}

static bool holds_board_like(const char *file, GameList games, const LevelDesign *drafted) {
    LevelDesign saved;
    LevelFileForm form = FORM_RECORD;
    if (!path_is_file(file) || !level_file_design(file, games, NULL, &saved, &form, NULL)) {
        return false;
    }
    const bool alike = saved.drawing.editable == drafted->drawing.editable;
    design_free(&saved);
    return alike;
}

/* The listed level with which the editor brings that draft back. With NULL, it needs a row of its
 * own. */
static Phrase saved_level_of_draft(const Store *store, const char *path) {
    Draft draft;
    if (!level_draft_read(path, store->games, &draft, NULL)) {
        return NULL;
    }
    Phrase file = phrase("%s", text_string(&draft.origin.path));
    const Path listed = path_of("%s/%s", pack_of_player(store).text, path_last(file));
    const bool comes_back = strcmp(path_absolute(listed.text).text, file) == 0 &&
                            holds_board_like(file, store->games, &draft.design) &&
                            pack_admits(file);
    draft_free(&draft);
    return comes_back ? phrase("%s", path_last(file)) : NULL;
}

static void list_own_levels(App *app, OwnLevels *own) {
    const Store *store = &app->profile.store;
    Strings paths = {0};
    if (own->saved.folder == NULL) {
        own->saved.folder = copy_string(pack_of_player(store).text);
    }
    pack_refresh_for_list(app, &own->saved);
    strings_free(&own->drafts);
    strings_free(&own->changed);
    level_draft_list(store, &paths);
    for (int32_t i = 0; i < paths.count; i++) {
        Phrase level = saved_level_of_draft(store, paths.items[i]);
        strings_add(level != NULL ? &own->changed : &own->drafts,
                    level != NULL ? level : paths.items[i]);
    }
    strings_free(&paths);
}

static void fill(OpenPage *menu) {
    static const EntryKind new_entry = {new_item, draw_new, .picture = picture_new};
    static const EntryKind draft_entry = {draft_item, resume_draft, .picture = picture_draft};
    static const EntryKind other_pack_link = {other_pack_item, .page = &other_pack_page};
    App *app = menu->app;
    const GameList games = app->profile.store.games;
    OwnLevels *own = own_levels(app);
    for (int32_t i = games.count - 1; i >= 0; i--) {
        if (games.types[i]->editable_count > 0) {
            menu_add(menu, &new_entry, i);
        }
    }
    list_own_levels(app, own);
    menu_add_heading(menu, _("Your levels"));
    menu_add_numbered(menu, &draft_entry, own->drafts.count);
    menu_add_numbered(menu, &saved_entry, own->saved.count);
    strings_free(&own->folders);
    pack_list_own_folders(&app->profile.store, &own->folders);
    for (int32_t i = 0; i < own->folders.count; i++) {
        if (strcmp(own->folders.items[i], own->saved.folder) != 0) {
            menu_add(menu, &other_pack_link, i);
        }
    }
    own_level_add_deleted_link(menu);
    menu_add_heading(menu, NULL); /* if nothing has come after it */
}

static bool prepare(OpenPage *menu) {
    return pack_solve_for_a_moment(menu->app, &own_levels(menu->app)->saved, 0);
}

static const Page workshop_page = {N_("Workshop"),
                                   N_("Draw a level of your own, and send it to a friend."),
                                   .fill = fill, .prepare = prepare};

static bool picture_link(Entry entry, MenuPicture *picture) {
    entry.number = entry.app->profile.store.games.count - 1;
    return game_of(entry)->editable_count > 0 && picture_new(entry, picture);
}

const EntryKind workshop_link = {.page = &workshop_page, .picture = picture_link};

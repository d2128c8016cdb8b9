#include "app/pages/workshop.h"

#include "app/editor/opening.h"
#include "app/pages/pack.h"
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
    Strings changed; /* the file names of the saved levels that have a draft */
} OwnLevels;

static void empty_own_levels(void *content) {
    OwnLevels *own = content;
    pack_free(&own->saved);
    strings_free(&own->drafts);
    strings_free(&own->changed);
}

static OwnLevels *own_levels(App *app) {
    return app_memory(app, &workshop_page, sizeof(OwnLevels), empty_own_levels);
}

static bool picture_design(LevelDesign design, MenuPicture *picture) {
    const bool legal = !design.drawing.editable->board_fault(&design.drawing).is_illegal;
    Attempt attempt = {0};
    if (legal) {
        design_set_up(&design, &picture->game, &attempt);
    }
    attempt_free(&attempt);
    design_free(&design);
    return legal;
}

/* The entry's number is that of the game. */
static const GameType *game_of(Entry entry) {
    return entry.app->profile.store.games.types[entry.number];
}

static WordedEntry new_item(Entry entry) {
    return plain_item(_(game_of(entry)->editable_boards[0]->draw_label), "",
                      _("It is solved and graded after every stroke."));
}

static bool can_edit(App *app) {
    return app->profile.on_display || app_fail(app, EDITOR_NEEDS_A_TERMINAL);
}

static void draw_new(Entry entry) {
    if (can_edit(entry.app)) {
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
    if (can_edit(entry.app)) {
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

static PackLevel *saved_level(App *app, int32_t index) {
    return &own_levels(app)->saved.levels[index];
}

static bool picture_saved(App *app, int32_t index, MenuPicture *picture) {
    LevelDesign design;
    LevelFileForm form = FORM_RECORD;
    return level_file_design(saved_level(app, index)->path, app->profile.store.games, NULL, &design,
                             &form, NULL) &&
           picture_design(design, picture);
}

static WordedEntry saved_item(Entry entry) {
    const PackLevel *level = saved_level(entry.app, entry.number);
    WordedEntry item = pack_level_item(entry.app, level);
    if (strings_have(&own_levels(entry.app)->changed, path_last(level->path))) {
        item.value = phrase(_("%s, and a draft"), item.value);
    }
    return item;
}

static void play_saved(Entry entry) {
    if (pack_level_begin(entry.app, saved_level(entry.app, entry.number))) {
        app_close(entry.menu->screen); /* Enter may lead on to other levels */
    }
}

static void edit_saved(Entry entry) {
    if (can_edit(entry.app)) {
        editor_open(entry.app, NULL, saved_level(entry.app, entry.number)->path);
    }
}

static void fill_level(OpenPage *menu) {
    static const EntryKind play_entry = {
        .label = N_("Play it"), .detail = N_("As it was last saved."), .choose = play_saved};
    static const EntryKind edit_entry = {
        .label = N_("Edit it"),
        .detail = N_("The editor shows the answer, so this board would give no stars."),
        .choose = edit_saved};
    menu_add(menu, &play_entry, menu->number);
    menu_add(menu, &edit_entry, menu->number);
}

static void describe_level(OpenPage *menu, Story *story, MenuView *shown) {
    const PackLevel *level = saved_level(menu->app, menu->number);
    story->subtitle = _(text_string(&level->title));
    shown->intro =
        pack_level_is_faulty(level) ? text_string(&level->note) : escaped(path_last(level->path));
}

static bool picture_level_page(OpenPage *menu, MenuPicture *picture) {
    return picture_saved(menu->app, menu->number, picture);
}

static const Page level_page = {N_("Workshop"), .fill = fill_level, .describe = describe_level,
                                .picture = picture_level_page};

static bool picture_saved_entry(Entry entry, MenuPicture *picture) {
    return picture_saved(entry.app, entry.number, picture);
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
    static const EntryKind saved_entry = {saved_item, .page = &level_page,
                                          .picture = picture_saved_entry};
    App *app = menu->app;
    const GameList games = app->profile.store.games;
    OwnLevels *own = own_levels(app);
    for (int32_t i = games.count - 1; i >= 0; i--) {
        if (games.types[i]->editable_count > 0) {
            menu_add(menu, &new_entry, i);
        }
    }
    list_own_levels(app, own);
    menu_add_heading(menu, own->drafts.count + own->saved.count > 0 ? _("Your levels") : NULL);
    menu_add_numbered(menu, &draft_entry, own->drafts.count);
    menu_add_numbered(menu, &saved_entry, own->saved.count);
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

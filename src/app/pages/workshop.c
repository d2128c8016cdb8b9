#include "app/pages/workshop.h"

#include "app/editor/opening.h"
#include "store/level_draft.h"
#include "store/pack.h"
#include "table/level_file.h"

static const Page workshop_page;

static void empty_paths(void *paths) {
    strings_free(paths);
}

/* The drafts, and then the player's levels. An entry's number is an index. */
static Strings *listed_paths(App *app) {
    return app_pocket(app, &workshop_page, sizeof(Strings), empty_paths);
}

static bool picture_design(Design design, Picture *picture) {
    const bool legal = !design.layout.craft->lack(&design.layout).is_illegal;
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

static Item new_item(Entry entry) {
    return plain_item(_(game_of(entry)->crafts[0]->draw_label), "",
                      _("It is solved and graded after every stroke."));
}

static void draw_new(Entry entry) {
    editor_open_new(entry.app, game_of(entry));
}

static bool picture_new(Entry entry, Picture *picture) {
    const Layout layout = layout_new(game_of(entry));
    return picture_design(design_of_layout(&layout), picture);
}

static const char *path_of_entry(Entry entry) {
    return listed_paths(entry.app)->items[entry.number];
}

static bool read_draft(Entry entry, Design *design, Phrase *error) {
    Draft draft;
    const bool read =
        level_draft_read(path_of_entry(entry), entry.app->profile.store.games, &draft, error);
    if (read) {
        *design = design_copy(&draft.design);
        draft_free(&draft);
    }
    return read;
}

static bool read_level(Entry entry, Design *design, Phrase *error) {
    Form form = FORM_RECORD;
    return level_file_design(path_of_entry(entry), entry.app->profile.store.games, NULL, design,
                             &form, error);
}

static Item design_item(Entry entry, bool (*read)(Entry entry, Design *design, Phrase *error),
                        Phrase untitled, Phrase detail) {
    Design design;
    Phrase error = "";
    if (!read(entry, &design, &error)) {
        return (Item){escaped(path_last(path_of_entry(entry))), _("cannot be read"), error,
                      .style = STYLE_BAD};
    }
    const Layout *layout = &design.layout;
    const Text *title = &design.words[WORDS_TITLE];
    const Item item = plain_item(
        phrase("%s", title->length > 0 ? title->bytes : untitled),
        phrase(_("%s, %d×%d"), _(layout->type->title), layout->columns, layout->rows), detail);
    design_free(&design);
    return item;
}

static Item draft_item(Entry entry) {
    return design_item(entry, read_draft, _("Untitled"), _("Go on with it where you left it."));
}

static void resume_draft(Entry entry) {
    editor_open_draft(entry.app, path_of_entry(entry));
}

static bool picture_draft(Entry entry, Picture *picture) {
    Design design;
    return read_draft(entry, &design, NULL) && picture_design(design, picture);
}

static Item level_item(Entry entry) {
    return design_item(entry, read_level, store_name(path_of_entry(entry)),
                       phrase(_("Change %s."), escaped(path_last(path_of_entry(entry)))));
}

static void edit_level(Entry entry) {
    editor_open(entry.app, NULL, path_of_entry(entry));
}

static bool picture_own_level(Entry entry, Picture *picture) {
    Design design;
    return read_level(entry, &design, NULL) && picture_design(design, picture);
}

static void add_group(App *app, const char *heading, const EntryKind *kind, int32_t first) {
    for (int32_t i = first; i < listed_paths(app)->count; i++) {
        app_add_heading(app, i == first ? heading : NULL);
        app_add_entry(app, kind, i);
    }
}

static void fill(Visit visit) {
    static const EntryKind new_entry = {new_item, draw_new, .picture = picture_new};
    static const EntryKind draft_entry = {draft_item, resume_draft, .picture = picture_draft};
    static const EntryKind level_entry = {level_item, edit_level, .picture = picture_own_level};
    App *app = visit.app;
    const Store *store = &app->profile.store;
    Strings *paths = listed_paths(app);
    for (int32_t i = store->games.count - 1; i >= 0; i--) {
        if (store->games.types[i]->craft_count > 0) {
            app_add_entry(app, &new_entry, i);
        }
    }
    strings_free(paths);
    level_draft_list(store, paths);
    add_group(app, _("Drafts"), &draft_entry, 0);
    const int32_t drafts = paths->count;
    pack_list_files(pack_of_player(store).text, paths);
    add_group(app, _("Your levels"), &level_entry, drafts);
}

static const Page workshop_page = {
    N_("Workshop"), N_("Draw a level of your own, and send it to a friend."), .fill = fill};

static void open_workshop(Entry entry) {
    if (entry.app->profile.on_screen) {
        app_open(entry.app, &workshop_page, 0);
    } else {
        app_fail(entry.app, EDITOR_NEEDS_A_SCREEN);
    }
}

const EntryKind workshop_link = {.page = &workshop_page, .choose = open_workshop};

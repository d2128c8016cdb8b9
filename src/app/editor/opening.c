#include "app/editor/opening.h"

#include "app/editor/commands.h"
#include "app/editor/keys.h"
#include "app/editor/saving.h"
#include "app/editor/showing.h"
#include "base/digest.h"
#include "levels/custom.h"
#include "table/code.h"
#include "table/level_file.h"

#include <string.h>
#include <unistd.h>

static void open_typed(Visit visit, const char *typed) {
    editor_open(visit.app, NULL, path_typed(typed).text);
}

static const Easel easel = {{edit_bindings, EDITS},
                            N_("Open a code, name or file"),
                            showing_describe,
                            commands_act,
                            commands_touch,
                            commands_pick,
                            open_typed};

static const Page editor_page = {N_("Editor"), .prepare = commands_prepare, .easel = &easel};

/* There is one editor, so it stands on the stack once. */
static void begin(App *app, Design design, Origin origin) {
    for (int32_t depth = app->menu.depth - 1; depth > 0; depth--) {
        if (app->menu.stack[depth].page == &editor_page) {
            menu_pop_to(&app->menu, depth);
        }
    }
    editor_begin(app, design, origin);
    app_open(app, &editor_page, 0);
}

/* It is written under the editor's own name, so that two copies never write to one draft. */
static void adopt(Editor *editor, const char *path) {
    editor_keep_draft(editor);
    if (editor->draft_failure == 0) {
        unlink(path);
    }
}

static void resume_draft_of_origin(App *app) {
    Editor *editor = editor_of(app);
    Strings paths = {0};
    bool found = false;
    level_draft_list(&app->profile.store, &paths);
    for (int32_t i = 0; i < paths.count && !found; i++) {
        Design design;
        Origin origin;
        if (!level_draft_read(paths.items[i], app->profile.store.games, &design, &origin, NULL)) {
            continue;
        }
        found = strcmp(text_string(&origin.key), text_string(&editor->origin.key)) == 0 &&
                design.layout.craft == editor_layout(editor)->craft;
        if (found) {
            text_set(&app->notice,
                     strcmp(text_string(&origin.digest), text_string(&editor->origin.digest)) == 0
                         ? _("Your unsaved draft is back. To discard it, go to save or send.")
                         : _("Your unsaved draft is back, but its file has changed since."));
            editor_resume(editor, design, origin);
            adopt(editor, paths.items[i]);
        } else {
            design_free(&design);
            origin_free(&origin);
        }
    }
    strings_free(&paths);
}

static Origin origin_of_board(const Design *design) {
    Origin origin = {0};
    text_set(&origin.key, digest_name(code_of(&design->layout)));
    return origin;
}

/* Without a game, it is of the last one that has a craft. */
static Design new_design(GameList games, const GameType *type) {
    for (int32_t i = games.count - 1; type == NULL; i--) {
        type = games.types[i]->craft_count > 0 ? games.types[i] : NULL;
    }
    const Layout layout = layout_new(type);
    return design_of_layout(&layout);
}

void editor_open_new(App *app, const GameType *type) {
    const Design design = new_design(app->profile.store.games, type);
    begin(app, design, origin_of_board(&design));
}

static bool design_of_name(Profile *profile, const char *name, Design *design, Phrase *error) {
    Game game = {0};
    Attempt attempt = {0};
    const bool found =
        level_load(profile, name, &game, &attempt, error) && level_has_craft(&game, name, error);
    if (found) {
        *design = design_of_level(&game, &attempt);
    }
    game_free(&game);
    attempt_free(&attempt);
    return found;
}

static bool design_of_code(GameList games, const char *code, Design *design, Phrase *error) {
    Layout layout;
    if (!code_parse(games, code, &layout, error)) {
        return false;
    }
    *design = design_of_layout(&layout);
    return true;
}

/* A file that does not exist yet begins as a new board. A pipe is no place to save to. */
static bool open_file(GameList games, const GameType *type, const char *path, Design *design,
                      Origin *origin, Phrase *error) {
    const bool exists = strcmp(path, "-") == 0 || path_exists(path);
    Form form = FORM_RECORD;
    if (!exists) {
        *design = new_design(games, type);
    } else if (!level_file_design(path, games, type, design, &form, error)) {
        return false;
    }
    *origin = !exists || path_is_file(path) ? origin_of_file(path, form) : origin_of_board(design);
    return true;
}

static bool find_design(Profile *profile, const GameType *type, const char *word, Design *design,
                        Origin *origin, Phrase *error) {
    const GameList games = profile->store.games;
    bool found = true;
    if (word == NULL) {
        *design = new_design(games, type);
    } else if (level_word(profile, word) == WORD_IS_FILE) {
        return open_file(games, type, word, design, origin, error);
    } else if (level_word(profile, word) == WORD_IS_CODE) {
        found = design_of_code(games, code_within(word), design, error);
    } else {
        found = design_of_name(profile, word, design, error);
    }
    if (found) {
        *origin = origin_of_board(design);
    }
    return found;
}

bool editor_open(App *app, const GameType *type, const char *word) {
    Design design;
    Origin origin;
    Phrase error = "";
    if (!find_design(&app->profile, type, word, &design, &origin, &error)) {
        return app_fail(app, error);
    }
    if (type != NULL && design.layout.type != type) {
        error = phrase(_("%s: this is a level of %s; expected one of %s"), escaped(word),
                       design.layout.type->name, type->name);
        design_free(&design);
        origin_free(&origin);
        return app_fail(app, error);
    }
    begin(app, design, origin);
    resume_draft_of_origin(app);
    return true;
}

bool editor_open_draft(App *app, const char *path) {
    Design design;
    Origin origin;
    Phrase error = "";
    if (!level_draft_read(path, app->profile.store.games, &design, &origin, &error)) {
        return app_fail(app, error);
    }
    begin(app, design, origin);
    design_free(&editor_of(app)->saved);
    editor_of(app)->saved = (Design){0};
    adopt(editor_of(app), path);
    return true;
}

static bool requires_craft(App *app) {
    const bool has_craft = app->play.round.game.setup.type->craft_count > 0;
    if (!has_craft) {
        text_set(&app->notice, _("Only a Chase board or a maze can be edited and sent."));
    }
    return has_craft;
}

static Design design_of_round(App *app) {
    Round *round = &app->play.round;
    const int32_t ply = round->game.ply;
    game_seek(&round->game, round->attempt.start_ply);
    const Design design = design_of_level(&round->game, &round->attempt);
    game_seek(&round->game, ply);
    return design;
}

static void open_copy(App *app) {
    const Design design = design_of_round(app);
    round_note_help(&app->play.round, HELP_ANSWER);
    begin(app, design, origin_of_board(&design));
    resume_draft_of_origin(app);
}

static void copy_if_agreed(Visit visit, const char *typed) {
    if (answer_is_yes(typed)) {
        open_copy(visit.app);
    }
}

/* The editor shows the answer, so it counts as the analysis does, and is refused where that is. */
void editor_copy_round(App *app) {
    const Round *round = &app->play.round;
    const char *refusal = round_refusal(round, ACTION_ANALYSIS);
    if (!requires_craft(app)) {
        return;
    }
    if (!app->profile.on_screen) {
        app_fail(app, EDITOR_NEEDS_A_SCREEN);
    } else if (refusal != NULL) {
        text_set(&app->notice, refusal);
    } else if (round_has_stakes(round) && !round->credited && !round->answer_known &&
               level_stars(round->profile, &round->level) != CREDIT_FULL) {
        text_set(&app->notice,
                 _("The editor shows the answer, so this board would give no stars."));
        app_ask(app, _("Edit a copy? (y/n)"), copy_if_agreed);
    } else {
        open_copy(app);
    }
}

void editor_send_round(App *app) {
    if (requires_craft(app)) {
        Design design = design_of_round(app);
        app_send_code(app, &design.layout);
        design_free(&design);
    }
}

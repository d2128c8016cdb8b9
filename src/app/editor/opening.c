#include "app/editor/opening.h"

#include "app/editor/commands.h"
#include "app/editor/keys.h"
#include "app/editor/saving.h"
#include "app/editor/showing.h"
#include "app/play/input.h"
#include "base/digest.h"
#include "levels/answer.h"
#include "levels/sources/custom.h"
#include "model/code.h"
#include "model/code_search.h"
#include "model/level_file.h"

#include <errno.h>
#include <string.h>

static bool open_typed(Screen *screen, const char *typed, Action named) {
    if (named == ACTION_NONE) {
        editor_open(screen->app, NULL, path_typed(typed).text);
    }
    return named == ACTION_NONE;
}

static void note_level_shown(Profile *profile, const Level *level) {
    Round round;
    if (round_open(&round, profile, level, 0, NULL)) {
        if (level->kind->has_fixed_board) {
            answer_give_away(&round);
        }
        round_free(&round);
    }
}

static void note_board_shown(App *app, const LevelDesign *design) {
    if (design->drawing.editable->board_fault(&design->drawing).words == NULL) {
        Game game;
        Attempt attempt;
        design_set_up(design, &game, &attempt);
        if (answer_note_board_shown(&app->profile, &game) && app->notice.length == 0) {
            app_tell(app, _("The editor shows the answer, so this board now gives no stars."));
        }
        game_free(&game);
        attempt_free(&attempt);
    }
}

/* The answer is given away with the first frame, and so not by a command that finds no terminal. */
static void enter(Screen *screen) {
    Editor *editor = screen->state;
    if (editor->gives_answer_away && editor->level.kind != NULL) {
        note_level_shown(&screen->app->profile, &editor->level);
    } else if (editor->gives_answer_away) {
        note_board_shown(screen->app, &editor->saved);
    }
    editor->gives_answer_away = false;
}

static bool uses(const Screen *screen, const View *view, Action action) {
    (void)screen, (void)view;
    return action_is_own(action) || action == ACTION_LEFT || action == ACTION_ZOOM_IN ||
           action == ACTION_LEAVE;
}

static void close_editor(Screen *screen) {
    editor_end(screen->state);
}

static const ScreenType editor_screen = {
    .describe = showing_describe,
    .act = commands_act,
    .submit = open_typed,
    .click = commands_click,
    .keys = {edit_bindings, EDITS},
    .uses = uses,
    .enter = enter,
    .close = close_editor,
    .prepare = commands_prepare,
};

/* What is opened from within the editor takes its place, and may then take up its draft. */
static Editor *begin(App *app, LevelDesign design, DraftOrigin origin) {
    if (app->top->type == &editor_screen) {
        app_back(app);
    }
    Editor *editor = app_push(app, &editor_screen, sizeof(Editor))->state;
    editor_begin(editor, app, design, origin);
    return editor;
}

/* Locked first, since its editor could change it until then. Leaves nothing to free if it fails. */
static bool take_up(const Store *store, const char *path, Draft *draft, DraftFile *file,
                    Phrase *error) {
    if (!level_draft_claim(file, path)) {
        return errno == EWOULDBLOCK
                   ? fail(error, "another parity is editing this draft")
                   : fail(error, "%s: cannot open it: %s", escaped(path), strerror(errno));
    }
    const bool read = level_draft_read(path, store->games, draft, error);
    if (!read) {
        level_draft_release(file);
    }
    return read;
}

static bool is_draft_of(const Editor *editor, const char *path) {
    Draft draft;
    if (!level_draft_read(path, editor->store->games, &draft, NULL)) {
        return false;
    }
    const bool alike =
        strcmp(text_string(&draft.origin.key), text_string(&editor->origin.key)) == 0 &&
        draft.design.drawing.editable == editor_drawing(editor)->editable;
    draft_free(&draft);
    return alike;
}

static void resume_draft_of_origin(Editor *editor) {
    Strings paths = {0};
    Draft draft = {0};
    DraftFile file = {0};
    bool found = false;
    level_draft_list(editor->store, &paths);
    for (int32_t i = 0; i < paths.count && !found; i++) {
        found = is_draft_of(editor, paths.items[i]) &&
                take_up(editor->store, paths.items[i], &draft, &file, NULL);
    }
    strings_free(&paths);
    if (found) {
        app_tell(editor->app,
                 strcmp(text_string(&draft.origin.digest), text_string(&editor->origin.digest)) == 0
                     ? _("Your unsaved draft is back. To discard it, go to save or send.")
                     : _("Your unsaved draft is back, but its file has changed since."));
        editor_resume(editor, draft, file);
    }
}

static DraftOrigin origin_of_board(const LevelDesign *design) {
    DraftOrigin origin = {0};
    text_set(&origin.key, digest_name(code_of(&design->drawing)));
    return origin;
}

/* Without a game, it is of the last one that has an editable board. */
static LevelDesign new_design(GameList games, const GameType *type) {
    for (int32_t i = games.count - 1; type == NULL; i--) {
        type = games.types[i]->editable_count > 0 ? games.types[i] : NULL;
    }
    const BoardDrawing drawing = drawing_new(type);
    return design_of_drawing(&drawing);
}

bool editor_can_open(App *app) {
    return app->profile.on_display || app_fail(app, EDITOR_NEEDS_A_TERMINAL);
}

void editor_open_new(App *app, const GameType *type) {
    const LevelDesign design = new_design(app->profile.store.games, type);
    begin(app, design, origin_of_board(&design));
}

/* A file that does not exist yet begins as a new board. A pipe is no place to save to. */
static bool open_file(GameList games, const GameType *type, const char *path, LevelDesign *design,
                      DraftOrigin *origin, Phrase *error) {
    const bool exists = strcmp(path, "-") == 0 || path_exists(path);
    LevelFileForm form = FORM_RECORD;
    if (!exists) {
        *design = new_design(games, type);
    } else if (!level_file_design(path, games, type, design, &form, error)) {
        return false;
    }
    *origin = !exists || path_is_file(path) ? origin_of_file(path, form) : origin_of_board(design);
    return true;
}

/* Of a code, or with NULL of a new board. */
static bool open_board(GameList games, const GameType *type, const char *word, LevelDesign *design,
                       DraftOrigin *origin, Phrase *error) {
    if (word == NULL) {
        *design = new_design(games, type);
    } else if (!code_parse_design(games, code_within(word), design, error)) {
        return false;
    }
    *origin = origin_of_board(design);
    return true;
}

static Editor *begin_copy(App *app, LevelDesign design) {
    Editor *editor = begin(app, design, origin_of_board(&design));
    editor->gives_answer_away = true;
    resume_draft_of_origin(editor);
    return editor;
}

/* The editor shows the answer, so the player is asked first if that would cost him stars. */
static bool would_cost_stars(const Round *round) {
    return round_has_stakes(round) && !round->credited && !round->answer_known &&
           level_stars(round->profile, &round->level) != ALL_THREE_STARS;
}

/* The one that was last asked for by its name. */
static Level *named_level(App *app) {
    return app_memory(app, &editor_screen, sizeof(Level), NULL);
}

static void open_named_level(App *app) {
    Round round;
    Phrase error = "";
    if (!round_open(&round, &app->profile, named_level(app), 0, &error)) {
        app_fail(app, error);
        return;
    }
    begin_copy(app, round_design(&round))->level = round.level;
    round_free(&round);
}

static void open_named_if_agreed(Screen *screen, const char *typed) {
    if (answer_is_yes(typed)) {
        open_named_level(screen->app);
    }
}

static bool open_name(App *app, const GameType *type, const char *name) {
    Round round;
    Phrase error = "";
    if (!level_find(&app->profile, name, named_level(app), &error) ||
        !round_open(&round, &app->profile, named_level(app), 0, &error)) {
        return app_fail(app, error);
    }
    const bool fits = level_is_editable(&round.game, name, &error) &&
                      level_is_of_game(round.game.setup.type, type, name, &error);
    if (fits && would_cost_stars(&round)) {
        app_tell(app, phrase(_("The editor shows the answer, so %s would give no stars."),
                             quoted(round.level.name)));
        app_ask(app, _("Edit a copy? (y/n)"), open_named_if_agreed);
    } else if (fits) {
        open_named_level(app);
    }
    round_free(&round);
    return fits || app_fail(app, error);
}

bool editor_open(App *app, const GameType *type, const char *word) {
    const LevelArgumentKind meant =
        word != NULL ? level_argument_kind(&app->profile, word) : WORD_IS_CODE;
    if (meant == WORD_IS_NAME) {
        return open_name(app, type, word);
    }
    if (meant == WORD_IS_FOLDER) {
        return app_fail(app, phrase(_("%s: this is a folder; expected one level"), escaped(word)));
    }
    LevelDesign design;
    DraftOrigin origin;
    Phrase error = "";
    if (!(meant == WORD_IS_FILE ? open_file : open_board)(app->profile.store.games, type, word,
                                                          &design, &origin, &error)) {
        return app_fail(app, error);
    }
    if (!level_is_of_game(design.drawing.type, type, word, &error)) {
        design_free(&design);
        origin_free(&origin);
        return app_fail(app, error);
    }
    const bool is_new = word == NULL || (origin.path.length > 0 && !path_exists(word));
    Editor *editor = begin(app, design, origin);
    editor->gives_answer_away = !is_new;
    resume_draft_of_origin(editor);
    return true;
}

bool editor_open_draft(App *app, const char *path) {
    const Store *store = &app->profile.store;
    Draft draft = {0};
    DraftFile file = {0};
    Phrase error = "";
    if (!take_up(store, path, &draft, &file, &error)) {
        return app_fail(app, error);
    }
    Editor *editor = begin(app, design_copy(&draft.design), (DraftOrigin){0});
    const char *own_file = text_string(&draft.origin.path);
    LevelFileForm form = FORM_RECORD;
    design_free(&editor->saved);
    if (!path_is_file(own_file) ||
        !level_file_design(own_file, store->games, NULL, &editor->saved, &form, NULL)) {
        editor->saved = (LevelDesign){0};
    }
    editor_resume(editor, draft, file);
    return true;
}

static void open_copy(Play *play) {
    const LevelDesign design = round_design(play->round);
    round_note_help(play->round, HELP_ANSWER);
    play_run(play, false);
    begin_copy(play->app, design);
}

static void copy_if_agreed(Screen *screen, const char *typed) {
    if (answer_is_yes(typed)) {
        open_copy(screen->state);
    }
}

/* The editor shows the answer, so it counts as the analysis does, and is refused where that is. */
void editor_copy_round(Play *play) {
    App *app = play->app;
    const char *refusal = round_refusal(play->round, ACTION_ANALYSIS);
    if (!play_can_be_edited(play)) {
        return;
    }
    if (!app->profile.on_display) {
        app_fail(app, EDITOR_NEEDS_A_TERMINAL);
    } else if (refusal != NULL) {
        app_tell(app, refusal);
    } else if (would_cost_stars(play->round)) {
        app_tell(app, _("The editor shows the answer, so this board would give no stars."));
        app_ask(app, _("Edit a copy? (y/n)"), copy_if_agreed);
    } else {
        open_copy(play);
    }
}

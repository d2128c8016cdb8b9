#include "app/editor/saving.h"

#include "base/whole_file.h"
#include "model/level_amend.h"
#include "model/level_file.h"
#include "store/pack.h"

#include <errno.h>
#include <fnmatch.h>
#include <string.h>

static bool is_own_file(const Editor *editor, const char *path) {
    return strcmp(path_absolute(path).text, text_string(&editor->origin.path)) == 0;
}

/* The file that the level came from, with what has changed; or NULL, as for level_amended. */
static Phrase amended_origin(const Editor *editor) {
    const char *path = text_string(&editor->origin.path);
    Text old = {0};
    const bool read = path_is_file(path) && level_file_text(path, &old, NULL);
    Phrase content = text_to_phrase(&old);
    return read ? level_amended(content, editor->store->games, editor_design(editor)) : NULL;
}

void saving_send(Editor *editor) {
    if (!editor_requires_legal(editor)) {
        return;
    }
    app_send_code(editor->app, editor_design(editor));
    if (editor_cannot_be_won(editor)) {
        text_add(&editor->app->notice, " %s",
                 _("It opens only in the editor, since it cannot be won."));
    }
}

static Phrase tell_saved(Editor *editor, const char *path) {
    const Path own_pack = pack_of_player(&editor->app->profile.store);
    Phrase name = escaped(path_last(path));
    if (editor_cannot_be_won(editor)) {
        return phrase(_("Saved as %s, but nobody can play it until it can be won."), name);
    }
    if (strcmp(path_directory(path).text, own_pack.text) != 0) {
        return phrase(_("Saved as %s."), name);
    }
    return pack_admits(path)
               ? phrase(_("Saved as %s, among your levels in the Workshop."), name)
               : phrase(_("Saved as %s, but a pack leaves out a file of such a name."), name);
}

/* Sets errno. */
static bool write_target(Editor *editor, Overwrite overwrite) {
    const LevelDesign *design = editor_design(editor);
    const char *path = editor->target.text;
    const LevelFileForm form = is_own_file(editor, path) ? editor->origin.form : FORM_RECORD;
    Phrase amended = form == editor->origin.form ? amended_origin(editor) : NULL;
    Text file = {0};
    text_set(&file, amended != NULL ? amended : design_as_file(design, form));
    const bool written = write_file(path, &file, overwrite);
    text_free(&file);
    if (written) {
        origin_free(&editor->origin);
        editor->origin = origin_of_file(path, form);
        design_free(&editor->saved);
        editor->saved = design_copy(design);
        editor_keep_draft(editor);
        app_back(editor->app);
        app_tell(editor->app, tell_saved(editor, path));
    }
    return written;
}

static void tell_failure(Editor *editor, int failure) {
    app_tell(editor->app,
             phrase(_("Not saved as %s: %s."), escaped(editor->target.text), strerror(failure)));
}

static void replace_if_agreed(Screen *details, const char *typed) {
    Editor *editor = details->below->state;
    if (!answer_is_yes(typed)) {
        app_tell(editor->app, _("Not saved. The file is as it was."));
    } else if (!write_target(editor, FILE_REPLACE_READ_ONLY)) {
        tell_failure(editor, errno);
    }
}

/* Why the player must be asked before that file is replaced, or NULL if he need not be. */
static Phrase doubt_about(Editor *editor, const char *path) {
    Phrase name = escaped(path_last(path));
    if (!is_own_file(editor, path)) {
        return phrase(_("There is a file %s already."), name);
    }
    if (strcmp(origin_digest(path), text_string(&editor->origin.digest)) != 0) {
        return phrase(_("%s has changed since you opened it."), name);
    }
    return amended_origin(editor) != NULL
               ? NULL
               : phrase(
                     _("%s would be written afresh, with only its board, its side and its words."),
                     name);
}

static void save_to(Editor *editor, Path path) {
    editor->target = path;
    Phrase doubt = doubt_about(editor, path.text);
    if (path_is_read_only(path.text)) {
        Phrase read_only = phrase(_("%s is read-only."), escaped(path_last(path.text)));
        doubt = doubt != NULL ? phrase("%s %s", doubt, read_only) : read_only;
    }
    if (write_target(editor, doubt == NULL ? FILE_REPLACE : FILE_KEEP_EXISTING)) {
        return;
    }
    const int failure = errno == EEXIST && path_is_directory(path.text) ? EISDIR : errno;
    if (failure != EEXIST) {
        tell_failure(editor, failure);
    } else {
        app_tell(editor->app, doubt);
        app_ask(editor->app, _("Replace it? (y/n)"), replace_if_agreed);
    }
}

static void take_name(Screen *details, const char *typed) {
    Editor *editor = details->below->state;
    const Path pack = pack_of_player(&editor->app->profile.store);
    if (*typed == '\0') {
        return;
    }
    if (strchr(typed, '/') != NULL) {
        save_to(editor, path_typed(typed));
    } else if (pack.text[0] == '\0') {
        app_tell(editor->app, _("Not saved: HOME is not set. Give a path in place of a name."));
    } else {
        const bool has_suffix = fnmatch("*" RECORD_SUFFIX, typed, 0) == 0;
        make_directories(pack.text); /* if this fails, so does the saving, for the same cause */
        save_to(editor, path_of("%s/%s%s", pack.text, typed, has_suffix ? "" : RECORD_SUFFIX));
    }
}

void saving_ask_for_name(Editor *editor) {
    const LevelDesign *design = editor_design(editor);
    const Path pack = pack_of_player(&editor->app->profile.store);
    Phrase stem = pack_name_for(text_string(&design->words[WORDS_TITLE]));
    stem = *stem != '\0' ? stem : phrase("my-%s", design->drawing.type->name);
    Phrase file = phrase("%s", path_last(pack_free_path(pack.text, stem, RECORD_SUFFIX).text));
    Phrase name =
        phrase("%.*s", greater((int32_t)strlen(file) - (int32_t)strlen(RECORD_SUFFIX), 0), file);
    if (editor_requires_legal(editor)) {
        app_ask_to_amend(editor->app, _("Name or path"), name, take_name);
    }
}

void saving_save(Editor *editor) {
    const Text *path = &editor->origin.path;
    if (path->length == 0) {
        saving_ask_for_name(editor);
    } else if (editor_requires_legal(editor)) {
        save_to(editor, path_of("%s", path->bytes));
    }
}

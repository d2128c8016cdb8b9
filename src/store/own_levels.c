#include "store/own_levels.h"

#include "base/whole_file.h"
#include "model/level_amend.h"
#include "model/level_file.h"
#include "store/level_draft.h"
#include "store/pack.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* What is to become of a level's file. */
typedef struct {
    const char *from;
    Path to;
    Phrase content;    /* NULL if it stays as it is */
    const char *title; /* that this content has */
} Relocation;

static const char *suffix_of(const char *path) {
    const char *dot = strrchr(path_last(path), '.');
    return dot != NULL ? dot : "";
}

/* Copying never replaces a file, and a kill leaves two files rather than none. Sets errno. */
static bool move_file(const Relocation *move) {
    Text content = {0};
    text_set(&content, move->content != NULL ? move->content : "");
    const bool stays = strcmp(move->from, move->to.text) == 0;
    const bool is_written =
        make_directories(path_directory(move->to.text).text) &&
        (move->content != NULL
             ? write_file(move->to.text, &content, stays ? FILE_REPLACE : FILE_KEEP_EXISTING)
             : stays || copy_file(move->from, move->to.text));
    text_free(&content);
    if (is_written && !stays && unlink(move->from) != 0) {
        const int cause = errno;
        unlink(move->to.text);
        errno = cause;
        return false;
    }
    return is_written;
}

static bool is_draft_of(const Store *store, const char *draft_path, const char *level) {
    Draft draft;
    if (!level_draft_read(draft_path, store->games, &draft, NULL)) {
        return false;
    }
    const bool belongs = strcmp(text_string(&draft.origin.path), level) == 0;
    draft_free(&draft);
    return belongs;
}

/* `digest` is of the level's file before the move. A draft open in another window is left. */
static void lead_draft(const Store *store, const char *path, const Relocation *move,
                       const char *digest) {
    DraftFile file = {0};
    Draft draft;
    if (level_draft_claim(&file, path) && level_draft_read(path, store->games, &draft, NULL)) {
        DraftOrigin origin =
            origin_of_file(move->to.text, move->content != NULL ? FORM_RECORD : draft.origin.form);
        /* If the file had changed behind the draft, saving must still ask. */
        if (strcmp(text_string(&draft.origin.digest), digest) != 0) {
            text_set(&origin.digest, text_string(&draft.origin.digest));
        }
        if (move->content != NULL) {
            text_set(&draft.design.words[WORDS_TITLE], move->title);
        }
        origin_free(&draft.origin);
        draft.origin = origin;
        level_draft_write(&file, store, &draft);
        draft_free(&draft);
    }
    level_draft_release(&file);
}

static bool relocate(const Store *store, const Relocation *move, Phrase *error) {
    const Path old = path_absolute(move->from);
    Phrase digest = origin_digest(move->from);
    Strings drafts = {0};
    if (!move_file(move)) {
        return fail(error, "%s: cannot move it: %s", escaped(path_last(move->from)),
                    strerror(errno));
    }
    level_draft_list(store, &drafts);
    for (int32_t i = 0; i < drafts.count; i++) {
        if (is_draft_of(store, drafts.items[i], old.text)) {
            lead_draft(store, drafts.items[i], move, digest);
        }
    }
    strings_free(&drafts);
    return true;
}

/* NULL if its file can have no title, or would lose something by it. */
static Phrase retitled(const Store *store, const char *path, const char *title) {
    Text old = {0};
    LevelDesign design;
    LevelFileForm form = FORM_RECORD;
    Phrase content = NULL;
    if (level_file_text(path, &old, NULL) &&
        level_text_design(text_string(&old), store->games, &design, &form)) {
        text_set(&design.words[WORDS_TITLE], title);
        content = level_amended(text_string(&old), store->games, &design);
        design_free(&design);
    }
    text_free(&old);
    return content;
}

/* The "02-" that its file's name begins with, unless that comes from its title; or "". */
static Phrase place_in_pack(const Store *store, const char *path) {
    const char *name = path_last(path);
    const size_t digits = strspn(name, "0123456789");
    PackLevel level = pack_level_of(path, store->games);
    const bool is_place = digits > 0 && name[digits] == '-' &&
                          strncmp(pack_name_for(text_string(&level.title)), name, digits + 1) != 0;
    pack_level_free(&level);
    return phrase("%.*s", is_place ? (int)digits + 1 : 0, name);
}

bool own_level_rename(const Store *store, const char *path, const char *title, Path *to,
                      Phrase *error) {
    const Path folder = path_directory(path);
    const char *name = path_last(path);
    Phrase stem = phrase("%s%s", place_in_pack(store, path),
                         *pack_name_for(title) != '\0' ? pack_name_for(title) : "level");
    Relocation move = {path, .content = retitled(store, path, title), .title = title};
    const bool keeps_suffix =
        move.content == NULL &&
        pack_admits(path_of("%s/%s%s", folder.text, stem, suffix_of(path)).text);
    const char *suffix = keeps_suffix ? suffix_of(path) : RECORD_SUFFIX;
    if (path_is_read_only(path)) {
        return fail(error, "%s: it is read-only", escaped(name));
    }
    /* The file behind a link is the one to change, so the link keeps its name. */
    const bool is_link = strcmp(path_behind_links(path).text, path) != 0;
    const bool stays =
        strcmp(phrase("%s%s", stem, suffix), name) == 0 || (is_link && move.content != NULL);
    *to = move.to = stays ? path_of("%s", path) : pack_free_path(folder.text, stem, suffix);
    return relocate(store, &move, error);
}

static Relocation into(const char *folder, const char *path) {
    const char *name = path_last(path);
    Phrase stem = phrase("%.*s", (int)(strlen(name) - strlen(suffix_of(path))), name);
    return (Relocation){path, .to = pack_free_path(folder, stem, suffix_of(path))};
}

/* A pack ends with its last file. */
static bool move_out(const Store *store, const char *path, const char *folder, Phrase *error) {
    const Relocation move = into(folder, path);
    const bool is_moved = relocate(store, &move, error);
    rmdir(path_directory(path).text);
    return is_moved;
}

bool own_level_move(const Store *store, const char *path, const char *folder, Phrase *error) {
    return strcmp(path_directory(path).text, folder) == 0 || move_out(store, path, folder, error);
}

static Path deleted_folder(const Store *store) {
    return store->packs.text[0] != '\0' ? path_of("%s/.deleted", store->packs.text) : store->packs;
}

/* The folder under `root` that has the name of the file's own. */
static Path namesake_in(const char *root, const char *path) {
    return path_of("%s/%s", root, path_last(path_directory(path).text));
}

bool own_level_delete(const Store *store, const char *path, Phrase *error) {
    return move_out(store, path, namesake_in(deleted_folder(store).text, path).text, error);
}

bool own_level_restore(const Store *store, const char *path, Phrase *error) {
    return move_out(store, path, namesake_in(store->packs.text, path).text, error);
}

void own_level_list_deleted(const Store *store, Strings *paths) {
    Strings packs = {0};
    list_files(deleted_folder(store).text, "", &packs);
    for (int32_t i = 0; i < packs.count; i++) {
        list_files(packs.items[i], "", paths);
    }
    strings_free(&packs);
    paths_sort_newest_first(paths);
}

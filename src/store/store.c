#include "store/store.h"

#include "base/whole_file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Path program_directory(const char *program) {
    Path path = {0};
    if (readlink("/proc/self/exe", path.text, sizeof path.text - 1) <= 0) {
        path = path_of("%s", program);
    }
    return path_directory(path.text);
}

/* Beside the program comes first, so that a build tree or a moved install finds its own files. */
static Path find_shipped(const char *directory, const char *in_build, const char *in_prefix,
                         const char *installed) {
    if (path_exists(path_of("%s/%s", directory, in_build).text)) {
        return path_of("%s/%s", directory, in_build);
    }
    return path_exists(path_of("%s/../share/parity/games", directory).text)
               ? path_of("%s/%s", directory, in_prefix)
               : path_of("%s", installed);
}

static Path find_data(const char *directory) {
    const char *chosen = getenv("PARITY_DATA_DIR");
    return chosen != NULL && *chosen != '\0'
               ? path_of("%s", chosen)
               : find_shipped(directory, "parity-data", "../share/parity", PKGDATADIR);
}

/* Under the directory that the variable names, which by default is `usual` in the home. */
static Path find_own(const char *variable, const char *usual, const char *name) {
    const char *chosen = getenv(variable);
    const char *home = getenv("HOME");
    if (chosen != NULL && *chosen == '/') { /* the XDG rule: a relative path is ignored */
        return path_of("%s/%s", chosen, name);
    }
    return home != NULL && *home != '\0' ? path_of("%s/%s/%s", home, usual, name) : (Path){0};
}

void store_init(Store *store, GameList games, const char *program) {
    const Path directory = program_directory(program);
    *store = (Store){
        .games = games,
        .news.most_named = FAULTS_ON_SCREEN,
        .data = find_data(directory.text),
        .catalogs = find_shipped(directory.text, "parity-locale", "../share/locale", LOCALEDIR),
        .state = find_own("XDG_STATE_HOME", ".local/state", "parity"),
        .packs = find_own("XDG_DATA_HOME", ".local/share", "parity/packs"),
        .settings = find_own("XDG_CONFIG_HOME", ".config", "parity/settings")};
}

void store_free(Store *store) {
    faults_free(&store->news);
    strings_free(&store->reported);
}

void store_report(Store *store, const char *sentence) {
    if (!strings_have(&store->reported, sentence)) {
        strings_add(&store->reported, sentence);
        faults_add(&store->news, sentence);
        store->news_seen = false;
    }
}

void store_drop_seen_news(Store *store) {
    if (store->news_seen) {
        faults_free(&store->news);
    }
}

Path store_shelf(const Store *store, Shelf shelf) {
    static const char *const names[] = {"games",   "lessons", "extras", "packs", "unfinished",
                                        "library", "levels",  "missed", "drafts"};
    const Path *root = shelf <= SHELF_PACKS ? &store->data : &store->state;
    return root->text[0] != '\0' ? path_of("%s/%s", root->text, names[shelf]) : *root;
}

void store_sweep(const Store *store) {
    temporary_sweep(store->state.text);
    temporary_sweep(store_shelf(store, SHELF_UNFINISHED).text);
    temporary_sweep(store_shelf(store, SHELF_ATTEMPTS).text);
    temporary_sweep(store_shelf(store, SHELF_MISSED).text);
    temporary_sweep(store_shelf(store, SHELF_DRAFTS).text);
}

void store_list(const Store *store, Shelf shelf, Strings *paths) {
    list_files(store_shelf(store, shelf).text, RECORD_SUFFIX, paths);
}

Path store_find(const Store *store, Shelf shelf, const char *name) {
    Strings paths = {0};
    Path found = {0};
    store_list(store, shelf, &paths);
    for (int32_t i = paths.count - 1; i >= 0; i--) {
        if (same_word(name, store_name(paths.items[i]))) {
            found = path_of("%s", paths.items[i]);
        }
    }
    strings_free(&paths);
    return found;
}

Phrase store_name(const char *path) {
    const char *name = path_last(path);
    const char *suffix = strrchr(name, '.');
    const size_t digits = strspn(name, "0123456789");
    name += digits > 0 && name[digits] == '-' ? digits + 1 : 0;
    return escaped(phrase("%.*s", suffix != NULL ? (int)(suffix - name) : INT_MAX, name));
}

const char *store_cause(const Store *store, int failure) {
    if (failure == STORE_TOO_OLD) {
        return _("its file needs a newer parity");
    }
    return store->state.text[0] == '\0' ? _("HOME is not set") : strerror(failure);
}

/* The folder that the failure was in. The progress may be a link into another. */
static Phrase place_of_failure(const Store *store, bool of_game) {
    const Path progress = path_behind_links(path_of("%s/progress", store->state.text).text);
    return store->state.text[0] == '\0'          ? "~"
           : of_game || progress.text[0] == '\0' ? escaped(store->state.text)
                                                 : escaped(path_directory(progress.text).text);
}

Phrase store_alarm(const Store *store) {
    if (store->game_failure != 0) {
        return phrase(_("Cannot save games: %s (in %s)."), store_cause(store, store->game_failure),
                      place_of_failure(store, true));
    }
    if (store->progress_failure != 0) {
        return phrase(_("Cannot save progress: %s (in %s)."),
                      store_cause(store, store->progress_failure), place_of_failure(store, false));
    }
    return "";
}

Phrase store_losses(const Store *store) {
    const int failure = store->lost_game != 0 ? store->lost_game : store->progress_failure;
    if (failure == 0) {
        return "";
    }
    return phrase(store->lost_game == 0 ? _("progress was not saved in %s: %s")
                  : store->progress_failure == 0
                      ? _("a game was not saved in %s: %s")
                      : _("a game and progress were not saved in %s: %s"),
                  place_of_failure(store, store->lost_game != 0), store_cause(store, failure));
}

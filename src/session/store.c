#include "session/store.h"

#include "base/memory.h"
#include "session/record.h"

#include <errno.h>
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

/* Beside the program comes first, so that a build tree or a moved install finds its own data. */
static Path find_data(const char *program) {
    static const char *const nearby[] = {"parity-data", "../share/parity"};
    const char *chosen = getenv("PARITY_DATA_DIR");
    if (chosen != NULL && *chosen != '\0') {
        return path_of("%s", chosen);
    }
    const Path directory = program_directory(program);
    for (int32_t i = 0; i < COUNT_OF(nearby); i++) {
        if (path_exists(path_of("%s/%s/games", directory.text, nearby[i]).text)) {
            return path_of("%s/%s", directory.text, nearby[i]);
        }
    }
    return path_of("%s", PKGDATADIR);
}

static Path find_state(void) {
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state != NULL && *state == '/') { /* the XDG rule: a relative path is ignored */
        return path_of("%s/parity", state);
    }
    return home != NULL && *home != '\0' ? path_of("%s/.local/state/parity", home) : (Path){0};
}

void store_init(Store *store, const char *program) {
    *store = (Store){.data = find_data(program), .state = find_state()};
}

Path store_shelf(const Store *store, Shelf shelf) {
    static const char *const names[] = {"games", "lessons", "unfinished", "library"};
    const Path *root = shelf <= SHELF_LESSONS ? &store->data : &store->state;
    return root->text[0] != '\0' ? path_of("%s/%s", root->text, names[shelf]) : *root;
}

void store_list(const Store *store, Shelf shelf, Strings *paths) {
    list_files(store_shelf(store, shelf).text, RECORD_SUFFIX, paths);
}

Phrase store_name(const char *path) {
    const char *name = path_last(path);
    const size_t digits = strspn(name, "0123456789");
    name += digits > 0 && name[digits] == '-' ? digits + 1 : 0;
    return escaped(phrase("%.*s", (int)(strlen(name) - strlen(RECORD_SUFFIX)), name).text);
}

void store_write_failed(Store *store) {
    const char *cause = strerror(errno);
    if (store->write_failed) {
        return;
    }
    store->write_failed = true;
    store->warning = store->state.text[0] == '\0'
                         ? phrase("Cannot save: HOME is not set. Play goes on.")
                         : phrase("Cannot save: %s (in %s). Play goes on.", cause,
                                  escaped(store->state.text).text);
}

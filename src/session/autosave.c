#include "session/autosave.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/work.h"
#include "session/record.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

static Path path_on(const Autosave *save, Shelf shelf) {
    return path_of("%s/%s", store_shelf(save->store, shelf).text, save->name.text);
}

void autosave_release(Autosave *save) {
    if (save->open) {
        close(save->fd);
    }
    *save = (Autosave){.store = save->store};
}

/* A file system without locks still lets the game be saved. */
static bool lock(int fd) {
    return flock(fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

static bool move_to(Autosave *save, Shelf shelf) {
    if (save->shelf != shelf &&
        (!make_directories(store_shelf(save->store, shelf).text) ||
         rename(path_on(save, save->shelf).text, path_on(save, shelf).text) != 0)) {
        return false;
    }
    save->shelf = shelf;
    return true;
}

/* Appends `lines`, and after them whatever the file lacks of the game. */
static bool append(Autosave *save, Game *game, Text *lines) {
    int32_t ply = save->ply;
    const int32_t from = lesser(game->changed_from, save->count);
    if (from < game->count) {
        if (from != ply) {
            text_add(lines, "at %d\n", from);
        }
        record_write_moves(game, from, lines);
        ply = game->count;
    }
    if (ply != game->ply) {
        text_add(lines, "at %d\n", game->ply);
    }
    if (lines->length == 0) {
        return true;
    }
    save->torn = (save->torn && ftruncate(save->fd, save->length) != 0) ||
                 !write_all(save->fd, lines->bytes, (size_t)lines->length);
    if (!save->torn) {
        save->length += lines->length;
        save->count = game->count;
        save->ply = game->ply;
        game->changed_from = INT32_MAX;
    }
    return !save->torn;
}

static Phrase fresh_name(void) {
    const time_t now = time(NULL);
    struct tm local;
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime_r(&now, &local));
    return phrase("%s-%09" PRIu64 RECORD_SUFFIX, stamp, clock_seed());
}

/* The file gets its visible name only once it is locked and holds a whole setup. */
static bool create(Autosave *save, Game *game, Text *lines) {
    const Path directory = store_shelf(save->store, SHELF_UNFINISHED);
    if (!make_directories(directory.text)) {
        return false;
    }
    save->name = fresh_name();
    save->shelf = SHELF_UNFINISHED;
    const Path draft = path_of("%s/.%s", directory.text, save->name.text);
    save->fd = open(draft.text, O_WRONLY | O_APPEND | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    save->open = save->fd >= 0;
    if (!save->open) {
        return false;
    }
    record_write_setup(game, lines);
    if (lock(save->fd) && append(save, game, lines) &&
        rename(draft.text, path_on(save, SHELF_UNFINISHED).text) == 0) {
        return true;
    }
    const int cause = errno;
    unlink(draft.text);
    autosave_release(save);
    errno = cause;
    return false;
}

void autosave_update(Autosave *save, Game *game) {
    const bool changed = game->changed_from < game->count;
    if (!changed && (!save->open || save->shelf == SHELF_LIBRARY)) {
        return;
    }
    /* Kings that play on lengthen their game. Any other move after the end starts a new one. */
    if (save->open && save->shelf == SHELF_LIBRARY &&
        (game->changed_from < save->count || !move_to(save, SHELF_UNFINISHED))) {
        autosave_release(save);
    }
    Text lines = {0};
    const bool saved = save->open ? append(save, game, &lines) : create(save, game, &lines);
    const bool finished = game->end_ply > 0 && game->end_ply == game->count;
    if (!saved || (finished && !move_to(save, SHELF_LIBRARY))) {
        store_write_failed(save->store);
    }
    text_free(&lines);
}

static bool load_whole_lines(Autosave *save, const char *path, Game *game, Phrase *error) {
    Text text = {0};
    if (!read_all(save->fd, &text, RECORD_LIMIT)) {
        fail(error, "%s: cannot read it: %s", escaped(path).text, strerror(errno));
        text_free(&text);
        return false;
    }
    int32_t whole = text.length;
    while (whole > 0 && text.bytes[whole - 1] != '\n') {
        whole--;
    }
    save->length = whole;
    save->torn = whole < text.length;
    Reader reader;
    reader_from_memory(&reader, path, text_string(&text), (size_t)whole);
    record_read(&reader, RECORD_WHOLE, game);
    text_free(&text);
    return reader_close(&reader, error);
}

Resume autosave_resume(Autosave *save, const char *path, Game *game, Phrase *error) {
    save->fd = open(path, O_RDWR | O_APPEND | O_CLOEXEC);
    if (save->fd < 0) { /* on a read-only disk the game goes on unsaved */
        save->fd = open(path, O_RDONLY | O_CLOEXEC);
    }
    save->open = save->fd >= 0;
    if (!save->open) {
        fail(error, "%s: cannot open it: %s", escaped(path).text, strerror(errno));
        return RESUME_DAMAGED;
    }
    const bool locked = lock(save->fd) || fail(error, "another parity is playing this game");
    if (!locked || !load_whole_lines(save, path, game, error)) {
        autosave_release(save);
        return locked ? RESUME_DAMAGED : RESUME_IN_USE;
    }
    save->name = phrase("%s", path_last(path));
    save->shelf = SHELF_UNFINISHED;
    save->count = game->count;
    save->ply = game->ply;
    return RESUME_DONE;
}

static int newest_first(const void *a, const void *b) {
    const double later = path_modified(*(char *const *)b) - path_modified(*(char *const *)a);
    return (later > 0) - (later < 0);
}

Path autosave_latest(Store *store, Phrase *problem) {
    Strings paths = {0};
    Path latest = {0};
    store_list(store, SHELF_UNFINISHED, &paths);
    if (paths.count > 1) {
        qsort(paths.items, (size_t)paths.count, sizeof(char *), newest_first);
    }
    for (int32_t i = 0; i < paths.count && latest.text[0] == '\0'; i++) {
        Autosave save = {.store = store};
        Game game;
        Phrase error;
        const Resume resume = autosave_resume(&save, paths.items[i], &game, &error);
        if (resume == RESUME_DONE) {
            latest = path_of("%s", paths.items[i]);
            game_free(&game);
            autosave_release(&save);
        } else if (work_stopped()) {
            latest = path_of("%s", paths.items[i]);
        } else if (resume == RESUME_DAMAGED) {
            *problem = phrase("A saved game is damaged, and was kept as it is. %s", error.text);
        }
    }
    strings_free(&paths);
    return latest;
}

bool autosave_delete(const char *path, Phrase *error) {
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    const bool deleted =
        (fd < 0 || lock(fd) || fail(error, "another parity is playing this game")) &&
        (unlink(path) == 0 || fail(error, "cannot delete it: %s", strerror(errno)));
    if (fd >= 0) {
        close(fd);
    }
    return deleted;
}

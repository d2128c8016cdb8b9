#include "store/autosave.h"

#include "base/clock.h"
#include "base/lines.h"
#include "base/lock.h"
#include "base/work.h"
#include "model/record_write.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* Between a level's name and the number of a further attempt at it. */
#define ATTEMPT_NUMBER "~"

/* What has cost a star stands in the record's setup, so a change to it means a new file. */
static int32_t marks_of(const Attempt *attempt) {
    return attempt->hinted + 2 * (attempt->undos > 0) + 4 * attempt->mistaken;
}

static Path path_on(const Autosave *save, Shelf shelf) {
    return path_of("%s/%s", store_shelf(save->store, shelf).text, save->name.text);
}

static Shelf shelf_while_played(const Autosave *save) {
    return save->level != NULL ? SHELF_ATTEMPTS : SHELF_UNFINISHED;
}

void autosave_release(Autosave *save) {
    if (save->open) {
        close(save->fd);
    }
    if (save->failure != 0) {
        save->store->lost_game = save->failure;
    }
    *save = (Autosave){save->store, save->level, .wanted = save->wanted};
}

void autosave_discard(Autosave *save) {
    if (save->open) {
        unlink(path_on(save, save->shelf).text);
    }
    save->failure = 0;
    autosave_release(save);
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
    if (save->length + lines->length > RECORD_LIMIT) {
        errno = EFBIG;
        return false;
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

static Path fresh_name(void) {
    const time_t now = time(NULL);
    struct tm local;
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime_r(&now, &local));
    return path_of("%s-%09" PRIu64 RECORD_SUFFIX, stamp, clock_seed());
}

static Path first_name(const Autosave *save) {
    return shelf_while_played(save) == SHELF_ATTEMPTS ? path_of("%s" RECORD_SUFFIX, save->level)
                                                      : fresh_name();
}

/* A file that has the name already is another copy's, or one that could not be read. */
static bool publish_under_free_name(Autosave *save, Temporary *temporary) {
    const Path first = save->name;
    const int stem = (int)(strlen(first.text) - strlen(RECORD_SUFFIX));
    for (int32_t number = 2; !temporary_publish(temporary); number++) {
        if (errno != EEXIST) {
            return false;
        }
        save->name = path_of("%.*s" ATTEMPT_NUMBER "%d" RECORD_SUFFIX, stem, first.text, number);
        temporary->target = path_on(save, save->shelf);
    }
    return true;
}

bool autosave_has_attempt(const Store *store, const char *level) {
    return path_exists(
        path_of("%s/%s" RECORD_SUFFIX, store_shelf(store, SHELF_ATTEMPTS).text, level).text);
}

void autosave_list_attempts(const Store *store, const char *level, Strings *paths) {
    const size_t length = strlen(level);
    Strings all = {0};
    store_list(store, SHELF_ATTEMPTS, &all);
    for (int32_t i = 0; i < all.count; i++) {
        const char *name = path_last(all.items[i]);
        if (strncmp(name, level, length) == 0 &&
            (name[length] == *ATTEMPT_NUMBER || strcmp(name + length, RECORD_SUFFIX) == 0)) {
            strings_add(paths, all.items[i]);
        }
    }
    strings_free(&all);
}

bool autosave_has_hinted_attempt(const Store *store, const char *level) {
    Strings paths = {0};
    bool hinted = false;
    autosave_list_attempts(store, level, &paths);
    for (int32_t i = 0; i < paths.count; i++) {
        Game game;
        Attempt attempt;
        if (record_load(paths.items[i], store->games, RECORD_SETUP_ONLY, &game, &attempt, NULL)) {
            hinted |= attempt.hinted;
            game_free(&game);
            attempt_free(&attempt);
        }
    }
    strings_free(&paths);
    return hinted;
}

bool autosave_turn_into_game(Autosave *save) {
    const Path games = store_shelf(save->store, SHELF_UNFINISHED);
    const bool moved = make_directories(games.text) &&
                       rename(path_on(save, save->shelf).text,
                              path_of("%s/%s", games.text, fresh_name().text).text) == 0;
    autosave_release(save);
    return moved;
}

/* The whole game in a new file, which gets its name only once it is locked and complete. */
static bool write_afresh(Autosave *save, Game *game, const Attempt *attempt) {
    Autosave fresh = {save->store,
                      save->level,
                      .wanted = true,
                      .name = save->open ? save->name : first_name(save),
                      .shelf = shelf_while_played(save),
                      .marks = marks_of(attempt)};
    if (!make_directories(store_shelf(save->store, fresh.shelf).text)) {
        return false;
    }
    Temporary temporary = temporary_open(path_on(&fresh, fresh.shelf).text,
                                         save->open ? FILE_REPLACE : FILE_KEEP_EXISTING);
    fresh.fd = temporary.fd;
    fresh.open = fresh.fd >= 0;
    if (!fresh.open) {
        return false;
    }
    Text lines = {0};
    record_write_setup(game, attempt, &lines);
    const bool written = lock_descriptor(fresh.fd) && append(&fresh, game, &lines) &&
                         (save->open ? fsync(fresh.fd) == 0 && temporary_publish(&temporary)
                                     : publish_under_free_name(&fresh, &temporary));
    const int cause = errno;
    text_free(&lines);
    temporary_remove(&temporary);
    if (written) {
        save->failure = 0;
        autosave_release(save);
        *save = fresh;
    } else {
        close(fresh.fd);
    }
    errno = cause;
    return written;
}

/* Undone moves stay in the file, so one that has reached the limit is written again without. */
static bool catch_up(Autosave *save, Game *game, const Attempt *attempt) {
    if (!save->open || save->outdated || save->marks != marks_of(attempt)) {
        return write_afresh(save, game, attempt);
    }
    Text lines = {0};
    const bool saved = append(save, game, &lines) ||
                       (errno == EFBIG && !save->torn && write_afresh(save, game, attempt));
    text_free(&lines);
    return saved;
}

void autosave_update(Autosave *save, Game *game, const Attempt *attempt) {
    const bool filed = save->open && save->shelf == SHELF_LIBRARY;
    if (!save->wanted || (filed && game->changed_from >= game->count)) {
        return;
    }
    /* Playing on past a called ending lengthens the game. Any other move after the end starts a new
     * one. */
    if (filed && (game->changed_from < save->count || !move_to(save, SHELF_UNFINISHED))) {
        autosave_release(save);
    }
    const bool has_ended =
        attempt->is_resigned || (game->end_ply > 0 && game->end_ply == game->count);
    const bool finished = shelf_while_played(save) == SHELF_UNFINISHED && has_ended &&
                          attempt->match.step == MATCH_NONE;
    const bool saved = catch_up(save, game, attempt) && (!finished || move_to(save, SHELF_LIBRARY));
    save->failure = save->store->game_failure = saved ? 0 : errno;
}

bool autosave_copy_to_library(Store *store, Game *game) {
    const Path library = store_shelf(store, SHELF_LIBRARY);
    const bool saved =
        make_directories(library.text) &&
        record_save(game, &(Attempt){0}, path_of("%s/%s", library.text, fresh_name().text).text,
                    FILE_KEEP_EXISTING);
    store->game_failure = saved ? 0 : errno;
    return saved;
}

static bool load_whole_lines(Autosave *save, const char *path, Game *game, Attempt *attempt,
                             Phrase *error) {
    Text text = {0};
    if (!read_all(save->fd, &text, RECORD_LIMIT)) {
        fail(error, "%s: cannot read it: %s", escaped(path), strerror(errno));
        text_free(&text);
        return false;
    }
    const int32_t whole = record_whole_lines(&text);
    save->length = whole;
    save->torn = whole < text.length;
    Reader reader;
    reader_from_memory(&reader, path, text_string(&text), (size_t)whole);
    record_read(&reader, save->store->games, RECORD_WHOLE, game, attempt);
    text_free(&text);
    return reader_close(&reader, error);
}

ResumeOutcome autosave_resume(Autosave *save, const char *path, Game *game, Attempt *attempt,
                              Phrase *error) {
    save->fd = lock_or_give_up(path); /* on a read-only disk the game goes on unsaved */
    save->open = save->fd >= 0;
    if (!save->open && errno == EWOULDBLOCK) {
        fail(error, "another parity is playing this game");
        return RESUME_IN_USE;
    }
    if (!save->open) {
        fail(error, "%s: cannot open it: %s", escaped(path), strerror(errno));
        return RESUME_DAMAGED;
    }
    if (!load_whole_lines(save, path, game, attempt, error)) {
        autosave_release(save);
        return RESUME_DAMAGED;
    }
    save->wanted = true;
    save->name = path_of("%s", path_last(path));
    save->shelf = shelf_while_played(save);
    save->marks = marks_of(attempt);
    save->outdated = game->record_version < record_version_for(game, attempt);
    save->count = game->count;
    save->ply = game->ply;
    return RESUME_DONE;
}

Path autosave_latest(Store *store) {
    Strings paths = {0};
    Path latest = {0};
    store_list(store, SHELF_UNFINISHED, &paths);
    paths_sort_newest_first(&paths);
    for (int32_t i = 0; i < paths.count && latest.text[0] == '\0'; i++) {
        Autosave save = {.store = store};
        Game game;
        Attempt attempt;
        Phrase error = "";
        const ResumeOutcome resume =
            autosave_resume(&save, paths.items[i], &game, &attempt, &error);
        if (resume == RESUME_DONE) {
            latest = path_of("%s", paths.items[i]);
            game_free(&game);
            attempt_free(&attempt);
            autosave_release(&save);
        } else if (work_stopped()) {
            latest = path_of("%s", paths.items[i]);
        } else if (resume == RESUME_DAMAGED) {
            store_report(store, autosave_damage_notice(error));
        }
    }
    strings_free(&paths);
    return latest;
}

Phrase autosave_damage_notice(const char *cause) {
    return phrase(_("A saved game cannot be read, and was kept as it is. %s"), cause);
}

bool autosave_delete(const char *path, Phrase *error) {
    const int fd = lock_or_give_up(path);
    const bool deleted =
        (fd >= 0 || errno != EWOULDBLOCK || fail(error, "another parity is playing this game")) &&
        (unlink(path) == 0 || fail(error, "cannot delete it: %s", strerror(errno)));
    close_quietly(fd);
    return deleted;
}

bool autosave_retitle(const char *path, const char *title, Phrase *error) {
    enum { ROOM_FOR_TITLE = 2 * sizeof(Path) }; /* more than a prompt takes */
    const int fd = lock_or_give_up(path);
    if (fd < 0 && errno == EWOULDBLOCK) {
        return fail(error, "another parity is playing this game");
    }
    Text record = {0};
    Reader reader;
    if (reader_open(&reader, path)) {
        reader_slurp(&reader, &record, RECORD_LIMIT - ROOM_FOR_TITLE);
    }
    bool is_named = reader_close(&reader, error);
    if (is_named) {
        text_set(&record, record_retitled(text_string(&record), title));
        is_named = write_file(path, &record, FILE_REPLACE) ||
                   fail(error, "%s: cannot write it: %s", escaped(path), strerror(errno));
    }
    text_free(&record);
    close_quietly(fd);
    return is_named;
}

#include "store/level_draft.h"

#include "base/clock.h"
#include "base/digest.h"
#include "base/lock.h"
#include "base/memory.h"
#include "base/whole_file.h"
#include "model/code.h"
#include "model/level_file.h"

#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

#define SUFFIX ".draft"
enum { DRAFT_VERSION = 2 };

/* The first are those of a design's words. */
enum { LINE_GOAL = DESIGN_WORDS, LINE_FROM, LINE_FILE, LINE_BEFORE, LINES };
static const char *const line_words[LINES] = {"title", "task", "moral", "goal",
                                              "from",  "file", "before"};
static const char *const form_names[] = {[FORM_RECORD] = "record", [FORM_BOARD] = "board"};

Phrase origin_digest(const char *path) {
    Text text = {0};
    const bool read = path_is_file(path) && level_file_text(path, &text, NULL);
    Phrase content = text_to_phrase(&text);
    return read ? digest_name(content) : "none";
}

DraftOrigin origin_of_file(const char *path, LevelFileForm form) {
    DraftOrigin origin = {.form = form};
    text_set(&origin.path, path_absolute(path).text);
    text_set(&origin.key, digest_name(text_string(&origin.path)));
    text_set(&origin.digest, origin_digest(path));
    return origin;
}

void origin_free(DraftOrigin *origin) {
    text_free(&origin->key);
    text_free(&origin->path);
    text_free(&origin->digest);
}

void draft_free(Draft *draft) {
    design_free(&draft->design);
    origin_free(&draft->origin);
    strings_free(&draft->earlier);
}

static Path new_path(const Store *store) {
    const Path shelf = store_shelf(store, SHELF_DRAFTS);
    Path path = {0};
    for (uint64_t number = clock_seed();
         shelf.text[0] != '\0' && (path.text[0] == '\0' || path_exists(path.text)); number++) {
        path = path_of("%s/%ld-%" PRIu64 SUFFIX, shelf.text, (long)getpid(), number);
    }
    return path;
}

void level_draft_list(const Store *store, Strings *paths) {
    list_files(store_shelf(store, SHELF_DRAFTS).text, SUFFIX, paths);
    paths_sort_newest_first(paths);
}

bool level_draft_claim(DraftFile *file, const char *path) {
    const int lock = lock_or_give_up(path);
    if (lock >= 0) {
        *file = (DraftFile){path_of("%s", path), lock};
    }
    return lock >= 0;
}

void level_draft_release(DraftFile *file) {
    if (file->path.text[0] != '\0') {
        close_quietly(file->lock);
    }
    *file = (DraftFile){0};
}

void level_draft_remove(DraftFile *file) {
    unlink(file->path.text);
    level_draft_release(file);
}

/* With the lowest version that will do. */
static Text draft_as_text(const Draft *draft) {
    const LevelDesign *design = &draft->design;
    const DraftOrigin *origin = &draft->origin;
    Text text = {0};
    text_add(&text, "parity draft %d\nboard %s\ngoal %d\nfrom %s\n",
             draft->earlier.count > 0 || code_version(&design->drawing) > 1 ? 2 : 1,
             code_of(&design->drawing), design->goal_moves, text_string(&origin->key));
    for (int32_t i = 0; i < DESIGN_WORDS; i++) {
        if (design->words[i].length > 0) {
            text_add(&text, "%s %s\n", line_words[i], design->words[i].bytes);
        }
    }
    if (origin->path.length > 0) {
        text_add(&text, "file %s %s %s\n", form_names[origin->form], text_string(&origin->digest),
                 percent_encoded(origin->path.bytes));
    }
    for (int32_t i = 0; i < draft->earlier.count; i++) {
        text_add(&text, "before %s\n", draft->earlier.items[i]);
    }
    return text;
}

/*
 * The new file is locked before it gets its name, so there is no moment at which another window
 * could claim it. No stroke waits for the disk: a draft survives a kill, and not a power cut.
 */
bool level_draft_write(DraftFile *file, const Store *store, const Draft *draft) {
    const bool is_new = file->path.text[0] == '\0';
    const Path path = is_new ? new_path(store) : file->path;
    errno = ENOENT;
    if (path.text[0] == '\0' || !make_directories(path_directory(path.text).text)) {
        return false;
    }
    Text text = draft_as_text(draft);
    const Temporary temporary = temporary_open(path.text, FILE_REPLACE);
    const bool written = temporary.fd >= 0 && lock_descriptor(temporary.fd) &&
                         write_whole_text(temporary.fd, &text) && temporary_publish(&temporary);
    temporary_remove(&temporary);
    text_free(&text);
    if (written) {
        level_draft_release(file);
        *file = (DraftFile){path, temporary.fd};
    } else {
        close_quietly(temporary.fd);
    }
    return written;
}

static bool read_heading(Reader *reader, GameList games, BoardDrawing *drawing) {
    int64_t version = 0;
    Phrase cause = "";
    if (!reader_next(reader) || !same_word(reader->word, "parity") || !reader_word(reader) ||
        !same_word(reader->word, "draft")) {
        return reader_fail(reader, "this is not a draft; expected 'parity draft 1'");
    }
    if (reader_number(reader, (Range){N_("a version"), 1, INT32_MAX}, &version) &&
        version > DRAFT_VERSION) {
        return reader_fail(reader, "draft version %d needs a newer parity", (int)version);
    }
    if (!reader_next(reader) || !same_word(reader->word, "board")) {
        return reader_fail(reader, "the board is missing; expected 'board' and a code");
    }
    return reader_expect(reader, N_("a code")) &&
           (code_parse(games, reader->word, drawing, &cause) || reader_fail(reader, "%s", cause));
}

static void read_file_line(Reader *reader, DraftOrigin *origin) {
    int32_t form = 0;
    if (reader_name(reader, N_("form"), form_names, COUNT_OF(form_names), &form) &&
        reader_expect(reader, N_("a digest"))) {
        origin->form = (LevelFileForm)form;
        text_set(&origin->digest, reader->word);
        reader_rest(reader, &origin->path);
        text_set(&origin->path, percent_decoded(text_string(&origin->path)));
    }
}

/* Its code is looked at only when the draft is taken up, since a list reads many drafts. */
static void read_earlier_board(Reader *reader, Strings *earlier) {
    if (earlier->count == MOST_EARLIER_BOARDS) {
        reader_fail(reader, "too many earlier boards; expected at most %d", MOST_EARLIER_BOARDS);
    } else if (reader_expect(reader, N_("a code"))) {
        strings_add(earlier, reader->word);
    }
}

static void read_line(Reader *reader, Draft *draft) {
    LevelDesign *design = &draft->design;
    DraftOrigin *origin = &draft->origin;
    int32_t line = 0;
    int64_t goal = 0;
    reader_repeat(reader);
    if (!reader_name(reader, N_("word"), line_words, LINES, &line)) {
        return;
    }
    if (line == LINE_GOAL) {
        reader_number(reader, (Range){N_("a number of moves"), 0, MOST_GOAL_MOVES}, &goal);
        design->goal_moves = (int32_t)goal;
    } else if (line == LINE_FILE) {
        read_file_line(reader, origin);
    } else if (line == LINE_BEFORE) {
        read_earlier_board(reader, &draft->earlier);
    } else {
        reader_rest(reader, line == LINE_FROM ? &origin->key : &design->words[line]);
    }
    reader_end_line(reader);
}

bool level_draft_read(const char *path, GameList games, Draft *draft, Phrase *error) {
    Reader reader;
    *draft = (Draft){0};
    if (reader_open(&reader, path) && read_heading(&reader, games, &draft->design.drawing)) {
        while (reader_next(&reader)) {
            read_line(&reader, draft);
        }
    }
    if (reader.failed) {
        draft_free(draft);
    }
    return reader_close(&reader, error);
}

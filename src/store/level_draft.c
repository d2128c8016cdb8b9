#include "store/level_draft.h"

#include "base/clock.h"
#include "base/digest.h"
#include "base/memory.h"
#include "table/code.h"

#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

#define SUFFIX ".draft"
enum { DRAFT_VERSION = 1 };

/* The first are those of a design's words. */
enum { LINE_GOAL = DESIGN_WORDS, LINE_FROM, LINE_FILE, LINES };
static const char *const line_words[LINES] = {"title", "task", "moral", "goal", "from", "file"};
static const char *const form_names[] = {[FORM_RECORD] = "record", [FORM_BOARD] = "board"};

void origin_free(Origin *origin) {
    text_free(&origin->key);
    text_free(&origin->path);
    text_free(&origin->digest);
}

Path level_draft_new_path(const Store *store) {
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

bool level_draft_write(const char *path, const Design *design, const Origin *origin) {
    Text text = {0};
    text_add(&text, "parity draft %d\nboard %s\ngoal %d\nfrom %s\n", DRAFT_VERSION,
             code_of(&design->layout), design->goal_moves, text_string(&origin->key));
    for (int32_t i = 0; i < DESIGN_WORDS; i++) {
        if (design->words[i].length > 0) {
            text_add(&text, "%s %s\n", line_words[i], design->words[i].bytes);
        }
    }
    if (origin->path.length > 0) {
        text_add(&text, "file %s %s %s\n", form_names[origin->form], text_string(&origin->digest),
                 percent_encoded(origin->path.bytes));
    }
    errno = ENOENT;
    const bool written = *path != '\0' && make_directories(path_directory(path).text) &&
                         write_file_quickly(path, &text);
    text_free(&text);
    return written;
}

static bool read_heading(Reader *reader, GameList games, Layout *layout) {
    int64_t version = 0;
    Phrase cause = "";
    if (!reader_next(reader) || !same_word(reader->word, "parity") || !reader_word(reader) ||
        !same_word(reader->word, "draft")) {
        return reader_fail(reader, "this is not a draft; expected 'parity draft 1'");
    }
    if (reader_number(reader, (Range){N_("a version"), 1, INT32_MAX}, &version) &&
        version > DRAFT_VERSION) {
        return reader_fail(reader, "draft version %" PRId64 " needs a newer parity", version);
    }
    if (!reader_next(reader) || !same_word(reader->word, "board")) {
        return reader_fail(reader, "the board is missing; expected 'board' and a code");
    }
    return reader_expect(reader, N_("a code")) &&
           (code_parse(games, reader->word, layout, &cause) || reader_fail(reader, "%s", cause));
}

static void read_file_line(Reader *reader, Origin *origin) {
    int32_t form = 0;
    if (reader_name(reader, N_("form"), form_names, COUNT_OF(form_names), &form) &&
        reader_expect(reader, N_("a digest"))) {
        origin->form = (Form)form;
        text_set(&origin->digest, reader->word);
        reader_rest(reader, &origin->path);
        text_set(&origin->path, percent_decoded(text_string(&origin->path)));
    }
}

static void read_line(Reader *reader, Design *design, Origin *origin) {
    int32_t line = 0;
    int64_t goal = 0;
    reader_repeat(reader);
    if (!reader_name(reader, N_("word"), line_words, LINES, &line)) {
        return;
    }
    if (line == LINE_GOAL) {
        reader_number(reader, (Range){N_("a number of moves"), 0, 1000}, &goal);
        design->goal_moves = (int32_t)goal;
    } else if (line == LINE_FILE) {
        read_file_line(reader, origin);
    } else {
        reader_rest(reader, line == LINE_FROM ? &origin->key : &design->words[line]);
    }
    reader_end_line(reader);
}

bool level_draft_read(const char *path, GameList games, Design *design, Origin *origin,
                      Phrase *error) {
    Reader reader;
    *design = (Design){0};
    *origin = (Origin){0};
    if (reader_open(&reader, path) && read_heading(&reader, games, &design->layout)) {
        while (reader_next(&reader)) {
            read_line(&reader, design, origin);
        }
    }
    if (reader.failed) {
        design_free(design);
        origin_free(origin);
    }
    return reader_close(&reader, error);
}

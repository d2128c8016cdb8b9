#include "games/import.h"

#include "base/memory.h"
#include "base/work.h"
#include "games/contest.h"
#include "table/record.h"

#include <stdlib.h>
#include <string.h>

static void read_hack(Reader *reader, Game *game) {
    Setup setup = {.seats = {SEAT_UNNAMED, SEAT_COMPUTER}, .bob = BOB_CHECKERBOARD};
    Color ban = EMPTY;
    if (!hack_read_size(reader, &setup.size)) {
        return;
    }
    game_init(game, &setup);
    while (!game_over(game) && hack_read_color(reader, setup.size, game->board.filled + 1, &ban)) {
        game_play(game, (Move){.color = ban});
        game_play(game, game_computer_move(game));
        if (!work_goes_on(game->board.filled, board_area(&game->board))) {
            reader_fail(reader, "loading was stopped");
        }
    }
    hack_read_end(reader, setup.size);
}

static void read_cases(Reader *reader, Import *import) {
    Cases cases = {.reader = reader};
    for (int32_t count = 1; count > 0; import->case_count += count) {
        import->cases = grow(import->cases, &import->case_capacity,
                             import->case_count + CASES_AT_ONCE, sizeof(Kings));
        count = cases_read(&cases, import->cases + import->case_count);
    }
    if (import->case_count == 0) {
        reader_fail(reader, "there is nothing to replay; expected at least one case");
    }
}

typedef enum { FORMAT_RECORD, FORMAT_HACK, FORMAT_CASES } Format;

/*
 * Both contest formats are all numbers. Colors alone suggest a hack, though they are tried as
 * cases next. For a faulty file, the shape of its lines says whose error is the helpful one.
 */
static Format sniff(Reader *reader) {
    enum { SAMPLE = 64 };
    if (!reader_next(reader) || reader->word[0] >= 'A') {
        return FORMAT_RECORD;
    }
    int64_t line = reader->word_line;
    int32_t on_line = 1;
    int32_t lines_of_four = 0;
    int32_t colors = 0;
    int32_t words = 0;
    for (int64_t value = 0; words < SAMPLE && reader_next(reader); words++) {
        const char *ignored = "";
        colors += number_parse(reader->word, color_range, &value, &ignored);
        on_line = reader->word_line == line ? on_line + 1 : 1;
        lines_of_four += (on_line == 4) - (on_line == 5);
        line = reader->word_line;
    }
    const bool only_colors = words > 0 && colors == words;
    return only_colors || (lines_of_four == 0 && 2 * colors > words) ? FORMAT_HACK : FORMAT_CASES;
}

static bool read_as(Format format, const char *name, const Text *text, Import *import,
                    const char **error) {
    Reader reader;
    import_free(import);
    reader_from_memory(&reader, name, text_string(text), (size_t)text->length);
    if (format == FORMAT_RECORD) {
        record_read(&reader, RECORD_WHOLE, &import->game);
    } else if (format == FORMAT_HACK) {
        read_hack(&reader, &import->game);
    } else {
        read_cases(&reader, import);
    }
    return reader_close(&reader, error);
}

static bool read_text(const char *name, const Text *text, Import *import, const char **error) {
    Reader reader;
    const char *ignored = "";
    reader_from_memory(&reader, name, text_string(text), (size_t)text->length);
    const Format format = sniff(&reader);
    reader_close(&reader, &ignored);
    return read_as(format, name, text, import, error) ||
           (format == FORMAT_HACK && read_as(FORMAT_CASES, name, text, import, &ignored));
}

/*
 * An autosave may end in a line that a crash cut short, which Continue leaves out. A copy of one is
 * known by its seed, and gets the same favor only if it cannot be read as it is.
 */
static bool read_even_if_torn(const char *name, Text *text, Import *import, const char **error) {
    const int32_t whole = record_whole_lines(text);
    const bool torn = whole < text->length && strstr(text_string(text), "\nseed ") != NULL;
    const bool autosave =
        whole < text->length && same_word(path_last(path_directory(name).text), "unfinished");
    const bool as_it_is = !autosave && read_text(name, text, import, error);
    if (as_it_is || !(autosave || torn)) {
        return as_it_is;
    }
    const char *again = "";
    text->length = whole;
    const bool read = read_text(name, text, import, autosave ? error : &again);
    import->remark = phrase("%s: the last line is cut short, and was left out", name);
    return read;
}

static Path locate(const Store *store, const char *name) {
    Path path = path_of("%s", name);
    Strings shipped = {0};
    store_list(store, SHELF_SHIPPED, &shipped);
    for (int32_t i = 0; i < shipped.count && !path_exists(name); i++) {
        if (same_word(name, store_name(shipped.items[i]))) {
            path = path_of("%s", shipped.items[i]);
        }
    }
    strings_free(&shipped);
    return path;
}

/* All of it, since a pipe cannot be read a second time once its format is known. */
static void slurp(Reader *reader, Text *text) {
    Source *source = &reader->source;
    source->byte_limit = RECORD_LIMIT;
    while (source_need(source, 1)) {
        text_add_bytes(text, source->at, (size_t)(source->end - source->at));
        source->at = source->end;
    }
    reader_next(reader); /* reports whatever stopped the source */
}

bool import_open(Import *import, const Store *store, const char *name, uint64_t seed,
                 const char **error) {
    Reader reader;
    Text text = {0};
    *import = (Import){.remark = ""};
    if (reader_open(&reader, locate(store, name).text)) {
        slurp(&reader, &text);
    } else if (strpbrk(name, "./") == NULL) {
        phrase_add(&reader.error, "; 'parity replay' lists the shipped games");
    }
    const bool read =
        reader_close(&reader, error) && read_even_if_torn(reader.name, &text, import, error);
    text_free(&text);
    if (read && import->case_count == 1) {
        import_play_case(import, 0, seed, &import->game);
        import->case_count = 0;
    }
    return read;
}

void import_free(Import *import) {
    game_free(&import->game);
    free(import->cases);
    import->cases = NULL;
    import->case_count = import->case_capacity = 0;
}

void import_play_case(const Import *import, int32_t index, uint64_t seed, Game *game) {
    Setup setup = setup_default(GAME_KINGS);
    setup.start = import->cases[index];
    setup.seed = seed;
    game_init(game, &setup);
    text_add(&game->title, "Case %d", index + 1);
    while (!game_over(game)) {
        game_play(game, game_computer_move(game));
    }
}

#include "games/import.h"

#include "base/files.h"
#include "base/lines.h"
#include "base/memory.h"
#include "base/work.h"
#include "games/coloring/coloring.h"
#include "games/coloring/grid.h"
#include "games/common/alice_bob.h"
#include "games/kings/cases.h"
#include "games/kings/kings.h"
#include "model/record.h"
#include "model/words.h"

#include <stdlib.h>
#include <string.h>

static void read_hack(Reader *reader, Game *game) {
    int32_t size = 0;
    Color ban = EMPTY;
    if (!hack_read_size(reader, &size)) {
        return;
    }
    coloring_start(game, size);
    game->setup.seats[SIDE_SECOND] = SEAT_COMPUTER;
    game->setup.computer_players[SIDE_SECOND] = BOB_CHECKERBOARD;
    for (int32_t turn = 1; !game_over(game) && hack_read_color(reader, size, turn, &ban); turn++) {
        game_play(game, (Move){.number = ban});
        game_play(game, game_computer_move(game));
        if (!work_goes_on(turn, game->last_turn)) {
            reader_fail(reader, "loading was stopped");
        }
    }
    hack_read_end(reader, size);
}

static void read_cases(Reader *reader, Import *import) {
    Cases cases = {.reader = reader};
    for (int32_t count = 1; count > 0; import->case_count += count) {
        import->cases = grow(import->cases, &import->case_capacity,
                             import->case_count + CASES_AT_ONCE, sizeof(Kings));
        count = cases_read(&cases, (Kings *)import->cases + import->case_count);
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
        colors += number_parse(reader->word, color_range, &value, NULL);
        on_line = reader->word_line == line ? on_line + 1 : 1;
        lines_of_four += (on_line == 4) - (on_line == 5);
        line = reader->word_line;
    }
    const bool only_colors = words > 0 && colors == words;
    return only_colors || (lines_of_four == 0 && 2 * colors > words) ? FORMAT_HACK : FORMAT_CASES;
}

typedef struct {
    Phrase name;
    Text text;
    GameList games;
} Input;

static bool read_as(Format format, const Input *input, Import *import, Phrase *error) {
    Reader reader;
    import_free(import);
    reader_from_memory(&reader, input->name, text_string(&input->text), (size_t)input->text.length);
    if (format == FORMAT_RECORD) {
        record_read(&reader, input->games, RECORD_WHOLE, &import->game, &import->attempt);
    } else if (format == FORMAT_HACK) {
        read_hack(&reader, &import->game);
    } else {
        read_cases(&reader, import);
    }
    return reader_close(&reader, error);
}

static bool read_any(const Input *input, Import *import, Phrase *error) {
    Reader reader;
    reader_from_memory(&reader, input->name, text_string(&input->text), (size_t)input->text.length);
    const Format format = sniff(&reader);
    reader_close(&reader, NULL);
    return read_as(format, input, import, error) ||
           (format == FORMAT_HACK && read_as(FORMAT_CASES, input, import, NULL));
}

/*
 * An autosave may end in a line that a crash cut short, which Continue leaves out. A copy of one is
 * known by its seed, and gets the same favor only if it cannot be read as it is.
 */
static bool read_even_if_torn(Input *input, Import *import, Phrase *error) {
    const int32_t whole = record_whole_lines(&input->text);
    const bool open_ended = whole < input->text.length;
    const bool autosave =
        open_ended && same_word(path_last(path_directory(input->name).text), "unfinished");
    Phrase first = "";
    Phrase second = "";
    if (!autosave && read_any(input, import, &first)) {
        return true;
    }
    const bool copy = open_ended && strstr(text_string(&input->text), "\nseed ") != NULL;
    input->text.length = whole;
    import->torn = (autosave || copy) && read_any(input, import, &second);
    return import->torn || fail(error, "%s", autosave ? second : first);
}

bool import_read(Import *import, Reader *reader, GameList games, uint64_t seed, Phrase *error) {
    Input input = {.name = reader->name, .games = games};
    /* All of it, since a pipe cannot be read a second time once its format is known. */
    reader_slurp(reader, &input.text, RECORD_LIMIT);
    const bool read = reader_close(reader, error) && read_even_if_torn(&input, import, error);
    text_free(&input.text);
    if (read && import->case_count == 1) {
        import_play_case(import, 0, seed, &import->game);
        import->case_count = 0;
    }
    return read;
}

void import_free(Import *import) {
    game_free(&import->game);
    attempt_free(&import->attempt);
    free(import->cases);
    memset(import, 0, sizeof *import); /* clang-tidy does not see a literal clear `cases` */
}

void import_play_case(const Import *import, int32_t index, uint64_t seed, Game *game) {
    Setup setup = setup_default(&kings_type);
    setup.seed = seed;
    *game = game_new(&setup, kings_start(((const Kings *)import->cases)[index]));
    text_add(&game->title, CASE_TITLE, phrase("%d", index + 1));
    while (!game_over(game)) {
        game_play(game, game_computer_move(game));
    }
    game_seek(game, 0);
}

#include "table/record.h"

#include "base/memory.h"
#include "base/work.h"
#include "levels/ladder.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    Reader *reader;
    Game game;
    uint32_t seen; /* a bit for each keyword */
    int32_t rows;
    bool moving;    /* the setup is complete */
    int32_t cursor; /* where the last `at` points, or -1; applied late, so that many cost little */
    Side result;
    int64_t result_line;
} Loader;

static bool read_size(Loader *loader) {
    int64_t size = 0;
    if (!reader_number(loader->reader, size_range, &size)) {
        return false;
    }
    loader->game.setup.size = (int32_t)size;
    board_init(&loader->game.board, (int32_t)size);
    return true;
}

static bool read_row(Loader *loader) {
    Color cells[SIZE_MOST];
    int32_t count = 0;
    Board *board = &loader->game.board;
    if (board->size == 0) {
        return reader_fail(loader->reader, "a row comes too early; expected 'size' first");
    }
    return read_grid_row(loader->reader, cells, &count) &&
           place_grid_row(loader->reader, board, ++loader->rows, cells, count) &&
           ((board->conflicts == 0 && !board_full(board)) ||
            reader_fail(loader->reader, "the game is over before it starts; expected a grid with "
                                        "an empty cell and no conflict"));
}

static bool read_start(Loader *loader) {
    Kings kings;
    if (!read_kings(loader->reader, &kings)) {
        return false;
    }
    memcpy(loader->game.setup.start.at, kings.at, sizeof kings.at);
    return true;
}

static bool read_side(Loader *loader, Side *side) {
    int32_t index = 0;
    const bool known =
        reader_name(loader->reader, "side", role_names[loader->game.setup.kind], SIDES, &index);
    *side = (Side)index;
    return known;
}

static bool read_first(Loader *loader) {
    Side side = SIDE_FIRST;
    const bool known = read_side(loader, &side);
    loader->game.setup.start.to_move = side == SIDE_FIRST ? WHITE : BLACK;
    return known;
}

static bool read_player(Loader *loader) {
    Setup *setup = &loader->game.setup;
    Side side = SIDE_FIRST;
    if (!read_side(loader, &side)) {
        return false;
    }
    const char *names[1 + BOB_KINDS] = {"human", "perfect"};
    int32_t count = 2;
    if (setup->kind == GAME_COLORING) {
        count = 1 + (side == SIDE_FIRST ? ALICE_KINDS : BOB_KINDS);
        memcpy(names + 1, side == SIDE_FIRST ? alice_names : bob_names,
               (size_t)(count - 1) * sizeof(const char *));
    }
    int32_t index = 0;
    if (!reader_name(loader->reader, "player", names, count, &index)) {
        return false;
    }
    setup->seats[side] = index == 0 ? SEAT_HUMAN : SEAT_COMPUTER;
    if (index > 0 && setup->kind == GAME_COLORING) {
        setup->alice = side == SIDE_FIRST ? (AliceKind)(index - 1) : setup->alice;
        setup->bob = side == SIDE_SECOND ? (BobKind)(index - 1) : setup->bob;
    }
    return true;
}

static bool read_seed(Loader *loader) {
    int64_t seed = 0;
    const bool valid = reader_number(loader->reader, seed_range, &seed);
    loader->game.setup.seed = (uint64_t)seed;
    return valid;
}

static bool read_count(Loader *loader, Range range, int32_t *count) {
    int64_t value = 0;
    const bool valid = reader_number(loader->reader, range, &value);
    *count = (int32_t)value;
    return valid;
}

static bool read_rung(Loader *loader) {
    return read_count(loader, (Range){"a rung", 1, RUNGS}, &loader->game.setup.rung);
}

static bool read_goal(Loader *loader) {
    return read_count(loader, (Range){"a number of moves", 1, 1000}, &loader->game.goal_moves);
}

static bool read_hinted(Loader *loader) {
    loader->game.hinted = true;
    return true;
}

static bool read_title(Loader *loader) {
    return reader_rest(loader->reader, &loader->game.title);
}

static bool read_moral(Loader *loader) {
    return reader_rest(loader->reader, &loader->game.moral);
}

static bool read_result(Loader *loader) {
    loader->result_line = loader->reader->word_line;
    return read_side(loader, &loader->result);
}

static bool read_at(Loader *loader) {
    return read_count(loader, (Range){"a number of plies", 0, loader->game.count}, &loader->cursor);
}

static void apply_cursor(Loader *loader) {
    if (loader->cursor >= 0) {
        game_seek(&loader->game, loader->cursor);
        loader->cursor = -1;
    }
}

static bool read_note(Loader *loader) {
    if (loader->cursor >= 0) {
        return reader_fail(loader->reader, "a note follows 'at'; expected it after its move");
    }
    return reader_rest(loader->reader, game_annotate(&loader->game));
}

typedef enum { ONCE_IN_SETUP, IN_SETUP, ANYWHERE } Placing;
enum { FOR_COLORING = 1 << GAME_COLORING, FOR_KINGS = 1 << GAME_KINGS, FOR_BOTH = 3 };

/* The first two are the ones that their games cannot do without. */
static const struct {
    const char *keyword;
    uint32_t games;
    Placing placing;
    bool (*read)(Loader *loader);
} keywords[] = {
    {"size", FOR_COLORING, ONCE_IN_SETUP, read_size},
    {"start", FOR_KINGS, ONCE_IN_SETUP, read_start},
    {"row", FOR_COLORING, IN_SETUP, read_row},
    {"first", FOR_KINGS, ONCE_IN_SETUP, read_first},
    {"player", FOR_BOTH, IN_SETUP, read_player},
    {"seed", FOR_BOTH, ONCE_IN_SETUP, read_seed},
    {"rung", FOR_COLORING, ONCE_IN_SETUP, read_rung},
    {"hinted", FOR_BOTH, ONCE_IN_SETUP, read_hinted},
    {"title", FOR_BOTH, IN_SETUP, read_title},
    {"goal", FOR_BOTH, ONCE_IN_SETUP, read_goal},
    {"moral", FOR_BOTH, ANYWHERE, read_moral},
    {"note", FOR_BOTH, ANYWHERE, read_note},
    {"at", FOR_BOTH, ANYWHERE, read_at},
    {"result", FOR_BOTH, ANYWHERE, read_result},
};

static bool read_keyword(Loader *loader) {
    Reader *reader = loader->reader;
    const GameKind kind = loader->game.setup.kind;
    for (int32_t i = 0; i < COUNT_OF(keywords); i++) {
        const char *keyword = keywords[i].keyword;
        if (!(keywords[i].games & 1U << kind) || !same_word(reader->word, keyword)) {
            continue;
        }
        if (keywords[i].placing != ANYWHERE && loader->moving) {
            return reader_fail(reader, "'%s' follows a move; expected it in the setup", keyword);
        }
        if (keywords[i].placing == ONCE_IN_SETUP && (loader->seen & 1U << i)) {
            return reader_fail(reader, "a second '%s'; expected only one", keyword);
        }
        loader->seen |= 1U << i;
        return keywords[i].read(loader) && reader_end_line(reader);
    }
    return reader_fail(reader,
                       "unknown word %s; expected '%s', '%s', 'note' or a line of the setup",
                       quoted(reader->word), move_keywords[kind][0], move_keywords[kind][1]);
}

static bool finish_setup(Loader *loader) {
    Game *game = &loader->game;
    if (!(loader->seen & 1U << game->setup.kind)) {
        return reader_fail(loader->reader, "the setup is incomplete; expected a '%s' line",
                           keywords[game->setup.kind].keyword);
    }
    if (loader->rows > 0 && loader->rows < game->board.size) {
        return reader_fail(loader->reader, "the grid ends after %s; expected %d",
                           number_of(loader->rows, "row"), game->board.size);
    }
    game->kings = game->setup.start;
    loader->moving = true;
    return true;
}

static bool read_ply(Loader *loader, Side side) {
    Game *game = &loader->game;
    Move move;
    apply_cursor(loader);
    if (game_is_coloring(game) && game_over(game)) {
        return reader_fail(loader->reader, "the game is over; expected no more moves");
    }
    if (side != game_to_move(game)) {
        return reader_fail(loader->reader, "this move is out of turn; expected '%s'",
                           move_keywords[game->setup.kind][side_other(side)]);
    }
    if (!read_move(loader->reader, game, &move)) {
        return false;
    }
    game_play(game, move);
    return true;
}

static void check_result(Loader *loader) {
    const Game *game = &loader->game;
    const char *const *names = role_names[game->setup.kind];
    if (loader->result_line > 0 && (game->end_ply == 0 || game->winner != loader->result)) {
        loader->reader->word_line = loader->result_line;
        reader_fail(loader->reader, "the result says %s, but the moves give %s",
                    names[loader->result], game->end_ply > 0 ? names[game->winner] : "no winner");
    }
}

static void read_body(Loader *loader, RecordPart part) {
    Reader *reader = loader->reader;
    const char *const *moves = move_keywords[loader->game.setup.kind];
    const Source *source = &reader->source;
    for (int32_t words = 1; reader_next(reader); words++) {
        if (words % 0x1000 == 0 &&
            !work_goes_on((int64_t)source->bytes_read,
                          source->fd < 0 ? (int64_t)(source->bytes_read + source->memory_left)
                                         : 0)) {
            reader_fail(reader, "loading was stopped");
            return;
        }
        const bool first = same_word(reader->word, moves[SIDE_FIRST]);
        if (!first && !same_word(reader->word, moves[SIDE_SECOND])) {
            read_keyword(loader);
        } else if ((!loader->moving && !finish_setup(loader)) || part == RECORD_SETUP_ONLY) {
            return;
        } else {
            read_ply(loader, first ? SIDE_FIRST : SIDE_SECOND);
        }
    }
    if (!reader->failed && (loader->moving || finish_setup(loader))) {
        apply_cursor(loader);
        check_result(loader);
    }
}

static bool read_heading(Reader *reader, GameKind *kind) {
    int64_t version = 0;
    int32_t index = 0;
    if (!reader_next(reader) || !same_word(reader->word, "parity") || !reader_word(reader) ||
        !same_word(reader->word, "record")) {
        return reader_fail(reader, "this is not a record; expected 'parity record 1'");
    }
    if (reader_number(reader, (Range){"a version", 1, INT32_MAX}, &version) &&
        version > RECORD_VERSION) {
        return reader_fail(reader,
                           "record version %" PRId64 " needs a newer parity; expected at most %d",
                           version, RECORD_VERSION);
    }
    if (!reader_end_line(reader) || !reader_next(reader) || !same_word(reader->word, "game")) {
        return reader_fail(reader,
                           "the game is not named; expected 'game coloring' or 'game kings'");
    }
    const bool named = reader_name(reader, "game", game_names, GAME_KINDS, &index);
    *kind = (GameKind)index;
    return named && reader_end_line(reader);
}

static bool check_length(Reader *reader) {
    struct stat status;
    reader->source.byte_limit = RECORD_LIMIT; /* for pipes, whose length shows only later */
    return fstat(reader->source.fd, &status) != 0 || status.st_size <= RECORD_LIMIT ||
           reader_fail(reader, "the file is too large; expected at most %d MiB",
                       RECORD_LIMIT >> 20);
}

bool record_read(Reader *reader, RecordPart part, Game *game) {
    Loader loader = {.reader = reader, .cursor = -1};
    GameKind kind = GAME_COLORING;
    if (!check_length(reader) || !read_heading(reader, &kind)) {
        return false;
    }
    loader.game.setup = (Setup){.kind = kind, .alice = ALICE_PERFECT, .bob = BOB_PERFECT};
    read_body(&loader, part);
    if (reader->failed) {
        game_free(&loader.game);
        return false;
    }
    *game = loader.game;
    game->changed_from = INT32_MAX;
    return true;
}

bool record_load(const char *path, RecordPart part, Game *game, const char **error) {
    Reader reader;
    const bool loaded = reader_open(&reader, path) && record_read(&reader, part, game);
    return reader_close(&reader, error) && loaded;
}

int32_t record_whole_lines(const Text *text) {
    int32_t whole = text->length;
    while (whole > 0 && text->bytes[whole - 1] != '\n') {
        whole--;
    }
    return whole;
}

#include "model/record.h"

#include "base/memory.h"
#include "base/work.h"
#include "model/notation.h"

#include <string.h>
#include <sys/stat.h>

enum { MOST_NAMES = 16 };

typedef struct {
    Reader *reader;
    GameList games;
    Game game;
    Attempt attempt;
    Start start;                    /* until the game takes it over */
    uint32_t seen_own, seen_common; /* a bit for each keyword of the game, and of any game */
    bool has_board;
    bool moving;    /* the setup is complete */
    int32_t cursor; /* where the last `at` points, or -1; applied late, so that many cost little */
    Result result;  /* as the line "result" has it */
    int64_t result_line;
} Loader;

static bool read_player(Loader *loader) {
    Setup *setup = &loader->game.setup;
    Side side = SIDE_FIRST;
    if (!read_side(loader->reader, loader->game.setup.type, &side)) {
        return false;
    }
    const SideType *kind = &setup->type->sides[side];
    const char *names[MOST_NAMES] = {"human"};
    int32_t index = 0;
    const int32_t count = kind->player_count + kind->level_player_count;
    memcpy(names + 1, kind->players, (size_t)count * sizeof(const char *));
    const bool known = reader_name(loader->reader, N_("player"), names, 1 + count, &index);
    setup->seats[side] = index == 0 ? SEAT_HUMAN : SEAT_COMPUTER;
    setup->computer_players[side] = index == 0 ? setup->computer_players[side] : index - 1;
    return known;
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
    const Setup *setup = &loader->game.setup;
    return setup->type->opponents != NULL
               ? read_count(loader, (Range){N_("a rung"), 1, setup->type->opponents->rung_count},
                            &loader->attempt.rung)
               : reader_fail(loader->reader, "this game has no ladder; expected no 'rung'");
}

static bool read_goal(Loader *loader) {
    return read_count(loader, (Range){N_("a number of moves"), 1, MOST_GOAL_MOVES},
                      &loader->attempt.goal_moves);
}

static bool read_hinted(Loader *loader) {
    loader->attempt.hinted = true;
    return true;
}

static bool read_mistaken(Loader *loader) {
    loader->attempt.mistaken = true;
    return true;
}

static bool read_guided(Loader *loader) {
    loader->attempt.guided = true;
    return true;
}

static bool read_then(Loader *loader) {
    if (!reader_expect(loader->reader, N_("the name of a level"))) {
        return false;
    }
    text_add_item(&loader->attempt.sequels, " ", escaped(loader->reader->word));
    loader->attempt.further_stages++;
    return true;
}

static bool read_pencil(Loader *loader) {
    static const Range coordinate = {N_("a coordinate"), 1, INT16_MAX};
    Reader *reader = loader->reader;
    Square square = {0};
    int64_t digit = 0;
    Phrase error = "";
    return reader_number(reader, coordinate, &square.x) &&
           reader_number(reader, coordinate, &square.y) &&
           reader_number(reader, pencil_digit_range, &digit) &&
           (pencil_toggle(&loader->attempt.pencil, square, (int32_t)digit, &error) ||
            reader_fail(reader, "%s", error));
}

static bool read_match(Loader *loader) {
    return match_read_line(&loader->attempt.match, loader->games, loader->game.setup.type,
                           loader->reader);
}

static bool read_undos(Loader *loader) {
    return read_count(loader, (Range){N_("a count"), 1, INT32_MAX}, &loader->attempt.undos);
}

static bool read_stage(Loader *loader) {
    return read_count(loader, (Range){N_("a stage"), 1, 1000}, &loader->attempt.stage);
}

static bool read_chapter(Loader *loader) {
    return reader_rest(loader->reader, &loader->attempt.chapter);
}

static bool read_title(Loader *loader) {
    return reader_rest(loader->reader, &loader->game.title);
}

static bool read_moral(Loader *loader) {
    return reader_rest(loader->reader, &loader->attempt.moral);
}

const char *record_result_name(const GameType *type, Result result) {
    return result == RESULT_DRAW ? "draw" : type->sides[result_winner(result)].name;
}

static bool read_result(Loader *loader) {
    const GameType *type = loader->game.setup.type;
    const char *names[RESULT_DRAW + 1];
    int32_t index = 0;
    for (Result result = RESULT_FIRST_WINS; result <= RESULT_DRAW; result++) {
        names[result] = record_result_name(type, result);
    }
    loader->result_line = loader->reader->word_line;
    const bool known = reader_name(loader->reader, N_("result"), names, COUNT_OF(names), &index);
    loader->result = (Result)index;
    return known;
}

static bool read_at(Loader *loader) {
    return read_count(loader, (Range){N_("a number of plies"), 0, loader->game.count},
                      &loader->cursor);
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

static const struct {
    const char *word;
    Placing placing;
    bool (*read)(Loader *loader);
} common[] = {
    {"at", ANYWHERE, read_at},
    {"note", ANYWHERE, read_note},
    {"player", IN_SETUP, read_player},
    {"seed", ONCE_IN_SETUP, read_seed},
    {"rung", ONCE_IN_SETUP, read_rung},
    {"hinted", ONCE_IN_SETUP, read_hinted},
    {"mistaken", ONCE_IN_SETUP, read_mistaken},
    {"undos", ONCE_IN_SETUP, read_undos},
    {"stage", ONCE_IN_SETUP, read_stage},
    {"chapter", IN_SETUP, read_chapter},
    {"guided", ONCE_IN_SETUP, read_guided},
    {"then", IN_SETUP, read_then},
    {"pencil", IN_SETUP, read_pencil},
    {"match", IN_SETUP, read_match},
    {"title", IN_SETUP, read_title},
    {"goal", ONCE_IN_SETUP, read_goal},
    {"moral", ANYWHERE, read_moral},
    {"result", ANYWHERE, read_result},
};

/* Notes the keyword as seen, or fails if it may not stand here. */
static bool admit(Loader *loader, const char *word, Placing placing, uint32_t *seen, int32_t bit) {
    if (placing != ANYWHERE && loader->moving) {
        return reader_fail(loader->reader, "'%s' follows a move; expected it in the setup", word);
    }
    if (placing == ONCE_IN_SETUP && (*seen >> bit & 1) != 0) {
        return reader_fail(loader->reader, "a second '%s'; expected only one", word);
    }
    *seen |= 1U << bit;
    return true;
}

static bool read_keyword(Loader *loader) {
    Reader *reader = loader->reader;
    const GameType *type = loader->game.setup.type;
    for (int32_t i = 0; i < COUNT_OF(common); i++) {
        if (same_word(reader->word, common[i].word)) {
            return admit(loader, common[i].word, common[i].placing, &loader->seen_common, i) &&
                   common[i].read(loader);
        }
    }
    for (int32_t i = 0; i < type->start_type->keyword_count; i++) {
        const Keyword *own = &type->start_type->keywords[i];
        if (same_word(reader->word, own->word)) {
            loader->has_board |= own->defines_board;
            return admit(loader, own->word, own->repeats ? IN_SETUP : ONCE_IN_SETUP,
                         &loader->seen_own, i) &&
                   own->read(loader->start.value, reader);
        }
    }
    if (same_word(reader->word, "parity")) {
        return reader_fail(reader, "a second record starts here; expected one in each file");
    }
    return reader_fail(
        reader, "unknown word %s; expected '%s', '%s', 'note' or a line of the setup",
        quoted(reader->word), type->sides[SIDE_FIRST].keyword, type->sides[SIDE_SECOND].keyword);
}

static bool finish_setup(Loader *loader) {
    const GameType *type = loader->game.setup.type;
    if (!loader->has_board) {
        return reader_fail(loader->reader, "the setup is incomplete; expected a '%s' line",
                           type->start_type->keywords[0].word);
    }
    if (!loader->moving && start_check(&loader->start, loader->reader)) {
        game_begin(&loader->game, loader->start);
        loader->start = (Start){0};
        loader->moving = true;
    }
    return loader->moving;
}

static void read_ply(Loader *loader, Side side) {
    Game *game = &loader->game;
    Move move = {0};
    apply_cursor(loader);
    if (!game_can_go_on(game)) {
        reader_fail(loader->reader, "the game is over; expected no more moves");
    } else if (side != game_to_move(game)) {
        reader_fail(loader->reader, "this move is out of turn; expected '%s'",
                    game->setup.type->sides[side_other(side)].keyword);
    } else if (read_move(loader->reader, game, &move)) {
        game_play(game, move);
    }
}

/* A record that speaks of a draw is of today's rules, whatever its heading. */
static void migrate(Loader *loader) {
    Game *game = &loader->game;
    if (game->setup.type->migrate != NULL && loader->result != RESULT_DRAW) {
        game->setup.type->migrate(game);
    }
}

static void check_result(Loader *loader) {
    const Game *game = &loader->game;
    const GameType *type = game->setup.type;
    if (loader->result_line > 0 && (game->end_ply == 0 || game->result != loader->result)) {
        loader->reader->word_line = loader->result_line;
        if (game->end_ply > 0) {
            reader_fail(loader->reader, "the result says %s, but the moves give %s",
                        record_result_name(type, loader->result),
                        record_result_name(type, game->result));
        } else {
            reader_fail(loader->reader, "the result says %s, but the moves give no winner",
                        record_result_name(type, loader->result));
        }
    }
}

static bool still_wanted(Reader *reader) {
    const Source *source = &reader->source;
    const uint64_t total = source->fd < 0 ? source->bytes_read + source->memory_left : 0;
    return work_goes_on((int64_t)source->bytes_read, (int64_t)total) ||
           reader_fail(reader, "loading was stopped");
}

static void read_body(Loader *loader, RecordPart part) {
    Reader *reader = loader->reader;
    const SideType *sides = loader->game.setup.type->sides;
    for (int32_t words = 1; reader_next(reader) && (words % 0x1000 != 0 || still_wanted(reader));
         words++) {
        const Side side =
            same_word(reader->word, sides[SIDE_FIRST].keyword) ? SIDE_FIRST : SIDE_SECOND;
        if (!same_word(reader->word, sides[side].keyword)) {
            read_keyword(loader);
            reader_end_line(reader);
        } else if (finish_setup(loader) && part == RECORD_WHOLE) {
            read_ply(loader, side);
        } else {
            return;
        }
    }
    if (!reader->failed && finish_setup(loader)) {
        migrate(loader);
        apply_cursor(loader);
        check_result(loader);
        match_check(&loader->attempt.match, &loader->game, reader);
    }
}

static bool read_game(Reader *reader, GameList games, const Game *heading, RecordPart part,
                      Game *game, Attempt *attempt) {
    Loader loader = {reader, games, .game = *heading, .cursor = -1};
    loader.start = start_of(heading->setup.type->start_type, NULL);
    read_body(&loader, part);
    if (reader->failed) {
        start_free(&loader.start);
        game_free(&loader.game);
        attempt_free(&loader.attempt);
        return false;
    }
    if (attempt != NULL) {
        *attempt = loader.attempt;
    } else {
        attempt_free(&loader.attempt);
    }
    *game = loader.game;
    game->changed_from = INT32_MAX;
    return true;
}

static bool read_version(Reader *reader, int32_t *found) {
    int64_t version = 0;
    if (!reader_next(reader) || !same_word(reader->word, "parity") || !reader_word(reader) ||
        !same_word(reader->word, "record")) {
        return reader_fail(reader, "this is not a record; expected 'parity record 1'");
    }
    if (reader_number(reader, (Range){N_("a version"), 1, INT32_MAX}, &version) &&
        version > RECORD_VERSION) {
        return reader_fail(reader, "record version %d needs a newer parity; expected at most %d",
                           (int)version, RECORD_VERSION);
    }
    *found = (int32_t)version;
    return reader_end_line(reader);
}

/* NULL if it fails. */
static const GameType *read_type(Reader *reader, GameList games) {
    const char *names[MOST_NAMES];
    int32_t index = 0;
    for (int32_t i = 0; i < games.count; i++) {
        names[i] = games.types[i]->name;
    }
    if (!reader_next(reader) || !same_word(reader->word, "game")) {
        reader_fail(reader, "the game is not named; expected a line such as 'game %s'",
                    games.types[0]->name);
    }
    return reader_name(reader, N_("game"), names, games.count, &index) && reader_end_line(reader)
               ? games.types[index]
               : NULL;
}

static bool check_length(Reader *reader) {
    struct stat status;
    reader->source.byte_limit = RECORD_LIMIT; /* for pipes, whose length shows only later */
    return fstat(reader->source.fd, &status) != 0 || status.st_size <= RECORD_LIMIT ||
           reader_fail(reader, "the file is too large; expected at most %d MiB",
                       RECORD_LIMIT >> 20);
}

bool record_read(Reader *reader, GameList games, RecordPart part, Game *game, Attempt *attempt) {
    int32_t version = 0;
    const GameType *type =
        check_length(reader) && read_version(reader, &version) ? read_type(reader, games) : NULL;
    if (type == NULL) {
        return false;
    }
    const Game heading = {setup_of_best_players(type), .record_version = version};
    return read_game(reader, games, &heading, part, game, attempt);
}

bool record_load(const char *path, GameList games, RecordPart part, Game *game, Attempt *attempt,
                 Phrase *error) {
    Reader reader;
    const bool loaded =
        reader_open(&reader, path) && record_read(&reader, games, part, game, attempt);
    return reader_close(&reader, error) && loaded;
}

Phrase before_record_5(const char *lines) {
    const char *under = strstr(lines, "under "); /* these come last */
    return phrase("%.*s", (int)(under != NULL ? (size_t)(under - lines) : strlen(lines)), lines);
}

int32_t record_whole_lines(const Text *text) {
    int32_t whole = text->length;
    while (whole > 0 && text->bytes[whole - 1] != '\n') {
        whole--;
    }
    return whole;
}

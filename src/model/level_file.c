#include "model/level_file.h"

#include "base/digest.h"
#include "base/lines.h"
#include "model/code.h"
#include "model/code_search.h"
#include "model/record.h"
#include "model/words.h"

#include <string.h>

typedef struct {
    Phrase name;
    Text text;
    GameList games;
} File;

bool level_file_text(const char *path, Text *text, Phrase *error) {
    Reader reader;
    if (reader_open(&reader, path)) {
        reader_slurp(&reader, text, LEVEL_FILE_LIMIT);
    }
    return reader_close(&reader, error);
}

static bool open_file(File *file, const char *path, GameList games, Phrase *error) {
    *file = (File){strcmp(path, "-") == 0 ? "<stdin>" : path, .games = games};
    return level_file_text(path, &file->text, error);
}

static void begin_reading(const File *file, Reader *reader) {
    reader_from_memory(reader, file->name, text_string(&file->text), (size_t)file->text.length);
}

/* A side that the record says nothing about takes the seat that is left. */
static bool seat_one_player(Setup *setup) {
    const Seat *seats = setup->seats;
    const bool second = seats[SIDE_SECOND] == SEAT_HUMAN || seats[SIDE_FIRST] == SEAT_COMPUTER;
    const bool sound = seats[SIDE_FIRST] != seats[SIDE_SECOND] || seats[SIDE_FIRST] == SEAT_UNNAMED;
    setup_seat(setup, second ? ROLE_SECOND : ROLE_FIRST);
    return sound;
}

/* The rest of an attempt belongs to the campaign, or to somebody's try. */
static void keep_what_the_level_is(Attempt *attempt) {
    const Attempt level = {
        .guided = attempt->guided, .goal_moves = attempt->goal_moves, .moral = attempt->moral};
    attempt->moral = (Text){0};
    attempt_free(attempt);
    *attempt = level;
}

static bool read_record(const File *file, Game *game, Attempt *attempt, Phrase *error) {
    Reader reader;
    begin_reading(file, &reader);
    if (record_read(&reader, file->games, RECORD_WHOLE, game, attempt)) {
        game_drop_future(game);
        keep_what_the_level_is(attempt);
        if (!seat_one_player(&game->setup)) {
            reader_fail(&reader, "the players are alike; expected one human and one computer");
        } else if (game->end_ply > 0) {
            reader_fail(&reader, "the game is over; expected a level that is still to be played");
        }
        if (reader.failed) {
            game_free(game);
            attempt_free(attempt);
        }
    }
    return reader_close(&reader, error);
}

static bool check_legal(const BoardDrawing *drawing, Phrase *error) {
    const BoardFault board_fault = drawing->editable->board_fault(drawing);
    return !board_fault.is_illegal ||
           fail(error, "the code's board is unfinished: %s", board_fault.words);
}

typedef enum { ONLY_LEGAL, ALSO_ILLEGAL } Strictness;

static CodeSearch first_code(const File *file) {
    return code_search(text_string(&file->text), COMMENTS_ARE_SKIPPED);
}

/* These two leave nothing to free if they fail. */
static bool parse_code(GameList games, const char *code, Strictness strictness, LevelDesign *design,
                       Phrase *error) {
    if (!code_parse_design(games, code, design, error)) {
        return false;
    }
    const bool is_wanted = strictness == ALSO_ILLEGAL || check_legal(&design->drawing, error);
    if (!is_wanted) {
        design_free(design);
    }
    return is_wanted;
}

static bool read_code(const File *file, Strictness strictness, LevelDesign *design, Phrase *error) {
    CodeSearch search = first_code(file);
    Phrase code = search.code;
    Phrase cause = "";
    const bool is_parsed = parse_code(file->games, code, strictness, design, &cause);
    bool read = is_parsed;
    while (read && code_search_next(&search)) {
        read = same_word(search.code, code) ||
               fail(&cause, "%s follows the code; expected one level", quoted(search.code));
    }
    if (is_parsed && !read) {
        design_free(design);
    }
    return read ||
           fail(error, "%s", phrase("%s:%d: %s", escaped(file->name), (int)search.line, cause));
}

static bool read_board_of(const GameType *type, const File *file, Strictness strictness,
                          BoardDrawing *drawing, Phrase *error) {
    Start start = start_of(type->start_type, NULL);
    Reader reader;
    begin_reading(file, &reader);
    reader.admits_illegal = strictness == ALSO_ILLEGAL;
    type->start_type->read_file(start.value, &reader);
    if (strictness == ONLY_LEGAL) {
        start_check(&start, &reader);
    }
    if (!reader.failed) {
        *drawing = drawing_of_start(type, &start);
    }
    start_free(&start);
    return reader_close(&reader, error);
}

static bool starts_comment(const char *at) {
    return strncmp(at, "# ", 2) == 0 && at[2] >= 'A';
}

static int32_t count_telltales(const GameType *type, const File *file) {
    int32_t count = 0;
    for (const char *at = text_string(&file->text); *at != '\0'; at++) {
        if (starts_comment(at)) {
            at += strcspn(at, "\r\n") - 1;
            continue;
        }
        for (int32_t i = 0; i < type->editable_count; i++) {
            count += strchr(type->editable_boards[i]->telltales, *at) != NULL;
        }
    }
    return count;
}

/*
 * A board does not name its game, so each game tries it. The one with the most telltales gives the
 * error if none can read it, and the board if two can, which takes an unfinished one.
 */
static bool read_board(const File *file, Strictness strictness, BoardDrawing *drawing,
                       Phrase *error) {
    int32_t best = -1;
    bool found = false;
    for (int32_t i = 0; i < file->games.count; i++) {
        const GameType *type = file->games.types[i];
        const int32_t likelihood = type->editable_count > 0 ? count_telltales(type, file) : -1;
        Phrase cause = "";
        if (likelihood < 0 || (found && likelihood < best)) {
            continue;
        }
        const bool read = read_board_of(type, file, strictness, drawing, &cause);
        if (!read && !found && likelihood >= best) {
            fail(error, "%s", cause);
        }
        found |= read;
        best = greater(best, likelihood);
    }
    return found;
}

typedef enum { HOLDS_RECORD, HOLDS_CODE, HOLDS_BOARD } Content;

/* A code may stand in any text, such as a mail. But a record or a PGN may only mention one. */
static Content content_of(const File *file) {
    Reader reader;
    BoardDrawing drawing;
    begin_reading(file, &reader);
    const bool has_heading = reader_next(&reader) && same_word(reader.word, "parity");
    const bool is_record = has_heading && reader_word(&reader) && same_word(reader.word, "record");
    reader_close(&reader, NULL);
    if (!is_record && first_code(file).code != NULL &&
        !read_board(file, ALSO_ILLEGAL, &drawing, NULL)) {
        return HOLDS_CODE;
    }
    return has_heading ? HOLDS_RECORD : HOLDS_BOARD;
}

/* Takes ownership of `design`. */
static void set_up(LevelDesign design, Game *game, Attempt *attempt) {
    design_set_up(&design, game, attempt);
    design_free(&design);
}

/* Of a code or a bare board. `only` is its game, if that is known. */
static bool read_drawn(const File *file, Content content, const GameType *only,
                       Strictness strictness, LevelDesign *design, Phrase *error) {
    BoardDrawing drawing;
    if (content == HOLDS_CODE) {
        return read_code(file, strictness, design, error);
    }
    const bool read = only != NULL ? read_board_of(only, file, strictness, &drawing, error)
                                   : read_board(file, strictness, &drawing, error);
    if (read) {
        *design = design_of_drawing(&drawing);
    }
    return read;
}

static bool read_level(const File *file, Game *game, Attempt *attempt, Phrase *error) {
    const Content content = content_of(file);
    LevelDesign design;
    if (content == HOLDS_RECORD) {
        return read_record(file, game, attempt, error);
    }
    if (!read_drawn(file, content, NULL, ONLY_LEGAL, &design, error)) {
        return false;
    }
    set_up(design, game, attempt);
    return true;
}

bool level_file_load(const char *path, GameList games, Game *game, Attempt *attempt,
                     Phrase *error) {
    File file;
    const bool loaded =
        open_file(&file, path, games, error) && read_level(&file, game, attempt, error);
    text_free(&file.text);
    return loaded;
}

bool level_code_load(const char *code, GameList games, Game *game, Attempt *attempt,
                     Phrase *error) {
    LevelDesign design;
    if (!parse_code(games, code, ONLY_LEGAL, &design, error)) {
        return false;
    }
    set_up(design, game, attempt);
    return true;
}

static bool read_record_design(const File *file, LevelDesign *design, Phrase *error) {
    Game game;
    Attempt attempt;
    if (!read_record(file, &game, &attempt, error)) {
        return false;
    }
    const bool drawn = level_is_editable(&game, file->name, error);
    if (drawn) {
        *design = design_of_level(&game, &attempt);
    }
    game_free(&game);
    attempt_free(&attempt);
    return drawn;
}

static bool read_design(const File *file, const GameType *only, LevelDesign *design,
                        LevelFileForm *form, Phrase *error) {
    const Content content = content_of(file);
    *form = content == HOLDS_BOARD ? FORM_BOARD : FORM_RECORD;
    return content == HOLDS_RECORD ? read_record_design(file, design, error)
                                   : read_drawn(file, content, only, ALSO_ILLEGAL, design, error);
}

bool level_file_design(const char *path, GameList games, const GameType *only, LevelDesign *design,
                       LevelFileForm *form, Phrase *error) {
    File file;
    const bool read =
        open_file(&file, path, games, error) && read_design(&file, only, design, form, error);
    text_free(&file.text);
    return read;
}

bool level_text_design(const char *text, GameList games, LevelDesign *design, LevelFileForm *form) {
    File file = {"", .games = games};
    text_set(&file.text, text);
    const bool read = read_design(&file, NULL, design, form, NULL);
    text_free(&file.text);
    return read;
}

static bool has_heading_ahead(Reader *reader) {
    Reader searches;
    reader_scout(reader, &searches);
    const bool found = reader_next(&searches) && same_word(searches.word, "parity");
    reader_close(&searches, NULL);
    return found;
}

static bool check_bare_board_will_do(const Game *game, const GameType *type, const char *name,
                                     Phrase *error) {
    if (!level_is_of_game(game->setup.type, type, name, error)) {
        return false;
    }
    if (game_over(game)) {
        return fail(error, "%s: the game is over; expected a position that is still to be played",
                    escaped(name));
    }
    return *game_say(game, TOPIC_FILE_OMITS) == '\0' ||
           fail(error, "%s: %s is to move here; expected a position with %s to move", escaped(name),
                words_side(type, game_to_move(game)),
                words_side(type, side_other(game_to_move(game))));
}

/* Puts the bare board in place of the file's text. */
static bool unwrap(File *file, const GameType *type, Phrase *error) {
    const Content content = content_of(file);
    Game game = {0};
    Attempt attempt = {0};
    bool read = true;
    if (content == HOLDS_BOARD) {
        return true;
    }
    if (content == HOLDS_CODE) {
        read = read_level(file, &game, &attempt, error);
    } else {
        Reader reader;
        begin_reading(file, &reader);
        record_read(&reader, file->games, RECORD_WHOLE, &game, &attempt);
        read = reader_close(&reader, error);
    }
    read = read && check_bare_board_will_do(&game, type, file->name, error);
    if (read) {
        text_set(&file->text, game_say(&game, TOPIC_FILE));
    }
    game_free(&game);
    attempt_free(&attempt);
    return read;
}

bool level_file_unwrap(Reader *reader, GameList games, const GameType *type) {
    /* A code may stand anywhere in a text. Other games have none, and their grids can be large. */
    if (reader->failed || (type->editable_count == 0 && !has_heading_ahead(reader))) {
        return !reader->failed;
    }
    File file = {reader->name, .games = games};
    if (reader_slurp(reader, &file.text, RECORD_LIMIT) && !unwrap(&file, type, &reader->error)) {
        reader->failed = true;
    }
    const size_t length = (size_t)file.text.length;
    Phrase board = text_to_phrase(&file.text);
    if (!reader->failed) {
        reader_close(reader, NULL);
        reader_from_memory(reader, file.name, board, length);
    }
    return !reader->failed;
}

bool level_file_start(const char *path, GameList games, const GameType *type, Start *start,
                      Phrase *error) {
    Reader reader;
    reader_open(&reader, path);
    level_file_unwrap(&reader, games, type);
    return start_read(type->start_type, &reader, start, error);
}

bool level_is_of_game(const GameType *found, const GameType *wanted, const char *name,
                      Phrase *error) {
    return wanted == NULL || found == wanted ||
           fail(error, "%s: this is a level of %s; expected one of %s", escaped(name), found->name,
                wanted->name);
}

bool level_is_editable(const Game *game, const char *name, Phrase *error) {
    return game->setup.type->editable_count > 0 ||
           fail(error, "%s: this is a level of %s; expected one of Chase or a maze", escaped(name),
                _(game->setup.type->title));
}

bool level_can_be_solved(const Game *game, const char *name, Phrase *error) {
    const Side solver = setup_solver(&game->setup);
    const char *player = words_side(game->setup.type, solver);
    return game_best_result(game) != loss_for(solver) ||
           fail(error, "%s: this level cannot be won: the player is %s, and with best play %s wins",
                escaped(name), player, words_side(game->setup.type, side_other(solver)));
}

static Phrase name_of_board(const Game *game, const char *board) {
    const GameType *type = game->setup.type;
    return phrase("board-%s", digest_name(phrase("%s %s %s\n%s", type->name,
                                                 type->sides[setup_solver(&game->setup)].name,
                                                 type->sides[game_to_move(game)].name, board)));
}

Phrase level_board_name(const Game *game) {
    return name_of_board(game, game_say(game, TOPIC_FILE));
}

Phrase level_name_for_stars(const Game *game) {
    Phrase start = start_lines(&game->start);
    Phrase board = game_say(game, TOPIC_FILE);
    return name_of_board(game, strcmp(start, before_record_5(start)) == 0 ? before_record_5(board)
                                                                          : board);
}

#include "games/maze/chess_file.h"

#include "base/lines.h"
#include "games/maze/fen.h"

#include <string.h>

/* What a spreadsheet may put round a line, and the spaces. */
#define PADDING " ,\""

/* The first line of the input that is not empty and starts with none of `comments`. */
static Phrase first_line(Reader *reader, const char *comments) {
    Reader searches;
    Text line = {0};
    Phrase start = "";
    reader_scout(reader, &searches);
    for (; reader_line(&searches, &line); text_clear(&line)) {
        const char *text = text_string(&line) + strspn(text_string(&line), PADDING);
        const char *content = text + strspn(text, PADDING ";");
        if (*content != '\0' && *content != '#' && strchr(comments, *text) == NULL) {
            start = phrase("%s", content);
            break;
        }
    }
    text_free(&line);
    reader_close(&searches, NULL);
    return start;
}

/* A semicolon starts a comment in PGN, but a blank cell in a spreadsheet's map. */
static bool pgn_follows(Reader *reader) {
    const char first = *first_line(reader, ";");
    return first == '[' || first == '%' || first == '{' || *first_line(reader, "") == '[';
}

bool chess_file_follows(Reader *reader) {
    return pgn_follows(reader) || maze_suggests_fen(first_line(reader, ""));
}

typedef enum { BETWEEN_TAGS, IN_COMMENT, IN_TAG, IN_STRING } PgnPlace;

typedef struct {
    Reader *reader;
    MazeStart *start;
    bool in_cells; /* every line starts with a semicolon, which is then a spreadsheet's */
    PgnPlace place;
    Text tag; /* the open one so far, without its bracket and quotes */
    int64_t tag_line;
    bool found, has_event;
    bool past_first_tags; /* the first game's moves, or the second game, have begun */
} Pgn;

static void end_tag(Pgn *pgn) {
    const char *tag = text_string(&pgn->tag) + strspn(text_string(&pgn->tag), " ");
    Phrase name = phrase("%.*s", (int)strcspn(tag, " ,;:'"), tag);
    pgn->place = BETWEEN_TAGS;
    pgn->past_first_tags |= pgn->has_event && same_word(name, "Event");
    pgn->has_event |= same_word(name, "Event");
    if (!same_word(name, "FEN")) {
        return;
    }
    pgn->reader->word_line = pgn->tag_line;
    if (pgn->found) {
        reader_fail(pgn->reader, "this line follows the FEN; expected one position");
    } else if (pgn->past_first_tags) {
        reader_fail(pgn->reader, "this FEN tag is of a later game, and the first has none; "
                                 "expected the game with the position alone");
    } else {
        pgn->found = maze_parse_fen(pgn->reader, tag, pgn->start);
    }
}

static void take_in_tag(Pgn *pgn, const char **at) {
    if (**at == '"') {
        pgn->place = pgn->place == IN_TAG ? IN_STRING : IN_TAG;
        text_add_bytes(&pgn->tag, " ", 1);
    } else if (**at == ']' && pgn->place == IN_TAG) {
        end_tag(pgn);
    } else {
        *at += **at == '\\' && (*at)[1] != '\0';
        text_add_bytes(&pgn->tag, *at, 1);
    }
}

/* A tag may be wrapped onto the next line, unless that starts another. */
static void take_line(Pgn *pgn, const char *line, int64_t number) {
    const char *content = line + strspn(line, PADDING ";");
    if (pgn->place >= IN_TAG && *content == '[') {
        end_tag(pgn);
    }
    if (pgn->place == BETWEEN_TAGS && (*line == '%' || *content == '#')) {
        return;
    }
    for (const char *at = line; *at != '\0'; at++) {
        if (pgn->place >= IN_TAG) {
            take_in_tag(pgn, &at);
        } else if (pgn->place == IN_COMMENT || *at == '{') {
            pgn->place = *at == '}' ? BETWEEN_TAGS : IN_COMMENT;
        } else if (*at == ';' && !pgn->in_cells) {
            return;
        } else if (*at == '[') {
            pgn->place = IN_TAG;
            pgn->tag_line = number;
            text_clear(&pgn->tag);
        } else {
            /* Every game has a result, and a stray word among its tags is no move. */
            pgn->past_first_tags |= is_digit(*at) || *at == '*';
        }
    }
    text_add_bytes(&pgn->tag, " ", pgn->place >= IN_TAG);
}

/* `found` tells that a bare FEN has come before the tags. */
static bool read_pgn(Reader *reader, MazeStart *start, bool found) {
    Pgn pgn = {reader, start, *first_line(reader, ";") == '\0', .found = found};
    Text line = {0};
    for (int64_t number = reader->line; reader_line(reader, &line); number = reader->line) {
        take_line(&pgn, text_string(&line), number);
        text_clear(&line);
    }
    if (pgn.place >= IN_TAG) {
        end_tag(&pgn);
    }
    text_free(&line);
    text_free(&pgn.tag);
    return pgn.found;
}

/* Stops at a PGN tag. */
static bool read_bare_fen(Reader *reader, MazeStart *start) {
    Text skipped = {0};
    bool found = false;
    do {
        text_clear(&skipped);
        reader_margin(reader, &skipped);
        if (reader_sees(reader, "[")) {
            break;
        }
        if (!reader_sees_word(reader)) {
            reader_squeezed(reader, true, &skipped);
        } else if (found) {
            reader->word_line = reader->line;
            reader_fail(reader, "this line follows the FEN; expected one position");
        } else {
            found = maze_read_fen(reader, start);
        }
    } while (reader_pass_line_end(reader));
    text_free(&skipped);
    return found;
}

bool chess_file_read(Reader *reader, MazeStart *start) {
    const bool bare = !pgn_follows(reader) && read_bare_fen(reader, start);
    if (!read_pgn(reader, start, bare)) {
        reader_fail(reader, "the position is missing; expected a FEN, or PGN with a FEN tag");
    }
    return !reader->failed;
}

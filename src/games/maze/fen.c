#include "games/maze/fen.h"

#include "base/lines.h"
#include "base/unicode.h"
#include "engine/maze/pawns.h"

#include <ctype.h>
#include <string.h>

#define GAPS " \t,;:'\"[]_"

/* Moves `*at` past the next field. Empty at the end of the line, or at a comment. */
static Phrase next_field(const char **at) {
    const char *field = *at + strspn(*at, GAPS);
    *at = field + strcspn(field, GAPS "#");
    return phrase("%.*s", (int)(*at - field), field);
}

static void place_piece(Reader *reader, MazeStart *start, char piece, Square square) {
    const King owner = isupper(piece) ? WHITE : BLACK;
    Phrase name = maze_square_name(start, square);
    if (tolower(piece) == 'p') {
        pawn_put(start, owner, square);
    } else if (tolower(piece) != 'k') {
        reader_fail(reader, "the piece on %s is a '%c'; expected only kings and pawns", name,
                    piece);
    } else if (start->kings.at[owner].x != 0) {
        reader_fail(reader, "the king on %s is a second '%c'; expected one K and one k", name,
                    piece);
    } else {
        start->kings.at[owner] = square;
    }
}

static bool read_rank(Reader *reader, MazeStart *start, const char *at, size_t length, int32_t y) {
    int32_t files = 0;
    for (const char *end = at + length; at < end && !reader->failed; at++) {
        if (*at >= '1' && *at <= '8') {
            files += *at - '0';
        } else if (strchr("KQRBNPkqrbnp", *at) == NULL) {
            const int bytes = (int)utf8_decode(at, (size_t)(end - at)).length;
            reader_fail(reader, "%s on rank %d is no piece; expected K, P, k, p, or 1 to 8",
                        quoted(phrase("%.*s", bytes, at)), y);
        } else if (++files <= CHESS_SIDE) {
            place_piece(reader, start, *at, (Square){files, y});
        }
    }
    if (files != CHESS_SIDE) {
        reader_fail(reader, "the squares of rank %d add up to %d; expected 8", y, files);
    }
    return !reader->failed;
}

static int32_t count_slashes(const char *text) {
    int32_t count = 0;
    for (; *text != '\0'; text++) {
        count += *text == '/';
    }
    return count;
}

static bool read_placement(Reader *reader, MazeStart *start, const char *field) {
    if (count_slashes(field) != CHESS_SIDE - 1) {
        return reader_fail(reader, "%s is no FEN; expected 8 ranks with / between them",
                           quoted(field));
    }
    for (int32_t y = CHESS_SIDE; y >= 1; y--) {
        const size_t length = strcspn(field, "/");
        read_rank(reader, start, field, length, y);
        field += length + 1;
    }
    const Square *at = start->kings.at;
    if (at[WHITE].x == 0 || at[BLACK].x == 0) {
        reader_fail(reader, "the position has no '%c'; expected one K and one k",
                    at[WHITE].x == 0 ? 'K' : 'k');
    } else if (squares_touch(at[WHITE], at[BLACK])) {
        reader_fail(reader, "the king on %s is next to the king on %s; expected them apart",
                    maze_square_name(start, at[WHITE]), maze_square_name(start, at[BLACK]));
    }
    return !reader->failed;
}

/* Castling needs a rook, and what follows the fourth field changes nothing on the board. */
static bool read_state(Reader *reader, MazeStart *start, const char *at, Square *passed) {
    Phrase side = next_field(&at);
    Phrase castling = next_field(&at);
    Phrase square = next_field(&at);
    start->kings.to_move = same_word(side, "b") ? BLACK : WHITE;
    if (*side != '\0' && !same_word(side, "w") && !same_word(side, "b")) {
        return reader_fail(reader, "%s is no side to move; expected w or b", quoted(side));
    }
    if (castling[strspn(castling, "-KQkq")] != '\0') {
        return reader_fail(reader, "%s is no right to castle; expected -", quoted(castling));
    }
    if (*square == '\0' || strcmp(square, "-") == 0) {
        return true;
    }
    *passed = (Square){tolower((uint8_t)square[0]) - 'a' + 1, square[1] - '0'};
    return (strlen(square) == 2 && passed->x >= 1 && passed->x <= CHESS_SIDE &&
            is_digit(square[1])) ||
           reader_fail(reader, "%s is no en passant square; expected - or one such as e6",
                       quoted(square));
}

Phrase maze_pawn_fault(const MazeStart *start, Square passed, Square *where) {
    const PawnFault fault = pawns_check(start, passed, where);
    Phrase name = maze_square_name(start, *where);
    switch (fault) {
    case PAWN_ON_END_RANK:
        return phrase(_("a pawn stands on %s; expected pawns on ranks 2 to 7"), name);
    case PAWN_CAN_ADVANCE:
        return phrase(_("the pawn on %s can advance; expected a pawn in its way"), name);
    case PAWN_CAN_CAPTURE:
        return phrase(_("the pawn on %s can capture; expected blocked pawns"), name);
    case PAWN_CAN_TAKE_IN_PASSING:
        return phrase(_("the pawn on %s can capture en passant on %s; expected blocked pawns"),
                      name, maze_square_name(start, passed));
    case PAWN_NEVER_PASSED:
        return phrase(_("no pawn has just passed %s; expected - for en passant"), name);
    case PAWN_GIVES_CHECK:
        return phrase(_("the king on %s is in check; expected no pawn to attack him"), name);
    case PAWNS_BLOCKED:
        break;
    }
    return NULL;
}

static bool check_blocked(Reader *reader, const MazeStart *start, Square passed) {
    Square where;
    Phrase fault = maze_pawn_fault(start, passed, &where);
    return fault == NULL || reader_object(reader, fault);
}

/* The first field that could be a FEN's placement; empty if there is none. */
static Phrase find_placement(const char *at) {
    Phrase field = next_field(&at);
    while (*field != '\0' && count_slashes(field) < CHESS_SIDE - 1) {
        field = next_field(&at);
    }
    return field;
}

static bool has_field(const char *at, const char *word) {
    Phrase field = next_field(&at);
    while (*field != '\0' && !same_word(field, word)) {
        field = next_field(&at);
    }
    return *field != '\0';
}

/* "https", which a colon ends, or "lichess.org/analysis". */
static bool is_web_address(const char *field) {
    const char *host_end = field + strspn(field, "abcdefghijklmnopqrstuvwxyz.");
    return same_word(field, "http") || same_word(field, "https") ||
           (*host_end == '/' && field + strcspn(field, ".") + 2 < host_end &&
            islower((uint8_t)host_end[-1]));
}

/* For a first field that is no placement: names what the FEN has been copied with. */
static bool check_unwrapped(Reader *reader, const char *text, const char *first) {
    if (first[0] == '`') {
        return reader_fail(
            reader, "this is marked as code for Markdown; expected the FEN without backticks");
    }
    if (is_web_address(first)) {
        return reader_fail(reader,
                           "this is a web address; expected the FEN itself, which the page shows");
    }
    if (count_slashes(first) > 0 || (*find_placement(text) == '\0' && !has_field(text, "fen"))) {
        return true;
    }
    return strpbrk(text, ",;\t") != NULL
               ? reader_fail(reader,
                             "this is a table with a column of FENs; expected one FEN alone")
               : *first == '\0' ||
                     reader_fail(reader, "%s stands before the FEN; expected the FEN alone",
                                 quoted(first));
}

/* As an engine is told a position: "FEN moves e2e4". After an EPD's opcode, any word may stand. */
static bool check_no_moves(Reader *reader, const char *at) {
    enum { FIELDS_BEFORE_COUNTERS = 3, LATER_FIELDS = 5 };
    for (int32_t passed = 0; passed <= LATER_FIELDS; passed++) {
        Phrase field = next_field(&at);
        if (same_word(field, "moves")) {
            Phrase move = next_field(&at);
            return move[strspn(move, "0123456789")] == '\0' || strpbrk(move, "12345678") == NULL ||
                   reader_fail(reader,
                               "moves follow the FEN; expected the FEN of the position after them");
        }
        if (passed >= FIELDS_BEFORE_COUNTERS && !is_digit(*field)) {
            break;
        }
    }
    return true;
}

bool maze_parse_fen(Reader *reader, const char *text, MazeStart *start) {
    const char *at = text;
    Phrase field = next_field(&at);
    Square passed = {0};
    field = same_word(field, "fen") ? next_field(&at) : field;
    *start = (MazeStart){.chess = true};
    if (!check_unwrapped(reader, text, field) || !read_placement(reader, start, field) ||
        !check_no_moves(reader, at) || !read_state(reader, start, at, &passed) ||
        !check_blocked(reader, start, passed)) {
        return false;
    }
    start->maze = pawns_maze(start);
    return true;
}

bool maze_read_fen(Reader *reader, MazeStart *start) {
    Text line = {0};
    reader_spaced(reader, &line);
    return maze_parse_fen(reader, text_to_phrase(&line), start);
}

bool maze_suggests_fen(const char *line) {
    const char *at = line;
    return (count_slashes(line) > 1 && line[strcspn(line, "/.*")] == '/') ||
           is_web_address(next_field(&at)) || *find_placement(line) != '\0' ||
           has_field(line, "fen");
}

static char piece_on(const MazeStart *start, Square square) {
    for (King owner = WHITE; owner <= BLACK; owner++) {
        if (squares_equal(start->kings.at[owner], square)) {
            return "Kk"[owner];
        }
        if (pawn_stands(start, owner, square)) {
            return "Pp"[owner];
        }
    }
    return '1';
}

Phrase maze_fen(const MazeStart *start) {
    Text out = {0};
    for (int32_t y = CHESS_SIDE; y >= 1; y--) {
        for (int32_t x = 1; x <= CHESS_SIDE; x++) {
            const char piece = piece_on(start, (Square){x, y});
            if (piece == '1' && x > 1 && is_digit(out.bytes[out.length - 1])) {
                out.bytes[out.length - 1]++;
            } else {
                text_add_bytes(&out, &piece, 1);
            }
        }
        text_add_bytes(&out, y > 1 ? "/" : " ", 1);
    }
    text_add(&out, "%c - - 0 1", "wb"[start->kings.to_move]);
    return text_to_phrase(&out);
}

Phrase maze_square_name(const MazeStart *start, Square square) {
    return start->chess ? phrase("%c%d", (int)('a' + square.x - 1), (int)square.y)
                        : phrase("%d,%d", (int)square.x, (int)square.y);
}

#include "games/maze/start.h"

#include "base/lines.h"
#include "base/memory.h"
#include "base/rectangle.h"
#include "games/common/king_steps.h"
#include "games/maze/chess_file.h"

#include <string.h>

static const Alphabet alphabet = {".#+-*OWB",
                                  (const int32_t[]){'0', U'·', 0},
                                  N_("W, B, * or o for a flag, # for a wall, +, -, or . for floor"),
                                  MAZE_SIDE_MOST,
                                  .upwards = true,
                                  .is_never_full = true};
static const char *const words_after_rows[] = {"first", "under", NULL};
static const char king_marks[] = "WB";
static const char own_marks[] = "+-"; /* of a square for that king alone */

static bool is_placed(const MazeStart *start, King king) {
    return start->kings.at[king].x != 0;
}

static bool place_king(Reader *reader, MazeStart *start, King king, Square square) {
    if (is_placed(start, king)) {
        return reader_fail(reader, "column %d has a second %c; expected one W and one B",
                           (int)square.x, king_marks[king]);
    }
    start->kings.at[king] = square;
    return !is_placed(start, king_other(king)) ||
           !squares_touch(start->kings.at[WHITE], start->kings.at[BLACK]) ||
           reader_object(
               reader, phrase(_("the %c in column %d is next to the %c; expected the kings apart"),
                              king_marks[king], (int)square.x, king_marks[king_other(king)]));
}

static void lift(uint64_t *rows) {
    memmove(rows + 1, rows, (MAZE_SIDE_MOST - 1) * sizeof *rows);
    rows[0] = 0;
}

/* Rows come from the top but count from the bottom, so each lifts those before it. */
static bool add_row(Reader *reader, MazeStart *start, const char *marks) {
    Maze *maze = &start->maze;
    maze->rows++;
    maze->columns = (int32_t)strlen(marks);
    for (King king = WHITE; king <= BLACK; king++) {
        lift(maze->floor[king]);
        lift(maze->flags[king]);
        start->kings.at[king].y += is_placed(start, king);
    }
    for (Square square = {1, 1}; square.x <= maze->columns && !reader->failed; square.x++) {
        const char mark = marks[square.x - 1];
        const char *king = strchr(king_marks, mark);
        maze_set(maze, square, (char)(king != NULL ? '.' : ascii_lower(mark)));
        if (king != NULL) {
            place_king(reader, start, (King)(king - king_marks), square);
        }
    }
    return !reader->failed;
}

static bool check_both_placed(Reader *reader, const MazeStart *start) {
    for (King king = WHITE; king <= BLACK; king++) {
        if (!is_placed(start, king)) {
            reader_object(
                reader, phrase(_("the map has no %c; expected one W and one B"), king_marks[king]));
        }
    }
    return !reader->failed;
}

static bool read_first(void *value, Reader *reader) {
    return king_read_side(reader, &((MazeStart *)value)->kings.to_move);
}

/* "under white +": a row has one mark a square, so a king's hides that of his own. */
static bool read_under(void *value, Reader *reader) {
    MazeStart *start = value;
    King king = WHITE;
    if (!king_read_side(reader, &king) || !reader_expect(reader, N_("+ or -"))) {
        return false;
    }
    if (start->chess || !is_placed(start, king)) {
        return reader_fail(reader, "'under' is out of place; expected it after the rows of a map");
    }
    if (reader->word[0] != own_marks[king] || reader->word[1] != '\0') {
        return reader_fail(reader, "%s cannot lie under %c; expected %c", quoted(reader->word),
                           king_marks[king], own_marks[king]);
    }
    maze_set(&start->maze, start->kings.at[king], own_marks[king]);
    return true;
}

/* The lines "first" and "under", if the rows ended at one, and then nothing. */
static bool read_last_lines(Reader *reader, MazeStart *start) {
    Text rest = {0};
    bool has_first = false;
    do {
        text_clear(&rest);
        reader_margin(reader, &rest);
        const bool is_first = !has_first && reader_sees(reader, "first");
        if (is_first || reader_sees(reader, "under")) {
            has_first |= is_first;
            if (reader_word(reader) && !same_word(reader->word, is_first ? "first" : "under")) {
                reader_fail(reader, "%s is out of place; expected 'first black'",
                            quoted(reader->word));
            }
            (is_first ? read_first : read_under)(start, reader);
            reader_end_line(reader);
        } else if (reader_squeezed(reader, false, &rest) &&
                   text_string(&rest)[strspn(text_string(&rest), ",;\t")] != '\0') {
            reader_fail(reader,
                        "this line is out of place; expected 'first' or 'under' to end the map");
        }
    } while (reader_pass_line_end(reader));
    text_free(&rest);
    return !reader->failed;
}

Phrase maze_under_lines(const MazeStart *start, const Kings *kings) {
    static const char *const names[] = {[WHITE] = "white", [BLACK] = "black"};
    Text lines = {0};
    for (King king = WHITE; king <= BLACK && !start->chess; king++) {
        if (maze_mark(&start->maze, kings->at[king]) == own_marks[king]) {
            text_add(&lines, "under %s %c\n", names[king], own_marks[king]);
        }
    }
    return text_to_phrase(&lines);
}

bool maze_read(Reader *reader, MazeStart *start) {
    Sheet sheet = {0};
    *start = (MazeStart){0};
    if (chess_file_follows(reader)) {
        return chess_file_read(reader, start);
    }
    rectangle_read(reader, &alphabet, words_after_rows, &sheet);
    for (int32_t i = 0; i < sheet.count && !reader->failed; i++) {
        reader->word_line = sheet.rows[i].line;
        add_row(reader, start, sheet.rows[i].cells);
    }
    sheet_free(&sheet);
    return check_both_placed(reader, start) && read_last_lines(reader, start);
}

Phrase maze_write(const MazeStart *start, bool as_record) {
    if (start->chess) {
        return phrase("%s%s\n", as_record ? "fen " : "", maze_fen(start));
    }
    Text out = {0};
    for (int32_t y = start->maze.rows; y >= 1; y--) {
        char row[MAZE_SIDE_MOST + 1] = "";
        for (int32_t x = 1; x <= start->maze.columns; x++) {
            row[x - 1] = maze_mark(&start->maze, (Square){x, y});
        }
        for (King king = WHITE; king <= BLACK; king++) {
            if (start->kings.at[king].y == y) {
                row[start->kings.at[king].x - 1] = king_marks[king];
            }
        }
        text_add(&out, "%s%s\n", as_record ? "row " : "", row);
    }
    if (start->kings.to_move == BLACK) {
        text_add(&out, "first black\n");
    }
    text_add(&out, "%s", maze_under_lines(start, &start->kings));
    return text_to_phrase(&out);
}

static bool check_one_kind(Reader *reader, bool mixed) {
    return !mixed ||
           reader_fail(reader, "there are both rows and a FEN; expected one or the other");
}

static bool read_row(void *value, Reader *reader) {
    MazeStart *start = value;
    Text marks = {0};
    const bool read =
        check_one_kind(reader, start->chess) &&
        rectangle_read_row(reader, &alphabet, start->maze.rows, start->maze.columns, &marks) &&
        add_row(reader, start, marks.bytes);
    text_free(&marks);
    return read;
}

static bool read_fen(void *value, Reader *reader) {
    MazeStart *start = value;
    return check_one_kind(reader, start->maze.rows > 0) && maze_read_fen(reader, start);
}

static int32_t version(const void *value) {
    const MazeStart *start = value;
    return start->maze.is_race                               ? FIRST_RECORD_WITH_RACES
           : *maze_under_lines(start, &start->kings) != '\0' ? 5
                                                             : 1;
}

static bool check(const void *value, Reader *reader) {
    const MazeStart *start = value;
    return check_both_placed(reader, start) &&
           (maze_ending(&start->maze, &start->kings) == MAZE_OPEN ||
            reader_fail(reader,
                        "the game is over before it starts; expected a move for the king to move"));
}

static void write_lines(const void *value, Text *out) {
    text_add(out, "%s", maze_write(value, true));
}

static bool read_file(void *value, Reader *reader) {
    return maze_read(reader, value);
}

static const Keyword keywords[] = {
    {"row", .repeats = true, .defines_board = true, .read = read_row},
    {"fen", .defines_board = true, .read = read_fen},
    {"first", .read = read_first},
    {"under", .repeats = true, .read = read_under}};

const StartType maze_start_type = {sizeof(MazeStart), keywords, COUNT_OF(keywords),    check,
                                   write_lines,       version,  .read_file = read_file};

#include "games/maze/map.h"

#include "base/rectangle.h"
#include "games/maze/chess_file.h"

#include <string.h>

static const Alphabet alphabet = {".#+-*WB", (const int32_t[]){'0', U'·', 0},
                                  "W, B, * for a flag, # for a wall, +, -, or . for floor",
                                  MAZE_SIDE_MOST, true};
static const char *const keywords[] = {"first", NULL};
static const char king_marks[] = "WB";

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
           reader_fail(reader, "the %c in column %d is next to the %c; expected the kings apart",
                       king_marks[king], (int)square.x, king_marks[king_other(king)]);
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
    lift(maze->flags);
    for (King king = WHITE; king <= BLACK; king++) {
        lift(maze->floor[king]);
        start->kings.at[king].y += is_placed(start, king);
    }
    for (Square square = {1, 1}; square.x <= maze->columns && !reader->failed; square.x++) {
        const char mark = marks[square.x - 1];
        const char *king = strchr(king_marks, mark);
        maze_set(maze, square, (char)(king != NULL ? '.' : mark));
        if (king != NULL) {
            place_king(reader, start, (King)(king - king_marks), square);
        }
    }
    return !reader->failed;
}

bool maze_read_row(Reader *reader, MazeStart *start) {
    Text marks = {0};
    const bool read =
        rectangle_read_row(reader, &alphabet, start->maze.rows, start->maze.columns, &marks) &&
        add_row(reader, start, marks.bytes);
    text_free(&marks);
    return read;
}

bool maze_finish(Reader *reader, const MazeStart *start) {
    for (King king = WHITE; king <= BLACK; king++) {
        if (!is_placed(start, king)) {
            reader_fail(reader, "the map has no %c; expected one W and one B", king_marks[king]);
        }
    }
    return !reader->failed;
}

/* The line "first SIDE", if the rows ended at one, and then nothing. */
static bool read_first(Reader *reader, MazeStart *start) {
    int32_t side = WHITE;
    Text rest = {0};
    if (reader_word(reader) &&
        (same_word(reader->word, "first") ||
         reader_fail(reader, "%s is out of place; expected 'first black'", quoted(reader->word))) &&
        reader_name(reader, "side", (const char *const[]){"white", "black"}, 2, &side)) {
        reader_end_line(reader);
    }
    start->kings.to_move = (King)side;
    while (reader_pass_line_end(reader) && reader_squeezed(reader, false, &rest)) {
        if (text_string(&rest)[strspn(text_string(&rest), ",;\t")] != '\0') {
            reader_fail(reader, "this line is out of place; expected 'first' to end the map");
        }
        text_clear(&rest);
    }
    text_free(&rest);
    return !reader->failed;
}

bool maze_read(Reader *reader, MazeStart *start) {
    Sheet sheet = {0};
    *start = (MazeStart){0};
    if (chess_file_follows(reader)) {
        return chess_file_read(reader, start);
    }
    rectangle_read(reader, &alphabet, keywords, &sheet);
    for (int32_t i = 0; i < sheet.count && !reader->failed; i++) {
        reader->word_line = sheet.rows[i].line;
        add_row(reader, start, sheet.rows[i].cells);
    }
    sheet_free(&sheet);
    return maze_finish(reader, start) && read_first(reader, start);
}

const char *maze_write(const MazeStart *start, bool as_record) {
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
    return text_to_phrase(&out);
}

#include "games/chase/start.h"

#include "base/lines.h"
#include "base/memory.h"
#include "base/rectangle.h"
#include "games/common/alice_bob.h"

#include <inttypes.h>
#include <string.h>

static const Alphabet alphabet = {".#123", (const int32_t[]){'0', U'·', 0},
                                  N_("1, 2, 3, # for a hole, or . for an empty cell"),
                                  CHASE_SIDE_MOST, .upwards = false};
static const char *const words_after_rows[] = {"named", "last", NULL};

static bool add_row(Reader *reader, ChaseStart *start, const char *cells) {
    Square at;
    start->columns = (int32_t)strlen(cells);
    memcpy(start->at[start->rows++], cells, (size_t)start->columns + 1);
    switch (chase_start_fault(start, &at)) {
    case START_TOO_MANY_EMPTY:
        return reader_object(
            reader,
            phrase(_("row %d, column %d is empty cell number %d; expected at most %d empty cells"),
                   (int)at.y, (int)at.x, CHASE_EMPTY_MOST + 1, CHASE_EMPTY_MOST));
    case START_CONFLICT:
        return reader_object(reader,
                             phrase(_("the %c at row %d, column %d shares an edge with another; "
                                      "expected no conflict at the start"),
                                    start->at[at.y - 1][at.x - 1], (int)at.y, (int)at.x));
    case START_SOUND:
        break;
    }
    return true;
}

static bool read_row(void *value, Reader *reader) {
    ChaseStart *start = value;
    Text cells = {0};
    const bool read = rectangle_read_row(reader, &alphabet, start->rows, start->columns, &cells) &&
                      add_row(reader, start, cells.bytes);
    text_free(&cells);
    return read;
}

static bool read_last_ban(void *value, Reader *reader) {
    ChaseStart *start = value;
    int64_t color = 0;
    if (start->ban != EMPTY) {
        return reader_fail(reader, "'named' is given twice; expected it once");
    }
    const bool read = reader_number(reader, color_range, &color);
    start->ban = (Color)color;
    return read;
}

static bool read_last(void *value, Reader *reader) {
    ChaseStart *start = value;
    Square last = {0};
    if (start->rows == 0 || start->last.x != 0) {
        return reader_fail(reader, start->rows == 0
                                       ? N_("'last' comes too early; expected the rows first")
                                       : N_("'last' is given twice; expected it once"));
    }
    if (!reader_number(reader, (Range){N_("a row"), 1, start->rows}, &last.y) ||
        !(reader_partner(reader) ||
          reader_fail(reader, "the line ends early; expected a column")) ||
        !reader_as_number(reader, (Range){N_("a column"), 1, start->columns}, &last.x)) {
        return false;
    }
    const char cell = start->at[last.y - 1][last.x - 1];
    start->last = last;
    return is_digit(cell) ||
           reader_object(
               reader,
               phrase(cell == '#'
                          ? _("row %d, column %d is a hole; expected 'last' to name a token")
                          : _("row %d, column %d is empty; expected 'last' to name a token"),
                      (int)last.y, (int)last.x));
}

static bool read_keyword_line(Reader *reader, ChaseStart *start) {
    if (same_word(reader->word, "named")) {
        return read_last_ban(start, reader);
    }
    if (same_word(reader->word, "last")) {
        return read_last(start, reader);
    }
    return reader_fail(reader, "%s is out of place; expected 'named COLOR' or 'last ROW COLUMN'",
                       quoted(reader->word));
}

bool chase_read(Reader *reader, ChaseStart *start) {
    Sheet sheet = {0};
    Text margin = {0};
    *start = (ChaseStart){0};
    rectangle_read(reader, &alphabet, words_after_rows, &sheet);
    for (int32_t i = 0; i < sheet.count && !reader->failed; i++) {
        reader->word_line = sheet.rows[i].line;
        add_row(reader, start, sheet.rows[i].cells);
    }
    do {
        text_clear(&margin);
        reader_margin(reader, &margin);
        if (reader_sees(reader, "#")) { /* as a comment, a stray row would be lost in silence */
            reader->word_line = reader->line;
            reader_fail(reader, "a row or a comment is out of place; expected it above 'named' "
                                "and 'last'");
        } else if (reader_word(reader) && read_keyword_line(reader, start)) {
            reader_end_line(reader);
        }
    } while (reader_pass_line_end(reader));
    text_free(&margin);
    sheet_free(&sheet);
    return !reader->failed;
}

Phrase chase_write(const ChaseStart *start, const char *row_prefix) {
    Text out = {0};
    for (int32_t row = 0; row < start->rows; row++) {
        text_add(&out, "%s%.*s\n", row_prefix, start->columns, start->at[row]);
    }
    if (start->ban != EMPTY) {
        text_add(&out, "named %d\n", start->ban);
    }
    if (start->last.x != 0) {
        text_add(&out, "last %" PRId64 " %" PRId64 "\n", start->last.y, start->last.x);
    }
    return text_to_phrase(&out);
}

static bool check(const void *value, Reader *reader) {
    ChaseBoard arena;
    const Chase chase = chase_start(value, &arena);
    return !chase_over(&chase) ||
           reader_fail(reader, "the game is over before it starts; expected an empty cell, and "
                               "none that touches all three colors");
}

static void write_lines(const void *value, Text *out) {
    text_add(out, "%s", chase_write(value, "row "));
}

static bool read_file(void *value, Reader *reader) {
    return chase_read(reader, value);
}

static const Keyword keywords[] = {
    {"row", .repeats = true, .defines_board = true, .read = read_row},
    {"named", .read = read_last_ban},
    {"last", .read = read_last}};

const StartType chase_start_type = {
    sizeof(ChaseStart), keywords, COUNT_OF(keywords), check, write_lines, .read_file = read_file};

#include "base/sheet.h"

#include "base/lines.h"
#include "base/memory.h"
#include "base/unicode.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define SEPARATORS ",;\t"

RowShape sheet_shape(const char *cells) {
    RowShape shape = {.length = (int32_t)strlen(cells), .tabbed = strchr(cells, SHEET_TAB) != NULL};
    if (!shape.tabbed && strchr(cells, SHEET_BLANK) == NULL) {
        shape.written = shape.extent = shape.length;
        return shape;
    }
    const char blank = shape.tabbed ? SHEET_TAB : SHEET_BLANK;
    for (int32_t i = 0; i < shape.length; i++) {
        if (cells[i] != blank) {
            shape.lead = shape.written++ == 0 ? i : shape.lead;
            shape.extent = i + 1;
        }
    }
    return shape;
}

static bool has_separator(const char *text) {
    return strpbrk(text, SEPARATORS) != NULL;
}

/* The length of the "12:" that starts a drawn row, or 0. */
static size_t label_length(const char *text) {
    const size_t indent = strspn(text, "\t");
    const size_t digits = strspn(text + indent, DIGITS);
    return digits > 0 && text[indent + digits] == ':' ? indent + digits + 1 : 0;
}

char sheet_cell(const Alphabet *alphabet, int32_t code) {
    code = code == U'−' ? '-' : code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code;
    if (code > 0 && code < 0x80 && strchr(alphabet->cells, code) != NULL) {
        return (char)code;
    }
    for (const int32_t *alias = alphabet->aliases; *alias != 0; alias++) {
        if (*alias == code) {
            return alphabet->cells[0];
        }
    }
    return '\0';
}

/* Removes tabs and trailing blanks, and returns the new length. */
static int32_t drop_spacing(char *row) {
    const int32_t extent = sheet_shape(row).extent;
    int32_t length = 0;
    for (int32_t i = 0; i < extent; i++) {
        row[length] = row[i];
        length += row[i] != SHEET_TAB;
    }
    return length;
}

static bool has_tight_comma(const char *text) {
    for (const char *at = text; *at != '\0'; at++) {
        if (is_digit(at[0]) && at[1] == ',' && is_digit(at[2])) {
            return true;
        }
    }
    return false;
}

/* Turns a line without its spaces into cells and blanks. In a `drawn` row, a "!" is skipped. */
static bool parse_row(Reader *reader, const Alphabet *alphabet, const char *text, bool drawn,
                      Text *cells) {
    const bool commas = strchr(text, ',') != NULL;
    const bool semicolons = strchr(text, ';') != NULL;
    const char blank = commas || semicolons ? SHEET_BLANK : SHEET_TAB;
    const char *end = text + strlen(text);
    char *row = allocate((size_t)(end - text) + 2, 1);
    int32_t length = 0;
    int32_t written = 0;
    int32_t in_field = 0;
    bool packed = false; /* some cells share a field, so no spreadsheet has laid them out */
    for (const char *at = text; at < end && !reader->failed;) {
        const Utf8 next = (int8_t)*at > 0 ? (Utf8){*at, 1} : utf8_decode(at, (size_t)(end - at));
        const char cell = sheet_cell(alphabet, next.code);
        if (cell != '\0') {
            row[length++] = cell;
            written++;
            packed |= ++in_field > 1;
        } else if (*at == blank || *at == ';') {
            if (in_field == 0) {
                row[length++] = blank;
            }
            in_field = 0;
        } else if (strncmp(at, "```", 3) == 0) {
            reader_fail(reader,
                        "this is a Markdown fence; expected only the lines between the fences");
        } else if (*at != '\t' && !(drawn && *at == '!')) {
            reader_fail(reader, "%s is not a cell; expected %s",
                        quoted(phrase("%.*s", (int)next.length, at)), _(alphabet->expected));
        }
        at += next.length;
    }
    if (in_field == 0 && has_separator(text)) {
        row[length++] = blank;
    }
    if (packed && length > written) {
        length = drop_spacing(row);
    }
    text_add_bytes(cells, row, (size_t)length);
    free(row);
    if (written > alphabet->most) {
        reader_fail(reader,
                    plural("the grid is too large; expected at most %d cell a row",
                           "the grid is too large; expected at most %d cells a row",
                           alphabet->most),
                    alphabet->most);
    }
    if (semicolons && has_tight_comma(text)) {
        reader_fail(reader, "a comma seems to start decimals; expected whole numbers");
    }
    return !reader->failed;
}

static bool read_line(Reader *reader, const Alphabet *alphabet, Text *line) {
    text_clear(line);
    return reader_squeezed(reader, strchr(alphabet->cells, '#') == NULL, line);
}

bool sheet_parse_row(Reader *reader, const Alphabet *alphabet, const char *line, Text *cells) {
    return parse_row(reader, alphabet, line, false, cells);
}

bool sheet_read_row(Reader *reader, const Alphabet *alphabet, Text *cells) {
    Text line = {0};
    reader_skip_separator(reader);
    if (read_line(reader, alphabet, &line)) {
        sheet_parse_row(reader, alphabet, text_string(&line), cells);
    }
    text_free(&line);
    return !reader->failed;
}

static void check_label(Reader *reader, const Alphabet *alphabet, int64_t label, Sheet *sheet) {
    const int64_t expected = !alphabet->upwards ? sheet->count + 1
                             : sheet->label > 0 ? sheet->label - 1
                                                : clamp(label, 1, alphabet->most);
    if (label != expected || label == 0) {
        reader_fail(reader, "the row is numbered %s; expected %d, in a whole grid",
                    quoted(phrase("%" PRId64, label)), clamp(expected, 1, INT32_MAX));
    }
    sheet->label = label;
}

static void add_row(Reader *reader, const Alphabet *alphabet, const char *text, Sheet *sheet) {
    const size_t label = label_length(text);
    if (label > 0) {
        check_label(reader, alphabet, strtoll(text, NULL, 10), sheet);
    }
    Text cells = {0};
    const bool blank = text[strspn(text, SEPARATORS)] == '\0';
    /* Blank rows beyond the limit can only be padding. */
    if (parse_row(reader, alphabet, text + label, label > 0, &cells) &&
        (!blank || sheet->count <= alphabet->most)) {
        sheet->rows = grow(sheet->rows, &sheet->capacity, sheet->count + 1, sizeof(SheetRow));
        sheet->rows[sheet->count++] =
            (SheetRow){copy_string(text_string(&cells)), reader->word_line};
    }
    text_free(&cells);
    if (sheet->count > 2 * alphabet->most + 1) {
        reader_fail(reader,
                    plural("the grid is too large; expected at most %d row",
                           "the grid is too large; expected at most %d rows", alphabet->most),
                    alphabet->most);
    }
}

/*
 * The ruler is the line of column numbers. It comes without spaces, since wide numbers may touch.
 */
static void check_ruler(Reader *reader, const char *ruler) {
    const char *at = ruler + strspn(ruler, "\t");
    for (int32_t column = 1; *at != '\0'; column++) {
        Phrase number = phrase("%d", column);
        const size_t length = strlen(number);
        if (strncmp(at, number, length) != 0) {
            reader_fail(reader, "the columns are not numbered from 1; expected a whole grid");
            return;
        }
        at += length + strspn(at + length, "\t");
    }
}

/* A first line of digits is a ruler if a numbered row follows it, and otherwise a row. */
static void add_first_line(Reader *reader, const Alphabet *alphabet, const char *next,
                           Sheet *sheet) {
    const SheetRow first = sheet->held;
    const int64_t line = reader->word_line;
    if (first.cells == NULL) {
        return;
    }
    reader->word_line = first.line;
    if (label_length(next) > 0 && first.cells[strspn(first.cells, DIGITS "\t")] == '\0') {
        check_ruler(reader, first.cells);
    } else {
        add_row(reader, alphabet, first.cells, sheet);
    }
    reader->word_line = line;
    free(first.cells);
    sheet->held.cells = NULL;
}

void sheet_add_line(Reader *reader, const Alphabet *alphabet, const char *line, Sheet *sheet) {
    if (sheet->begun) {
        add_first_line(reader, alphabet, line, sheet);
        add_row(reader, alphabet, line, sheet);
    } else {
        sheet->held = (SheetRow){copy_string(line), reader->word_line};
        sheet->begun = true;
    }
}

bool sheet_end(Reader *reader, const Alphabet *alphabet, Sheet *sheet) {
    add_first_line(reader, alphabet, "", sheet);
    if (alphabet->upwards && sheet->label > 1) {
        reader_fail(reader, "the rows are not numbered down to 1; expected a whole grid");
    }
    return !reader->failed;
}

bool sheet_read(Reader *reader, const Alphabet *alphabet, Sheet *sheet) {
    Text line = {0};
    do {
        if (read_line(reader, alphabet, &line) && line.length > 0) {
            sheet_add_line(reader, alphabet, line.bytes, sheet);
        }
    } while (reader_pass_line_end(reader));
    text_free(&line);
    return sheet_end(reader, alphabet, sheet);
}

void sheet_free(Sheet *sheet) {
    for (int32_t i = 0; i < sheet->count; i++) {
        free(sheet->rows[i].cells);
    }
    free(sheet->rows);
}

#include "base/rectangle.h"

#include "base/lines.h"
#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>

/* What the lines so far have shown. Starts as {0}. Each line is the first of its sort, or 0. */
typedef struct {
    bool is_laid_out; /* by a spreadsheet or by parity, which only pad with spaces */
    bool writes_empty_cells;
    bool is_grouped;        /* some row has both cells that touch and spaces between others */
    Phrase first_shape;     /* where the first row has its cells; NULL until there is one */
    int64_t spaced_line;    /* it has a space anywhere */
    int64_t uneven_line;    /* it has spaces between its cells, but not between all alike */
    int64_t different_line; /* its cells are not where those of the first row are */
} Spacing;

static void note_first(int64_t *first, bool holds, int64_t line) {
    *first = *first == 0 && holds ? line : *first;
}

#define GAPS " \t,;"

/* The row with an 'x' for each cell, and without the gaps after the last. */
static Phrase shape_of(Spacing *spacing, const Alphabet *alphabet, const char *line) {
    Text shape = {0};
    for (size_t gap = strspn(line, GAPS); line[gap] != '\0'; gap = strspn(line, GAPS)) {
        const Utf8 cell = utf8_decode(line + gap, UTF8_LONGEST);
        spacing->is_laid_out |= strspn(line, " ") < gap || cell.code == ':';
        spacing->writes_empty_cells |= sheet_cell(alphabet, cell.code) == alphabet->cells[0];
        text_add_bytes(&shape, line, gap);
        text_add_bytes(&shape, "x", 1);
        line += gap + cell.length;
    }
    return text_to_phrase(&shape);
}

static bool is_evenly_spaced(const char *shape) {
    const size_t gap = strspn(shape + 1, " ");
    for (shape++; *shape != '\0'; shape += gap + 1) {
        if (strspn(shape, " ") != gap) {
            return false;
        }
    }
    return true;
}

/* `line` has ' ' for every space, and comes without the `indent` that stood before it. */
static void spacing_add_line(Spacing *spacing, const Alphabet *alphabet, int32_t indent,
                             const char *line, int64_t number) {
    note_first(&spacing->spaced_line, indent > 0 || strchr(line, ' ') != NULL, number);
    line += strspn(line, GAPS);
    if (*line == '\0') {
        return;
    }
    Phrase cells = shape_of(spacing, alphabet, line);
    Phrase shape = phrase("%*s%s", indent, "", cells);
    spacing->first_shape = spacing->first_shape != NULL ? spacing->first_shape : shape;
    spacing->is_grouped |= strchr(cells, ' ') != NULL && strstr(cells, "xx") != NULL;
    note_first(&spacing->uneven_line, !is_evenly_spaced(cells), number);
    note_first(&spacing->different_line, strcmp(shape, spacing->first_shape) != 0, number);
}

/* 0 if all spaces are only for looks. */
static int64_t doubtful_line(const Spacing *spacing, const Alphabet *alphabet) {
    if (spacing->is_laid_out || spacing->spaced_line == 0 || spacing->first_shape == NULL) {
        return 0;
    }
    if (spacing->writes_empty_cells) {
        return spacing->is_grouped && spacing->different_line != 0 ? spacing->uneven_line : 0;
    }
    return alphabet->is_never_full     ? spacing->spaced_line
           : spacing->uneven_line != 0 ? spacing->uneven_line
                                       : spacing->different_line;
}

static bool spacing_check(const Spacing *spacing, Reader *reader, const Alphabet *alphabet) {
    const int64_t line = doubtful_line(spacing, alphabet);
    if (line == 0) {
        return true;
    }
    reader->word_line = line;
    return reader_fail(reader, "a space here could be a cell; write %c in every empty cell",
                       alphabet->cells[0]);
}

#define GAPS " \t,;"

typedef struct {
    int32_t count, non_cells; /* all characters but gaps, and those among them that are no cell */
    bool spaced;              /* a gap follows each character */
} LineCounts;

static bool is_letter(int32_t code) {
    return (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
}

/* Letters that touch count as no cells, so that "# Bob" is a comment. */
static LineCounts count_characters(const Alphabet *alphabet, const char *line) {
    LineCounts counts = {.spaced = true};
    const char *end = line + strlen(line);
    for (const char *at = line + strspn(line, GAPS); at < end; at += strspn(at, GAPS)) {
        const Utf8 next = utf8_decode(at, (size_t)(end - at));
        at += next.length;
        counts.count++;
        counts.non_cells +=
            sheet_cell(alphabet, next.code) == '\0' || (is_letter(next.code) && is_letter(*at));
        counts.spaced &= strchr(GAPS, *at) != NULL;
    }
    return counts;
}

static bool sees_keyword(Reader *reader, const char *const *keywords) {
    while (*keywords != NULL && !reader_sees(reader, *keywords)) {
        keywords++;
    }
    return *keywords != NULL;
}

static void drop_spaces(char *line) {
    char *to = line;
    for (const char *at = line; *at != '\0'; at++) {
        *to = *at;
        to += *at != ' ';
    }
    *to = '\0';
}

/* The comments above the first row. */
typedef struct {
    bool ended;
    LineCounts comment; /* of the last comment */
    int64_t line;
} Heading;

/*
 * False for a comment or an empty line. "# . x #" looks like a comment, but above rows of the same
 * shape it could be a row with a typo, so there it is an error.
 */
static bool is_row(Reader *reader, const Alphabet *alphabet, const char *line, Heading *heading) {
    const LineCounts counts = count_characters(alphabet, line);
    const LineCounts above = heading->comment;
    if (counts.non_cells > 0 && strncmp(line + strspn(line, GAPS), "# ", 2) == 0) {
        if (heading->ended) {
            return reader_fail(reader,
                               "this is no row, and a comment must stand above the first row; "
                               "expected %s",
                               _(alphabet->expected));
        }
        *heading = (Heading){.comment = counts, .line = reader->word_line};
        return false;
    }
    if (!heading->ended && counts.spaced && above.spaced && above.count == counts.count &&
        above.non_cells < above.count - above.non_cells) {
        reader->word_line = heading->line;
        return reader_fail(reader, "this could be a comment or a row with a typo; expected words, "
                                   "or only cells");
    }
    heading->ended |= counts.count > 0;
    return line[strspn(line, " \t")] != '\0' || strchr(line, '\t') != NULL;
}

static bool read_rows(Reader *reader, const Alphabet *alphabet, const char *const *keywords,
                      Sheet *sheet) {
    Text line = {0};
    Heading heading = {0};
    Spacing spacing = {0};
    do {
        text_clear(&line);
        const int32_t indent = reader_margin(reader, &line);
        if (sees_keyword(reader, keywords) || !reader_spaced(reader, &line)) {
            break;
        }
        const bool holds_row = line.length > 0 && is_row(reader, alphabet, line.bytes, &heading);
        if (holds_row || line.length == 0) {
            spacing_add_line(&spacing, alphabet, indent, text_string(&line), reader->line);
        }
        if (holds_row) {
            drop_spaces(line.bytes);
            sheet_add_line(reader, alphabet, line.bytes, sheet);
        }
    } while (reader_pass_line_end(reader));
    text_free(&line);
    return sheet_end(reader, alphabet, sheet) && spacing_check(&spacing, reader, alphabet);
}

/* A record's row comes alone, so only what it shows by itself can count against it. */
static bool check_spacing_of_row(Reader *reader, const Alphabet *alphabet, const char *line) {
    Spacing spacing = {0};
    Alphabet of_one_row = *alphabet;
    of_one_row.is_never_full = false;
    spacing_add_line(&spacing, &of_one_row, 0, line, reader->line);
    return spacing_check(&spacing, reader, &of_one_row);
}

/* Turns blanks into `empty`, or drops them if that is 0. */
static void replace_blanks(char *row, char empty) {
    char *to = row;
    for (const char *at = row; *at != '\0'; at++) {
        *to = (char)(*at == SHEET_BLANK || *at == SHEET_TAB ? empty : *at);
        to += *to != '\0';
    }
    *to = '\0';
}

/*
 * In a sheet that writes out its empty cells, blank cells may only pad the rows, all alike. Tabs
 * may also indent or align.
 */
static void check_padding(Reader *reader, const Sheet *sheet, char empty) {
    int32_t margin = -1;
    bool laid_out = true; /* all rows have equally many cells, as a spreadsheet saves them */
    for (int32_t i = 1; i < sheet->count; i++) {
        laid_out &= strlen(sheet->rows[i].cells) == strlen(sheet->rows[0].cells);
    }
    for (int32_t i = 0; i < sheet->count; i++) {
        const RowShape shape = sheet_shape(sheet->rows[i].cells);
        if (shape.written == 0 || (shape.tabbed && !laid_out)) {
            continue;
        }
        margin = margin < 0 ? shape.lead : margin;
        if (shape.extent != margin + shape.written || shape.lead != margin) {
            reader->word_line = sheet->rows[i].line;
            reader_fail(reader, "blank cells shift this row; write %c in every empty cell", empty);
        }
    }
}

/*
 * In a sheet that leaves its empty cells blank, an edge that is all blank could be empty cells as
 * well as padding, so it is an error.
 */
static void check_sides(Reader *reader, const Sheet *sheet, char empty) {
    bool left = false;
    bool right = false;
    bool ends = true;
    for (int32_t i = 0; i < sheet->count && ends; i++) {
        const RowShape shape = sheet_shape(sheet->rows[i].cells);
        left |= shape.written > 0 && shape.lead == 0;
        right |= shape.extent == shape.length;
        ends = shape.written > 0 || (i > 0 && i < sheet->count - 1);
        reader->word_line = sheet->rows[ends ? 0 : i].line;
    }
    if (sheet->count > 0 && !(left && right && ends)) {
        reader_fail(reader,
                    "a blank row or column at the edge could be empty cells or padding; write %c "
                    "in every empty cell",
                    empty);
    }
}

static void resolve_blanks(Reader *reader, Sheet *sheet, char empty) {
    bool writes_empty_cells = false;
    for (int32_t i = 0; i < sheet->count; i++) {
        writes_empty_cells |= strchr(sheet->rows[i].cells, empty) != NULL;
    }
    (writes_empty_cells ? check_padding : check_sides)(reader, sheet, empty);
    int32_t kept = 0;
    for (int32_t i = 0; i < sheet->count; i++) {
        replace_blanks(sheet->rows[i].cells, (char)(writes_empty_cells ? '\0' : empty));
        if (sheet->rows[i].cells[0] != '\0') {
            sheet->rows[kept++] = sheet->rows[i];
        } else {
            free(sheet->rows[i].cells);
        }
    }
    sheet->count = kept;
}

static bool check_row(Reader *reader, const Alphabet *alphabet, int32_t rows, int32_t columns,
                      const char *cells) {
    const int32_t length = (int32_t)strlen(cells);
    if (length > alphabet->most || rows == alphabet->most) {
        return reader_fail(reader, "the grid is too large; expected at most %dx%d", alphabet->most,
                           alphabet->most);
    }
    return rows == 0 || length == columns ||
           reader_fail(reader,
                       plural("the grid is ragged: this row has %d cell; expected %d",
                              "the grid is ragged: this row has %d cells; expected %d", length),
                       length, columns);
}

bool rectangle_read(Reader *reader, const Alphabet *alphabet, const char *const *keywords,
                    Sheet *sheet) {
    if (!read_rows(reader, alphabet, keywords, sheet)) {
        return false;
    }
    resolve_blanks(reader, sheet, alphabet->cells[0]);
    if (sheet->count == 0) {
        reader->word_line = sees_keyword(reader, keywords) ? reader->line : 1;
        return reader_fail(reader, "the rows are missing; expected lines of cells: %s",
                           _(alphabet->expected));
    }
    for (int32_t i = 0; i < sheet->count && !reader->failed; i++) {
        reader->word_line = sheet->rows[i].line;
        check_row(reader, alphabet, i, (int32_t)strlen(sheet->rows[0].cells), sheet->rows[i].cells);
    }
    return !reader->failed;
}

bool rectangle_read_row(Reader *reader, const Alphabet *alphabet, int32_t rows, int32_t columns,
                        Text *cells) {
    Text line = {0};
    reader_skip_separator(reader);
    if (reader_spaced(reader, &line) && line.length > 0 &&
        check_spacing_of_row(reader, alphabet, line.bytes)) {
        drop_spaces(line.bytes);
        sheet_parse_row(reader, alphabet, line.bytes, cells);
    }
    text_free(&line);
    if (reader->failed) {
        return false;
    }
    const RowShape shape = sheet_shape(text_string(cells));
    if (shape.written == 0 || (!shape.tabbed && shape.extent > shape.written)) {
        return reader_fail(reader, "a cell is missing; write %c in every empty cell",
                           alphabet->cells[0]);
    }
    replace_blanks(cells->bytes, '\0');
    cells->length = shape.written;
    return check_row(reader, alphabet, rows, columns, cells->bytes);
}

#include "base/spacing.h"

#include <string.h>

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

void spacing_add_line(Spacing *spacing, const Alphabet *alphabet, int32_t indent, const char *line,
                      int64_t number) {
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

bool spacing_check(const Spacing *spacing, Reader *reader, const Alphabet *alphabet) {
    const int64_t line = doubtful_line(spacing, alphabet);
    if (line == 0) {
        return true;
    }
    reader->word_line = line;
    return reader_fail(reader, "a space here could be a cell; write %c in every empty cell",
                       alphabet->cells[0]);
}

#include "base/spacing.h"

#include <string.h>

static void note_first(int64_t *first, bool holds, int64_t line) {
    *first = *first == 0 && holds ? line : *first;
}

/* The row with an 'x' for each cell, and without the spaces after the last. */
static Phrase shape_of(Spacing *spacing, const Alphabet *alphabet, const char *line) {
    Text shape = {0};
    while (line[strspn(line, " ")] != '\0') {
        const Utf8 next = utf8_decode(line, UTF8_LONGEST);
        spacing->writes_empty_cells |= sheet_cell(alphabet, next.code) == alphabet->cells[0];
        text_add_bytes(&shape, *line == ' ' ? " " : "x", 1);
        line += next.length;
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
    /* A spreadsheet's row has separators, and a drawn one a number, and both only pad with spaces.
     */
    spacing->is_laid_out |=
        strpbrk(line, ",;:") != NULL || strchr(line + strspn(line, "\t"), '\t') != NULL;
    line += strspn(line, "\t ");
    if (*line == '\0') {
        note_first(&spacing->last_blank_line, spacing->width > 0 && indent >= spacing->width,
                   number);
        return;
    }
    Phrase cells = shape_of(spacing, alphabet, line);
    Phrase shape = phrase("%*s%s", indent, "", cells);
    if (spacing->width == 0) {
        spacing->width = (int32_t)strlen(shape);
        spacing->first_shape = shape;
    }
    const bool spaced = strchr(cells, ' ') != NULL;
    spacing->has_spaces |= strchr(shape, ' ') != NULL;
    spacing->is_grouped |= spaced && strstr(cells, "xx") != NULL;
    note_first(&spacing->spaced_line, spaced, number);
    note_first(&spacing->uneven_line, !is_evenly_spaced(cells), number);
    note_first(&spacing->different_line, strcmp(shape, spacing->first_shape) != 0, number);
    spacing->blank_line = spacing->last_blank_line;
}

/* 0 if all spaces are only for looks. */
static int64_t doubtful_line(const Spacing *spacing, const Alphabet *alphabet) {
    int64_t line = 0;
    if (spacing->is_laid_out) {
        return 0;
    }
    if (spacing->writes_empty_cells) {
        return spacing->is_grouped && spacing->different_line != 0 ? spacing->uneven_line : 0;
    }
    note_first(&line, true, alphabet->is_never_full ? spacing->spaced_line : spacing->uneven_line);
    note_first(&line, spacing->has_spaces, spacing->different_line);
    note_first(&line, true, spacing->blank_line);
    return line;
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

#include "base/reader.h"

#include "base/characters.h"
#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

enum { MINUS_SIGN = 0x2212 };
enum { TEXT_LIMIT = 1 << 16 };

static void start(Reader *reader, const char *name) {
    *reader = (Reader){.name = escaped(name), .line = 1, .word_line = 1};
}

bool reader_open(Reader *reader, const char *path) {
    const bool standard = path == NULL || strcmp(path, "-") == 0;
    start(reader, standard ? "<stdin>" : path);
    const int fd = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        const int cause = errno;
        source_from_memory(&reader->source, "", 0);
        reader->source.failure = cause;
        reader->failed = true;
        reader->error = phrase(_("%s: cannot open it: %s"), reader->name, strerror(cause));
        return false;
    }
    reader->owns_fd = !standard;
    source_from_fd(&reader->source, fd);
    return true;
}

void reader_from_memory(Reader *reader, const char *name, const char *bytes, size_t length) {
    start(reader, name);
    source_from_memory(&reader->source, bytes, length);
}

bool reader_close(Reader *reader, Phrase *error) {
    if (reader->owns_fd) {
        close(reader->source.fd);
    }
    source_free(&reader->source);
    return !reader->failed || fail(error, "%s", reader->error);
}

bool reader_fail(Reader *reader, const char *format, ...) {
    if (reader->failed || reader->is_quiet) {
        reader->failed = true;
        return false;
    }
    Text error = {0};
    if (*reader->name != '\0') {
        text_add(&error, "%s:%" PRId64 ": ", reader->name, reader->word_line);
    }
    va_list values;
    va_start(values, format);
    text_add_list(&error, _(format), values);
    va_end(values);
    reader->failed = true;
    reader->error = text_to_phrase(&error);
    return false;
}

bool reader_object(Reader *reader, Phrase cause) {
    return reader->admits_illegal || reader_fail(reader, "%s", cause);
}

static void fail_to_read(Reader *reader) {
    const Source *source = &reader->source;
    reader->word_line = reader->line;
    if (source->failure == EFBIG) {
        reader_fail(reader, "the file is too large; expected at most %d MiB",
                    (int)(source->byte_limit >> 20));
    } else if (source->failure == EILSEQ) {
        reader_fail(reader, "the file ends within a UTF-16 character; expected whole text");
    } else {
        reader_fail(reader, "cannot read it: %s", strerror(source->failure));
    }
}

Utf8 reader_peek_slowly(Reader *reader) {
    Source *source = &reader->source;
    if (!source_need(source, 1)) {
        if (source->failure != 0) {
            fail_to_read(reader);
        }
        return (Utf8){END_OF_INPUT, 0};
    }
    if (*source->at == '\0') {
        reader->word_line = reader->line;
        reader_fail(reader, "a NUL byte; expected text, in UTF-8 or in UTF-16 with its mark");
        return (Utf8){END_OF_INPUT, 0};
    }
    if (*source->at == '\xa0') { /* the no-break space of Latin-1 and Windows-1252 */
        return (Utf8){0xa0, 1};
    }
    source_need(source, utf8_length(*source->at));
    return utf8_decode(source->at, (size_t)(source->end - source->at));
}

typedef struct {
    int32_t commas, semicolons;
    bool spaced;
    bool bracket;
    bool ends_line;
} Gap;

/* A spreadsheet's broken cell looks like a comment, and would silently drop its row. */
void reader_skip_comment(Reader *reader) {
    static const char *const broken_cells[] = {"#N/A",   "#DIV/0!", "#VALUE!", "#REF!",
                                               "#NAME?", "#NUM!",   "#NULL!"};
    char start[8] = {0};
    size_t length = 0;
    for (Utf8 next = reader_peek(reader); classify(next.code) != CLASS_LINE_END;
         next = reader_peek(reader)) {
        if (length + 1 < sizeof start) {
            start[length++] = *reader->source.at;
        }
        reader->source.at += next.length;
    }
    for (int32_t i = 0; i < COUNT_OF(broken_cells); i++) {
        if (strncmp(start, broken_cells[i], strlen(broken_cells[i])) == 0) {
            reader->word_line = reader->line;
            reader_fail(reader, "'%s' is a spreadsheet's error; expected a value", broken_cells[i]);
        }
    }
}

/* Brackets may hold only a pair, since a spreadsheet may write -5 as (5). */
static bool fail_at_bracket(Reader *reader) {
    reader->word_line = reader->line;
    return reader_fail(reader, "a bracket is out of place; expected brackets only around a pair, "
                               "as in (4,-1)");
}

static void pass_bracket(Reader *reader, bool opens) {
    LineStyle *style = &reader->style;
    if (opens == style->in_brackets || (!opens && style->words_in_brackets != 2)) {
        fail_at_bracket(reader);
    }
    style->in_brackets = opens;
    style->words_in_brackets = 0;
}

static Gap skip_gap(Reader *reader) {
    Gap gap = {0};
    for (;;) {
        const Utf8 next = reader_peek(reader);
        const CharacterClass class = classify(next.code);
        if (class == CLASS_LINE_END || class == CLASS_LETTER) {
            gap.ends_line = class == CLASS_LINE_END;
            if (gap.ends_line && reader->style.in_brackets) {
                fail_at_bracket(reader);
            }
            return gap;
        }
        reader->after_return = false;
        if (class == CLASS_COMMENT) {
            reader_skip_comment(reader);
            continue;
        }
        if (class == CLASS_BRACKET) {
            pass_bracket(reader, next.code == '(');
            gap.bracket = true;
        }
        reader->style.loose_pair |= next.code == '"';
        gap.spaced |= class != CLASS_SEPARATOR;
        gap.commas = lesser(gap.commas + (next.code == ','), 2);
        gap.semicolons = lesser(gap.semicolons + (next.code == ';'), 2);
        reader->source.at += next.length;
    }
}

static bool take_word(Reader *reader) {
    size_t length = 0;
    for (Utf8 next = reader_peek(reader); classify(next.code) == CLASS_LETTER;
         next = reader_peek(reader)) {
        if (length + UTF8_LONGEST >= sizeof reader->word) {
            reader->word[length] = '\0';
            return reader_fail(reader, "%s is too long for any value", quoted(reader->word));
        }
        if (next.code == MINUS_SIGN) {
            reader->word[length++] = '-';
        } else {
            for (size_t i = 0; i < next.length; i++) {
                reader->word[length++] = reader->source.at[i];
            }
        }
        reader->source.at += next.length;
    }
    reader->word[length] = '\0';
    reader->word_length = length;
    reader->after_return = false;
    return !reader->failed;
}

/*
 * A comma may separate values, group thousands or start decimals. A line that could be read in two
 * ways is refused, since a wrong guess would give a wrong answer without any warning.
 */
static bool check_gap(Reader *reader, Gap gap, bool in_pair) {
    LineStyle *style = &reader->style;
    const char *word = reader->word;
    if (gap.commas + gap.semicolons > 1) {
        return reader_fail(reader, "an empty cell before %s; expected a value", quoted(word));
    }
    if (in_pair && gap.bracket) {
        return fail_at_bracket(reader);
    }
    const bool tight = gap.commas == 1 && !gap.spaced;
    const bool groups = tight && style->after_short_number && strspn(word, "0123456789") == 3;
    style->other_gap |= !tight;
    style->semicolon |= gap.semicolons > 0;
    style->tight_comma |= tight && !style->in_brackets && style->after_digit && is_digit(word[0]);
    style->group_comma |= groups && !in_pair;
    style->pair_comma |= groups && in_pair && !style->in_brackets;
    style->loose_pair |= in_pair && gap.commas == 0;
    if ((groups && word[0] == '0') || (style->group_comma && style->other_gap) ||
        (style->pair_comma && style->loose_pair)) {
        return reader_fail(reader, "a comma seems to group thousands, as in 1,000; expected "
                                   "plain digits, and one kind of separator between values");
    }
    if (style->tight_comma && style->semicolon) {
        return reader_fail(reader, "a comma seems to start decimals; expected whole numbers");
    }
    return true;
}

static bool next_word(Reader *reader, bool in_pair) {
    if (reader->failed || reader->repeats) {
        reader->repeats = false;
        return !reader->failed;
    }
    const Gap gap = skip_gap(reader);
    if (gap.ends_line) {
        return false;
    }
    reader->word_line = reader->line;
    if (!take_word(reader) || (reader->style.has_word && !check_gap(reader, gap, in_pair))) {
        return false;
    }
    const size_t sign = reader->word[0] == '-' || reader->word[0] == '+';
    reader->style.has_word = true;
    reader->style.words_in_brackets = lesser(reader->style.words_in_brackets + 1, 3);
    reader->style.after_digit = is_digit(reader->word[reader->word_length - 1]);
    reader->style.after_short_number =
        reader->style.after_digit && reader->word_length - sign <= 3 && reader->word[sign] != '0';
    return true;
}

bool reader_word(Reader *reader) {
    return next_word(reader, false);
}

bool reader_partner(Reader *reader) {
    return next_word(reader, true);
}

/* A CRLF counts as a line end at its CR, because waiting for the next byte could block. */
bool reader_pass_line_end(Reader *reader) {
    const Utf8 next = reader_peek(reader);
    if (reader->failed || (next.code != '\n' && next.code != '\r')) {
        return false;
    }
    reader->line += !(next.code == '\n' && reader->after_return);
    reader->after_return = next.code == '\r';
    reader->style = (LineStyle){0};
    reader->source.at++;
    return true;
}

bool reader_next(Reader *reader) {
    while (!reader_word(reader)) {
        if (!reader_pass_line_end(reader)) {
            return false;
        }
    }
    return true;
}

bool reader_recover(Reader *reader) {
    Source *source = &reader->source;
    while (reader->failed && source_need(source, 1)) {
        if (*source->at == '\n' || *source->at == '\r') {
            reader->failed = reader->repeats = false;
            return reader_pass_line_end(reader); /* at which an open bracket would fail again */
        }
        source->at++;
    }
    return false;
}

void reader_repeat(Reader *reader) {
    reader->repeats = true;
}

bool reader_expect(Reader *reader, const char *expected) {
    return reader_word(reader) ||
           reader_fail(reader, "the line ends early; expected %s", _(expected));
}

bool reader_end_line(Reader *reader) {
    if (reader_word(reader)) {
        reader_fail(reader, "%s is one value too many; expected the end of the line",
                    quoted(reader->word));
    }
    return !reader->failed;
}

bool reader_as_number(Reader *reader, Range range, int64_t *value) {
    Phrase cause = "";
    return number_parse(reader->word, range, value, &cause) || reader_fail(reader, "%s", cause);
}

bool reader_number(Reader *reader, Range range, int64_t *value) {
    return reader_expect(reader, range.name) && reader_as_number(reader, range, value);
}

bool reader_name(Reader *reader, const char *what, const char *const *names, int32_t count,
                 int32_t *index) {
    Phrase cause = "";
    if (!reader_word(reader)) {
        return reader_fail(reader, "the line ends early; expected the %s", _(what));
    }
    return name_parse(reader->word, what, names, count, index, reader->is_quiet ? NULL : &cause) ||
           reader_fail(reader, "%s", cause);
}

bool reader_rest(Reader *reader, Text *text) {
    bool spaced = true;
    for (Utf8 next = reader_peek(reader); classify(next.code) != CLASS_LINE_END;
         next = reader_peek(reader)) {
        if (classify(next.code) == CLASS_SPACE && next.code != '"') {
            spaced = true;
        } else {
            if (spaced && text->length > 0) {
                text_add_bytes(text, " ", 1);
            }
            text_add_escaped(text, reader->source.at, next.length);
            spaced = false;
        }
        reader->source.at += next.length;
        if (text->length > TEXT_LIMIT) {
            return reader_fail(reader, "the text is too long; expected at most %d bytes",
                               TEXT_LIMIT);
        }
    }
    return !reader->failed;
}

int32_t reader_quads(Reader *reader, FourNumbers *quads, int32_t most) {
    Source *source = &reader->source;
    while (source->at < source->end && (*source->at == '\n' || *source->at == '\r') &&
           !reader->repeats && reader_pass_line_end(reader)) {
    }
    if (reader->failed || reader->style.has_word) {
        return 0;
    }
    const int32_t count = quads_scan(&source->at, source->end, quads, most);
    if (count > 0) {
        reader->line += count;
        reader->word_line = reader->line - 1;
        reader->after_return = false;
    }
    return count;
}

#include "base/lines.h"

#include "base/characters.h"

#include <string.h>
#include <strings.h>

enum { LINE_LIMIT = 1 << 15, SCOUT_LIMIT = 1 << 12 };

bool reader_line(Reader *reader, Text *text) {
    if (reader->after_return && reader_peek(reader).code == '\n') {
        reader_pass_line_end(reader);
    }
    reader->after_return = false;
    return reader_rest(reader, text) && (reader_pass_line_end(reader) || text->length > 0);
}

/* Of CLASS_SPACE, what takes a place in its line as a space does. */
static bool is_blank_of_some_width(int32_t code) {
    return classify(code) == CLASS_SPACE && code != '\t' && code != '"' && code != 0x1a &&
           code != 0x200b && code != 0xfeff;
}

static bool take_line(Reader *reader, bool comments, bool spaces, Text *text) {
    char kept[LINE_LIMIT + UTF8_LONGEST];
    size_t length = 0;
    bool only_tabs = true;
    for (Utf8 next = reader_peek(reader); classify(next.code) != CLASS_LINE_END;
         next = reader_peek(reader)) {
        reader->after_return = false;
        if (comments && next.code == '#') {
            reader_skip_comment(reader);
            length = only_tabs ? 0 : length;
            break;
        }
        if (classify(next.code) != CLASS_SPACE || next.code == '\t') {
            only_tabs &= next.code == '\t';
            kept[length++] = *reader->source.at;
            for (size_t i = 1; i < next.length; i++) {
                kept[length++] = reader->source.at[i];
            }
        } else if (spaces && is_blank_of_some_width(next.code)) {
            kept[length++] = ' ';
        }
        reader->source.at += next.length;
        if (length > LINE_LIMIT) {
            reader->word_line = reader->line;
            return reader_fail(reader, "the line is too long; expected at most %d bytes",
                               LINE_LIMIT);
        }
    }
    if (length > 0) {
        reader->word_line = reader->line;
        text_add_bytes(text, kept, length);
    }
    return !reader->failed;
}

bool reader_squeezed(Reader *reader, bool comments, Text *text) {
    return take_line(reader, comments, false, text);
}

bool reader_spaced(Reader *reader, Text *text) {
    return take_line(reader, false, true, text);
}

int32_t reader_margin(Reader *reader, Text *text) {
    int32_t spaces = 0;
    for (Utf8 next = reader_peek(reader); text->length < LINE_LIMIT; next = reader_peek(reader)) {
        if (next.code == '\t' || classify(next.code) == CLASS_SEPARATOR) {
            text_add_bytes(text, reader->source.at, 1);
        } else if (classify(next.code) != CLASS_SPACE) {
            break;
        }
        spaces = lesser(spaces + is_blank_of_some_width(next.code), LINE_LIMIT);
        reader->after_return = false;
        reader->word_line = reader->line;
        reader->source.at += next.length;
    }
    return spaces;
}

bool reader_sees(Reader *reader, const char *word) {
    Source *source = &reader->source;
    const size_t length = strlen(word);
    source_need(source, length);
    return (size_t)(source->end - source->at) >= length &&
           strncasecmp(source->at, word, length) == 0;
}

bool reader_sees_word(Reader *reader) {
    const CharacterClass next = classify(reader_peek(reader).code);
    return next != CLASS_LINE_END && next != CLASS_COMMENT;
}

void reader_scout(Reader *reader, Reader *searches) {
    Source *source = &reader->source;
    const bool more = source_need(source, SCOUT_LIMIT);
    const size_t length = more ? SCOUT_LIMIT : (size_t)(source->end - source->at);
    reader_from_memory(searches, "", length > 0 ? source->at : "", length);
}

void reader_skip_separator(Reader *reader) {
    if (reader_peek(reader).code == '"') {
        reader->source.at++;
    }
    const int32_t code = reader_peek(reader).code;
    if (code == '\t' || classify(code) == CLASS_SEPARATOR) {
        reader->source.at++;
    }
}

bool reader_slurp(Reader *reader, Text *text, uint64_t limit) {
    Source *source = &reader->source;
    source->byte_limit = limit;
    while (source_need(source, 1)) {
        text_add_bytes(text, source->at, (size_t)(source->end - source->at));
        source->at = source->end;
    }
    reader_next(reader); /* reports whatever stopped the source */
    return !reader->failed;
}

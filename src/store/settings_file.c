#include "store/settings_file.h"

#include "base/characters.h"
#include "base/lines.h"
#include "base/lock.h"
#include "base/whole_file.h"

#include <errno.h>
#include <string.h>

enum { LARGEST_FILE = 1 << 20 };

typedef enum { RUN_OF_SPACES, RUN_OF_WORD } Run;

/* A Reader cannot serve: to it a comma or a bracket is no word, but here it may be a key. */
static int32_t end_of(const Text *content, int32_t at, Run run) {
    while (at < content->length) {
        const Utf8 next = utf8_decode(content->bytes + at, (size_t)(content->length - at));
        const CharacterClass kind = classify(next.code);
        if (kind == CLASS_LINE_END || kind == CLASS_COMMENT ||
            (kind == CLASS_SPACE) != (run == RUN_OF_SPACES)) {
            break;
        }
        at += (int32_t)next.length;
    }
    return at;
}

static void add_word(const Text *content, int32_t start, int32_t end, SettingsLine *line) {
    char *word = line->words[line->word_count++];
    const int32_t length = lesser(end - start, SETTING_WORD_ROOM - 1);
    memcpy(word, content->bytes + start, (size_t)length);
    word[length] = '\0';
    if (length < end - start) {
        word[length - 1] = '~';
    }
    line->last_word_start = start;
    line->last_word_end = end;
}

static void read_line(const Text *content, SettingsLine *line) {
    line->number++;
    line->start = line->end;
    line->word_count = 0;
    int32_t at = end_of(content, line->start, RUN_OF_SPACES);
    for (int32_t end = end_of(content, at, RUN_OF_WORD);
         end > at && line->word_count < MOST_SETTING_WORDS;
         end = end_of(content, at, RUN_OF_WORD)) {
        add_word(content, at, end, line);
        at = end_of(content, end, RUN_OF_SPACES);
    }
    at += (int32_t)strcspn(content->bytes + at, "\r\n");
    line->end = at + (strncmp(content->bytes + at, "\r\n", 2) == 0 ? 2 : at < content->length);
}

bool settings_next_line(const Text *content, SettingsLine *line) {
    while (line->end < content->length) {
        read_line(content, line);
        if (line->word_count > 0) {
            return true;
        }
    }
    return false;
}

bool setting_read(const Setting *setting, const SettingsLine *line, int32_t *index, Phrase *error) {
    if (line->word_count != 2) {
        return fail(error, "expected one value after '%s'", setting->name);
    }
    if (setting->values != NULL) {
        return name_parse(line->words[1], N_("value"), setting->values, setting->count, index,
                          error);
    }
    const int32_t first = setting->first_number;
    int64_t number = 0;
    const bool valid = number_parse(
        line->words[1], (Range){N_("a number"), first, first + setting->count - 1}, &number, error);
    *index = (int32_t)number - first;
    return valid;
}

/* SETTING_UNSET unless it is a good line of that setting. */
static int32_t value_in(const Setting *setting, const SettingsLine *line) {
    if (!same_word(line->words[0], setting->name)) {
        return SETTING_UNSET;
    }
    const int32_t mark = phrases_mark();
    int32_t index = 0;
    const bool good = setting_read(setting, line, &index, NULL);
    phrases_release(mark);
    return good ? index : SETTING_UNSET;
}

static int32_t find_last(const Setting *setting, const Text *content, SettingsLine *last) {
    int32_t found = SETTING_UNSET;
    for (SettingsLine line = {0}; settings_next_line(content, &line);) {
        const int32_t index = value_in(setting, &line);
        if (index != SETTING_UNSET) {
            found = index;
            *last = line;
        }
    }
    return found;
}

int32_t setting_value(const Setting *setting, const Text *content) {
    SettingsLine line = {0};
    return find_last(setting, content, &line);
}

static void replace(Text *content, int32_t start, int32_t end, const char *fresh) {
    text_set(content, phrase("%.*s%s%s", start, content->bytes, fresh, content->bytes + end));
}

static void remove_lines(const Setting *setting, Text *content) {
    Text kept = {0};
    int32_t from = 0;
    for (SettingsLine line = {0}; settings_next_line(content, &line);) {
        if (value_in(setting, &line) != SETTING_UNSET) {
            const int32_t rest = end_of(content, line.last_word_end, RUN_OF_SPACES);
            text_add_bytes(&kept, content->bytes + from, (size_t)(line.start - from));
            from = text_string(content)[rest] == '#' ? rest : line.end;
        }
    }
    text_add(&kept, "%s", text_string(content) + from);
    text_free(content);
    *content = kept;
}

void setting_change(const Setting *setting, int32_t index, Text *content) {
    if (index == SETTING_UNSET) {
        remove_lines(setting, content);
        return;
    }
    Phrase value = setting->values != NULL ? setting->values[index]
                                           : phrase("%d", setting->first_number + index);
    SettingsLine line = {0};
    if (find_last(setting, content, &line) != SETTING_UNSET) {
        replace(content, line.last_word_start, line.last_word_end, value);
        return;
    }
    const char *line_end = strstr(text_string(content), "\r\n") != NULL ? "\r\n" : "\n";
    const bool lacks_last_end =
        content->length > 0 && strchr("\r\n", content->bytes[content->length - 1]) == NULL;
    text_add(content, "%s%s %s%s", lacks_last_end ? line_end : "", setting->name, value, line_end);
}

bool settings_file_read(const char *path, Text *content, Phrase *error) {
    if (!path_exists(path)) {
        return true;
    }
    if (!path_is_file(path)) {
        return fail(error, "%s: this is no file", escaped(path));
    }
    Reader reader;
    if (reader_open(&reader, path)) {
        reader_slurp(&reader, content, LARGEST_FILE);
    }
    if (!reader.failed && strlen(text_string(content)) < (size_t)content->length) {
        reader_fail(&reader, "a NUL byte; expected text, in UTF-8 or in UTF-16 with its mark");
    }
    if (reader.failed) {
        text_clear(content);
    }
    return reader_close(&reader, error);
}

static bool fail_to_save(const char *path, Phrase *error) {
    const char *cause = strerror(errno);
    return fail(error, "%s: %s", escaped(path), cause);
}

/* The file is read again, since another window may have had its turn first. */
static bool change_in_turn(const char *path, const Setting *setting, int32_t index, Phrase *error) {
    const int lock = lock_for_change(path);
    Text content = {0};
    bool done = lock >= 0 ? settings_file_read(path, &content, error) : fail_to_save(path, error);
    if (done) {
        setting_change(setting, index, &content);
        done = write_file(path, &content, FILE_REPLACE) || fail_to_save(path, error);
    }
    text_free(&content);
    close_quietly(lock);
    return done;
}

bool settings_file_change(const char *path, const Setting *setting, int32_t index, Phrase *error) {
    if (*path == '\0') {
        return fail(error, "HOME is not set");
    }
    Text content = {0};
    const bool done =
        settings_file_read(path, &content, error) &&
        (setting_value(setting, &content) == index || change_in_turn(path, setting, index, error));
    text_free(&content);
    return done;
}

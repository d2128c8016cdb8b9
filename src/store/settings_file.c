#include "store/settings_file.h"

#include "base/characters.h"
#include "base/files.h"
#include "base/lines.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { LARGEST_FILE = 1 << 20 };

typedef enum { RUN_OF_SPACES, RUN_OF_WORD } Run;

/* A Reader cannot serve: to it a comma or a bracket is no word, but here it may be a key. */
static int32_t end_of(const Text *content, int32_t at, Run run) {
    while (at < content->length) {
        const Utf8 next = utf8_decode(content->bytes + at, (size_t)(content->length - at));
        const Class kind = classify(next.code);
        if (kind == CLASS_LINE_END || kind == CLASS_COMMENT ||
            (kind == CLASS_SPACE) != (run == RUN_OF_SPACES)) {
            break;
        }
        at += (int32_t)next.length;
    }
    return at;
}

static void read_line(const Text *content, SettingsLine *line) {
    *line = (SettingsLine){line->number + 1, .start = line->end};
    int32_t at = end_of(content, line->start, RUN_OF_SPACES);
    while (end_of(content, at, RUN_OF_WORD) > at && line->word_count < MOST_SETTING_WORDS) {
        line->last_word_start = at;
        line->last_word_end = end_of(content, at, RUN_OF_WORD);
        line->words[line->word_count++] =
            phrase("%.*s", line->last_word_end - at, content->bytes + at);
        at = end_of(content, line->last_word_end, RUN_OF_SPACES);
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

/* SETTING_UNSET if it has no good line. */
static int32_t find_last(const Setting *setting, const Text *content, SettingsLine *last) {
    int32_t found = SETTING_UNSET;
    for (SettingsLine line = {0}; settings_next_line(content, &line);) {
        int32_t index = 0;
        if (same_word(line.words[0], setting->name) && setting_read(setting, &line, &index, NULL)) {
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
    for (SettingsLine line = {0}; find_last(setting, content, &line) != SETTING_UNSET;) {
        const int32_t rest = end_of(content, line.last_word_end, RUN_OF_SPACES);
        replace(content, line.start, content->bytes[rest] == '#' ? rest : line.end, "");
    }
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

/* A file that its owner has made read-only could still be replaced, but he does not want that. */
static bool save(const char *path, const Text *content, Phrase *error) {
    const bool saved = (path_exists(path) ? access(path, W_OK) == 0
                                          : make_directories(path_directory(path).text)) &&
                       write_file(path, content, FILE_REPLACE);
    const char *cause = strerror(errno);
    return saved || fail(error, "%s: %s", escaped(path), cause);
}

bool settings_file_change(const char *path, const Setting *setting, int32_t index, Phrase *error) {
    if (*path == '\0') {
        return fail(error, "HOME is not set");
    }
    Text content = {0};
    bool done = settings_file_read(path, &content, error);
    if (done && setting_value(setting, &content) != index) {
        setting_change(setting, index, &content);
        done = save(path, &content, error);
    }
    text_free(&content);
    return done;
}

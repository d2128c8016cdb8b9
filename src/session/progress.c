#include "session/progress.h"

#include "base/clock.h"
#include "base/reader.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

enum { PROGRESS_VERSION = 1 };

static const char *const feat_names[FEATS] = {"rung", "lesson", "puzzle", "daily"};

typedef enum { FILE_SOUND, FILE_DAMAGED, FILE_NEWER } Health;

static Path progress_path(const Progress *progress) {
    return path_of("%s/progress", progress->store->state.text);
}

static void include(Progress *progress, Feat feat, const char *name) {
    if (!progress_has(progress, feat, name)) {
        strings_add(&progress->names[feat], name);
    }
}

static Health read_feats(Progress *progress, Reader *reader) {
    int64_t version = 0;
    if (!reader_next(reader) || !same_word(reader->word, "parity") || !reader_word(reader) ||
        !same_word(reader->word, "progress")) {
        reader_fail(reader, "expected 'parity progress %d'", PROGRESS_VERSION);
    } else if (reader_number(reader, (Range){"a version", 1, INT32_MAX}, &version) &&
               version > PROGRESS_VERSION) {
        reader_fail(reader, "version %" PRId64 " needs a newer parity", version);
        return FILE_NEWER;
    }
    while (reader_end_line(reader) && reader_next(reader)) {
        int32_t feat = 0;
        Text name = {0};
        reader_repeat(reader);
        if (reader_name(reader, "word", feat_names, FEATS, &feat) && reader_rest(reader, &name)) {
            if (name.length > 0) {
                include(progress, (Feat)feat, name.bytes);
            } else {
                reader_fail(reader, "the line ends early; expected a name");
            }
        }
        text_free(&name);
    }
    return reader->failed ? FILE_DAMAGED : FILE_SOUND;
}

/* Adds what the file holds, as far as it can be read. */
static Health merge_file(Progress *progress, Phrase *error) {
    const Path path = progress_path(progress);
    if (progress->store->state.text[0] == '\0' || !path_exists(path.text)) {
        return FILE_SOUND;
    }
    Reader reader;
    reader_open(&reader, path.text);
    const Health health = read_feats(progress, &reader);
    reader_close(&reader, error);
    return health;
}

void progress_load(Progress *progress) {
    Phrase error;
    if (merge_file(progress, &error) != FILE_SOUND) {
        progress->store->warning =
            phrase("Some progress cannot be read; its file is kept. %s", error.text);
    }
}

void progress_free(Progress *progress) {
    for (int32_t feat = 0; feat < FEATS; feat++) {
        strings_free(&progress->names[feat]);
    }
}

bool progress_has(const Progress *progress, Feat feat, const char *name) {
    return strings_have(&progress->names[feat], name);
}

static bool set_aside(Progress *progress) {
    const Path path = progress_path(progress);
    Path aside;
    int32_t number = 1;
    do {
        aside = path_of("%s.damaged-%d", path.text, number++);
    } while (path_exists(aside.text));
    progress->store->warning =
        phrase("The damaged progress file is kept as %s.", escaped(aside.text).text);
    return rename(path.text, aside.text) == 0;
}

static bool merge_and_write(Progress *progress) {
    Phrase error;
    const Health health = merge_file(progress, &error);
    if (health == FILE_NEWER) {
        progress->store->warning = phrase("Progress is not saved. %s", error.text);
        return true;
    }
    Text text = {0};
    text_add(&text, "parity progress %d\n", PROGRESS_VERSION);
    for (int32_t feat = 0; feat < FEATS; feat++) {
        for (int32_t i = 0; i < progress->names[feat].count; i++) {
            text_add(&text, "%s %s\n", feat_names[feat], progress->names[feat].items[i]);
        }
    }
    const bool written = (health == FILE_SOUND || set_aside(progress)) &&
                         write_file(progress_path(progress).text, &text, FILE_REPLACE);
    text_free(&text);
    return written;
}

void progress_add(Progress *progress, Feat feat, const char *name) {
    if (progress_has(progress, feat, name)) {
        return;
    }
    include(progress, feat, name);
    /* The lock is on the directory, because the file itself is replaced. */
    const char *directory = progress->store->state.text;
    const int guard = make_directories(directory) ? open(directory, O_RDONLY | O_CLOEXEC) : -1;
    if (guard >= 0) {
        flock(guard, LOCK_EX);
    }
    if (guard < 0 || !merge_and_write(progress)) {
        store_write_failed(progress->store);
    }
    if (guard >= 0) {
        close(guard);
    }
}

int32_t progress_streak(const Progress *progress, int32_t today) {
    const int32_t last =
        progress_has(progress, FEAT_DAILY, day_name(today).text) ? today : today - 1;
    int32_t streak = 0;
    while (progress_has(progress, FEAT_DAILY, day_name(last - streak).text)) {
        streak++;
    }
    return streak;
}

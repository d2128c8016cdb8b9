#include "store/progress.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

enum { PROGRESS_VERSION = 3, MOST_COUNTED = 1000000 };

static const char *const feat_names[FEATS] = {"rung", "lesson", "puzzle", "daily",
                                              "rush", "missed", "scored", "skipped"};

typedef enum { FILE_SOUND, FILE_DAMAGED, FILE_NEWER } Health;

static Path progress_path(const Progress *progress) {
    return path_of("%s/progress", progress->store->state.text);
}

/* The slot that holds `name`, or the free one where it belongs. */
static int32_t *slot_of(const Achievements *all, const char *name) {
    uint32_t hash = 0;
    for (const char *at = name; *at != '\0'; at++) {
        hash = (hash + ((uint8_t)*at | 0x20U)) * 0x9e3779b1U; /* alike in either letter case */
    }
    for (hash ^= hash >> 16;; hash++) {
        int32_t *slot = &all->slots[hash & (uint32_t)(all->slot_count - 1)];
        if (*slot == 0 || same_word(all->items[*slot - 1].name, name)) {
            return slot;
        }
    }
}

static void include(Achievements *all, const char *name, Credit credit, int32_t count) {
    if (2 * all->count >= all->slot_count) {
        free(all->slots);
        all->slot_count = greater(4 * all->slot_count, 64);
        all->slots = allocate((size_t)all->slot_count, sizeof(int32_t));
        for (int32_t i = 0; i < all->count; i++) {
            *slot_of(all, all->items[i].name) = i + 1;
        }
    }
    int32_t *slot = slot_of(all, name);
    if (*slot == 0) {
        all->items = grow(all->items, &all->capacity, all->count + 1, sizeof(Achievement));
        all->items[all->count++] = (Achievement){.name = copy_string(name)};
        *slot = all->count;
    }
    Achievement *item = &all->items[*slot - 1];
    item->credit |= credit;
    item->count = greater(item->count, count);
}

/* Returns the version. */
static int64_t read_heading(Reader *reader) {
    int64_t version = 0;
    if (!reader_word(reader) || !same_word(reader->word, "progress")) {
        reader_fail(reader, "expected 'parity progress 1'");
    } else if (reader_number(reader, (Range){"a version", 1, INT32_MAX}, &version) &&
               version > PROGRESS_VERSION) {
        reader_fail(reader, "version %" PRId64 " needs a newer parity", version);
    }
    reader_end_line(reader);
    return version;
}

static void read_feat(Progress *progress, Reader *reader, Text *name) {
    Credit credit = CREDIT_PLAIN;
    int64_t count = 1;
    int32_t feat = 0;
    if (same_word(reader->word, "count") &&
        reader_number(reader, (Range){"a count", 1, MOST_COUNTED}, &count)) {
        reader_expect(reader, "a feat");
    }
    if (same_word(reader->word, "hinted") && reader_expect(reader, "a feat")) {
        credit = STAR_WON;
    }
    if (same_word(reader->word, "fastest") && reader_expect(reader, "a feat")) {
        credit |= STAR_FASTEST;
    }
    reader_repeat(reader);
    text_clear(name);
    if (reader_name(reader, "word", feat_names, FEATS, &feat) && reader_rest(reader, name) &&
        (name->length > 0 || reader_fail(reader, "the line ends early; expected a name"))) {
        include(&progress->feats[feat], name->bytes, credit, (int32_t)count);
    }
}

/* Adds every good line of the file. `error` is about the first bad one. */
static Health merge_file(Progress *progress, Phrase *error) {
    const Path path = progress_path(progress);
    if (progress->store->state.text[0] == '\0' || !path_exists(path.text)) {
        return FILE_SOUND;
    }
    Reader reader;
    Text name = {0};
    Health health = FILE_SOUND;
    reader_open(&reader, path.text);
    do {
        while (health != FILE_NEWER && reader_next(&reader)) {
            if (!same_word(reader.word, "parity")) {
                read_feat(progress, &reader, &name);
            } else if (read_heading(&reader) > PROGRESS_VERSION) {
                health = FILE_NEWER;
                *error = reader.error;
            }
        }
        if (reader.failed && health == FILE_SOUND) {
            health = FILE_DAMAGED;
            *error = reader.error;
        }
    } while (health != FILE_NEWER && reader_recover(&reader));
    text_free(&name);
    reader_close(&reader, NULL);
    return health;
}

void progress_load(Progress *progress) {
    Phrase error = "";
    merge_file(progress, &error);
    text_set(&progress->damage, error);
}

void progress_free(Progress *progress) {
    text_free(&progress->damage);
    for (int32_t feat = 0; feat < FEATS; feat++) {
        Achievements *all = &progress->feats[feat];
        for (int32_t i = 0; i < all->count; i++) {
            free(all->items[i].name);
        }
        free(all->items);
        free(all->slots);
    }
}

/* All zero if there is none. */
static Achievement find(const Progress *progress, Feat feat, const char *name) {
    const Achievements *all = &progress->feats[feat];
    const int32_t slot = all->count > 0 ? *slot_of(all, name) : 0;
    return slot > 0 ? all->items[slot - 1] : (Achievement){0};
}

Credit progress_of(const Progress *progress, Feat feat, const char *name) {
    return find(progress, feat, name).credit;
}

bool progress_has(const Progress *progress, Feat feat, const char *name) {
    return progress_of(progress, feat, name) != 0;
}

static bool set_aside(Progress *progress) {
    const Path path = progress_path(progress);
    Path aside;
    progress->set_aside = 0;
    do {
        aside = path_of("%s.damaged-%d", path.text, ++progress->set_aside);
    } while (path_exists(aside.text));
    return rename(path.text, aside.text) == 0;
}

static int32_t version_for(int32_t feat, const Achievement *item) {
    if (feat >= FEAT_SCORE || item->count > 1) {
        return 3;
    }
    return feat >= FEAT_RUSH || item->credit != CREDIT_PLAIN ? 2 : 1;
}

/* With the lowest version that will do, so that older releases can read it. */
static void write_feats(const Progress *progress, Text *text) {
    int32_t version = 1;
    text_add(text, "parity progress 1\n");
    const int32_t version_at = text->length - 2;
    for (int32_t feat = 0; feat < FEATS; feat++) {
        for (int32_t i = 0; i < progress->feats[feat].count; i++) {
            const Achievement *item = &progress->feats[feat].items[i];
            version = greater(version, version_for(feat, item));
            if (item->count > 1) {
                text_add(text, "count %d ", item->count);
            }
            text_add(text, "%s%s%s %s\n", item->credit & STAR_UNAIDED ? "" : "hinted ",
                     item->credit & STAR_FASTEST ? "fastest " : "", feat_names[feat], item->name);
        }
    }
    text->bytes[version_at] = (char)('0' + version);
}

/* Returns 0, or the failure. */
static int merge_and_write(Progress *progress) {
    Phrase error = "";
    const Health health = merge_file(progress, &error);
    if (health == FILE_NEWER) {
        return STORE_TOO_OLD;
    }
    Text text = {0};
    write_feats(progress, &text);
    const bool written = (health == FILE_SOUND || set_aside(progress)) &&
                         write_file(progress_path(progress).text, &text, FILE_REPLACE);
    text_free(&text);
    return written ? 0 : errno;
}

static void save(Progress *progress) {
    /* The lock is on the directory, because the file itself is replaced. */
    const char *directory = progress->store->state.text;
    const int guard = make_directories(directory) ? open(directory, O_RDONLY | O_CLOEXEC) : -1;
    if (guard < 0) {
        progress->store->progress_failure = errno;
        return;
    }
    flock(guard, LOCK_EX);
    progress->store->progress_failure = merge_and_write(progress);
    close(guard);
}

void progress_add(Progress *progress, Feat feat, const char *name, Credit credit) {
    if ((credit & ~progress_of(progress, feat, name)) != 0) {
        include(&progress->feats[feat], name, credit, 1);
        save(progress);
    }
}

void progress_raise(Progress *progress, Feat feat, const char *name, int32_t count) {
    if (count > find(progress, feat, name).count) {
        include(&progress->feats[feat], name, CREDIT_PLAIN, lesser(count, MOST_COUNTED));
        save(progress);
    }
}

void progress_count_one(Progress *progress, Feat feat, const char *name) {
    Phrase error = "";
    merge_file(progress, &error);
    progress_raise(progress, feat, name, find(progress, feat, name).count + 1);
}

void progress_flush(Progress *progress) {
    if (progress->store->progress_failure != 0) {
        save(progress);
    }
}

static bool solved_on(const Progress *progress, int32_t day) {
    return (progress_of(progress, FEAT_DAILY, day_name(day)) & STAR_UNAIDED) != 0;
}

int32_t progress_streak(const Progress *progress, int32_t today) {
    const int32_t last = solved_on(progress, today) ? today : today - 1;
    int32_t streak = 0;
    while (solved_on(progress, last - streak)) {
        streak++;
    }
    return streak;
}

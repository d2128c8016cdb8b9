#include "store/progress.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/reader.h"
#include "table/notation.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { PROGRESS_VERSION = 5, MOST_COUNTED = 1000000 };

/* The word of each line: those of the achievements, and then the two of a rush's score. */
enum { LINE_OLD_SCORE = ACHIEVEMENT_KINDS, LINE_SCORE, LINE_WORDS };
static const char *const line_words[LINE_WORDS] = {"rung",   "lesson", "puzzle", "daily", "skipped",
                                                   "missed", "beaten", "rush",   "scored"};

typedef enum { FILE_SOUND, FILE_DAMAGED, FILE_NEWER } Health;

static Path progress_path(const Progress *progress) {
    return path_of("%s/progress", progress->store->state.text);
}

/* The slot that holds `name`, or the free one where it belongs. */
static int32_t *slot_of(const Achievements *all, const char *name, const char *idea) {
    uint32_t hash = 0;
    for (const char *at = name; *at != '\0'; at++) {
        hash = (hash + ((uint8_t)*at | 0x20U)) * 0x9e3779b1U; /* alike in either letter case */
    }
    for (hash ^= hash >> 16;; hash++) {
        int32_t *slot = &all->slots[hash & (uint32_t)(all->slot_count - 1)];
        if (*slot == 0 || (same_word(all->items[*slot - 1].name, name) &&
                           same_word(all->items[*slot - 1].idea, idea))) {
            return slot;
        }
    }
}

/* One allocation holds both strings, since a file may have very many lines. */
static Achievement new_achievement(const char *name, const char *idea) {
    const size_t name_size = strlen(name) + 1;
    char *both = allocate(name_size + strlen(idea) + 1, 1);
    memcpy(both, name, name_size);
    memcpy(both + name_size, idea, strlen(idea) + 1);
    return (Achievement){.name = both, .idea = both + name_size};
}

static void include(Achievements *all, const char *name, const char *idea, Credit credit,
                    int32_t count) {
    if (2 * all->count >= all->slot_count) {
        free(all->slots);
        all->slot_count = greater(4 * all->slot_count, 64);
        all->slots = allocate((size_t)all->slot_count, sizeof(int32_t));
        for (int32_t i = 0; i < all->count; i++) {
            *slot_of(all, all->items[i].name, all->items[i].idea) = i + 1;
        }
    }
    int32_t *slot = slot_of(all, name, idea);
    if (*slot == 0) {
        all->items = grow(all->items, &all->capacity, all->count + 1, sizeof(Achievement));
        all->items[all->count++] = new_achievement(name, idea);
        *slot = all->count;
    }
    Achievement *item = &all->items[*slot - 1];
    item->credit |= credit;
    item->count = greater(item->count, count);
}

/* False if that rush has this score already, or a better one. */
static bool include_score(Progress *progress, RushScore score) {
    for (int32_t i = 0; i < progress->score_count; i++) {
        RushScore *known = &progress->scores[i];
        if (known->day == score.day && known->seed == score.seed && known->timed == score.timed &&
            (score.seed >= 0 || known->solved == score.solved)) {
            const bool better = score.solved > known->solved;
            known->solved = greater(known->solved, score.solved);
            return better;
        }
    }
    progress->scores = grow(progress->scores, &progress->score_capacity, progress->score_count + 1,
                            sizeof(RushScore));
    progress->scores[progress->score_count++] = score;
    return true;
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

/* "DAY SEED", or in version 2 "SOLVED DAY". Either may end in "untimed". */
static void read_score(Progress *progress, Reader *reader, bool has_seed, int64_t solved) {
    RushScore score = {.seed = -1};
    int32_t ending = 0;
    if (!has_seed) {
        reader_number(reader, (Range){"a score", 0, MOST_COUNTED}, &solved);
    }
    if (reader_expect(reader, "a date") && !day_parse(reader->word, &score.day)) {
        reader_fail(reader, "%s is no date; expected one such as 2026-12-25", quoted(reader->word));
    }
    if (has_seed) {
        reader_number(reader, seed_range, &score.seed);
    }
    score.solved = (int32_t)solved;
    score.timed = !reader_word(reader);
    if (!score.timed) {
        reader_repeat(reader);
        reader_name(reader, "word", (const char *const[]){"untimed"}, 1, &ending);
    }
    if (reader_end_line(reader)) {
        include_score(progress, score);
    }
}

/*
 * Cuts "LEVEL IDEA" in two, and returns the idea. Up to version 3 that was its English title, such
 * as "Last color", from which its name differs only in letter case and in hyphens for the spaces.
 */
static const char *split_off_idea(char *line) {
    char *idea = strchr(line, ' ');
    if (idea == NULL) {
        return "";
    }
    *idea++ = '\0';
    for (char *at = idea; *at != '\0'; at++) {
        *at = (char)(*at == ' ' ? '-' : ascii_lower(*at));
    }
    return idea;
}

static void read_line(Progress *progress, Reader *reader, Text *name) {
    Credit credit = CREDIT_PLAIN;
    int64_t count = 1;
    int32_t word = 0;
    if (same_word(reader->word, "count") &&
        reader_number(reader, (Range){"a count", 1, MOST_COUNTED}, &count)) {
        reader_expect(reader, "an achievement");
    }
    if (same_word(reader->word, "hinted") && reader_expect(reader, "an achievement")) {
        credit = STAR_WON;
    }
    if (same_word(reader->word, "fastest") && reader_expect(reader, "an achievement")) {
        credit |= STAR_FASTEST;
    }
    reader_repeat(reader);
    text_clear(name);
    if (!reader_name(reader, "word", line_words, LINE_WORDS, &word)) {
        return;
    }
    if (word >= LINE_OLD_SCORE) {
        read_score(progress, reader, word == LINE_SCORE, count);
    } else if (reader_rest(reader, name) &&
               (name->length > 0 || reader_fail(reader, "the line ends early; expected a name"))) {
        const char *idea = word == ACHIEVED_MISS ? split_off_idea(name->bytes) : "";
        include(&progress->achieved[word], name->bytes, idea, credit, (int32_t)count);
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
                read_line(progress, &reader, &name);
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
    free(progress->scores);
    for (int32_t kind = 0; kind < ACHIEVEMENT_KINDS; kind++) {
        Achievements *all = &progress->achieved[kind];
        for (int32_t i = 0; i < all->count; i++) {
            free(all->items[i].name);
        }
        free(all->items);
        free(all->slots);
    }
}

/* All zero if there is none. */
static Achievement find(const Achievements *all, const char *name, const char *idea) {
    const int32_t slot = all->count > 0 ? *slot_of(all, name, idea) : 0;
    return slot > 0 ? all->items[slot - 1] : (Achievement){0};
}

Credit progress_of(const Progress *progress, AchievementKind kind, const char *name) {
    return find(&progress->achieved[kind], name, "").credit;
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

static void write_count(Text *text, int32_t count) {
    if (count > 1) {
        text_add(text, "count %d ", count);
    }
}

/* Each of these two returns the version that its line needs. */
static int32_t write_achievement(Text *text, AchievementKind kind, const Achievement *item) {
    write_count(text, item->count);
    text_add(text, "%s%s%s %s%s%s\n", item->credit & STAR_UNAIDED ? "" : "hinted ",
             item->credit & STAR_FASTEST ? "fastest " : "", line_words[kind], item->name,
             *item->idea != '\0' ? " " : "", item->idea);
    if (kind == ACHIEVED_OPPONENT) {
        return 5;
    }
    if (*item->idea != '\0') {
        return 4;
    }
    if (kind == ACHIEVED_SKIP || item->count > 1) {
        return 3;
    }
    return kind == ACHIEVED_MISS || item->credit != CREDIT_PLAIN ? 2 : 1;
}

static int32_t write_score(Text *text, RushScore score) {
    const char *clock = score.timed ? "" : " untimed";
    if (score.seed < 0) {
        text_add(text, "rush %d %s%s\n", score.solved, day_name(score.day), clock);
        return 2;
    }
    write_count(text, score.solved);
    text_add(text, "scored %s %" PRId64 "%s\n", day_name(score.day), score.seed, clock);
    return 3;
}

/* With the lowest version that will do, so that older releases can read it. */
static void write_lines(const Progress *progress, Text *text) {
    int32_t version = 1;
    text_add(text, "parity progress 1\n");
    const int32_t version_at = text->length - 2;
    for (AchievementKind kind = ACHIEVED_RUNG; kind <= ACHIEVED_OPPONENT; kind++) {
        const Achievements *all = &progress->achieved[kind];
        for (int32_t i = 0; i < all->count; i++) {
            version = greater(version, write_achievement(text, kind, &all->items[i]));
        }
    }
    for (int32_t i = 0; i < progress->score_count; i++) {
        version = greater(version, write_score(text, progress->scores[i]));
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
    write_lines(progress, &text);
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

void progress_add(Progress *progress, AchievementKind kind, const char *name, Credit credit) {
    if ((credit & ~progress_of(progress, kind, name)) != 0) {
        include(&progress->achieved[kind], name, "", credit, 1);
        save(progress);
    }
}

void progress_raise_score(Progress *progress, RushScore score) {
    if (score.solved > 0 && include_score(progress, score)) {
        save(progress);
    }
}

void progress_count_miss(Progress *progress, const char *level, const char *idea) {
    Achievements *misses = &progress->achieved[ACHIEVED_MISS];
    Phrase error = "";
    merge_file(progress, &error); /* so that it adds to what another copy has counted */
    include(misses, level, idea, CREDIT_PLAIN,
            lesser(find(misses, level, idea).count + 1, MOST_COUNTED));
    save(progress);
}

int32_t progress_misses(const Progress *progress, const char *idea) {
    const Achievements *misses = &progress->achieved[ACHIEVED_MISS];
    int64_t count = 0;
    for (int32_t i = 0; i < misses->count; i++) {
        if (idea == NULL || (*idea != '\0' && same_word(misses->items[i].idea, idea))) {
            count += misses->items[i].count;
        }
    }
    return clamp(count, 0, INT32_MAX);
}

RushScore progress_best_score(const Progress *progress, bool timed, int32_t limit) {
    RushScore best = {0};
    for (int32_t i = 0; i < progress->score_count; i++) {
        const RushScore score = progress->scores[i];
        best = score.timed == timed && score.solved > best.solved && score.solved < limit ? score
                                                                                          : best;
    }
    return best;
}

void progress_flush(Progress *progress) {
    if (progress->store->progress_failure != 0) {
        save(progress);
    }
}

static bool solved_on(const Progress *progress, int32_t day) {
    return (progress_of(progress, ACHIEVED_DAILY, day_name(day)) & STAR_UNAIDED) != 0;
}

int32_t progress_streak(const Progress *progress, int32_t today) {
    const int32_t last = solved_on(progress, today) ? today : today - 1;
    int32_t streak = 0;
    while (solved_on(progress, last - streak)) {
        streak++;
    }
    return streak;
}

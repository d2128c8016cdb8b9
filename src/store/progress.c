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

enum { PROGRESS_VERSION = 6, MOST_COUNTED = 1000000 };

/* The word of each line: those of the achievements, and then the others. */
enum { LINE_OLD_SCORE = ACHIEVEMENT_KINDS, LINE_SCORE, LINE_TRY, LINE_RESET, LINE_WORDS };
static const char *const line_words[LINE_WORDS] = {
    "rung",  "lesson",   "puzzle", "daily",  "skipped", "missed", "beaten",
    "shown", "finished", "rush",   "scored", "try",     "reset"};

typedef enum { FILE_SOUND, FILE_DAMAGED, FILE_NEWER } Health;

static Path progress_path(const Progress *progress) {
    return path_of("%s/progress", progress->store->state.text);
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
    } else if (reader_number(reader, (Range){N_("a version"), 1, INT32_MAX}, &version) &&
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
        reader_number(reader, (Range){N_("a score"), 0, MOST_COUNTED}, &solved);
    }
    read_day(reader, &score.day);
    if (has_seed) {
        reader_number(reader, seed_range, &score.seed);
    }
    score.solved = (int32_t)solved;
    score.timed = !reader_word(reader);
    if (!score.timed) {
        reader_repeat(reader);
        reader_name(reader, N_("word"), (const char *const[]){"untimed"}, 1, &ending);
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

static void forget(Progress *progress) {
    for (int32_t kind = 0; kind < ACHIEVEMENT_KINDS; kind++) {
        achievements_free(&progress->achieved[kind]);
    }
    tries_free(&progress->tries);
    free(progress->scores);
    progress->scores = NULL;
    progress->score_count = progress->score_capacity = 0;
}

/* It stands first in a file, so all that is forgotten here is from before the reset. */
static void read_reset(Progress *progress, Reader *reader) {
    int64_t resets = 0;
    if (reader_number(reader, (Range){N_("a count"), 1, MOST_COUNTED}, &resets) &&
        reader_end_line(reader) && resets > progress->resets) {
        forget(progress);
        progress->resets = (int32_t)resets;
    }
}

static void read_line(Progress *progress, Reader *reader, Text *name) {
    Credit credit = CREDIT_PLAIN;
    int64_t count = 1;
    int32_t word = 0;
    if (same_word(reader->word, "count") &&
        reader_number(reader, (Range){N_("a count"), 1, MOST_COUNTED}, &count)) {
        reader_expect(reader, N_("an achievement"));
    }
    if (same_word(reader->word, "hinted") && reader_expect(reader, N_("an achievement"))) {
        credit = STAR_WON;
    }
    if (same_word(reader->word, "fastest") && reader_expect(reader, N_("an achievement"))) {
        credit |= STAR_FASTEST;
    }
    reader_repeat(reader);
    text_clear(name);
    if (!reader_name(reader, N_("word"), line_words, LINE_WORDS, &word)) {
        return;
    }
    if (word == LINE_TRY) {
        tries_read_line(&progress->tries, reader);
    } else if (word == LINE_RESET) {
        read_reset(progress, reader);
    } else if (word >= LINE_OLD_SCORE) {
        read_score(progress, reader, word == LINE_SCORE, count);
    } else if (reader_rest(reader, name) &&
               (name->length > 0 || reader_fail(reader, "the line ends early; expected a name"))) {
        const char *idea = word == ACHIEVED_MISS ? split_off_idea(name->bytes) : "";
        achievements_include(&progress->achieved[word], name->bytes, idea, credit, (int32_t)count);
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
    forget(progress);
}

Credit progress_of(const Progress *progress, AchievementKind kind, const char *name) {
    return achievements_find(&progress->achieved[kind], name, "").credit;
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
    if (kind >= ACHIEVED_OPPONENT) {
        return kind == ACHIEVED_OPPONENT ? 5 : 6;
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
    int32_t version = progress->resets > 0 || progress->tries.count > 0 ? 6 : 1;
    text_add(text, "parity progress 1\n");
    const int32_t version_at = text->length - 2;
    if (progress->resets > 0) {
        text_add(text, "reset %d\n", progress->resets);
    }
    for (AchievementKind kind = ACHIEVED_RUNG; kind <= ACHIEVED_FINISH; kind++) {
        const Achievements *all = &progress->achieved[kind];
        for (int32_t i = 0; i < all->count; i++) {
            version = greater(version, write_achievement(text, kind, &all->items[i]));
        }
    }
    for (int32_t i = 0; i < progress->score_count; i++) {
        version = greater(version, write_score(text, progress->scores[i]));
    }
    tries_write(&progress->tries, text);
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

/* Runs `work` while no other copy of the program saves. Returns 0, or the failure. */
static int while_locked(Progress *progress, int (*work)(Progress *progress)) {
    /* The lock is on the directory, because the file itself is replaced. */
    const char *directory = progress->store->state.text;
    const int guard = make_directories(directory) ? open(directory, O_RDONLY | O_CLOEXEC) : -1;
    if (guard < 0) {
        return errno;
    }
    flock(guard, LOCK_EX);
    const int failure = work(progress);
    close(guard);
    return failure;
}

static void save(Progress *progress) {
    progress->store->progress_failure = while_locked(progress, merge_and_write);
}

static bool keep_as_old(const char *path, int32_t number) {
    return rename(path, path_of("%s.old-%d", path, number).text) == 0 || errno == ENOENT;
}

static int keep_old_and_forget(Progress *progress) {
    const Store *store = progress->store;
    const Path path = progress_path(progress);
    const Path attempts = store_shelf(store, SHELF_ATTEMPTS);
    const Path missed = store_shelf(store, SHELF_MISSED);
    const int failure = merge_and_write(progress);
    if (failure != 0) {
        return failure;
    }
    int32_t number = progress->resets + 1;
    while (path_exists(path_of("%s.old-%d", path.text, number).text) ||
           path_exists(path_of("%s.old-%d", attempts.text, number).text) ||
           path_exists(path_of("%s.old-%d", missed.text, number).text)) {
        number++;
    }
    if (!keep_as_old(attempts.text, number) || !keep_as_old(missed.text, number) ||
        !keep_as_old(path.text, number)) {
        return errno;
    }
    forget(progress);
    progress->resets = number;
    progress->store->progress_failure = merge_and_write(progress);
    return 0;
}

bool progress_reset(Progress *progress, Phrase *error) {
    const int failure = while_locked(progress, keep_old_and_forget);
    return failure == 0 ||
           fail(error, "cannot keep the old progress: %s", store_cause(progress->store, failure));
}

/* These two go round again if saving finds that another copy has reset everything meanwhile. */
void progress_add(Progress *progress, AchievementKind kind, const char *name, Credit credit) {
    while ((credit & ~progress_of(progress, kind, name)) != 0) {
        achievements_include(&progress->achieved[kind], name, "", credit, 1);
        save(progress);
    }
}

void progress_add_try(Progress *progress, Try try) {
    while (tries_include(&progress->tries, try)) {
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
    achievements_include(misses, level, idea, CREDIT_PLAIN,
                         lesser(achievements_find(misses, level, idea).count + 1, MOST_COUNTED));
    save(progress);
}

bool progress_knows_answer(const Progress *progress, const char *level) {
    const Achievements *misses = &progress->achieved[ACHIEVED_MISS];
    bool known = progress_of(progress, ACHIEVED_SHOWN, level) != 0;
    for (int32_t i = 0; i < misses->count && !known; i++) {
        known = same_word(misses->items[i].name, level);
    }
    return known;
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

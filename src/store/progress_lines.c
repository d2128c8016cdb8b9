#include "store/progress_lines.h"

#include "base/clock.h"
#include "base/memory.h"
#include "model/notation.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { PROGRESS_VERSION = 7, LARGEST_FILE = 64 << 20 };

/* The word of each line: those of the achievements, and then the others. */
enum { LINE_OLD_SCORE = ACHIEVEMENT_KINDS, LINE_SCORE, LINE_TRY, LINE_RESET, LINE_WORDS };
static const char *const line_words[LINE_WORDS] = {
    "rung",     "lesson", "puzzle",    "daily", "skipped", "missed", "beaten", "shown",
    "finished", "judged", "misjudged", "rush",  "scored",  "try",    "reset"};

bool progress_include_score(Progress *progress, RushScore score) {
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
        reader_fail(reader, "version %d needs a newer parity", (int)version);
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
        progress_include_score(progress, score);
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

void progress_forget(Progress *progress) {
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
        progress_forget(progress);
        progress->resets = (int32_t)resets;
    }
}

static void read_line(Progress *progress, Reader *reader, Text *name) {
    StarSet credit = FIRST_TWO_STARS;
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

/* Returns false at a heading of a newer version, after which nothing can be understood. */
static bool read_any_line(Progress *progress, Reader *reader, Text *name) {
    if (same_word(reader->word, "parity")) {
        return read_heading(reader) <= PROGRESS_VERSION;
    }
    read_line(progress, reader, name);
    return true;
}

ProgressFileState progress_read_lines(Progress *progress, Reader *reader, Faults *faults) {
    Text name = {0};
    bool understood = true;
    bool goes_on = true;
    reader->source.byte_limit = LARGEST_FILE;
    while (goes_on) {
        const int32_t mark = phrases_mark(); /* a file may have very many lines */
        goes_on = reader_next(reader);
        understood = !goes_on || read_any_line(progress, reader, &name);
        if (reader->failed) {
            faults_add(faults, reader->error);
            reader->error = "";
            reader->is_quiet = faults_are_only_counted(faults);
            goes_on = understood && reader_recover(reader);
        }
        phrases_release(mark);
    }
    text_free(&name);
    if (reader->source.failure != 0 && reader->source.failure != EILSEQ) {
        return FILE_UNREADABLE;
    }
    return !understood ? FILE_NEWER : faults->count > 0 ? FILE_DAMAGED : FILE_SOUND;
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
        return kind == ACHIEVED_OPPONENT ? 5 : kind <= ACHIEVED_FINISH ? 6 : 7;
    }
    if (*item->idea != '\0') {
        return 4;
    }
    if (kind == ACHIEVED_SKIP || item->count > 1) {
        return 3;
    }
    return kind == ACHIEVED_MISS || item->credit != FIRST_TWO_STARS ? 2 : 1;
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

static int32_t version_of_tries(const FirstTries *tries) {
    int32_t version = 1;
    for (int32_t i = 0; i < tries->count; i++) {
        version = greater(version, same_word(tries->items[i].game, "race") ? 7 : 6);
    }
    return version;
}

void progress_write_lines(const Progress *progress, Text *text) {
    int32_t version = greater(progress->resets > 0 ? 6 : 1, version_of_tries(&progress->tries));
    text_add(text, "parity progress 1\n");
    const int32_t version_at = text->length - 2;
    if (progress->resets > 0) {
        text_add(text, "reset %d\n", progress->resets);
    }
    for (AchievementKind kind = ACHIEVED_RUNG; kind <= ACHIEVED_MISJUDGMENT; kind++) {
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

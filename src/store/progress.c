#include "store/progress.h"

#include "base/clock.h"
#include "base/lock.h"
#include "base/whole_file.h"
#include "store/progress_lines.h"
#include "store/rating.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Empty without a home directory. */
static Path progress_path(const Progress *progress) {
    const Path *state = &progress->store->state;
    return state->text[0] != '\0' ? path_of("%s/progress", state->text) : *state;
}

/* The screen has room for one cause. Each other fault is cut to "progress:LINE". */
static Phrase list_later_faults(const Progress *progress, const Faults *faults) {
    const size_t path_length = strlen(escaped(progress_path(progress).text));
    Text places = {0};
    for (int32_t i = 1; i < faults->named.count; i++) {
        const char *line = faults->named.items[i] + path_length + 1;
        text_add_item(&places, C_("between items", ", "),
                      phrase("progress:%.*s", (int)strcspn(line, ":"), line));
    }
    if (faults_unnamed(faults) > 0) {
        text_add_item(&places, C_("between items", ", "), faults_say_unnamed_lines(faults));
    }
    return text_to_phrase(&places);
}

static void report(Progress *progress, ProgressFileState health, const Faults *faults) {
    Text news = {0};
    text_add(&news,
             health == FILE_DAMAGED
                 ? _("Some progress cannot be read; its file is kept. %s")
                 : _("Your progress cannot be read, and its file is left as it is. %s"),
             faults->named.items[0]);
    if (faults->count > 1) {
        text_add(&news, "\n%s", phrase(_("Also %s."), list_later_faults(progress, faults)));
    }
    store_report(progress->store, text_to_phrase(&news));
}

/* Notes whether the file is damaged. Returns 0, or the failure if it must not be replaced. */
static int read_file(Progress *progress) {
    const Path path = progress_path(progress);
    Reader reader;
    Faults faults = {.most_named = FAULTS_ON_SCREEN};
    ProgressFileState health = FILE_SOUND;
    progress->stamp = path_stamp(path.text);
    const int cause = reader_open(&reader, path.text) ? 0 : reader.source.failure;
    if (cause == 0) {
        health = progress_read_lines(progress, &reader, &faults);
    } else if (cause != ENOENT && cause != ENOTDIR) {
        health = FILE_UNREADABLE;
        faults_add(&faults, reader.error);
    }
    if (health != FILE_SOUND) {
        report(progress, health, &faults);
    }
    progress->is_damaged = health == FILE_DAMAGED;
    faults_free(&faults);
    reader_close(&reader, NULL);
    return health == FILE_NEWER        ? STORE_TOO_OLD
           : health == FILE_UNREADABLE ? reader.source.failure
                                       : 0;
}

/* A try with a rating gets the one that follows from the tries before it. */
static void include_try(Progress *progress, FirstTry try) {
    try.rating = try.rating > 0 ? rating_next(progress, try.game, try.result) : 0;
    progress->unsaved_tries += tries_include(&progress->tries, try);
}

/* The order of tries matters, and those that could not be saved come after all that are. */
static int take_in_file(Progress *progress) {
    if (progress->unsaved_tries == 0) {
        return read_file(progress);
    }
    FirstTries own = progress->tries;
    const int32_t saved = own.count - progress->unsaved_tries;
    const int32_t resets = progress->resets;
    progress->tries = (FirstTries){0};
    progress->unsaved_tries = 0;
    for (int32_t i = 0; i < saved; i++) {
        tries_include(&progress->tries, own.items[i]);
    }
    const int failure = read_file(progress);
    for (int32_t i = saved; i < own.count && progress->resets == resets; i++) {
        include_try(progress, own.items[i]);
    }
    tries_free(&own);
    return failure;
}

void progress_refresh(Progress *progress) {
    if (!stamps_equal(progress->stamp, path_stamp(progress_path(progress).text))) {
        take_in_file(progress);
    }
}

void progress_load(Progress *progress) {
    take_in_file(progress);
}

void progress_free(Progress *progress) {
    progress_forget(progress);
}

StarSet progress_of(const Progress *progress, AchievementKind kind, const char *name) {
    return achievements_find(&progress->achieved[kind], name, "").credit;
}

static Path numbered(const char *path, const char *word, int32_t number) {
    return path_of("%s.%s-%d", path, word, number);
}

/* A damaged file is copied aside first, so that there is a progress file at every moment. */
static int replace_file(Progress *progress, const Progress *content) {
    const Path path = progress_path(progress);
    Path aside = {0};
    for (int32_t number = 1; progress->is_damaged && (number == 1 || path_exists(aside.text));
         number++) {
        aside = numbered(path.text, "damaged", number);
    }
    if (progress->is_damaged && !copy_file(path.text, aside.text)) {
        return errno;
    }
    Text text = {0};
    progress_write_lines(content, &text);
    const int failure = write_file(path.text, &text, FILE_REPLACE) ? 0 : errno;
    text_free(&text);
    progress->stamp = path_stamp(path.text);
    if (progress->is_damaged && failure != 0) {
        unlink(aside.text);
    } else if (progress->is_damaged) {
        store_report(progress->store,
                     phrase(_("The damaged progress file is kept as %s."), escaped(aside.text)));
    }
    return failure;
}

void progress_begin_change(Progress *progress) {
    ProgressChange *change = &progress->change;
    if (change->depth++ == 0) {
        change->lock = lock_for_change(progress_path(progress).text);
        change->failure = change->lock < 0 ? errno : 0;
        const int unreadable = take_in_file(progress);
        change->failure = unreadable != 0 ? unreadable : change->failure;
    }
}

void progress_end_change(Progress *progress) {
    ProgressChange *change = &progress->change;
    if (--change->depth > 0) {
        return;
    }
    if (change->has_news) {
        const int failure =
            change->failure != 0 ? change->failure : replace_file(progress, progress);
        progress->store->progress_failure = failure;
        progress->unsaved_tries = failure == 0 ? 0 : progress->unsaved_tries;
    }
    close_quietly(change->lock);
    *change = (ProgressChange){0};
}

static bool keep_as_old(const char *path, int32_t number) {
    return rename(path, numbered(path, "old", number).text) == 0 || errno == ENOENT;
}

/* Returns 0, or the failure. The old progress stands until its copy and the new file are whole. */
static int keep_old_and_forget(Progress *progress) {
    const Path path = progress_path(progress);
    const Path attempts = store_shelf(progress->store, SHELF_ATTEMPTS);
    const Path missed = store_shelf(progress->store, SHELF_MISSED);
    int32_t number = progress->resets + 1;
    while (path_exists(numbered(path.text, "old", number).text) ||
           path_exists(numbered(attempts.text, "old", number).text) ||
           path_exists(numbered(missed.text, "old", number).text)) {
        number++;
    }
    const Path old = numbered(path.text, "old", number);
    Text text = {0};
    progress_write_lines(progress, &text);
    const bool kept = write_file(old.text, &text, FILE_KEEP_EXISTING);
    text_free(&text);
    if (!kept) {
        return errno;
    }
    const int failure = replace_file(progress, &(Progress){.resets = number});
    if (failure != 0) {
        unlink(old.text);
        return failure;
    }
    progress_forget(progress);
    progress->resets = number;
    progress->unsaved_tries = progress->store->progress_failure = 0;
    return keep_as_old(attempts.text, number) && keep_as_old(missed.text, number) ? 0 : errno;
}

bool progress_reset(Progress *progress, Phrase *error) {
    progress_begin_change(progress);
    const int failure =
        progress->change.failure != 0 ? progress->change.failure : keep_old_and_forget(progress);
    progress_end_change(progress);
    return failure == 0 ||
           fail(error, "cannot keep the old progress: %s", store_cause(progress->store, failure));
}

void progress_add(Progress *progress, AchievementKind kind, const char *name, StarSet credit) {
    progress_begin_change(progress);
    if ((credit & ~progress_of(progress, kind, name)) != 0) {
        achievements_include(&progress->achieved[kind], name, "", credit, 1);
        progress->change.has_news = true;
    }
    progress_end_change(progress);
}

void progress_add_try(Progress *progress, FirstTry try) {
    progress_begin_change(progress);
    progress->change.has_news |= tries_find(&progress->tries, try.level) == NULL;
    include_try(progress, try);
    progress_end_change(progress);
}

void progress_raise_score(Progress *progress, RushScore score) {
    progress_begin_change(progress);
    progress->change.has_news |= score.solved > 0 && progress_include_score(progress, score);
    progress_end_change(progress);
}

void progress_count_miss(Progress *progress, const char *level, const char *idea) {
    Achievements *misses = &progress->achieved[ACHIEVED_MISS];
    progress_begin_change(progress);
    achievements_include(misses, level, idea, FIRST_TWO_STARS,
                         lesser(achievements_find(misses, level, idea).count + 1, MOST_COUNTED));
    progress->change.has_news = true;
    progress_end_change(progress);
}

void progress_flush(Progress *progress) {
    if (progress->store->progress_failure != 0) {
        progress_begin_change(progress);
        progress->change.has_news = true;
        progress_end_change(progress);
    }
}

static bool has_missed(const Progress *progress, const char *level) {
    const Achievements *misses = &progress->achieved[ACHIEVED_MISS];
    bool missed = false;
    for (int32_t i = 0; i < misses->count && !missed; i++) {
        missed = same_word(misses->items[i].name, level);
    }
    return missed;
}

bool progress_knows_answer(const Progress *progress, const char *level) {
    return progress_of(progress, ACHIEVED_SHOWN, level) != 0 || has_missed(progress, level);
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

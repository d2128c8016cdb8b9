#include "store/rating.h"

static bool counts_in(const FirstTry *try, const char *game) {
    return try->rating > 0 && same_word(try->game, game);
}

bool rating_counts(const FirstTry *try, const Grading *grading) {
    return counts_in(try, grading->name);
}

static int32_t rating_in(const FirstTries *tries, const char *game, int32_t count) {
    for (int32_t i = count - 1; i >= 0; i--) {
        if (counts_in(&tries->items[i], game)) {
            return clamp(tries->items[i].rating, RATING_LEAST, RATING_MOST);
        }
    }
    return RATING_LEAST;
}

int32_t rating_after(const Progress *progress, const Grading *grading, int32_t count) {
    return rating_in(&progress->tries, grading->name, count);
}

int32_t rating_now(const Progress *progress, const Grading *grading) {
    return rating_after(progress, grading, progress->tries.count);
}

static bool has_failed_yet(const FirstTries *tries, const char *game) {
    bool failed = false;
    for (int32_t i = 0; i < tries->count && !failed; i++) {
        failed = tries->items[i].result == TRY_FAILED && counts_in(&tries->items[i], game);
    }
    return failed;
}

int32_t rating_next(const Progress *progress, const char *game, TryResult result) {
    const FirstTries *tries = &progress->tries;
    const int32_t gain = has_failed_yet(tries, game) ? RATING_GAIN : 2 * RATING_GAIN;
    const int32_t change = result == TRY_SOLVED ? gain : result == TRY_FAILED ? -RATING_LOSS : 0;
    return clamp(rating_in(tries, game, tries->count) + change, RATING_LEAST, RATING_MOST);
}

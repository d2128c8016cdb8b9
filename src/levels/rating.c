#include "levels/rating.h"

bool rating_counts(const Try *try, const GameType *type) {
    return try->rating > 0 && same_word(try->game, type->name);
}

int32_t rating_after(const Progress *progress, const GameType *type, int32_t count) {
    for (int32_t i = count - 1; i >= 0; i--) {
        if (rating_counts(&progress->tries.items[i], type)) {
            return clamp(progress->tries.items[i].rating, RATING_LEAST, RATING_MOST);
        }
    }
    return RATING_LEAST;
}

int32_t rating_now(const Progress *progress, const GameType *type) {
    return rating_after(progress, type, progress->tries.count);
}

static bool has_failed_yet(const Tries *tries, const GameType *type) {
    bool failed = false;
    for (int32_t i = 0; i < tries->count && !failed; i++) {
        failed = tries->items[i].result == TRY_FAILED && rating_counts(&tries->items[i], type);
    }
    return failed;
}

int32_t rating_next(const Progress *progress, const GameType *type, TryResult result) {
    const int32_t gain = has_failed_yet(&progress->tries, type) ? RATING_GAIN : 2 * RATING_GAIN;
    const int32_t change = result == TRY_SOLVED ? gain : result == TRY_FAILED ? -RATING_LOSS : 0;
    return clamp(rating_now(progress, type) + change, RATING_LEAST, RATING_MOST);
}

#include "judge/failure.h"

#include "base/clock.h"
#include "base/signals.h"
#include "judge/report.h"

static const double seconds_to_shrink = 5;

Failure failure_of(int32_t test, Trial *original) {
    return (Failure){test, original, original, .deadline = clock_seconds() + seconds_to_shrink};
}

bool failure_begin_retry(Failure *failure, const char *progress) {
    if (clock_seconds() > failure->deadline || signals_ending() != 0) {
        return false;
    }
    report_progress(progress);
    failure->phrases_before_retry = phrases_mark();
    return true;
}

bool failure_end_retry(Failure *failure, Trial *retry) {
    if (retry->verdict != failure->original->verdict) {
        trial_free(retry);
        phrases_release(failure->phrases_before_retry);
        return false;
    }
    failure_reset(failure);
    failure->smallest = retry;
    return true;
}

void failure_reset(Failure *failure) {
    if (failure->smallest != failure->original) {
        trial_free(failure->smallest);
    }
    failure->smallest = failure->original;
}

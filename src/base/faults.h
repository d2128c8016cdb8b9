/* A list of faults that may be endless, as in a file of junk: the first few, and a count. */
#ifndef PARITY_BASE_FAULTS_H
#define PARITY_BASE_FAULTS_H

#include "base/files.h"

/* How many are named, in each place. */
enum { FAULTS_ON_SCREEN = 3, FAULTS_IN_A_LOG = 12 };

/* Set `most_named`; the rest starts zero. */
typedef struct {
    int32_t most_named;
    Strings named;
    int32_t count; /* of all */
} Faults;

static inline bool faults_are_only_counted(const Faults *faults) {
    return faults->count >= faults->most_named;
}

static inline int32_t faults_unnamed(const Faults *faults) {
    return faults->count - faults->named.count;
}

/* For faults that are lines of one file. */
static inline Phrase faults_say_unnamed_lines(const Faults *faults) {
    const int32_t count = faults_unnamed(faults);
    return phrase(plural("and %d more bad line", "and %d more bad lines", count), count);
}

static inline void faults_add(Faults *faults, const char *fault) {
    if (!faults_are_only_counted(faults)) {
        strings_add(&faults->named, fault);
    }
    faults->count++;
}

static inline void faults_free(Faults *faults) {
    strings_free(&faults->named);
    faults->count = 0;
}

#endif

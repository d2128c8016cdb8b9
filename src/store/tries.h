/* The player's first tries at puzzles, in order, and their lines in the progress file. */
#ifndef PARITY_STORE_TRIES_H
#define PARITY_STORE_TRIES_H

#include "base/reader.h"
#include "store/achievements.h"

/* With help means with a hint's first step or an undo, but with no wrong move. */
typedef enum { TRY_SOLVED, TRY_HELPED, TRY_FAILED } TryResult;

typedef struct {
    int32_t day;
    Phrase game, level;
    TryResult result;
    int32_t rating; /* the player's after it; 0 if it was not made in training */
    Phrase ideas;   /* that it showed, or that were still to find; their names, parted by spaces */
} FirstTry;

/* Starts as {0}. It keeps its own copies of the phrases. */
typedef struct {
    FirstTry *items;
    int32_t count, capacity;
    Achievements levels; /* their names, in the same order */
} FirstTries;

/* False if that level has had its first try already. */
bool tries_include(FirstTries *tries, FirstTry try);

/* NULL if there is none. */
const FirstTry *tries_find(const FirstTries *tries, const char *level);
void tries_free(FirstTries *tries);

bool try_has_idea(const FirstTry *try, const char *idea);

/* What follows the word "try" in a line. */
void tries_read_line(FirstTries *tries, Reader *reader);
void tries_write(const FirstTries *tries, Text *out);

/* For any line of the progress file. */
bool read_day(Reader *reader, int32_t *day);

#endif

/* What the player has achieved. Until it is reset it only grows, so that two copies can merge
 * theirs. */
#ifndef PARITY_STORE_PROGRESS_H
#define PARITY_STORE_PROGRESS_H

#include "store/store.h"
#include "store/tries.h"

typedef enum {
    ACHIEVED_RUNG, /* by its number */
    ACHIEVED_LESSON,
    ACHIEVED_PUZZLE,
    ACHIEVED_DAILY,    /* by its date */
    ACHIEVED_SKIP,     /* a level of the campaign that was left for later */
    ACHIEVED_MISS,     /* see progress_count_miss */
    ACHIEVED_OPPONENT, /* one of a game's row of opponents, by his fixed name */
    ACHIEVED_SHOWN,    /* a level whose answer a hint, the analysis or the editor has shown */
    ACHIEVED_FINISH,   /* a level that was solved for no star */
    ACHIEVED_JUDGMENT, /* a deal of a match in which he chose right */
    ACHIEVED_MISJUDGMENT,
} AchievementKind;
enum { ACHIEVEMENT_KINDS = ACHIEVED_MISJUDGMENT + 1 };

/* The result of one rush, which its day and its seed tell from the others. */
typedef struct {
    int32_t solved;
    int32_t day;
    int64_t seed; /* negative in a score of version 2, which has none */
    bool timed;
} RushScore;

/* A change that is being made. */
typedef struct {
    int32_t depth; /* of changes within changes, which are saved as one */
    int lock;
    int failure; /* why the file must not be replaced, or 0 */
    bool has_news;
} ProgressChange;

/* Set `store`; the rest starts zero. */
typedef struct {
    Store *store;
    Achievements achieved[ACHIEVEMENT_KINDS];
    RushScore *scores;
    int32_t score_count, score_capacity;
    FirstTries tries;
    int32_t unsaved_tries; /* the last of them, which the file lacks */
    int32_t resets;        /* so that a second copy of the program knows to forget what it has */
    FileStamp stamp;       /* of the file when it was last read or written */
    bool is_damaged;       /* when it was last read */
    ProgressChange change;
} Progress;

/* These add what the file holds, and report what is wrong with it. The second only if it has
 * changed. */
void progress_load(Progress *progress);
void progress_refresh(Progress *progress);
void progress_free(Progress *progress);

/*
 * Between these two, the progress is that of the file, and no other window can change it. So a
 * decision that is to be saved belongs here, and long work does not. The second saves.
 */
void progress_begin_change(Progress *progress);
void progress_end_change(Progress *progress);

/* No stars if it has not been achieved. */
StarSet progress_of(const Progress *progress, AchievementKind kind, const char *name);

/* Each of these four is a change. The first adds to the stars that are there already. */
void progress_add(Progress *progress, AchievementKind kind, const char *name, StarSet credit);
void progress_raise_score(Progress *progress, RushScore score);

/* Unless that level has had one. Any rating above 0 asks for the one that the try leads to. */
void progress_add_try(Progress *progress, FirstTry try);

/* One more wrong move in that level. `idea` is the fixed name of what it missed, or "". */
void progress_count_miss(Progress *progress, const char *level, const char *idea);

/* Whether a wrong move, a hint, the analysis or the editor has shown the answer to that level. */
bool progress_knows_answer(const Progress *progress, const char *level);

/*
 * Forgets everything, half-done levels and failed positions too. Their files are kept under names
 * that end in ".old-" and `progress->resets`.
 */
bool progress_reset(Progress *progress, Phrase *error);

/* The best score below `limit`, with or without a clock. It has solved 0 if there is none. */
RushScore progress_best_score(const Progress *progress, bool timed, int32_t limit);

/* Tries again if saving has failed. */
void progress_flush(Progress *progress);

/* Daily puzzles solved in a row without hints, up to `today` or the day before. */
int32_t progress_streak(const Progress *progress, int32_t today);

#endif

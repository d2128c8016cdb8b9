/* One run of the program under test, and the verdicts that both problems give in the same way. */
#ifndef PARITY_JUDGE_TRIAL_H
#define PARITY_JUDGE_TRIAL_H

#include "judge/program.h"
#include "model/game_type.h"

typedef enum {
    VERDICT_ACCEPTED,
    VERDICT_WRONG_ANSWER,
    VERDICT_WRONG_WINNER, /* shown as a wrong answer, but never shrunk to a malformed one */
    VERDICT_IDLENESS_LIMIT,
    VERDICT_TIME_LIMIT,
    VERDICT_RUNTIME_ERROR,
    VERDICT_MEMORY_LIMIT,
    VERDICT_NONE, /* it could not start, or the judge was interrupted */
} Verdict;

extern const char *const verdict_names[VERDICT_NONE];

/* What a program may print and still pass, but is told of. */
typedef enum {
    ODDITY_NUMBER, /* that a strict checker may refuse, as +2 or 01 */
    ODDITY_EXTRA   /* after its last move */
} Oddity;
enum { ODDITIES = ODDITY_EXTRA + 1 };

/* Each problem allocates a larger struct with this as its first member. It starts as accepted. */
typedef struct {
    int32_t size; /* the first number of the input: n, or the number of cases */
    Program program;
    Verdict verdict;
    Phrase cause;
    Phrase advice;                       /* on the likely mistake behind the cause, or NULL */
    char odd_words[ODDITIES][WORD_ROOM]; /* the first of each kind, or empty */
    Game game;                           /* what --save writes */
} Trial;

/* If this fails, the trial is over and its verdict is VERDICT_NONE. */
bool trial_start(Trial *trial, char *const *argv, Limits limits);

/* Like program_read_word, but an interrupt also sets the verdict. */
ReadResult trial_read_word(Trial *trial);

/* For the word that has just been read. */
void trial_note_oddity(Trial *trial, Oddity oddity);

/* These keep an earlier verdict, since the first cause wins. They return false, to end the run. */
bool trial_fail(Trial *trial, Verdict verdict, Phrase cause);
bool trial_fail_as_slow(Trial *trial);

/*
 * Stops the program, and judges its memory, its time and the way it ended. `early_exit` is the
 * cause to give if answers are missing for no other reason, and NULL if none are missing.
 */
void trial_finish(Trial *trial, Phrase early_exit);

/* Whether the verdict blames the program. */
bool trial_failed(const Trial *trial);

Phrase trial_cause_and_advice(const Trial *trial);

/* Accepts NULL. */
void trial_free(Trial *trial);

/* Advice for a stopped program that may use files; NULL if it has used both of its streams. */
const char *files_advice(const Program *program);

#endif

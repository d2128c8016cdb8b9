/* Recognizes the sentences that the program prints, and has each one's claim checked. */
#ifndef PARITY_TESTS_CLAIMS_H
#define PARITY_TESTS_CLAIMS_H

#include "support/testing.h"

/* No command, so its refusal shows where the text about one position ends. */
#define DIVIDER "divider"

/* What stood in the blanks of the latest match, in order. */
typedef struct {
    int32_t n[10];
    char word[3][16];
} Said;
extern Said said;

/* A sentence or a clause. In its pattern # is a number, @ a word, and ~ the s of a plural. */
typedef struct {
    const char *pattern;
    bool (*holds)(void);
    int32_t seen;
} Claim;

typedef struct {
    Claim *claims; /* the first that matches counts */
    int32_t count;
    void (*go_to)(int32_t position); /* moves the scene on before each line; or NULL */
} Checker;

/* Fails unless the line consists of known claims that hold. */
void check_line(const Checker *checker, int32_t position, const char *line);

/* Checks the output of line mode, in which each DIVIDER leads to the next position. */
void check_transcript(const Checker *checker, int32_t first_position, const char *transcript);

/* Checks the analysis and both hints at each position. A review explains mistakes instead. */
void check_replay(const Checker *checker, const char *record, int32_t plies, bool review);

void require_all_seen(const Checker *checker);

#endif

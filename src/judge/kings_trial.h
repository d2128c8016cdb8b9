/* One run of a solution of Two Kings. */
#ifndef PARITY_JUDGE_KINGS_TRIAL_H
#define PARITY_JUDGE_KINGS_TRIAL_H

#include "cli/options.h"
#include "engine/kings/kings.h"
#include "judge/verdict.h"

typedef struct {
    const Kings *cases;
    int32_t count;
    Program program;
    Ruling ruling;
    int32_t answered;
    int32_t suspect;         /* the case that was due when it failed, or else the last */
    bool misjudged;          /* it failed by naming the loser */
    int32_t agreeing[RULES]; /* how many of its answers each rule gives too */
} KingsTrial;

/* The contest's input for these cases, as a phrase. */
const char *kings_input(const Kings *cases, int32_t count);

KingsTrial kings_trial_run(const Kings *cases, int32_t count, const Options *options);

#endif

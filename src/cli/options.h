/* Reads the command line, and checks that its parts go together. */
#ifndef PARITY_CLI_OPTIONS_H
#define PARITY_CLI_OPTIONS_H

#include "base/output.h"
#include "cli/command_table.h"
#include "model/match.h"

typedef struct {
    Command command;
    bool given[OPTIONS];
    Setup setup; /* the seed, the seats and the players */
    Start start; /* without a value unless options give one; the caller frees it */
    int32_t size;
    Square squares[SIDES];
    KingsRule rule;
    BatchGame subject;
    int32_t games;
    int32_t turn; /* at which a replay opens */
    double time_limit;
    int32_t memory_limit; /* in MB */
    const char *input, *save;
    Phrase fen; /* on one line */
    Phrase operand;
    const Grading *trained; /* what `train` names, or NULL */
    MatchTerms match;       /* but for its seed */
    const GameType *edited; /* the game that `edit --game` names, or NULL */
    char *const *judged;    /* the program and its arguments, up to a NULL */
    const char *program;    /* argv[0] */
} Options;

bool options_parse(Options *options, int argc, char *const *argv, Phrase *error);

#endif

/* The tables of commands and options. They also give --help, and tests hold the manual to them. */
#ifndef PARITY_CLI_COMMAND_TABLE_H
#define PARITY_CLI_COMMAND_TABLE_H

#include "model/game_type.h"

typedef enum {
    COMMAND_MENU,
    COMMAND_COLOR,
    COMMAND_CHASE,
    COMMAND_KINGS,
    COMMAND_MAZE,
    COMMAND_MATCH,
    COMMAND_REPLAY,
    COMMAND_PUZZLE,
    COMMAND_DAILY,
    COMMAND_RUSH,
    COMMAND_TRAIN,
    COMMAND_EDIT,
    COMMAND_BOB,
    COMMAND_VERDICT,
    COMMAND_ANALYZE,
    COMMAND_JUDGE,
} Command;
enum { COMMANDS = COMMAND_JUDGE + 1 };

typedef enum {
    OPTION_SIZE,
    OPTION_WHITE,
    OPTION_BLACK,
    OPTION_AS,
    OPTION_GRADE,
    OPTION_BOB,
    OPTION_ALICE,
    OPTION_AT,
    OPTION_PRINT,
    OPTION_LIST,
    OPTION_CODE,
    OPTION_EXPLAIN,
    OPTION_RULE,
    OPTION_GAME,
    OPTION_MOVES,
    OPTION_SQUARES,
    OPTION_FEN,
    OPTION_GAMES,
    OPTION_TIME_LIMIT,
    OPTION_MEMORY_LIMIT,
    OPTION_INPUT,
    OPTION_SAVE,
    OPTION_SEED,
    OPTION_ASCII,
    OPTION_NO_COLOR,
    OPTION_PLAIN,
    OPTION_HELP,
    OPTION_VERSION,
} Option;
enum { OPTIONS = OPTION_VERSION + 1 };

typedef enum { RULE_OPPOSITION, RULE_CONE } KingsRule;
enum { RULES = RULE_CONE + 1 };

/* Analyze reads the first three, and judge tests the first and the last. */
typedef enum { SUBJECT_COLORING, SUBJECT_CHASE, SUBJECT_MAZE, SUBJECT_KINGS } BatchGame;
enum { SUBJECTS = SUBJECT_KINGS + 1 };
extern const char *const subject_names[SUBJECTS];

typedef struct {
    const char *name;
    const char *operand; /* NULL if it takes none */
    const char *summary;
    const char *details;
    const GameType *game; /* that its options describe, if any do */
} CommandInfo;

typedef struct {
    const char *name;
    const char *value; /* NULL for a flag */
    uint32_t commands; /* a bit for each Command that takes it */
    const char *help;
} OptionInfo;

extern const CommandInfo command_table[COMMANDS];
extern const OptionInfo option_table[OPTIONS];

/* The game that its options describe, or else the first. */
const GameType *command_game(Command command);

/* For an option that names a player or places a king. */
Side option_side(Option option);

bool command_takes(Command command, Option option);

enum { MOST_CHOICES = 16 };

/* The names that an option's value may be; none if it is not a name. */
typedef struct {
    const char *names[MOST_CHOICES];
    int32_t count;
} Choices;

Choices option_choices(Command command, Option option);

#endif

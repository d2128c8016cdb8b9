#include "cli/options.h"

#include "base/clock.h"
#include "base/memory.h"
#include "games/chase/chase.h"
#include "games/coloring/grid.h"
#include "games/coloring/start.h"
#include "games/kings/cases.h"
#include "games/kings/kings.h"
#include "games/list.h"
#include "games/maze/maze.h"
#include "levels/graded_name.h"
#include "model/notation.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

static bool parse_square(const char *value, Square *square, Phrase *error) {
    Reader reader;
    reader_from_memory(&reader, "", value, strlen(value));
    if (reader_number(&reader, coordinate_range, &square->x) &&
        (reader_word(&reader) || reader_fail(&reader, "y is missing; expected X,Y")) &&
        reader_as_number(&reader, coordinate_range, &square->y)) {
        reader_end_line(&reader);
    }
    return reader_close(&reader, error);
}

/* One for all games, or one for each. */
static bool parse_grades(const char *value, int32_t grades[MATCH_GRADES], Phrase *error) {
    static const Range range = {"a grade", 1, GRADES};
    Reader reader;
    int64_t grade = 0;
    reader_from_memory(&reader, "", value, strlen(value));
    reader_number(&reader, range, &grade);
    const bool has_more = reader_word(&reader);
    if (has_more) {
        reader_repeat(&reader);
    }
    for (int32_t i = 0; i < MATCH_GRADES; i++) {
        if (i > 0 && has_more) {
            reader_number(&reader, range, &grade);
        }
        grades[i] = (int32_t)grade;
    }
    reader_end_line(&reader);
    return reader_close(&reader, error);
}

static bool parse_seconds(const char *value, double *seconds, Phrase *error) {
    char *end = NULL;
    *seconds = strtod(value, &end);
    return (*end == '\0' && *seconds >= 0.01 && *seconds <= 3600) ||
           fail(error, "%s is no time limit; expected seconds from 0.01 to 3600", quoted(value));
}

static Phrase on_one_line(const char *value) {
    Text line = {0};
    for (; *value != '\0'; value++) {
        text_add_bytes(&line, *value == '\n' || *value == '\r' ? " " : value, 1);
    }
    return text_to_phrase(&line);
}

static bool apply_choice(Options *options, Option option, const char *value, Phrase *error) {
    const Choices choices = option_choices(options->command, option);
    int32_t index = 0;
    if (!name_parse(value, "name", choices.names, choices.count, &index, error)) {
        return false;
    }
    if (option == OPTION_AS && options->command == COMMAND_MATCH) {
        options->match.for_two = true;
    } else if (option == OPTION_AS) {
        setup_seat(&options->setup, (Role)index);
    } else if (option == OPTION_RULE) {
        options->rule = (KingsRule)index;
    } else if (option == OPTION_GAME && options->command == COMMAND_EDIT) {
        options->edited = index == 0 ? &chase_type : &maze_type;
    } else if (option == OPTION_GAME) {
        options->subject =
            options->command == COMMAND_JUDGE && index > 0 ? SUBJECT_KINGS : (BatchGame)index;
    } else {
        options->setup.computer_players[option_side(option)] = index;
    }
    return true;
}

static bool apply(Options *options, Option option, const char *value, Phrase *error) {
    Setup *setup = &options->setup;
    int64_t number = 0;
    bool valid = true;
    switch (option) {
    case OPTION_SIZE:
        valid = number_parse(value, size_range, &number, error);
        options->size = (int32_t)number;
        break;
    case OPTION_GAMES:
        valid = number_parse(value, (Range){"a number of games", 1, INT32_MAX}, &number, error);
        options->games = (int32_t)number;
        break;
    case OPTION_AT:
        valid = number_parse(value, (Range){"a move", 0, INT32_MAX / SIDES}, &number, error);
        options->turn = (int32_t)number;
        break;
    case OPTION_SEED:
        valid = number_parse(value, seed_range, &number, error);
        setup->seed = (uint64_t)number;
        break;
    case OPTION_WHITE:
    case OPTION_BLACK:
        return parse_square(value, &options->squares[option_side(option)], error);
    case OPTION_GRADE:
        return parse_grades(value, options->match.grades, error);
    case OPTION_TIME_LIMIT:
        return parse_seconds(value, &options->time_limit, error);
    case OPTION_MEMORY_LIMIT:
        valid = number_parse(value, (Range){"megabytes", 1, 1 << 20}, &number, error);
        options->memory_limit = (int32_t)number;
        break;
    case OPTION_INPUT:
        options->input = value;
        break;
    case OPTION_SAVE:
        options->save = value;
        break;
    case OPTION_FEN:
        options->fen = on_one_line(value);
        options->subject = options->given[OPTION_GAME] ? options->subject : SUBJECT_MAZE;
        break;
    default:
        return apply_choice(options, option, value, error);
    }
    return valid;
}

static bool scan_command(Options *options, const char *word, Phrase *error) {
    const char *names[COMMANDS - 1];
    int32_t index = 0;
    for (int32_t i = 1; i < COMMANDS; i++) {
        names[i - 1] = command_table[i].name;
    }
    if (!name_parse(word, "command", names, COMMANDS - 1, &index, error)) {
        return false;
    }
    options->command = (Command)(index + 1);
    return true;
}

/* `at` is where it stands in argv, since the judge takes all that follows as well. */
static bool scan_operand(Options *options, char *const *at, Phrase *error) {
    if (options->command == COMMAND_MENU) {
        return scan_command(options, *at, error);
    }
    if (options->command == COMMAND_JUDGE) {
        options->judged = at;
    } else if (options->operand == NULL && command_table[options->command].operand != NULL) {
        options->operand = *at;
    } else {
        return fail(error,
                    options->given[OPTION_FEN]
                        ? "%s is one argument too many; expected the FEN in quotes"
                        : "%s is one argument too many",
                    quoted(*at));
    }
    return true;
}

/* What getopt_long returns for an operand, and for the first option of the table. */
enum { CODE_OPERAND = 1, CODE_FIRST_OPTION = 0x100 };

/* `word` is the argument in which getopt_long has found `code`. */
static bool scan_option(Options *options, int code, const char *word, const char **values,
                        Phrase *error) {
    const bool faulty = code == '?' || code == ':';
    const int named = faulty ? optopt : code;
    const int32_t option = named == 'n'   ? OPTION_SIZE
                           : named == 'h' ? OPTION_HELP
                                          : named - CODE_FIRST_OPTION;
    /* Abbreviations are refused, since a later option could change what one means. */
    if (option < 0 || (word[1] == '-' && strcspn(word, "=") != strlen(option_table[option].name))) {
        return fail(error, "unknown option %s", quoted(word));
    }
    const OptionInfo *info = &option_table[option];
    if (faulty) { /* which of its two codes getopt_long gives here differs between systems */
        return info->value != NULL ? fail(error, "%s needs a value: %s", info->name, info->value)
                                   : fail(error, "%s takes no value", info->name);
    }
    options->given[option] = true;
    if (info->value != NULL) {
        values[option] = optarg + (strncmp(word, "-n=", 3) == 0);
    }
    return true;
}

static bool scan(Options *options, int argc, char *const *argv, const char **values,
                 Phrase *error) {
    struct option long_options[OPTIONS + 1] = {0};
    for (int32_t i = 0, count = 0; i < OPTIONS; i++) {
        const OptionInfo *info = &option_table[i];
        if (info->name[1] == '-') {
            long_options[count++] = (struct option){
                info->name + 2, info->value != NULL ? required_argument : no_argument, NULL,
                CODE_FIRST_OPTION + i};
        }
    }
    bool valid = true;
    for (int code = 0; valid && options->judged == NULL && code != -1;) {
        char *const *at = argv + optind;
        code = getopt_long(argc, argv, "-:hn:", long_options, NULL);
        valid =
            code == -1 || (code == CODE_OPERAND ? scan_operand(options, at, error)
                                                : scan_option(options, code, *at, values, error));
    }
    /* What follows "--". */
    for (int i = optind; valid && options->judged == NULL && i < argc; i++) {
        valid = scan_operand(options, argv + i, error);
    }
    return valid;
}

static bool check_subject(const Options *options, Phrase *error) {
    const bool maze = options->subject == SUBJECT_MAZE;
    const char *name = subject_names[options->subject];
    if (options->given[OPTION_FEN] && !maze) {
        return fail(error, "--fen does not go with --game %s", name);
    }
    if (options->given[OPTION_FEN] && options->operand != NULL) {
        return fail(error, "--fen does not go with %s; expected a file, or one FEN in quotes",
                    quoted(options->operand));
    }
    if (options->given[OPTION_MOVES] && options->subject != SUBJECT_COLORING) {
        return fail(error, "--moves does not go with --game %s", name);
    }
    return maze || !options->given[OPTION_SQUARES] ||
           fail(error, "--squares needs --game maze or --fen");
}

static bool check_judge(const Options *options, Phrase *error) {
    static const Option of_the_suite[] = {OPTION_SIZE, OPTION_ALICE, OPTION_GAMES};
    const bool kings = options->subject == SUBJECT_KINGS;
    for (int32_t i = 0; i < COUNT_OF(of_the_suite); i++) {
        if (options->given[of_the_suite[i]] && (kings || options->input != NULL)) {
            return fail(error, "%s does not go with %s", option_table[of_the_suite[i]].name,
                        kings ? "--game kings" : "--input");
        }
    }
    if (options->given[OPTION_RULE] && !kings) {
        return fail(error, "--rule needs --game kings");
    }
    return options->judged != NULL ||
           fail(error, "there is nothing to judge; expected a command, as in judge -- ./a.out");
}

static bool name_daily_puzzle(Options *options, Phrase *error) {
    Phrase date = options->operand;
    int32_t day = 0;
    if (date != NULL && !day_parse(date, &day)) {
        return fail(error, "%s is no date; expected one such as 2026-12-28", quoted(date));
    }
    options->operand = date != NULL ? phrase("daily-%s", date) : "daily";
    return true;
}

static bool name_trained_game(Options *options, Phrase *error) {
    const char *names[MOST_CHOICES];
    int32_t count = 0;
    int32_t index = 0;
    for (; grading_at(all_games, count) != NULL; count++) {
        names[count] = grading_at(all_games, count)->name;
    }
    const bool known = name_parse(options->operand, "game", names, count, &index, error);
    options->trained = grading_at(all_games, index);
    return known;
}

static bool check_puzzle(const Options *options, Phrase *error) {
    const char *asked = NULL;
    for (Option option = OPTION_PRINT; option <= OPTION_EXPLAIN; option++) {
        if (options->given[option] && asked != NULL) {
            return fail(error, "%s and %s do not go together", asked, option_table[option].name);
        }
        asked = options->given[option] ? option_table[option].name : asked;
    }
    return asked == NULL || options->given[OPTION_LIST] || options->operand != NULL ||
           fail(error, "%s needs the name of a lesson or a puzzle, or a file", asked);
}

static bool check(Options *options, Phrase *error) {
    if (options->given[OPTION_WHITE] != options->given[OPTION_BLACK]) {
        return fail(error, "--white and --black go together");
    }
    if (options->given[OPTION_AT] && (options->given[OPTION_PRINT] || options->operand == NULL)) {
        return fail(error, options->given[OPTION_PRINT] ? "--at and --print do not go together"
                                                        : "--at needs a file or a name");
    }
    if (options->command == COMMAND_JUDGE) {
        return check_judge(options, error);
    }
    if (options->command == COMMAND_DAILY) {
        return name_daily_puzzle(options, error);
    }
    if (options->command == COMMAND_TRAIN && options->operand != NULL) {
        return name_trained_game(options, error);
    }
    if (options->command == COMMAND_MATCH && options->operand != NULL) {
        return dealing_parse(all_games, options->operand, &options->match.dealing, error);
    }
    if (options->command == COMMAND_PUZZLE) {
        return check_puzzle(options, error);
    }
    if (options->command == COMMAND_MAZE && options->fen != NULL) {
        return start_parse(&maze_start_type, "fen", options->fen, &options->start, error) ||
               fail(error, "--fen: %s", *error);
    }
    if (options->given[OPTION_SIZE]) {
        options->start = coloring_empty_start(options->size);
    }
    if (options->given[OPTION_WHITE]) {
        const Kings kings = {{options->squares[SIDE_FIRST], options->squares[SIDE_SECOND]}, WHITE};
        if (kings_start_fault(&kings) != NULL) {
            return fail(error, "%s", kings_start_fault(&kings));
        }
        options->start = kings_start(kings);
    }
    return true;
}

bool options_parse(Options *options, int argc, char *const *argv, Phrase *error) {
    const char *values[OPTIONS] = {0};
    *options =
        (Options){.time_limit = 3, .memory_limit = 256, .program = argc > 0 ? argv[0] : "parity"};
    if (argc > 0 && !scan(options, argc, argv, values, error)) {
        return false;
    }
    const Command command = options->command;
    options->setup = setup_default(command_game(command));
    /* A judge that gave another answer on each run would be no help in finding a bug. */
    options->setup.seed = command == COMMAND_JUDGE ? 1 : clock_seed();
    if (options->given[OPTION_HELP] || options->given[OPTION_VERSION]) {
        return true;
    }
    for (int32_t option = 0; option < OPTIONS; option++) {
        const char *name = option_table[option].name;
        if (options->given[option] && !command_takes(command, (Option)option)) {
            return command == COMMAND_MENU
                       ? fail(error, "%s does not go with the menu", name)
                       : fail(error, "%s does not go with %s", name, command_table[command].name);
        }
        if (values[option] != NULL && !apply(options, (Option)option, values[option], error)) {
            return fail(error, "%s: %s", name, *error);
        }
    }
    return check_subject(options, error) && check(options, error);
}

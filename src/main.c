/* Joins the command line to a front end. */
#include "app/editor/editor.h"
#include "app/editor/opening.h"
#include "app/pages/first.h"
#include "app/pages/match.h"
#include "app/pages/pack.h"
#include "app/pages/puzzles.h"
#include "app/pages/replays.h"
#include "app/pages/rush.h"
#include "app/pages/setup.h"
#include "app/play/game_screen.h"
#include "base/memory.h"
#include "base/output.h"
#include "base/signals.h"
#include "cli/analyze.h"
#include "cli/batch.h"
#include "cli/plain.h"
#include "cli/print.h"
#include "games/list.h"
#include "judge/judge.h"
#include "levels/kinds/rush.h"
#include "levels/sources/daily.h"
#include "levels/sources/training.h"
#include "model/level_file.h"
#include "store/rating.h"
#include "ui/loop.h"
#include "ui/terminal.h"

#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Otherwise the next file to be opened would take a closed stream's place, and its output. */
static void fill_closed_streams(void) {
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", O_RDONLY) < 0) {
            exit(STATUS_ERROR);
        }
    }
}

/* A file that was piped in has used up standard input, but the keyboard is still there. */
static void take_keyboard_back(void) {
    const int keyboard = isatty(STDOUT_FILENO) ? open("/dev/tty", O_RDWR | O_CLOEXEC) : -1;
    if (keyboard >= 0) {
        dup2(keyboard, STDIN_FILENO);
        close(keyboard);
    }
}

static bool begin_game(App *app, const Options *options) {
    Start start = options->start.value != NULL ? start_copy(&options->start) : (Start){0};
    Phrase error = "";
    if (options->operand != NULL &&
        !level_file_start(options->operand, all_games, options->setup.type, &start, &error)) {
        return app_fail(app, error);
    }
    setup_begin_game(app, &options->setup, start);
    return true;
}

static bool launch(App *app, const Options *options) {
    if (options->command == COMMAND_REPLAY) {
        return options->given[OPTION_AT] ? replays_begin_at(app, options->operand, options->turn)
                                         : replays_begin(app, options->operand);
    }
    if (options->command == COMMAND_MATCH) {
        match_begin(app, (MatchRequest){options->match, options->given[OPTION_SEED],
                                        options->given[OPTION_GRADE]});
        return true;
    }
    if (options->command == COMMAND_RUSH) {
        page_open(app, &puzzles_page, 0);
        page_open(app, &rush_page, 0);
        return game_open_level(app, rush_start(&app->profile));
    }
    if (options->command == COMMAND_TRAIN) {
        page_open(app, &puzzles_page, 0);
        return game_open_level(app, training_start(&app->profile, options->trained));
    }
    if (options->command == COMMAND_EDIT) {
        return editor_open(app, options->edited, options->operand);
    }
    if (command_table[options->command].game != NULL) {
        return begin_game(app, options);
    }
    if (options->operand != NULL) {
        return pack_begin(app, options->operand);
    }
    if (options->command == COMMAND_PUZZLE) {
        page_open(app, &puzzles_page, 0);
    }
    return true;
}

/* Results to paste to a friend. */
static void print_results(Profile *profile) {
    Phrase results[] = {
        profile->daily_begun > 0 ? daily_share(&profile->progress, profile->daily_begun) : "",
        rush_share(profile), match_share(profile)};
    for (int32_t i = 0; i < COUNT_OF(results); i++) {
        if (*results[i] != '\0') {
            print_line(results[i]);
        }
    }
}

/* Each as the command that plays it. */
static void print_codes(App *app) {
    Strings printed = {0};
    app_go_home(app);
    Phrase last_drawn = editor_parting_code(app);
    if (last_drawn != NULL) {
        strings_add(&app->codes_sent, last_drawn);
    }
    for (int32_t i = 0; i < app->codes_sent.count; i++) {
        const char *code = app->codes_sent.items[i];
        if (!strings_have(&printed, code)) {
            print("parity puzzle %s\n", code);
            strings_add(&printed, code);
        }
    }
    strings_free(&printed);
}

static void print_grade(const Profile *profile, const Grading *trained) {
    if (trained != NULL) {
        print("grade: %d\n", rating_grade(rating_now(&profile->progress, trained)));
    }
}

/* Output that goes to a pipe or a file is never translated, so that no script has to change. */
static void choose_language_for(App *app, int stream, DisplayOptions looks) {
    settings_allow_translation(&app->settings, isatty(stream) && isatty(STDOUT_FILENO) &&
                                                   terminal_has_unicode() && !looks.ascii);
}

static void report_settings(App *app, DisplayOptions looks) {
    choose_language_for(app, STDERR_FILENO, looks);
    Faults faults = settings_list_faults(&app->settings);
    for (int32_t i = 0; i < faults.named.count; i++) {
        remark(faults.named.items[i]);
    }
    if (faults_unnamed(&faults) > 0) {
        remark(phrase("%s: %s", escaped(app->profile.store.settings.text),
                      faults_say_unnamed_lines(&faults)));
    }
    faults_free(&faults);
    choose_language_for(app, STDOUT_FILENO, looks);
}

static bool reads_standard_input(const Options *options) {
    return options->operand != NULL && strcmp(options->operand, "-") == 0;
}

static Status run_front_end(App *app, const Options *options, DisplayOptions looks) {
    if (reads_standard_input(options)) {
        take_keyboard_back();
    }
    signals_watch_endings();
    choose_language_for(app, STDOUT_FILENO, looks);
    if (!options->given[OPTION_PLAIN] && loop_run(app, looks)) {
        print_results(&app->profile);
        print_codes(app);
        report_settings(app, looks);
        return STATUS_DONE;
    }
    report_settings(app, looks);
    if (options->command == COMMAND_EDIT) {
        return complain(EDITOR_NEEDS_A_TERMINAL);
    }
    const Status status = plain_run(app, looks.ascii);
    print_grade(&app->profile, options->trained);
    return status;
}

static Status run_interactively(const Options *options) {
    static App app;
    const char *no_color = getenv("NO_COLOR");
    const DisplayOptions looks = {
        .ascii = options->given[OPTION_ASCII],
        .no_color = options->given[OPTION_NO_COLOR] || (no_color != NULL && *no_color != '\0'),
    };
    setlocale(LC_CTYPE, "");
    app_init(&app, all_games, options->program, options->setup.seed);
    page_open(&app, &first_page, 0);
    if (!isatty(STDOUT_FILENO) || !(isatty(STDIN_FILENO) || reads_standard_input(options))) {
        app_serve_script(&app);
    }
    choose_language_for(&app, STDERR_FILENO, looks); /* where a failure to launch would go */
    const Status status = launch(&app, options) ? run_front_end(&app, options, looks)
                                                : complain(text_string(&app.fault));
    choose_language_for(&app, STDERR_FILENO, looks);
    app_go_home(&app);
    for (int32_t i = 0; i < app.lost_drawings.count; i++) {
        remark(app.lost_drawings.items[i]);
    }
    app_free(&app);
    if (store_losses(&app.profile.store)[0] != '\0') {
        remark(store_losses(&app.profile.store));
    }
    return status;
}

static Status run(const Options *options) {
    if (options->given[OPTION_HELP]) {
        print_usage(options->command);
        return STATUS_DONE;
    }
    if (options->given[OPTION_VERSION]) {
        print_line("parity " PACKAGE_VERSION);
        return STATUS_DONE;
    }
    if (options->given[OPTION_PRINT]) {
        return options->command == COMMAND_REPLAY ? print_game(options) : print_level(options);
    }
    if (options->given[OPTION_LIST]) {
        return print_lessons(options);
    }
    if (options->given[OPTION_CODE]) {
        return print_code(options);
    }
    if (options->given[OPTION_EXPLAIN] && options->command == COMMAND_PUZZLE) {
        return print_explanation(options);
    }
    switch (options->command) {
    case COMMAND_BOB:
        return run_bob(options);
    case COMMAND_VERDICT:
        return run_verdict(options);
    case COMMAND_ANALYZE:
        return run_analyze(options);
    case COMMAND_JUDGE:
        return run_judge(options);
    case COMMAND_REPLAY:
        return options->operand == NULL ? print_shipped_games(options) : run_interactively(options);
    default:
        return run_interactively(options);
    }
}

int main(int argc, char **argv) {
    Options options;
    Phrase error = "";
    fill_closed_streams();
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then a failed write like any other */
    if (!options_parse(&options, argc, argv, &error)) {
        const char *command = command_table[options.command].name;
        return (int)complain(*command != '\0' ? phrase("%s; see 'parity %s --help'", error, command)
                                              : phrase("%s; see 'parity --help'", error));
    }
    const Status status = run(&options);
    start_free(&options.start);
    if (signals_ending() != 0) {
        output_flush(NULL);
        signals_obey(signals_ending()); /* so that the shell sees why it ended */
    }
    return (int)output_finish(status);
}

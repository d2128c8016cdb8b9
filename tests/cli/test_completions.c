/* The completions, in a real shell: bash, or the one that COMPLETION_SHELL names. */
#include "support/testing.h"

#include "cli/options.h"
#include "support/pty.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define SCRIPTS "'" SOURCE_DIR "/data/completions'"

/* Both make Ctrl-T put every match on the line. */
static const char bash_setup[] = "source " SCRIPTS "/parity.bash\n"
                                 "bind '\"\\C-t\": insert-completions'\n";
static const char zsh_setup[] = "fpath=(" SCRIPTS " $fpath)\n"
                                "autoload compinit; compinit -u -D; bindkey -e\n"
                                "all() { _main_complete; compstate[insert]=all }\n"
                                "zle -C all complete-word all; bindkey '^T' all\n";
static const char fish_script[] =
    "set -p fish_complete_path " SCRIPTS "\n"
    "complete -C $argv | string split -f1 \\t | string replace -r '^~' ~ >.matches";

static Pty *shell; /* none for fish, which completes on request */

static void start_shell(void) {
    const char *name = getenv("COMPLETION_SHELL");
    file_put("bin/solver", "");
    file_put("odd file", "");
    file_put("saved/game", "");
    insist(chmod("bin/solver", 0700) == 0 && symlink(PARITY, "bin/parity") == 0, "bin");
    setenv("PATH", path_of("%s/bin:%s", getenv("HOME"), getenv("PATH")).text, 1);
    if (name != NULL && strcmp(name, "fish") == 0) {
        return;
    }
    const bool is_zsh = name != NULL && strcmp(name, "zsh") == 0;
    file_put(".setup", is_zsh ? zsh_setup : bash_setup);
    shell = pty_start(400, 24, is_zsh ? ARGS("zsh", "-f") : ARGS("bash", "--norc"));
    pty_send(shell, "source ./.setup; PS1='ready''0 '\n");
    EXPECT(shell, "ready0 ");
}

static void stop_shell(void) {
    if (shell != NULL) {
        pty_free(shell);
    }
}

/* What may stand for the last word of `line`, as a program would get it, each between newlines. */
static Text matches(const char *line) {
    static int32_t prompts;
    if (shell == NULL) {
        ck_assert_str_eq(run("", ARGS("fish", "-c", fish_script, line)).err, "");
        ck_assert_int_eq(access(".matches", F_OK), 0);
    } else {
        int32_t earlier_words = 0;
        for (const char *at = line; *at != '\0'; at++) {
            earlier_words += *at == ' ' && at[-1] != '\\';
        }
        pty_send(
            shell,
            phrase("%s\024\001set -- \005; shift %d; for word; do printf '%%s\\n' \"$word\"; done "
                   ">.matches; PS1='ready''%d '\n",
                   line, earlier_words, ++prompts));
        EXPECT(shell, phrase("ready%d ", prompts));
    }
    Text found = {0};
    text_add(&found, "\n%s", file_get(".matches"));
    return found;
}

static void assert_offers(const char *line, const char *word, bool offered) {
    Text found = matches(line);
    ck_assert_msg((strstr(text_string(&found), phrase("\n%s\n", word)) != NULL) == offered,
                  "'%s' should%s offer '%s':%.900s", line, offered ? "" : " not", word,
                  text_string(&found));
    text_free(&found);
}

/* In any order. */
static void assert_offers_just(const char *line, const char *const *words, int32_t count) {
    Text found = matches(line);
    int32_t length = 1;
    for (int32_t i = 0; i < count; i++) {
        ASSERT_HAS(text_string(&found), phrase("\n%s\n", words[i]));
        length += (int32_t)strlen(words[i]) + 1;
    }
    ck_assert_msg(found.length == length, "'%s' offers too much:%.900s", line, text_string(&found));
    text_free(&found);
}

static void assert_offers_values(const char *start, Command command, Option option) {
    const Choices choices = option_choices(command, option);
    const char *name = option_table[option].name;
    if (strcmp(option_table[option].value, "FILE") == 0) {
        assert_offers(phrase("%s %s ", start, name), "odd file", true);
        return;
    }
    assert_offers_just(phrase("%s %s ", start, name), choices.names, choices.count);
    if (choices.count > 0) {
        const char *joined = phrase("%s=%s", name, choices.names[0]);
        assert_offers(phrase("%s %.*s", start, (int)strlen(joined) - 1, joined), joined, true);
    }
}

START_TEST(each_command_gets_exactly_its_options_and_their_values) {
    const char *commands[COMMANDS];
    start_shell();
    for (int32_t command = 0; command < COMMANDS; command++) {
        const char *options[OPTIONS];
        int32_t count = 0;
        commands[command] = command_table[command].name;
        const char *start = phrase("parity%s%s", command > 0 ? " " : "", commands[command]);
        for (int32_t option = 0; option < OPTIONS; option++) {
            if (command_takes((Command)command, (Option)option)) {
                options[count++] = option_table[option].name;
                if (option_table[option].value != NULL) {
                    assert_offers_values(start, (Command)command, (Option)option);
                }
            }
        }
        assert_offers_just(phrase("%s -", start), options, count);
    }
    assert_offers_just("parity ", commands + 1, COMMANDS - 1);
    stop_shell();
}
END_TEST

static void check_operands(void) {
    static const struct {
        const char *line, *word;
        bool offered;
    } cases[] = {
        {"parity replay odd", "odd-gap", true},
        {"parity replay odd", "odd file", true},
        {"parity replay odd\\ f", "odd file", true},
        {"~/bin/parity replay cone", "cone-refuted", true},
        {"parity puzzle ", "distant-opposition", true},
        {"parity puzzle ", "daily", true},
        {"parity puzzle bob", "bob-1", true},
        {"parity puzzle bob", "bob-7", true},
        {"parity edit ", "bob-1", false},
        {"parity puzzle ", "odd file", true},
        {"parity edit odd", "odd file", true},
        {"parity edit mouset", "mousetrap", true},
        {"~/bin/parity puzzle conf", "conflicts", true},
        {"parity chase ", "odd file", true},
        {"parity puzzle ch", "chase-1-1", true},
        {"parity maze ", "odd file", true},
        {"parity puzzle ma", "maze-1-1", true},
        {"parity color ", "odd file", false},
        {"parity daily ", "odd file", false},
        {"parity bob --bob=sly o", "odd file", true},
        {"parity --seed=1 ki", "kings", true},
        {"parity judge --save=saved/g", "--save=saved/game", true},
        {"parity judge solv", "solver", true},
        {"parity judge -n 3 -- solv", "solver", true},
        {"parity judge -- ./bin/s", "./bin/solver", true},
        {"parity judge -- odd", "odd file", false},
        {"parity judge -- solver -n odd", "odd file", true},
        {"parity judge -- solver --ga", "--games", false},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_offers(cases[i].line, cases[i].word, cases[i].offered);
    }
    assert_offers("parity replay ~/saved/g", path_of("%s/saved/game", getenv("HOME")).text, true);
    assert_offers("parity judge -- ~/bin/s", path_of("%s/bin/solver", getenv("HOME")).text, true);
    Text bare = matches("parity verdict --rule=");
    ASSERT_HAS(text_string(&bare), "opposition\n");
    text_free(&bare);
}

START_TEST(operands_are_names_files_or_commands) {
    start_shell();
    check_operands();
    stop_shell();
}
END_TEST

START_TEST(bash_needs_no_builtin_that_macos_lacks) {
    unsetenv("COMPLETION_SHELL");
    start_shell();
    pty_send(shell, "enable -n compopt mapfile readarray; PS1='old''er '\n");
    EXPECT(shell, "older ");
    check_operands();
    ck_assert_ptr_null(strstr(shell->output.bytes, "not found"));
    stop_shell();
    const char *one_word = "source " SCRIPTS "/parity.bash; COMP_WORDS=(parity color --bob=sl); "
                           "COMP_CWORD=2; _parity parity sl color; echo \"${COMPREPLY[@]}\"";
    ck_assert_str_eq(run("", ARGS("bash", "-c", one_word)).out, "sly\n");
}
END_TEST

TEST_GROUP(completions, each_command_gets_exactly_its_options_and_their_values,
           operands_are_names_files_or_commands, bash_needs_no_builtin_that_macos_lacks)

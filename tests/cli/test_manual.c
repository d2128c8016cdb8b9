/* The man page and --help, held to the program's own tables. */
#include "support/testing.h"

#include "app/editor/keys.h"
#include "app/setting_names.h"
#include "cli/options.h"
#include "games/coloring/coloring.h"
#include "games/list.h"
#include "model/action.h"
#include "model/keymap.h"
#include "support/sandbox.h"

/* Without the backslashes of roff's "\-" and "\&". */
static const char *man_page(void) {
    static Text page;
    for (const char *at = file_get(SOURCE_DIR "/man/parity.6"); *at != '\0'; at++) {
        if (at[0] == '\\' && at[1] == '&') {
            at++;
        } else if (at[0] != '\\' || at[1] != '-') {
            text_add_bytes(&page, at, 1);
        }
    }
    return text_string(&page);
}

static void assert_has_choices(const char *text, Command command, Option option) {
    const Choices choices = option_choices(command, option);
    for (int32_t i = 0; i < choices.count; i++) {
        ASSERT_HAS(text, choices.names[i]);
    }
}

static void assert_no_stray_option(const char *text) {
    for (const char *at = text; (at = strstr(at, "--")) != NULL; at += 2) {
        const char *name = phrase("%.*s", (int)strspn(at, "-abcdefghijklmnopqrstuvwxyz"), at);
        bool known = strlen(name) == 2;
        for (int32_t option = 0; option < OPTIONS; option++) {
            known |= strcmp(name, option_table[option].name) == 0;
        }
        ck_assert_msg(known, "there is no option %s", name);
    }
}

START_TEST(help_lists_exactly_the_options_of_each_command) {
    const char *overview = run("", ARGS(PARITY, "--help")).out;
    for (int32_t command = 0; command < COMMANDS; command++) {
        const Run help =
            run("", ARGS(PARITY, "--help", command > 0 ? command_table[command].name : NULL));
        ck_assert_int_eq(help.status, 0);
        const CommandInfo *info = &command_table[command];
        ASSERT_HAS(overview,
                   phrase("\n  %-9s %s\n", command > 0 ? info->name : "(none)", info->summary));
        ASSERT_HAS(help.out, command > 0 ? phrase("parity %s [OPTION]...%s%s\n", info->name,
                                                  info->operand != NULL ? " " : "",
                                                  info->operand != NULL ? info->operand : "")
                                         : "parity [COMMAND]");
        ASSERT_HAS(help.out, command > 0 ? info->details : "'parity COMMAND --help'");
        for (int32_t option = 0; option < OPTIONS; option++) {
            const bool listed =
                strstr(help.out, phrase("\n  %s ", option_table[option].name)) != NULL;
            ck_assert(listed == command_takes((Command)command, (Option)option));
            if (listed) {
                assert_has_choices(help.out, (Command)command, (Option)option);
            }
        }
    }
    ck_assert_str_eq(run("", ARGS(PARITY, "--version")).out, "parity " PACKAGE_VERSION "\n");
}
END_TEST

/* From a heading that starts so, up to the next heading of any rank. */
static const char *part_of(const char *page, const char *heading) {
    ASSERT_HAS(page, heading);
    const char *start = strstr(page, heading);
    const char *end = strstr(start, "\n.S");
    ck_assert_ptr_nonnull(end);
    return phrase("%.*s\n", (int)(end - start), start);
}

/* The command's own part, and the common ones that speak for it. */
static const char *parts_for(const char *page, Command command) {
    const char *name = command == COMMAND_MENU ? "menu" : command_table[command].name;
    const char *screens = part_of(page, ".SS For the menu");
    const char *heading = phrase("%.*s", (int)strcspn(screens, "\n"), screens);
    return phrase(
        "%s%s%s",
        part_of(page, command == COMMAND_MENU ? ".SH COMMANDS" : phrase(".SS parity %s", name)),
        part_of(page, ".SS For every command"), strstr(heading, name) != NULL ? screens : "");
}

static void assert_entry_if_taken(const char *parts, Command command, Option option) {
    const OptionInfo *info = &option_table[option];
    const char *tag = info->value == NULL
                          ? phrase(".TP\n.B %s\n", info->name)
                          : phrase(".TP\n.BI %s \" %s\"\n", info->name, info->value);
    const char *entry = strstr(parts, tag);
    ck_assert_msg((entry != NULL) == command_takes(command, option), "%s is %s 'parity %s'",
                  info->name, entry != NULL ? "wrongly under" : "missing from",
                  command_table[command].name);
    if (entry != NULL) {
        entry += strlen(tag);
        ck_assert_msg(strstr(entry, tag) == NULL, "%s is there twice", info->name);
        const char *next = strstr(entry, ".TP\n");
        assert_has_choices(next != NULL ? phrase("%.*s", (int)(next - entry), entry) : entry,
                           command, option);
    }
}

START_TEST(the_man_page_has_each_option_under_exactly_its_commands) {
    const char *page = man_page();
    ASSERT_HAS(page, "\"parity " PACKAGE_VERSION "\"");
    assert_no_stray_option(page);
    for (int32_t command = 0; command < COMMANDS; command++) {
        const char *parts = parts_for(page, (Command)command);
        for (int32_t option = 0; option < OPTIONS; option++) {
            assert_entry_if_taken(parts, (Command)command, (Option)option);
        }
    }
}
END_TEST

START_TEST(the_man_page_keeps_the_solutions_for_last) {
    const char *page = man_page();
    ASSERT_HAS(page, "\n.SH SOLUTIONS\n.B Warning");
    const char *solutions = strstr(page, ".SH SOLUTIONS");
    ck_assert_ptr_null(strstr(solutions, "\n.SH"));
    const char *const spoilers[] = {"unsound", "even number", "has the opposition"};
    for (int32_t i = 0; i < COUNT_OF(spoilers); i++) {
        ASSERT_HAS(solutions, spoilers[i]);
        ck_assert_msg(strstr(page, spoilers[i]) > solutions, "'%s' comes early", spoilers[i]);
    }
}
END_TEST

static void expect_keys(const char *section, OwnKeys own, Action last) {
    const char *keys = part_of(man_page(), section);
    for (Action action = ACTION_OWN; action <= last; action++) {
        const char *help = action_binding(own, action)->help;
        if (help != NULL) {
            Phrase words =
                action == ACTION_OWN ? "" : phrase(".RI ( \"%s\" )\n", action_words(own, action));
            ASSERT_HAS(keys, phrase("\n.B %s\n%s\n%s", keymap_labels(own, action), help, words));
        }
    }
}

START_TEST(the_man_page_has_every_key) {
    expect_keys(".SH KEYS", coloring_type.controls.keys, ACTION_QUIT);
}
END_TEST

START_TEST(the_man_page_has_every_key_of_the_editor) {
    expect_keys(".SH THE EDITOR", (OwnKeys){edit_bindings, EDITS}, ACTION_LAST_OWN);
}
END_TEST

START_TEST(the_man_page_has_every_setting) {
    const Setting *const listed[] = {&theme_setting, &pieces_setting, &motion_setting,
                                     &coach_setting, &keys_setting};
    const char *section = part_of(man_page(), ".SH SETTINGS");
    for (int32_t i = 0; i < COUNT_OF(listed); i++) {
        Text values = {0};
        for (int32_t k = 0; k < listed[i]->count; k++) {
            text_add_item(&values, k + 1 < listed[i]->count ? ", " : " or ", listed[i]->values[k]);
        }
        ASSERT_HAS(section, phrase("\n.B %s\n%s.", listed[i]->name, values.bytes));
        text_free(&values);
    }
    ASSERT_HAS(section, puzzle_grade_setting.name);
    for (int32_t i = 0; i < all_games.count; i++) {
        const char *roles[ROLES];
        ASSERT_HAS(section, start_setting(all_games.types[i]).name);
        ASSERT_HAS(section, role_setting(all_games.types[i], roles).name);
    }
}
END_TEST

TEST_GROUP(manual, help_lists_exactly_the_options_of_each_command,
           the_man_page_has_each_option_under_exactly_its_commands,
           the_man_page_keeps_the_solutions_for_last, the_man_page_has_every_key,
           the_man_page_has_every_key_of_the_editor, the_man_page_has_every_setting)

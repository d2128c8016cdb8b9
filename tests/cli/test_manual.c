/* The man pages and --help, held to the program's own tables. */
#include "support/testing.h"

#include "app/editor/keys.h"
#include "app/setting_names.h"
#include "cli/options.h"
#include "games/coloring/coloring.h"
#include "games/list.h"
#include "model/action.h"
#include "model/keymap.h"
#include "support/sandbox.h"

#include <glob.h>

/* Without roff's changes of font and continued lines, and with "\-" and "\ " made plain. */
static const char *man_page(const char *name) {
    Text page = {0};
    for (const char *at = file_get(phrase(SOURCE_DIR "/man/%s", name)); *at != '\0'; at++) {
        if (at[0] == '\\' && strchr("&\nf", at[1]) != NULL) {
            at += at[1] == 'f' ? 2 : 1;
        } else if (at[0] != '\\' || strchr("- ", at[1]) == NULL) {
            text_add_bytes(&page, at, 1);
        }
    }
    return text_to_phrase(&page);
}

enum { MOST_PAGES = 16 };

typedef struct {
    const char *names[MOST_PAGES];
    int32_t count;
} Pages;

static Pages all_pages(void) {
    glob_t found;
    ck_assert_int_eq(glob(SOURCE_DIR "/man/*.[1-9]", 0, NULL, &found), 0);
    ck_assert_uint_le(found.gl_pathc, MOST_PAGES);
    Pages pages = {.count = (int32_t)found.gl_pathc};
    for (int32_t i = 0; i < pages.count; i++) {
        pages.names[i] = phrase("%s", strrchr(found.gl_pathv[i], '/') + 1);
    }
    globfree(&found);
    return pages;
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

/* From a heading that starts so, up to the next heading of any rank or the end. */
static const char *part_of(const char *page, const char *heading) {
    ASSERT_HAS(page, heading);
    const char *start = strstr(page, heading);
    const char *end = strstr(start, "\n.S");
    return end != NULL ? phrase("%.*s\n", (int)(end - start), start) : start;
}

static const char *up_to(const char *text, const char *mark) {
    const char *end = strstr(text, mark);
    return end != NULL ? phrase("%.*s", (int)(end - text), text) : text;
}

/* The command's entry in parity(6), whose first line is its synopsis. */
static const char *summary_of(Command command) {
    const char *tag = phrase(".TP\nparity %s", command_table[command].name);
    return up_to(part_of(man_page("parity.6"), tag) + strlen(".TP\n"), ".TP\n");
}

/* The command's own part of another page, or NULL if parity(6) says it all. */
static const char *details_of(Command command) {
    const char *heading = phrase(".SS parity %s", command_table[command].name);
    const Pages pages = all_pages();
    for (int32_t i = 0; i < pages.count; i++) {
        const char *page = man_page(pages.names[i]);
        if (strstr(page, heading) != NULL) {
            return part_of(page, heading);
        }
    }
    return NULL;
}

/* The common options that speak for the command. */
static const char *common_parts(Command command) {
    const char *page = man_page("parity.6");
    const char *tag = phrase(".TP\nparity %s", command_table[command].name);
    const bool tool =
        command != COMMAND_MENU && strstr(part_of(page, ".SS Contest tools"), tag) != NULL;
    return phrase("%s%s", part_of(page, ".SS For every command"),
                  tool ? "" : part_of(page, ".SS For the menu, the games and the levels"));
}

static const char *tag_of(Option option) {
    const OptionInfo *info = &option_table[option];
    return info->value == NULL ? phrase(".TP\n.B %s\n", info->name)
                               : phrase(".TP\n.BI %s \" %s\"\n", info->name, info->value);
}

static void assert_entry_if_taken(const char *parts, Command command, Option option) {
    const OptionInfo *info = &option_table[option];
    const char *tag = tag_of(option);
    const char *entry = strstr(parts, tag);
    ck_assert_msg((entry != NULL) == command_takes(command, option), "%s is %s 'parity %s'",
                  info->name, entry != NULL ? "wrongly under" : "missing from",
                  command_table[command].name);
    if (entry != NULL) {
        entry += strlen(tag);
        ck_assert_msg(strstr(entry, tag) == NULL, "%s is there twice", info->name);
        assert_has_choices(up_to(entry, ".TP\n"), command, option);
    }
}

/* A synopsis may leave options to "[option...]" only if another page has them. */
static void assert_in_synopsis_if_taken(const char *summary, bool detailed, Command command,
                                        Option option) {
    const OptionInfo *info = &option_table[option];
    const char *synopsis = up_to(summary, "\n");
    const bool taken = command_takes(command, option);
    const bool listed =
        strstr(synopsis, info->value == NULL ? phrase("[%s]", info->name)
                                             : phrase("[%s %s]", info->name, info->value)) != NULL;
    const bool left = detailed && strstr(synopsis, "[option...]") != NULL;
    ck_assert_msg(listed == taken || (taken && left), "%s is %s '%s'", info->name,
                  listed ? "wrongly in" : "missing from", synopsis);
    if (taken && !detailed) {
        assert_has_choices(summary + strlen(synopsis), command, option);
    }
}

START_TEST(the_manual_has_each_option_under_exactly_its_commands) {
    for (int32_t option = 0; option < OPTIONS; option++) {
        assert_entry_if_taken(common_parts(COMMAND_MENU), COMMAND_MENU, (Option)option);
    }
    for (int32_t command = COMMAND_MENU + 1; command < COMMANDS; command++) {
        const char *common = common_parts((Command)command);
        const char *summary = summary_of((Command)command);
        const char *details = details_of((Command)command);
        for (int32_t option = 0; option < OPTIONS; option++) {
            const bool is_common = strstr(common, tag_of((Option)option)) != NULL;
            if (is_common || details != NULL) {
                assert_entry_if_taken(phrase("%s%s", details != NULL ? details : "", common),
                                      (Command)command, (Option)option);
            }
            if (!is_common) {
                assert_in_synopsis_if_taken(summary, details != NULL, (Command)command,
                                            (Option)option);
            }
        }
    }
}
END_TEST

START_TEST(each_page_has_the_version_and_no_stray_option) {
    const Pages pages = all_pages();
    for (int32_t i = 0; i < pages.count; i++) {
        const char *page = man_page(pages.names[i]);
        ASSERT_HAS(up_to(page, "\n"), "\"parity " PACKAGE_VERSION "\"");
        assert_no_stray_option(page);
    }
}
END_TEST

START_TEST(the_main_page_and_the_others_name_each_other) {
    const char *others = part_of(man_page("parity.6"), ".SH SEE ALSO");
    const Pages pages = all_pages();
    ck_assert_int_gt(pages.count, 1);
    for (int32_t i = 0; i < pages.count; i++) {
        const char *name = pages.names[i];
        if (strcmp(name, "parity.6") != 0) {
            ASSERT_HAS(others, phrase(".BR %s (%s)", up_to(name, "."), strchr(name, '.') + 1));
            ASSERT_HAS(part_of(man_page(name), ".SH SEE ALSO"), ".BR parity (6)");
        }
    }
}
END_TEST

START_TEST(the_main_page_keeps_the_solutions_for_last) {
    const char *page = man_page("parity.6");
    ASSERT_HAS(page, "\n.SH SOLUTIONS\n.B Warning");
    const char *solutions = strstr(page, ".SH SOLUTIONS");
    ck_assert_ptr_null(strstr(solutions, "\n.SH"));
    const char *const spoilers[] = {"unsound", "even number", "has the opposition", "dark cells"};
    for (int32_t i = 0; i < COUNT_OF(spoilers); i++) {
        ASSERT_HAS(solutions, spoilers[i]);
        ck_assert_msg(strstr(page, spoilers[i]) > solutions, "'%s' comes early", spoilers[i]);
    }
}
END_TEST

/* The solution under this heading, on one line. */
static const char *solution_of(const char *heading) {
    const char *page = man_page("parity.6");
    ASSERT_HAS(page, ".SH SOLUTIONS");
    Text line = {0};
    for (const char *at = part_of(strstr(page, ".SH SOLUTIONS"), heading); *at != '\0'; at++) {
        text_add_bytes(&line, *at == '\n' ? " " : at, 1);
    }
    return text_to_phrase(&line);
}

START_TEST(the_main_page_has_both_solutions) {
    const char *coloring = solution_of(".SS 3-Coloring");
    ASSERT_HAS(coloring, "dark if its row plus its column is even");
    ASSERT_HAS(coloring, "1 on dark cells and 2 on light ones");
    ASSERT_HAS(coloring, "can ban only one of the two");
    ASSERT_HAS(coloring, "no two empty cells touch");
    ASSERT_HAS(coloring, "3 is safe");
    const char *kings = solution_of(".SS Two Kings");
    ASSERT_HAS(kings, "With White to move, Black wins exactly when");
    ASSERT_HAS(kings, "on White's row, an even number of columns ahead");
    ASSERT_HAS(kings, "restore that after every step");
    ASSERT_HAS(kings, "must give way");
    ASSERT_HAS(kings, "one row short");
}
END_TEST

static void expect_keys(const char *page, OwnKeys own, Action last) {
    const char *keys = part_of(man_page(page), ".SH KEYS");
    for (Action action = ACTION_OWN; action <= last; action++) {
        const char *help = action_binding(own, action)->help;
        if (help != NULL) {
            Phrase words =
                action == ACTION_OWN ? "" : phrase(".RI ( \"%s\" )\n", action_words(own, action));
            ASSERT_HAS(keys, phrase("\n.B %s\n%s\n%s", keymap_labels(own, action), help, words));
        }
    }
}

START_TEST(the_manual_has_every_key) {
    expect_keys("parity-settings.5", coloring_type.controls.keys, ACTION_QUIT);
}
END_TEST

START_TEST(the_manual_has_every_key_of_the_editor) {
    expect_keys("parity-edit.6", (OwnKeys){edit_bindings, EDITS}, ACTION_LAST_OWN);
}
END_TEST

START_TEST(the_manual_has_every_setting) {
    const Setting *const listed[] = {&theme_setting, &pieces_setting, &motion_setting,
                                     &coach_setting, &keys_setting,   &mouse_setting,
                                     &grid_setting};
    const char *section = part_of(man_page("parity-settings.5"), ".SH SETTINGS");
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
        if (all_games.types[i]->menu_label == NULL) {
            continue;
        }
        ASSERT_HAS(section, start_setting(all_games.types[i]).name);
        ASSERT_HAS(section, role_setting(all_games.types[i], roles).name);
    }
}
END_TEST

TEST_GROUP(manual, help_lists_exactly_the_options_of_each_command,
           the_manual_has_each_option_under_exactly_its_commands,
           each_page_has_the_version_and_no_stray_option,
           the_main_page_and_the_others_name_each_other, the_main_page_keeps_the_solutions_for_last,
           the_main_page_has_both_solutions, the_manual_has_every_key,
           the_manual_has_every_key_of_the_editor, the_manual_has_every_setting)

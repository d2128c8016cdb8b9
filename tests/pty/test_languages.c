/* The translations in the real program, and the tools that keep them. */
#include "pty/steps.h"

#include "app/app.h"

#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef ENABLE_NLS

static void speak_pseudo(void) {
    sandbox_allow_translation();
    setenv("LANGUAGE", "PSEUDO", 1);
}

START_TEST(an_uninstalled_build_offers_its_languages_and_keeps_the_choice) {
    sandbox_allow_translation();
    Pty *pty = START(NULL);
    choose(pty, "Settings");
    select_entry(pty, "Language");
    PRESS(pty, RIGHT, "‹ English ›");
    PRESS(pty, RIGHT, "‹ Русский ›");
    PRESS(pty, RIGHT, "简");
    PRESS(pty, RIGHT, "‹ Automatic ›");
    PRESS(pty, LEFT LEFT, "‹ Русский ›");
    quit(pty);
    ck_assert_str_eq(file_get(SETTINGS), "language ru\n");
    pty = pty_start(80, 24, ARGS(PARITY));
    EXPECT(pty, "Enter");
    PRESS(pty, END "\r", "‹ Русский ›");
    quit(pty);
    pty = START("--ascii");
    PRESS(pty, END "\r" END, "It cannot be shown here.");
    quit(pty);
}
END_TEST

START_TEST(the_language_of_the_system_counts_only_where_it_can_be_shown) {
    speak_pseudo();
    Pty *pty = pty_start(80, 24, ARGS(PARITY, "color"));
    EXPECT(pty, "Ɓáñ á çółóř.");
    quit(pty);
    pty = pty_start(80, 24, ARGS(PARITY, "color", "--plain"));
    EXPECT(pty, "Áłíçé, ƀáñ á çółóř.");
    pty_send(pty, "help\nquit\n");
    ck_assert_int_eq(pty_finish(pty), 0);
    ASSERT_HAS(pty->output.bytes, "what-if: ţřý á þłáñ");
    pty_free(pty);
    file_put(SETTINGS, "language en");
    pty = pty_start(80, 24, ARGS(PARITY, "color"));
    EXPECT(pty, "Ban a color.");
    quit(pty);
    file_put(SETTINGS, "");
    setenv("TERM", "linux", 1);
    pty = pty_start(80, 24, ARGS(PARITY, "replay", "odd-gap"));
    EXPECT(pty, "The same row"); /* which is worded before the screen opens */
    quit(pty);
    pty = pty_start(80, 24, ARGS(PARITY, "color"));
    EXPECT(pty, "Ban a color.");
    quit(pty);
}
END_TEST

static const char *output_in_terminal(const char *command) {
    Pty *pty = pty_start(80, 24, ARGS("sh", "-c", phrase("'%s' %s", PARITY, command)));
    pty_finish(pty);
    const char *output = lasting(text_string(&pty->output));
    pty_free(pty);
    return output;
}

START_TEST(no_file_and_no_batch_command_is_translated_even_from_a_terminal) {
    speak_pseudo();
    ASSERT_HAS(output_in_terminal("puzzle nowhere-9"), "úñķñóŵñ");
    output_in_terminal("puzzle nowhere-9 2>errors");
    ASSERT_HAS(file_get("errors"), "unknown puzzle");
    file_put(SETTINGS, "theme sepia");
    Pty *pty = pty_start(80, 24, ARGS("sh", "-c", "exec '" PARITY "' color 2>errors"));
    EXPECT(pty, "Ɓáñ á çółóř.");
    quit(pty);
    ASSERT_HAS(file_get("errors"), "unknown value 'sepia'");
    output_in_terminal("color </dev/null >said");
    ASSERT_HAS(file_get("said"), "Alice, ban a color.");
    ASSERT_HAS(output_in_terminal("replay --print odd-gap"), "White steps straight ahead.");
    ASSERT_HAS(output_in_terminal("judge -n 2 -- true"), "wrong answer");
}
END_TEST

#define CATALOG_HEADER                                                                             \
    "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: nplurals=3; "    \
    "plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : "       \
    "2;\\n\"\n"

START_TEST(counts_take_their_forms_and_what_a_catalog_lacks_stays_english) {
    file_put("xx.po",
             CATALOG_HEADER "msgid \"%d move\"\nmsgid_plural \"%d moves\"\n"
                            "msgstr[0] \"%d ход\"\nmsgstr[1] \"%d хода\"\nmsgstr[2] \"%d ходов\"\n"
                            "msgctxt \"answer\"\nmsgid \"yes\"\nmsgstr \"да\"\n");
    ck_assert(make_directories("xx/LC_MESSAGES"));
    ck_assert_int_eq(run("", ARGS("msgfmt", "-o", "xx/LC_MESSAGES/parity.mo", "xx.po")).status, 0);
    sandbox_allow_translation();
    setlocale(LC_CTYPE, "");
    language_use(path_absolute("./.").text, "xx");
    ck_assert_str_eq(plural("%d move", "%d moves", 21), "%d ход");
    ck_assert_str_eq(plural("%d move", "%d moves", 3), "%d хода");
    ck_assert_str_eq(plural("%d move", "%d moves", 11), "%d ходов");
    ck_assert_str_eq(plural("%d turn", "%d turns", 21), "%d turns");
    ck_assert_str_eq(_("Solved!"), "Solved!");
    ck_assert_str_eq(C_("clock", "none"), "none");
    ck_assert_str_eq(_(""), "");
    /* The key of a Russian y types the first letter of their "no". */
    ck_assert(answer_is_yes("Д") && answer_is_yes("Да") && answer_is_yes("ДА") &&
              answer_is_yes("Y"));
    ck_assert(!answer_is_yes("н") && !answer_is_yes("дальше") && !answer_is_yes(""));
    language_use_english();
    ck_assert_str_eq(plural("%d move", "%d moves", 21), "%d moves");
    ck_assert(!answer_is_yes("да") && !answer_is_yes("yeah") && !answer_is_yes("ye"));
}
END_TEST

/* In a tree of links, so that the catalog and one source can be its own. */
static Run check_catalog(const char *entries, const char *source) {
    file_put("data/po/xx.po", phrase("%s%s", CATALOG_HEADER, entries));
    file_put("src/app/new.c", source);
    return run("", ARGS("sh", "build-aux/catalogs", "check"));
}

START_TEST(the_check_of_the_catalogs_fails_on_a_wrong_format_or_an_unmarked_sentence) {
    static const char *const linked[] = {"build-aux/catalogs", "data/lessons", "data/extras",
                                         "data/games", "data/packs"};
    static const char *const folders[] = {"base", "games", "levels", "store", "table", "ui"};
    static const char marked[] = "phrase(_(\"Ban %d.\"), 1); phrase(_(\"No ban.\"));";
    for (int32_t i = 0; i < COUNT_OF(linked); i++) {
        ck_assert(make_directories(path_directory(linked[i]).text) &&
                  symlink(phrase(SOURCE_DIR "/%s", linked[i]), linked[i]) == 0);
    }
    for (int32_t i = 0; i < COUNT_OF(folders); i++) {
        ck_assert(make_directories(phrase("src/%s", folders[i])));
    }
    file_put("src/cli/plain.c", "");
    const Run partial = check_catalog("msgid \"Ban %d.\"\nmsgstr \"%d!\"\n", marked);
    ck_assert_msg(partial.status == 0, "%s", partial.err);
    ck_assert_int_ne(check_catalog("msgid \"Ban %d.\"\nmsgstr \"%s!\"\n", marked).status, 0);
    ck_assert_int_ne(check_catalog("msgid \"No ban.\"\nmsgstr \"%s!\"\n", marked).status, 0);
    const Run unmarked = check_catalog("", "say(\"Ban a color.\");");
    ck_assert_int_ne(unmarked.status, 0);
    ASSERT_HAS(unmarked.out, "Ban a color.");
}
END_TEST

TEST_GROUP(languages, an_uninstalled_build_offers_its_languages_and_keeps_the_choice,
           the_language_of_the_system_counts_only_where_it_can_be_shown,
           no_file_and_no_batch_command_is_translated_even_from_a_terminal,
           counts_take_their_forms_and_what_a_catalog_lacks_stays_english,
           the_check_of_the_catalogs_fails_on_a_wrong_format_or_an_unmarked_sentence)

#else

START_TEST(a_build_without_catalogs_speaks_english) {
    sandbox_allow_translation();
    setenv("LANGUAGE", "ru", 1);
    Pty *pty = START(NULL);
    choose(pty, "Settings");
    select_entry(pty, "Language");
    PRESS(pty, LEFT, "‹ English ›");
    quit(pty);
}
END_TEST

TEST_GROUP(languages, a_build_without_catalogs_speaks_english)

#endif

/* What the editor keeps: drafts, and the files that it saves. */
#include "app/editor_driver.h"

#include "games/chase/chase.h"
#include "model/code.h"

#include <sys/stat.h>
#include <unistd.h>

#define OWN_PACK ".local/share/parity/packs/my-levels/"
#define MAP "W..*\n....\n...B\n"

static int32_t count_drafts(void) {
    Strings paths = {0};
    list_files(STATE "drafts", "", &paths);
    const int32_t count = paths.count;
    strings_free(&paths);
    return count;
}

static void give_words(Driver *driver, const char *label, const char *words) {
    choose(driver, label);
    type_line(driver, words);
}

static void save(Driver *driver) {
    keys(driver, "s");
    choose(driver, "Save");
}

static void save_as(Driver *driver, const char *name) {
    keys(driver, "s");
    choose(driver, "Save as");
    type_line(driver, name);
}

static Driver *start_workshop(void) {
    Driver *driver = start_menu();
    choose(driver, "Workshop");
    return driver;
}

START_TEST(a_saved_level_has_its_words_and_its_side) {
    Driver *driver = start_drawn("W...*/...B.");
    edit(driver, "os");
    give_words(driver, "Title", "Bob's 100% wall, é!");
    give_words(driver, "Task", "Hold him off.");
    give_words(driver, "Afterwards", "A typo");
    choose(driver, "Afterwards");
    ck_assert_str_eq(text_string(&driver->app.prompt.typed), "A typo");
    type_line(driver, "Well held.");
    choose(driver, "Save");
    ck_assert_str_eq(text_string(&driver->app.prompt.typed), "bobs-100-wall-é");
    key(driver, PRESS_ENTER);
    ck_assert(is_on_page(driver, "Editor") && notices(driver, "among your levels in the Workshop"));
    ck_assert_int_eq(count_drafts(), 0);
    stop(driver);

    driver = start_menu();
    follow(driver, "Workshop/Bob's 100% wall/Play it");
    ASSERT_SHOWS(driver, "You are Black");
    ck_assert(says(driver, "Hold him off."));
    solve(driver);
    ck_assert(says(driver, "Well held."));
    key(driver, PRESS_ESCAPE);
    ck_assert(is_selected(driver, "Bob's 100% wall"));
    stop(driver);
}
END_TEST

START_TEST(a_level_that_cannot_be_won_is_saved_with_a_warning) {
    Driver *driver = start_drawn("W..B#*");
    keys(driver, "s");
    give_words(driver, "Task", "Good luck.");
    choose(driver, "Save");
    edit(driver, "\r");
    ck_assert(notices(driver, "my-maze.parity, but nobody can play it"));
    edit(driver, "c");
    ck_assert(notices(driver, "only in the editor, since it cannot be won"));
    keys(driver, "s");
    choose(driver, "Save as");
    ck_assert_str_eq(text_string(&driver->app.prompt.typed), "my-maze-2");
    app_go_home(&driver->app);
    ck_assert_ptr_null(editor_parting_code(&driver->app));
    stop(driver);
}
END_TEST

START_TEST(an_opened_board_is_written_back_as_a_board) {
    file_put("map.txt", MAP);
    Driver *driver = start_editor(NULL, "map.txt");
    paint_at(driver, (Square){2, 1}, '1');
    ASSERT_SHOWS(driver, "draft");
    save(driver);
    ck_assert(notices(driver, "Saved as map.txt."));
    ASSERT_LACKS(driver, "draft");
    ck_assert_str_eq(file_get("map.txt"), "W..*\n....\n.#.B\n");
    edit(driver, "o");
    save(driver);
    ASSERT_HAS(file_get("map.txt"), "player black human");
    stop(driver);
}
END_TEST

START_TEST(another_file_is_replaced_only_after_a_yes) {
    file_put("theirs.txt", "precious");
    file_put(OWN_PACK "mine.parity", "precious");
    Driver *driver = start_editor(NULL, NULL);
    save_as(driver, "mine");
    ck_assert(notices(driver, "There is a file mine.parity already."));
    key(driver, PRESS_ESCAPE);
    choose(driver, "Save as");
    type_line(driver, "./theirs.txt");
    type_line(driver, "no");
    ck_assert(notices(driver, "Not saved."));
    ck_assert_str_eq(file_get(OWN_PACK "mine.parity"), "precious");
    ck_assert_str_eq(file_get("theirs.txt"), "precious");
    choose(driver, "Save as");
    type_line(driver, "~/theirs.txt");
    type_line(driver, "Y");
    ASSERT_HAS(file_get("theirs.txt"), "game maze");
    stop(driver);
}
END_TEST

static void assert_saving_asks(Driver *driver, const char *path, const char *cause) {
    const char *content = file_get(path);
    paint_at(driver, (Square){2, 1}, '1');
    save(driver);
    ck_assert(driver->app.prompt.open && notices(driver, cause));
    ck_assert_str_eq(file_get(path), content);
    stop(driver);
}

START_TEST(what_others_wrote_in_the_opened_file_is_not_lost_unasked) {
    file_put("changed.txt", MAP);
    Driver *driver = start_editor(NULL, "changed.txt");
    file_put("changed.txt", "newer");
    assert_saving_asks(driver, "changed.txt", "has changed since");

    driver = start_editor(NULL, "new.txt");
    file_put("new.txt", "came first");
    assert_saving_asks(driver, "new.txt", "has changed since");

    file_put("played.txt", "parity record 1\ngame maze\nrow W..*\nrow ....\nrow ...B\nwhite 1 2\n");
    assert_saving_asks(start_editor(NULL, "played.txt"), "played.txt", "with only its board");
}
END_TEST

START_TEST(a_failed_save_says_why_and_keeps_the_draft) {
    Driver *driver = start_editor(NULL, NULL);
    edit(driver, "1");
    save_as(driver, "nowhere/level");
    ck_assert(notices(driver, "Not saved as nowhere/level: No such file or directory."));
    choose(driver, "Save as");
    type_line(driver, "./state");
    ck_assert(notices(driver, "Is a directory") && !driver->app.prompt.open);
    ck_assert_int_eq(count_drafts(), 1);
    stop(driver);
}
END_TEST

START_TEST(a_draft_comes_back_with_the_same_command) {
    file_put("map.txt", MAP);
    Driver *driver = start_editor(NULL, "map.txt");
    paint_at(driver, (Square){1, 3}, '6');
    stop(driver);
    driver = start_editor(&chase_type, NULL);
    edit(driver, "x");
    stop(driver);
    ck_assert_int_eq(count_drafts(), 2);

    driver = start_editor(NULL, NULL);
    ck_assert(!notices(driver, "draft"));
    stop(driver);
    driver = start_editor(NULL, "./map.txt");
    ASSERT_ROWS(driver, "...*/..../...B");
    ck_assert(notices(driver, "Your unsaved draft is back.") && count_drafts() == 2);
    paint_at(driver, (Square){1, 1}, '6');
    save(driver);
    ck_assert_str_eq(file_get("map.txt"), "...*\n....\nW..B\n");
    stop(driver);

    driver = start_editor(&chase_type, NULL);
    ASSERT_SHOWS(driver, "Last ban 3");
    ck_assert_int_eq(count_drafts(), 1);
    edit(driver, "xxx");
    ck_assert_int_eq(count_drafts(), 0);
    stop(driver);
}
END_TEST

START_TEST(the_workshop_keeps_every_draft_until_it_is_discarded) {
    Driver *driver = start_workshop();
    choose(driver, "Draw a maze");
    edit(driver, "1s");
    give_words(driver, "Title", "First try");
    edit(driver, "\033\033");
    ck_assert(is_on_page(driver, "Workshop") && notices(driver, "Your draft is kept"));
    choose(driver, "Draw a maze");
    ck_assert_ptr_null(strchr(drawing_rows(drawn(driver)), '#'));
    edit(driver, "3\033");
    ASSERT_SHOWS(driver, "Untitled");

    choose(driver, "First try");
    ck_assert_ptr_nonnull(strchr(drawing_rows(drawn(driver)), '#'));
    keys(driver, "s");
    give_words(driver, "Discard", "n");
    ck_assert_int_eq(count_drafts(), 2);
    give_words(driver, "Discard", "y");
    ck_assert(is_on_page(driver, "Workshop") && count_drafts() == 1);
    ASSERT_LACKS(driver, "First try");
    app_go_home(&driver->app);
    ck_assert_ptr_null(editor_parting_code(&driver->app));
    stop(driver);
}
END_TEST

START_TEST(the_workshop_has_one_list_of_your_levels_and_drafts) {
    file_put(OWN_PACK "walk.txt", MAP);
    Driver *driver = start_workshop();
    follow(driver, "walk/Edit it");
    edit(driver, "1\033\033");
    choose(driver, "Draw a maze");
    edit(driver, "1\033");
    const WordedEntry *items = driver->view->menu.items;
    ck_assert_int_eq(driver->view->menu.count, 4);
    ck_assert_str_eq(phrase("%s: %s", items[2].label, items[2].value), "Untitled: draft");
    ck_assert_str_eq(phrase("%s: %s", items[3].label, items[3].value), "walk: ☆☆☆, and a draft");
    follow(driver, "walk/Edit it");
    ck_assert(notices(driver, "draft is back"));
    save(driver);
    ck_assert_ptr_nonnull(strchr(file_get(OWN_PACK "walk.txt"), '#'));
    keys(driver, "\033\033");
    ck_assert_ptr_null(strstr(selected_item(driver)->value, "draft"));
    keys(driver, "\033");
    choose(driver, "Training");
    key(driver, PRESS_END);
    ck_assert(is_selected(driver, "Hard nuts"));
    stop(driver);
    file_put(OWN_PACK "walk.txt", MAP);
    ASSERT_HAS(run("6\n3\n", ARGS(PARITY)).out, "the editor needs a terminal");
    ASSERT_HAS(run("6\n4\n1\n", ARGS(PARITY)).out, "You are White");
}
END_TEST

START_TEST(a_draft_of_version_1_opens_whole_and_is_written_the_same) {
    const char *sample = file_get(SOURCE_DIR "/tests/samples/draft-1.draft");
    file_put(STATE "drafts/old.draft", sample);
    Driver *driver = start_workshop();
    choose(driver, "The #1 wall");
    const Editor *editor = driver->editor;
    ASSERT_ROWS(driver, "..W#B*/.+...*/..-..*/#....*");
    ck_assert_str_eq(text_string(&editor_design(editor)->words[WORDS_MORAL]),
                     "Well held, café and all.");
    ck_assert_str_eq(text_string(&editor->origin.path), "/levels/my wall.txt");
    editor_keep_draft(driver->editor);
    ck_assert_str_eq(file_get(editor->draft.path.text), sample);
    ck_assert_int_eq(count_drafts(), 1);
    stop(driver);
}
END_TEST

START_TEST(a_damaged_draft_is_named_and_left_as_it_is) {
    static const char *const cases[][2] = {
        {"parity draft 3\nboard x\n", "x.draft:1: draft version 3 needs a newer parity"},
        {"parity record 1\n", "x.draft:1: this is not a draft"},
        {"parity draft 1\ngoal 0\n", "x.draft:2: the board is missing"},
        {"parity draft 1\nboard parity1-4a3s\n", "x.draft:2: the code"},
        {"parity draft 1\nboard parity1-0624ckknvrgapbmw8r\ncolor red\n", "x.draft:3: "}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        file_put(STATE "drafts/x.draft", cases[i][0]);
        Driver *driver = start_workshop();
        choose(driver, "x.draft");
        ck_assert(is_on_page(driver, "Workshop"));
        ASSERT_HAS(text_string(&driver->app.notice), cases[i][1]);
        stop(driver);
        ck_assert_str_eq(file_get(STATE "drafts/x.draft"), cases[i][0]);
    }
}
END_TEST

START_TEST(a_draft_that_cannot_be_kept_says_so) {
    file_put(STATE "drafts", "in the way");
    Driver *driver = start_editor(NULL, NULL);
    edit(driver, "1");
    ck_assert(says(driver, "Cannot keep the draft"));
    edit(driver, "\033");
    ck_assert(notices(driver, "could not be kept"));
    stop(driver);

    driver = start_editor(NULL, NULL);
    edit(driver, "1");
    ck_assert_int_eq(unlink(STATE "drafts"), 0);
    edit(driver, "3");
    ck_assert(!says(driver, "Cannot keep") && count_drafts() == 1);
    stop(driver);
}
END_TEST

START_TEST(a_name_without_a_slash_goes_into_your_own_pack) {
    Driver *driver = start_editor(NULL, NULL);
    save_as(driver, "v1.2");
    save_as(driver, "quay.parity");
    ck_assert(path_exists(OWN_PACK "v1.2.parity") && path_exists(OWN_PACK "quay.parity"));
    save_as(driver, ".quay");
    ck_assert(notices(driver, ".quay.parity, but a pack leaves out"));
    stop(driver);
}
END_TEST

START_TEST(a_draft_says_when_its_file_has_changed) {
    file_put("map.txt", MAP);
    Driver *driver = start_editor(NULL, "map.txt");
    edit(driver, "1");
    stop(driver);
    file_put("map.txt", "W*..B\n");
    driver = start_editor(NULL, "map.txt");
    ck_assert(notices(driver, "but its file has changed since"));
    assert_saving_asks(driver, "map.txt", "has changed since");
}
END_TEST

START_TEST(a_typo_in_a_title_is_mended_where_it_is) {
    static const Key mending[] = {PRESS_HOME,  PRESS_LEFT,      'L',       PRESS_RIGHT,
                                  PRESS_RIGHT, PRESS_BACKSPACE, PRESS_END, PRESS_RIGHT,
                                  PRESS_LEFT,  PRESS_LEFT,      'b'};
    Driver *driver = start_editor(NULL, NULL);
    keys(driver, "s");
    choose(driver, "Title");
    keys(driver, "éx aé!");
    for (int32_t i = 0; i < COUNT_OF(mending); i++) {
        key(driver, mending[i]);
    }
    ASSERT_SHOWS(driver, "Title: Lé abé!");
    key(driver, PRESS_ENTER);
    ck_assert_str_eq(selected_item(driver)->value, "Lé abé!");
    stop(driver);
}
END_TEST

START_TEST(a_read_only_level_is_replaced_only_after_a_yes) {
    file_put("map.txt", MAP);
    ck_assert_int_eq(chmod("map.txt", 0444), 0);
    assert_saving_asks(start_editor(NULL, "map.txt"), "map.txt", "map.txt is read-only.");
    Driver *driver = start_editor(NULL, "map.txt");
    save(driver);
    type_line(driver, "y");
    ck_assert_str_eq(file_get("map.txt"), "W..*\n....\n.#.B\n");
    ck_assert(path_is_read_only("map.txt"));
    stop(driver);
}
END_TEST

START_TEST(saving_changes_nothing_that_was_not_touched) {
    static const char level[] = "# Mine.\nparity record 1\ngame maze\ntitle \xcb\xe0\nrow W..B#*\n"
                                "player black human\ngoal 20\n";
    file_put("hold.parity", level);
    Driver *driver = start_editor(NULL, "hold.parity");
    edit(driver, "oo");
    save(driver);
    ck_assert(notices(driver, "Saved as"));
    ck_assert_str_eq(file_get("hold.parity"), level);
    save_as(driver, "./copy.parity");
    ck_assert_str_eq(file_get("copy.parity"), level);
    edit(driver, "o");
    stop(driver);

    driver = start_workshop();
    choose_nth(driver, 2);
    edit(driver, "o");
    ck_assert_int_eq(editor_design(driver->editor)->goal_moves, 20);
    ck_assert_int_eq(count_drafts(), 0);
    edit(driver, "o");
    save(driver);
    edit(driver, "o");
    ck_assert_int_eq(editor_design(driver->editor)->goal_moves, 20);
    stop(driver);
}
END_TEST

START_TEST(undo_brings_back_what_was_cut_off_before_a_restart) {
    Driver *driver = start_editor(NULL, NULL);
    paint_at(driver, (Square){8, 4}, '1');
    const BoardDrawing whole = *drawn(driver);
    go_to(driver, (Square){4, 4});
    edit(driver, "⇐⇐");
    for (int32_t stroke = 0; stroke < 60; stroke++) {
        keys(driver, "12");
    }
    stop(driver);
    driver = start_editor(NULL, NULL);
    ck_assert_int_eq(drawn(driver)->columns, 6);
    edit(driver, ",");
    ck_assert_ptr_nonnull(strchr(drawing_rows(drawn(driver)), '#'));
    while (!notices(driver, "nothing to undo")) {
        keys(driver, ",");
    }
    ck_assert(drawings_equal(drawn(driver), &whole));
    ck_assert_int_eq(driver->editor->version_count, 1 + 50 + 2);
    stop(driver);
}
END_TEST

START_TEST(a_draft_of_version_2_opens_with_its_earlier_boards) {
    const char *sample = file_get(SOURCE_DIR "/tests/samples/draft-2.draft");
    file_put(STATE "drafts/old.draft", sample);
    Driver *driver = start_workshop();
    choose(driver, "Cut short");
    ASSERT_ROWS(driver, "W.*/.../..B");
    edit(driver, ",");
    ASSERT_ROWS(driver, "W.*#/...#/..B.");
    ASSERT_SHOWS(driver, "Cut short");
    edit(driver, ".");
    ck_assert_str_eq(file_get(STATE "drafts/old.draft"), sample);
    stop(driver);
}
END_TEST

START_TEST(a_drawing_that_cannot_be_kept_is_left_as_a_code) {
    file_put(STATE "drafts", "in the way");
    Driver *driver = start_editor(NULL, NULL);
    keys(driver, "66s");
    give_words(driver, "Title", "No king yet");
    choose(driver, "Save");
    ck_assert(notices(driver, "Finish the board first.") && !notices(driver, "is kept"));
    key(driver, PRESS_ESCAPE);
    Phrase code = code_of_design(editor_design(driver->editor));
    type_line(driver, "parity1-0624ckknvrgapbmw8r");
    app_go_home(&driver->app);
    ck_assert_int_eq(driver->app.lost_drawings.count, 1);
    ASSERT_HAS(driver->app.lost_drawings.items[0], phrase("parity edit %s\n  No king yet", code));
    stop(driver);
}
END_TEST

START_TEST(a_draft_is_listed_when_its_level_would_not_bring_it_back) {
    static const char *const replacements[] = {"parity record 1\ngame maze\noops\n",
                                               "#.1.\n1...\n..3#\n"};
    for (int32_t i = 0; i < COUNT_OF(replacements); i++) {
        sandbox_enter();
        file_put(OWN_PACK "walk.txt", MAP);
        Driver *driver = start_editor(NULL, OWN_PACK "walk.txt");
        edit(driver, "1");
        Phrase rows = drawing_rows(drawn(driver));
        stop(driver);
        file_put(OWN_PACK "walk.txt", replacements[i]);
        driver = start_workshop();
        choose(driver, "Untitled");
        ck_assert_str_eq(drawing_rows(drawn(driver)), rows);
        stop(driver);
    }
}
END_TEST

TEST_GROUP(editor_files, a_saved_level_has_its_words_and_its_side,
           a_level_that_cannot_be_won_is_saved_with_a_warning,
           an_opened_board_is_written_back_as_a_board, another_file_is_replaced_only_after_a_yes,
           what_others_wrote_in_the_opened_file_is_not_lost_unasked,
           a_failed_save_says_why_and_keeps_the_draft, a_draft_comes_back_with_the_same_command,
           the_workshop_keeps_every_draft_until_it_is_discarded,
           the_workshop_has_one_list_of_your_levels_and_drafts,
           a_draft_of_version_1_opens_whole_and_is_written_the_same,
           a_damaged_draft_is_named_and_left_as_it_is, a_draft_that_cannot_be_kept_says_so,
           a_name_without_a_slash_goes_into_your_own_pack, a_draft_says_when_its_file_has_changed,
           a_typo_in_a_title_is_mended_where_it_is, a_read_only_level_is_replaced_only_after_a_yes,
           saving_changes_nothing_that_was_not_touched,
           undo_brings_back_what_was_cut_off_before_a_restart,
           a_draft_of_version_2_opens_with_its_earlier_boards,
           a_drawing_that_cannot_be_kept_is_left_as_a_code,
           a_draft_is_listed_when_its_level_would_not_bring_it_back)

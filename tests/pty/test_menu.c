#include "pty/steps.h"

#include "base/clock.h"
#include "base/geometry.h"

#include <stdlib.h>

#define HEADING "parity record 1\ngame coloring\nsize 2\nplayer alice human\nplayer bob greedy\n"

static void put_state(const char *name, const char *text) {
    const Path path = path_of("state/parity/%s", name);
    ck_assert(make_directories(path_directory(path.text).text));
    file_put(path.text, text);
}

static Square place_of(Pty *pty, const char *text) {
    int32_t x = 0;
    int32_t y = 0;
    EXPECT(pty, text);
    ck_assert(pty_find(pty, text, &x, &y));
    return (Square){x, y};
}

static int32_t count_of(Pty *pty, const char *text) {
    int32_t count = 0;
    for (const char *at = strstr(pty_screen(pty), text); at != NULL; at = strstr(at + 1, text)) {
        count++;
    }
    return count;
}

START_TEST(the_first_screen_fits_and_pictures_the_saved_game) {
    put_state("unfinished/a.parity", HEADING "seed 1\nban 1\nput 3 2 2\n");
    Pty *pty = START("--ascii");
    const Square token = place_of(pty, "(3)");
    const Square caption = place_of(pty, "3-Coloring, 2x2");
    ck_assert_int_gt(token.x, place_of(pty, "0 solved").x);
    ck_assert_int_gt(token.x, caption.x + 7); /* in the right half */
    ck_assert_int_eq(token.y, caption.y - 4); /* and in the lower of two rows, each 7 high */
    ck_assert_int_lt(place_of(pty, "Watch or play Two Kings").y, place_of(pty, "Play Chase").y);
    EXPECT(pty, "Progress and library");
    select_entry(pty, "Watch or play");
    EXPECT_GONE(pty, "(3)");
    select_entry(pty, "Continue");
    EXPECT(pty, "(3)");
    pty_resize(pty, 60, 24);
    EXPECT_GONE(pty, "(3)");
    EXPECT(pty, "Progress and library");
    quit(pty);
}
END_TEST

START_TEST(the_picture_follows_a_setting) {
    Pty *pty = START(NULL);
    choose(pty, "Play 3-Coloring");
    EXPECT(pty, "3-Coloring, 5×5");
    adjust(pty, "Size", RIGHT, "6");
    EXPECT(pty, "3-Coloring, 6×6");
    PRESS(pty, "\r1000\r", "3-Coloring, 1000×1000");
    quit(pty);
}
END_TEST

/* A hint or the analysis would mark the winning step. */
START_TEST(a_level_is_pictured_at_its_start_without_marks) {
    ck_assert(make_directories("data/lessons"));
    file_put("data/lessons/1-gap.parity", "parity record 1\ngame kings\ntitle Gap\nstart 0 0 5 0\n"
                                          "player white human\nplayer black perfect\n");
    setenv("PARITY_DATA_DIR", "data", 1);
    Pty *pty = START("--ascii");
    select_entry(pty, "Campaign");
    EXPECT(pty, "Next: Gap");
    const Square white = place_of(pty, "W ");
    const Square black = place_of(pty, "B ");
    ck_assert_int_eq(white.y, black.y);
    ck_assert_int_eq(black.x - white.x, (int64_t)5 * 3); /* squares, and the width of one */
    ck_assert_int_eq(count_of(pty, "*") + count_of(pty, "+") + count_of(pty, "??"), 0);
    quit(pty);
}
END_TEST

START_TEST(the_library_shows_times_rungs_and_results) {
    put_state("library/2026-03-04-091500-1.parity",
              HEADING "rung 3\nban 1\nput 2 1 1\nban 1\nput 2 1 2\n");
    put_state("unfinished/2026-03-05-234559-1.parity", HEADING "ban 1\n");
    Pty *pty = START(NULL);
    choose(pty, "Progress");
    choose(pty, "Library");
    ck_assert_int_eq(place_of(pty, "2026-03-04 09:15  rung 3   You").y,
                     place_of(pty, "Alice won").y);
    ck_assert_int_eq(place_of(pty, "2026-03-05 23:45  2×2      You").y,
                     place_of(pty, "unfinished").y);
    quit(pty);
}
END_TEST

START_TEST(the_whole_campaign_is_one_map) {
    put_state("progress", "parity progress 2\nfastest rung 1\nrung 2\n");
    Pty *pty = START(NULL);
    choose(pty, "Campaign");
    ck_assert_int_eq(place_of(pty, "★●○○").y, place_of(pty, "The ladder").y);
    EXPECT(pty, "Chess studies");
    select_entry(pty, "3-Coloring: The ladder");
    const Square left = place_of(pty, "▸");
    press(pty, RIGHT);
    EXPECT_GONE(pty, "5 of 12 stars");
    ck_assert_int_eq(place_of(pty, "▸").y, left.y);
    ck_assert_int_gt(place_of(pty, "▸").x, left.x);
    PRESS(pty, LEFT, "▸ 3-Coloring: The ladder");
    quit(pty);
}
END_TEST

START_TEST(progress_shows_stars_streak_and_best_rush) {
    put_state("progress", phrase("parity progress 2\nfastest rung 1\ndaily %s\ndaily %s\n"
                                 "rush 4 2026-01-02\nrush 9 2026-01-03\n",
                                 day_name(clock_today() - 1), day_name(clock_today())));
    Pty *pty = START(NULL);
    choose(pty, "Progress");
    EXPECT(pty, "★ 3 of ");
    EXPECT(pty, "2 days");
    EXPECT(pty, "9 solved");
    EXPECT(pty, "No missed ideas yet.");
    ck_assert_int_eq(place_of(pty, "━").y, place_of(pty, "3-Coloring").y);
    choose(pty, "Rush");
    ck_assert_int_eq(place_of(pty, "2026-01-02").y, place_of(pty, "4 solved").y);
    quit(pty);
}
END_TEST

TEST_GROUP(menu, the_first_screen_fits_and_pictures_the_saved_game, the_picture_follows_a_setting,
           a_level_is_pictured_at_its_start_without_marks,
           the_library_shows_times_rungs_and_results, the_whole_campaign_is_one_map,
           progress_shows_stars_streak_and_best_rush)

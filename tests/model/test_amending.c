/* Saving a level changes only what its author has changed. */
#include "support/testing.h"

#include "games/list.h"
#include "model/level_amend.h"
#include "model/level_file.h"

#define HEAD "parity record 1\ngame maze\n"
#define ROWS "row W..*\nrow ....\nrow ...B\n"
#define WALLED "row W..*\nrow ....\nrow #..B\n"
#define MAP "W..*\n....\n...B\n"
#define CHASE "parity record 1\ngame chase\nrow 1..\nrow ...\nplayer bob human\n"

static void change_nothing(LevelDesign *design) {
    (void)design;
}

static void paint(LevelDesign *design) {
    drawing_paint(&design->drawing, 0, (Square){1, 1});
}

static void add_row(LevelDesign *design) {
    drawing_resize(&design->drawing, 4, 4, (Step){0});
}

static void retitle(LevelDesign *design) {
    text_set(&design->words[WORDS_TITLE], "New");
}

static void drop_task(LevelDesign *design) {
    text_clear(&design->words[WORDS_TASK]);
}

static void put_white_on_a_door(LevelDesign *design) {
    drawing_paint(&design->drawing, 3, design->drawing.pieces[0]);
}

static void ban_3(LevelDesign *design) {
    design->drawing.parameter = 3;
}

START_TEST(all_other_lines_stay_as_they_are) {
    static const struct {
        const char *old;
        void (*change)(LevelDesign *design);
        const char *saved; /* NULL if something would be lost */
    } cases[] = {
        {"# Mine\n" HEAD "title \xcb\xe0\n" ROWS "guided\nthen crypt # next\ngoal 20\n", paint,
         "# Mine\n" HEAD "title \xcb\xe0\n" WALLED "guided\nthen crypt # next\ngoal 20\n"},
        {HEAD "  TITLE Old\ntitle and long\nrow W . . *\nrow ....\nrow ...B", retitle,
         HEAD "title New\nrow W . . *\nrow ....\nrow ...B\n"},
        {HEAD "row W . . *\n# Mind\nrow ....\nrow ...B\nfirst white # he starts\n", paint,
         HEAD "row W . . *\n# Mind\nrow ....\nrow #..B\nfirst white # he starts\n"},
        {HEAD ROWS "# Below\n", add_row, HEAD "row ....\n" ROWS "# Below\n"},
        {HEAD ROWS, retitle, HEAD ROWS "title New\n"},
        {HEAD ROWS "white 1 2\nnote Hm.\nblack 3 1\n", retitle,
         HEAD ROWS "title New\nwhite 1 2\nnote Hm.\nblack 3 1\n"},
        {HEAD ROWS "note Go.\nwhite 1 2\nnote Hm.\nblack 3 1\n", drop_task,
         HEAD ROWS "white 1 2\nnote Hm.\nblack 3 1\n"},
        {HEAD ROWS "white 1 2\nblack 3 1\n", paint, NULL},
        {HEAD ROWS, put_white_on_a_door, "parity record 5\ngame maze\n" ROWS "under white +\n"},
        {"parity record 4\ngame maze\n" ROWS, paint, "parity record 4\ngame maze\n" WALLED},
        {CHASE "ban 2\n", ban_3, CHASE "ban 3\n"},
        {"# Mine\r\nW..*\r\n....\r\n...B\r\n\r\n", paint, "# Mine\r\nW..*\r\n....\r\n#..B\r\n"},
        {"W,.,.,*\n.,.,.,B\n", change_nothing, "W,.,.,*\n.,.,.,B\n"},
        {"[Event \"Mine\"]\n[FEN \"8/k7/3p4/p2P1p2/P2P1P2/8/8/K7\"]\n", retitle, NULL},
        {MAP "first white\n", paint, NULL},
        {"Try parity1-0624ckknvrgapbmw8r\n", retitle, NULL},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        LevelDesign design;
        LevelFileForm form = FORM_RECORD;
        ck_assert_msg(level_text_design(cases[i].old, all_games, &design, &form), "%d", i);
        cases[i].change(&design);
        ck_assert_pstr_eq(level_amended(cases[i].old, all_games, &design), cases[i].saved);
        design_free(&design);
    }
}
END_TEST

TEST_GROUP(amending, all_other_lines_stay_as_they_are)

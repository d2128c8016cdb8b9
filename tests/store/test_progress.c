#include "support/testing.h"

#include "base/clock.h"
#include "games/list.h"
#include "store/progress.h"
#include "support/sandbox.h"

#include <sys/wait.h>
#include <unistd.h>

#define PROGRESS "state/parity/progress"

static Store store;

static Progress load(void) {
    Progress progress = {.store = &store};
    store_init(&store, all_games, "parity");
    progress_load(&progress);
    return progress;
}

START_TEST(the_version_1_sample_keeps_its_streak) {
    int32_t christmas = 0;
    file_put(PROGRESS, file_get(SOURCE_DIR "/tests/samples/progress-1"));
    Progress progress = load();
    ck_assert(day_parse("2026-12-25", &christmas));
    ck_assert_str_eq(text_string(&progress.damage), "");
    ck_assert(progress_has(&progress, FEAT_RUNG, "2") &&
              progress_has(&progress, FEAT_LESSON, "conflicts"));
    ck_assert_int_eq(progress.feats[FEAT_PUZZLE].count, 3);
    ck_assert_int_eq(progress_streak(&progress, christmas), 2);
    ck_assert_int_eq(progress_streak(&progress, christmas + 1), 2);
    ck_assert_int_eq(progress_streak(&progress, christmas + 2), 0);
    progress_free(&progress);
}
END_TEST

START_TEST(two_copies_merge_their_progress) {
    Progress first = load();
    Progress second = load();
    progress_add(&first, FEAT_RUNG, "1", CREDIT_PLAIN);
    progress_add(&second, FEAT_LESSON, "cone", CREDIT_PLAIN);
    ck_assert_str_eq(file_get(PROGRESS), "parity progress 1\nrung 1\nlesson cone\n");
    progress_free(&first);
    progress_free(&second);
}
END_TEST

START_TEST(a_damaged_file_is_reported_and_kept) {
    static const char damaged[] =
        "parity progress 1\nrung 1\n\x01garbage\nrung 2\nrung\n\0\0 x\nrung 4";
    file_put(PROGRESS, "");
    file_write(PROGRESS, damaged, sizeof damaged - 1);
    Progress progress = load();
    ASSERT_HAS(text_string(&progress.damage), "progress:3: unknown word");
    progress_add(&progress, FEAT_RUNG, "3", CREDIT_PLAIN);
    ck_assert_str_eq(file_get(PROGRESS ".damaged-1"), damaged);
    ck_assert_str_eq(file_get(PROGRESS), "parity progress 1\nrung 1\nrung 2\nrung 4\nrung 3\n");
    progress_free(&progress);
}
END_TEST

START_TEST(a_newer_file_is_left_alone) {
    file_put(PROGRESS, "parity progress 99\nmedal gold\n");
    Progress progress = load();
    progress_add(&progress, FEAT_RUNG, "1", CREDIT_PLAIN);
    ASSERT_HAS(store_alarm(&store), "needs a newer parity");
    ck_assert_str_eq(file_get(PROGRESS), "parity progress 99\nmedal gold\n");
    progress_free(&progress);
}
END_TEST

START_TEST(the_version_2_sample_tells_hints_apart) {
    int32_t christmas = 0;
    file_put(PROGRESS, file_get(SOURCE_DIR "/tests/samples/progress-2"));
    Progress progress = load();
    ck_assert(day_parse("2026-12-25", &christmas));
    ck_assert_int_eq(progress_streak(&progress, christmas), 1);
    ck_assert_int_eq(progress_of(&progress, FEAT_RUNG, "2"), STAR_WON);
    ck_assert_int_eq(progress_of(&progress, FEAT_LESSON, "cone"), STAR_WON | STAR_FASTEST);
    ck_assert_int_eq(credit_stars(progress_of(&progress, FEAT_LESSON, "opposition")), STARS);
    ck_assert(progress_has(&progress, FEAT_MISS, "chase-1-1 Fork"));
    progress_add(&progress, FEAT_RUNG, "1", STAR_WON);
    progress_add(&progress, FEAT_RUNG, "2", CREDIT_PLAIN);
    ASSERT_HAS(file_get(PROGRESS), "parity progress 2\nrung 1\nrung 2\n");
    progress_free(&progress);
}
END_TEST

START_TEST(the_version_3_sample_counts_and_two_copies_add_up) {
    const char *sample = file_get(SOURCE_DIR "/tests/samples/progress-3");
    file_put(PROGRESS, sample);
    Progress first = load();
    Progress second = load();
    progress_add(&first, FEAT_SKIP, "odd-gap", CREDIT_PLAIN);
    ck_assert_str_eq(file_get(PROGRESS), phrase("%sskipped odd-gap\n", sample));
    progress_count_one(&first, FEAT_MISS, "chase-1-1 Fork");
    progress_count_one(&second, FEAT_MISS, "chase-1-1 Fork");
    progress_raise(&first, FEAT_SCORE, "2026-12-26 481", 8);
    progress_count_one(&first, FEAT_MISS, "regions");
    ASSERT_HAS(file_get(PROGRESS), "\ncount 9 missed chase-1-1 Fork\ncount 2 missed regions\n"
                                   "count 9 scored 2026-12-26 481\n");
    progress_free(&first);
    progress_free(&second);
}
END_TEST

START_TEST(a_file_has_the_lowest_version_that_holds_it) {
    static const struct {
        Feat feat;
        int32_t count, version;
    } cases[] = {{FEAT_DAILY, 1, 1}, {FEAT_RUSH, 1, 2},  {FEAT_MISS, 1, 2},
                 {FEAT_MISS, 2, 3},  {FEAT_SCORE, 1, 3}, {FEAT_SKIP, 1, 3}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        sandbox_enter();
        Progress progress = load();
        progress_raise(&progress, cases[i].feat, "name", cases[i].count);
        ASSERT_HAS(file_get(PROGRESS), phrase("parity progress %d\n", cases[i].version));
        progress_free(&progress);
    }
}
END_TEST

START_TEST(every_line_of_a_long_file_counts) {
    enum { LINES = 100000 };
    Text text = {0};
    text_add(&text, "parity progress 1\n");
    for (int32_t i = 0; i < LINES; i++) {
        text_add(&text, i % 10 == 0 ? "bad line %d\n" : "puzzle trap-1-%d\n", i);
    }
    text_add(&text, "Puzzle TRAP-1-1\n");
    file_put(PROGRESS, text.bytes);
    Progress progress = load();
    ck_assert_int_eq(progress.feats[FEAT_PUZZLE].count, LINES - LINES / 10);
    for (int32_t i = 0; i < LINES; i++) {
        REQUIRE(progress_has(&progress, FEAT_PUZZLE, phrase("trap-1-%d", i)) == (i % 10 != 0));
    }
    progress_free(&progress);
    text_free(&text);
}
END_TEST

START_TEST(copies_that_save_at_the_same_moment_lose_nothing) {
    enum { COPIES = 4, FEATS_EACH = 15 };
    for (int32_t copy = 0; copy < COPIES; copy++) {
        if (fork() == 0) {
            Progress own = load();
            for (int32_t i = 0; i < FEATS_EACH; i++) {
                progress_add(&own, FEAT_PUZZLE, phrase("trap-1-%d", copy * FEATS_EACH + i),
                             CREDIT_PLAIN);
            }
            _exit(0);
        }
    }
    while (wait(NULL) > 0) {
    }
    Progress progress = load();
    ck_assert_int_eq(progress.feats[FEAT_PUZZLE].count, (intmax_t)COPIES * FEATS_EACH);
    progress_free(&progress);
}
END_TEST

TEST_GROUP(progress, the_version_1_sample_keeps_its_streak, two_copies_merge_their_progress,
           a_damaged_file_is_reported_and_kept, a_newer_file_is_left_alone,
           the_version_2_sample_tells_hints_apart,
           the_version_3_sample_counts_and_two_copies_add_up,
           a_file_has_the_lowest_version_that_holds_it, every_line_of_a_long_file_counts,
           copies_that_save_at_the_same_moment_lose_nothing)

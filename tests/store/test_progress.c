#include "support/testing.h"

#include "base/clock.h"
#include "base/random.h"
#include "games/list.h"
#include "levels/campaign.h"
#include "store/progress.h"
#include "support/games.h"
#include "support/sandbox.h"

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define PROGRESS "state/parity/progress"

static Store store;

static Progress load(void) {
    Progress progress = {.store = &store};
    store_free(&store);
    store_init(&store, all_games, "parity");
    progress_load(&progress);
    return progress;
}

static const char *news(void) {
    return store.news.count > 0 ? store.news.named.items[0] : "";
}

/* How many wrong moves have missed the idea; with NULL, how many there have been in all. */
static int32_t misses_of(const Progress *progress, const char *idea) {
    const Achievements *misses = &progress->achieved[ACHIEVED_MISS];
    int32_t count = 0;
    for (int32_t i = 0; i < misses->count; i++) {
        if (idea == NULL || strcmp(misses->items[i].idea, idea) == 0) {
            count += misses->items[i].count;
        }
    }
    return count;
}

START_TEST(the_version_1_sample_keeps_its_streak) {
    int32_t christmas = 0;
    file_put(PROGRESS, file_get(SOURCE_DIR "/tests/samples/progress-1"));
    Progress progress = load();
    ck_assert(day_parse("2026-12-25", &christmas));
    ck_assert_str_eq(news(), "");
    ck_assert((progress_of(&progress, ACHIEVED_RUNG, "2") != 0) &&
              (progress_of(&progress, ACHIEVED_LESSON, "conflicts") != 0));
    ck_assert_int_eq(progress.achieved[ACHIEVED_PUZZLE].count, 3);
    ck_assert_int_eq(progress_streak(&progress, christmas), 2);
    ck_assert_int_eq(progress_streak(&progress, christmas + 1), 2);
    ck_assert_int_eq(progress_streak(&progress, christmas + 2), 0);
    progress_free(&progress);
}
END_TEST

START_TEST(two_copies_merge_their_progress) {
    Progress first = load();
    Progress second = load();
    progress_add(&first, ACHIEVED_RUNG, "1", FIRST_TWO_STARS);
    progress_add(&second, ACHIEVED_LESSON, "cone", FIRST_TWO_STARS);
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
    ASSERT_HAS(news(), "progress:3: unknown word");
    progress_add(&progress, ACHIEVED_RUNG, "3", FIRST_TWO_STARS);
    ck_assert_str_eq(file_get(PROGRESS ".damaged-1"), damaged);
    ck_assert_str_eq(file_get(PROGRESS), "parity progress 1\nrung 1\nrung 2\nrung 4\nrung 3\n");
    progress_free(&progress);
}
END_TEST

START_TEST(a_newer_file_is_left_alone) {
    file_put(PROGRESS, "parity progress 99\nmedal gold\n");
    Progress progress = load();
    progress_add(&progress, ACHIEVED_RUNG, "1", FIRST_TWO_STARS);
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
    ck_assert_int_eq(progress_of(&progress, ACHIEVED_RUNG, "2"), STAR_WON);
    ck_assert_int_eq(progress_of(&progress, ACHIEVED_LESSON, "cone"), STAR_WON | STAR_FASTEST);
    ck_assert_int_eq(star_count(progress_of(&progress, ACHIEVED_LESSON, "opposition")), STARS);
    ck_assert(misses_of(&progress, "fork") == 1 &&
              progress_best_score(&progress, true, 99).solved == 14);
    progress_add(&progress, ACHIEVED_RUNG, "1", STAR_WON);
    progress_add(&progress, ACHIEVED_RUNG, "2", FIRST_TWO_STARS);
    ASSERT_HAS(file_get(PROGRESS), "parity progress 4\nrung 1\nrung 2\n");
    progress_free(&progress);
}
END_TEST

START_TEST(the_version_3_sample_counts_in_full_and_is_written_as_version_4) {
    file_put(PROGRESS, file_get(SOURCE_DIR "/tests/samples/progress-3"));
    Progress progress = load();
    progress_count_miss(&progress, "mousetrap", "shut-the-door");
    progress_count_miss(&progress, "mousetrap", "shut-the-door");
    ck_assert_str_eq(file_get(PROGRESS), file_get(SOURCE_DIR "/tests/samples/progress-4"));
    progress_free(&progress);
}
END_TEST

START_TEST(the_version_4_sample_counts_and_two_copies_add_up) {
    file_put(PROGRESS, file_get(SOURCE_DIR "/tests/samples/progress-4"));
    Progress first = load();
    Progress second = load();
    RushScore best = progress_best_score(&first, true, 14);
    ck_assert(best.solved == 9 && progress_best_score(&first, false, 14).solved == 1);
    ck_assert(misses_of(&first, NULL) == 10);
    progress_count_miss(&first, "chase-1-1", "fork");
    progress_count_miss(&second, "chase-1-1", "fork");
    progress_count_miss(&second, "chase-1-1", "squeeze");
    best.solved = 8;
    progress_raise_score(&first, best);
    progress_count_miss(&first, "regions", "");
    ASSERT_HAS(file_get(PROGRESS), "\ncount 9 missed chase-1-1 fork\ncount 2 missed regions\n");
    ASSERT_HAS(file_get(PROGRESS), "\nmissed chase-1-1 squeeze\n");
    ASSERT_HAS(file_get(PROGRESS), "\ncount 9 scored 2026-12-26 481\n");
    progress_free(&first);
    progress_free(&second);
}
END_TEST

/* The titles are all those that the releases could write. */
START_TEST(every_released_idea_counts_for_its_chapter) {
    static const char *const titles[] = {"Last color",
                                         "Fork",
                                         "Count back",
                                         "Shut the door",
                                         "Keep it in hand",
                                         "Squeeze",
                                         "Run",
                                         "Opposition",
                                         "Distant opposition",
                                         "Outflanking",
                                         "Corresponding squares",
                                         "Mined square",
                                         "Triangulation",
                                         "Two flags"};
    Campaign campaign = {.store = source_store()};
    const Chapters *chapters = campaign_chapters(&campaign);
    for (int32_t i = 0; i < COUNT_OF(titles); i++) {
        int32_t counted = 0;
        file_put(PROGRESS,
                 phrase("parity progress 2\nmissed a %s\nmissed b %s\n", titles[i], titles[i]));
        Progress progress = load();
        for (const Chapter *at = chapters->items; at < chapters->items + chapters->count; at++) {
            const int32_t misses = misses_of(&progress, at->name);
            ck_assert_int_eq(misses, strcmp(at->title.bytes, titles[i]) == 0 ? 2 : 0);
            counted += misses;
        }
        ck_assert_int_eq(counted, 2);
        progress_free(&progress);
    }
    campaign_free(&campaign);
}
END_TEST

START_TEST(a_file_has_the_lowest_version_that_holds_it) {
    static const struct {
        const char *lines;
        int32_t version;
    } cases[] = {{"daily 2026-12-25", 1},
                 {"hinted daily 2026-12-25", 2},
                 {"missed a", 2},
                 {"rush 3 2026-12-25\nrush 2 2026-12-25\nrush 3 2026-12-25 untimed", 2},
                 {"count 2 missed a", 3},
                 {"scored 2026-12-25 0\nscored 2026-12-25 1\nscored 2026-12-26 1", 3},
                 {"skipped a", 3},
                 {"missed a fork", 4}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        file_put(PROGRESS, phrase("parity progress 4\n%s\n", cases[i].lines));
        Progress progress = load();
        progress_add(&progress, ACHIEVED_RUNG, "1", FIRST_TWO_STARS);
        ck_assert_str_eq(file_get(PROGRESS), phrase("parity progress %d\nrung 1\n%s\n",
                                                    cases[i].version, cases[i].lines));
        progress_free(&progress);
    }
}
END_TEST

/* This file stands for what players have stored. It must never be edited to make this pass. */
START_TEST(the_version_6_sample_keeps_its_tries) {
    const char *sample = file_get(SOURCE_DIR "/tests/samples/progress-6");
    file_put(PROGRESS, sample);
    Progress progress = load();
    const FirstTry *try = tries_find(&progress.tries, "chase-g1-15");
    ck_assert(store.news.count == 0 && progress.tries.count == 4 && progress.resets == 1);
    ck_assert(try->result == TRY_SOLVED && try->rating == 150 && try_has_idea(try, "fork"));
    ck_assert(try_has_idea(try, "last-color") && !try_has_idea(try, "last") &&
              !try_has_idea(try, "forks"));
    ck_assert(progress_knows_answer(&progress, "ruins") &&
              progress_knows_answer(&progress, "maze-g1-7"));
    ck_assert(!progress_knows_answer(&progress, "chapel"));
    progress_add_try(&progress, (FirstTry){0, "maze", "ruins", TRY_SOLVED, .ideas = ""});
    progress_add_try(&progress, (FirstTry){1, "maze", "ford", TRY_FAILED, .ideas = ""});
    ck_assert_str_eq(file_get(PROGRESS), phrase("%stry 1970-01-02 maze ford failed\n", sample));
    progress_free(&progress);
}
END_TEST

/* This file stands for what players have stored. It must never be edited to make this pass. */
START_TEST(the_version_7_sample_keeps_its_races) {
    const char *sample = file_get(SOURCE_DIR "/tests/samples/progress-7");
    file_put(PROGRESS, sample);
    Progress progress = load();
    ck_assert(store.news.count == 0 && progress.tries.count == 3);
    ck_assert(try_has_idea(tries_find(&progress.tries, "race-g1-9"), "mover-loses"));
    progress_add_try(&progress, (FirstTry){1, "maze", "ford", TRY_FAILED, .ideas = ""});
    ck_assert_str_eq(file_get(PROGRESS), phrase("%stry 1970-01-02 maze ford failed\n", sample));
    progress_free(&progress);
}
END_TEST

START_TEST(the_sample_of_a_match_keeps_its_judgments) {
    const char *sample = file_get(SOURCE_DIR "/tests/samples/progress-7-match");
    file_put(PROGRESS, sample);
    Progress progress = load();
    ck_assert(store.news.count == 0 && progress.achieved[ACHIEVED_JUDGMENT].count == 1);
    progress_add(&progress, ACHIEVED_MISJUDGMENT, "maze-g2-5-1", FIRST_TWO_STARS);
    ck_assert_str_eq(file_get(PROGRESS), phrase("%smisjudged maze-g2-5-1\n", sample));
    progress_free(&progress);
}
END_TEST

START_TEST(a_faulty_try_is_named_with_its_cause) {
    static const char *const cases[][2] = {{"try today chase a solved", "'today' is no date"},
                                           {"try 2026-01-01 chase", "a level"},
                                           {"try 2026-01-01 chase a won", "'won'"},
                                           {"try 2026-01-01 chase a solved rating", "a rating"},
                                           {"reset 0", "a count"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        file_put(PROGRESS,
                 phrase("parity progress 6\nlesson cone\n%s\ntry 2026-01-01 maze b failed\n",
                        cases[i][0]));
        Progress progress = load();
        ASSERT_HAS(news(), "progress:3: ");
        ASSERT_HAS(news(), cases[i][1]);
        ck_assert(progress.tries.count == 1 && progress.achieved[ACHIEVED_LESSON].count == 1);
        progress_free(&progress);
    }
}
END_TEST

START_TEST(a_faulty_score_is_named_with_its_cause) {
    static const char *const cases[][2] = {{"rush 3 someday", "progress:2: 'someday' is no date"},
                                           {"scored 2026-12-25", "expected a seed"},
                                           {"scored 2026-12-25 1 slowly", "expected untimed"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        file_put(PROGRESS, phrase("parity progress 3\n%s\n", cases[i][0]));
        Progress progress = load();
        ASSERT_HAS(news(), cases[i][1]);
        ck_assert_int_eq(progress.score_count, 0);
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
    ck_assert_int_eq(progress.achieved[ACHIEVED_PUZZLE].count, LINES - LINES / 10);
    for (int32_t i = 0; i < LINES; i++) {
        REQUIRE((progress_of(&progress, ACHIEVED_PUZZLE, phrase("trap-1-%d", i)) != 0) ==
                (i % 10 != 0));
    }
    progress_free(&progress);
    text_free(&text);
}
END_TEST

START_TEST(copies_that_save_at_the_same_moment_lose_nothing) {
    enum { COPIES = 4, WINS_EACH = 15 };
    for (int32_t copy = 0; copy < COPIES; copy++) {
        if (fork() == 0) {
            Progress own = load();
            for (int32_t i = 0; i < WINS_EACH; i++) {
                progress_add(&own, ACHIEVED_PUZZLE, phrase("trap-1-%d", copy * WINS_EACH + i),
                             FIRST_TWO_STARS);
            }
            _exit(0);
        }
    }
    while (wait(NULL) > 0) {
    }
    Progress progress = load();
    ck_assert_int_eq(progress.achieved[ACHIEVED_PUZZLE].count, (intmax_t)COPIES * WINS_EACH);
    progress_free(&progress);
}
END_TEST

START_TEST(a_beaten_opponent_takes_version_5_and_loses_nothing_of_version_4) {
    file_put(PROGRESS, file_get(SOURCE_DIR "/tests/samples/progress-4"));
    Progress progress = load();
    progress_add(&progress, ACHIEVED_OPPONENT, "reckless-5", FIRST_TWO_STARS);
    progress_add(&progress, ACHIEVED_OPPONENT, "wary-5", FIRST_TWO_STARS);
    ck_assert_str_eq(file_get(PROGRESS), file_get(SOURCE_DIR "/tests/samples/progress-5"));
    progress_free(&progress);
    progress = load();
    ck_assert(store.news.count == 0 && progress_of(&progress, ACHIEVED_OPPONENT, "wary-5") != 0);
    ck_assert(misses_of(&progress, NULL) == 10 &&
              progress_best_score(&progress, true, 99).solved == 14);
    progress_free(&progress);
}
END_TEST

START_TEST(a_damaged_file_stays_in_place_until_its_replacement_is_whole) {
    static const char damaged[] = "parity progress 1\nrung 1\noops\n";
    file_put(PROGRESS, damaged);
    const Path target = link_as_dotfile(PROGRESS);
    Progress progress = load();
    for (int32_t room = 0; room <= (int32_t)sizeof damaged; room += (int32_t)sizeof damaged) {
        fill_disk_at(room);
        progress_add(&progress, ACHIEVED_LESSON, phrase("level-%d", room), FIRST_TWO_STARS);
        free_disk();
        ck_assert_str_eq(file_get(PROGRESS), damaged);
        ASSERT_HAS(store_alarm(&store), "/dotfiles).");
        ck_assert(!path_exists(PROGRESS ".damaged-1"));
    }
    file_put(PROGRESS ".damaged-1", "older");
    progress_flush(&progress);
    ck_assert_str_eq(file_get(PROGRESS ".damaged-2"), damaged);
    ASSERT_HAS(file_get(target.text), "rung 1\nlesson level-0\n");
    ASSERT_HAS(store.news.named.items[1], "is kept as");
    progress_free(&progress);
}
END_TEST

START_TEST(a_file_that_cannot_be_read_is_not_called_damaged) {
    ck_assert(make_directories("state/parity") && symlink("progress", PROGRESS) == 0);
    Progress progress = load();
    ASSERT_HAS(news(), "its file is left as it is");
    progress_add(&progress, ACHIEVED_RUNG, "1", FIRST_TWO_STARS);
    ck_assert(*store_alarm(&store) != '\0' && is_link(PROGRESS) && store.news.count == 1);
    progress_free(&progress);

    ck_assert(unlink(PROGRESS) == 0 && mkdir(PROGRESS, 0700) == 0);
    progress = load();
    ASSERT_HAS(news(), "its file is left as it is");
    progress_add(&progress, ACHIEVED_RUNG, "1", FIRST_TWO_STARS);
    ck_assert(!path_exists(PROGRESS ".damaged-1") && rmdir(PROGRESS) == 0);
    file_put(PROGRESS, "parity progress 1\nrung 2\n");
    progress_flush(&progress);
    ck_assert_str_eq(file_get(PROGRESS), "parity progress 1\nrung 1\nrung 2\n");
    progress_free(&progress);
}
END_TEST

START_TEST(junk_is_named_by_its_first_lines_and_a_count) {
    Text junk = {0};
    for (int32_t i = 0; i < 1000; i++) {
        text_add(&junk, "junk\n");
    }
    file_put(PROGRESS, text_to_phrase(&junk));
    const int32_t mark = phrases_mark();
    Progress progress = load();
    ck_assert_int_lt(phrases_mark() - mark, 50);
    ASSERT_HAS(news(), "/progress:1: unknown word 'junk'");
    ASSERT_HAS(news(), "\nAlso progress:2, progress:3, and 997 more bad lines.");
    progress_free(&progress);
}
END_TEST

START_TEST(a_reset_keeps_a_link_and_resets_nothing_on_a_full_disk) {
    static const char old[] = "parity progress 1\nrung 1\n";
    file_put(PROGRESS, old);
    const Path target = link_as_dotfile(PROGRESS);
    Progress progress = load();
    for (int32_t room = 0; room < (int32_t)sizeof old; room += (int32_t)sizeof old - 1) {
        fill_disk_at(room);
        const bool was_reset = progress_reset(&progress, NULL);
        free_disk();
        ck_assert(!was_reset && progress_of(&progress, ACHIEVED_RUNG, "1") != 0);
        ck_assert(strcmp(file_get(PROGRESS), old) == 0 && !path_exists(PROGRESS ".old-1"));
    }
    ck_assert(progress_reset(&progress, NULL) && is_link(PROGRESS));
    ck_assert_str_eq(file_get(target.text), "parity progress 6\nreset 1\n");
    ck_assert_str_eq(file_get(PROGRESS ".old-1"), old);
    progress_free(&progress);
}
END_TEST

START_TEST(a_good_line_counts_after_any_junk) {
    static const char pieces[] = "()\",;# \r\n\n\0\xff\xa0try1x";
    Random random = random_stream(33, 1);
    for (int32_t round = 0; round < 200; round++) {
        Text junk = {0};
        text_add(&junk, "parity progress 6\n");
        for (int32_t i = 0; i < 60; i++) {
            text_add_bytes(&junk, &pieces[random_below(&random, sizeof pieces)], 1);
        }
        text_add(&junk, "\nrung 7\n");
        file_put(PROGRESS, "");
        file_write(PROGRESS, junk.bytes, (size_t)junk.length);
        Progress progress = load();
        REQUIRE(progress_of(&progress, ACHIEVED_RUNG, "7") == FIRST_TWO_STARS);
        progress_free(&progress);
        text_free(&junk);
    }
}
END_TEST

START_TEST(a_window_forgets_its_scores_only_at_a_reset_that_it_has_not_seen) {
    file_put(PROGRESS, "parity progress 6\nreset 1\nrush 9 2026-12-25\n");
    Progress progress = load();
    file_put(PROGRESS, "parity progress 6\nreset 1\n");
    progress_refresh(&progress);
    ck_assert_int_eq(progress_best_score(&progress, true, 99).solved, 9);
    file_put(PROGRESS, "parity progress 6\nreset 22\n");
    progress_raise_score(&progress, (RushScore){2, .seed = 5, .timed = true});
    ck_assert_int_eq(progress_best_score(&progress, true, 99).solved, 2);
    ASSERT_HAS(file_get(PROGRESS), "reset 22\ncount 2 scored");
    progress_free(&progress);
}
END_TEST

TEST_GROUP(progress, the_version_7_sample_keeps_its_races,
           the_sample_of_a_match_keeps_its_judgments, the_version_6_sample_keeps_its_tries,
           a_faulty_try_is_named_with_its_cause, the_version_1_sample_keeps_its_streak,
           two_copies_merge_their_progress, a_damaged_file_is_reported_and_kept,
           a_newer_file_is_left_alone, the_version_2_sample_tells_hints_apart,
           the_version_3_sample_counts_in_full_and_is_written_as_version_4,
           the_version_4_sample_counts_and_two_copies_add_up,
           every_released_idea_counts_for_its_chapter, a_file_has_the_lowest_version_that_holds_it,
           a_faulty_score_is_named_with_its_cause, every_line_of_a_long_file_counts,
           copies_that_save_at_the_same_moment_lose_nothing,
           a_beaten_opponent_takes_version_5_and_loses_nothing_of_version_4,
           a_damaged_file_stays_in_place_until_its_replacement_is_whole,
           a_file_that_cannot_be_read_is_not_called_damaged,
           junk_is_named_by_its_first_lines_and_a_count,
           a_reset_keeps_a_link_and_resets_nothing_on_a_full_disk,
           a_good_line_counts_after_any_junk,
           a_window_forgets_its_scores_only_at_a_reset_that_it_has_not_seen)

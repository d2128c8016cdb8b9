/* The groups of tests; each stands in the file of its name. */
#ifndef PARITY_TESTS_GROUPS_H
#define PARITY_TESTS_GROUPS_H

#include "support/testing.h"

/* In unit.c, which links without curses. */
void test_reader(Suite *suite);
void test_text(Suite *suite);
void test_analysis(Suite *suite);
void test_opponents(Suite *suite);
void test_kings(Suite *suite);
void test_records(Suite *suite);
void test_review(Suite *suite);
void test_puzzles(Suite *suite);
void test_progress(Suite *suite);
void test_events(Suite *suite);

/* In program.c; these run the real binary. */
void test_batch(Suite *suite);
void test_judge(Suite *suite);
void test_plain(Suite *suite);
void test_manual(Suite *suite);
void test_coloring_sentences(Suite *suite);
void test_king_sentences(Suite *suite);
void test_completions(Suite *suite);
void test_play(Suite *suite);
void test_replay(Suite *suite);
void test_saving(Suite *suite);
void test_learning(Suite *suite);
void test_terminals(Suite *suite);

#endif

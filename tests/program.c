/* The tests that run the real binary, through pipes and in a pseudo-terminal. */
#include "groups.h"

int main(void) {
    Suite *suite = suite_create("program");
    test_batch(suite);
    test_judge(suite);
    test_plain(suite);
    test_manual(suite);
    test_coloring_sentences(suite);
    test_king_sentences(suite);
    test_completions(suite);
    test_play(suite);
    test_replay(suite);
    test_saving(suite);
    test_learning(suite);
    test_terminals(suite);
    return run_suite(suite);
}

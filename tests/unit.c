/* The tests of the layers below the front ends. */
#include "groups.h"

int main(void) {
    Suite *suite = suite_create("unit");
    test_reader(suite);
    test_text(suite);
    test_analysis(suite);
    test_opponents(suite);
    test_kings(suite);
    test_records(suite);
    test_review(suite);
    test_puzzles(suite);
    test_progress(suite);
    test_events(suite);
    return run_suite(suite);
}

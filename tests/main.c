/* Runs the groups of tests that are linked with it. */
#include "support/testing.h"

int main(void) {
    return run_groups();
}

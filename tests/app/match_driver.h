/* The driver's steps in a match. */
#ifndef PARITY_TESTS_APP_MATCH_DRIVER_H
#define PARITY_TESTS_APP_MATCH_DRIVER_H

#include "app/driver.h"

const Match *match_in(const Driver *driver);

/* With the keys, and then all that follows by itself. */
void answer(Driver *driver, Result result);

/* Any answer but the right one. */
Result wrong_answer(const Driver *driver, int32_t which);

/* Of the first game of the first seed, from `seed` on, that has this result. */
Driver *start_deal(const char *games, bool for_two, int32_t grade, uint64_t seed, Result result);

/* In its words, its marks and its page of the rules. */
void assert_verdict_is_kept_back(Driver *driver);

/* With the best moves, and with that check before each. Returns how many were made. */
int32_t play_to_outcome(Driver *driver);

#endif

/* Elapsed time and the calendar. */
#ifndef PARITY_BASE_CLOCK_H
#define PARITY_BASE_CLOCK_H

#include "base/text.h"

/* Seconds since some fixed moment; never runs backwards. */
double clock_seconds(void);

/* The local date, as days since 1970-01-01. */
int32_t clock_today(void);

/* A day as "2026-12-25". */
Phrase day_name(int32_t day);

/* False unless `name` is a real date from 1970 to 9999, written as day_name writes it. */
bool day_parse(const char *name, int32_t *day);

/* A seed that differs from run to run, and is short enough to type again. */
uint64_t clock_seed(void);

/* "0:42", "12:05" or "1:02:05". */
Phrase clock_span(int64_t seconds);

#endif

/* Long work asks, every few milliseconds, whether the player still wants it. */
#ifndef PARITY_BASE_WORK_H
#define PARITY_BASE_WORK_H

#include <stdbool.h>
#include <stdint.h>

/* Is told the percentage that is done, or -1 if that is unknown. Returns false to stop the work. */
typedef bool (*Overseer)(void *context, int32_t percent);

/* Sets whom work_goes_on asks. With NULL, as at first, all work runs to its end. */
void work_oversee(Overseer overseer, void *context);

/* Reports progress, and returns false if the work should stop. `total` is 0 if unknown. */
bool work_goes_on(int64_t done, int64_t total);

/* Whether the work was told to stop, so that what it gave must be thrown away. */
bool work_stopped(void);

#endif

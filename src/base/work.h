/* Long work asks, every few milliseconds, whether the player still wants it. */
#ifndef PARITY_BASE_WORK_H
#define PARITY_BASE_WORK_H

#include <stdbool.h>
#include <stdint.h>

/* Told how much is done, from 0 to 100, or -1 if that is unknown. False stops the work. */
typedef bool (*Overseer)(void *context, int32_t percent);

/* A front end takes charge. With NULL, as at first, all work runs to its end. */
void work_oversee(Overseer overseer, void *context);

/* `total` is 0 where it is unknown. */
bool work_goes_on(int64_t done, int64_t total);

/* Whether the work was told to stop, so that what it gave must be thrown away. */
bool work_stopped(void);

#endif

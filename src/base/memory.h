/* Allocation that never returns NULL: running out of memory ends the program with status 2. */
#ifndef PARITY_BASE_MEMORY_H
#define PARITY_BASE_MEMORY_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

/* Zeroed room for `count` items. */
void *allocate(size_t count, size_t item_size);
void *allocate_unzeroed(size_t size);

/* Returns `items`, moved if need be so that it holds `needed` items. New room is not zeroed. */
void *grow(void *items, int32_t *capacity, int32_t needed, size_t item_size);

char *copy_string(const char *string);

#endif

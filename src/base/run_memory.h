/*
 * Memory that each owner keeps for as long as the program runs, without a field of its own in a
 * struct that everyone shares.
 */
#ifndef PARITY_BASE_RUN_MEMORY_H
#define PARITY_BASE_RUN_MEMORY_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const void *owner;
    void *content;
    void (*empty)(void *content);
} MemoryBlock;

/* Starts as {0}. */
typedef struct {
    MemoryBlock *items;
    int32_t count, capacity;
} RunMemory;

/*
 * The owner's content, which is zeroed when it is first asked for and never moves. Any address can
 * be an owner. `empty`, unless it is NULL, frees at the end what the content points to.
 */
void *run_memory_get(RunMemory *memory, const void *owner, size_t size,
                     void (*empty)(void *content));
void run_memory_free(RunMemory *memory);

#endif

#include "base/run_memory.h"

#include "base/memory.h"

#include <stdlib.h>

void *run_memory_get(RunMemory *memory, const void *owner, size_t size,
                     void (*empty)(void *content)) {
    for (int32_t i = 0; i < memory->count; i++) {
        if (memory->items[i].owner == owner) {
            return memory->items[i].content;
        }
    }
    memory->items = grow(memory->items, &memory->capacity, memory->count + 1, sizeof(MemoryBlock));
    memory->items[memory->count] = (MemoryBlock){owner, allocate(1, size), empty};
    return memory->items[memory->count++].content;
}

void run_memory_free(RunMemory *memory) {
    for (int32_t i = 0; i < memory->count; i++) {
        if (memory->items[i].empty != NULL) {
            memory->items[i].empty(memory->items[i].content);
        }
        free(memory->items[i].content);
    }
    free(memory->items);
}

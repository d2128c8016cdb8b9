#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *memory) {
    if (memory == NULL) {
        fputs("parity: out of memory\n", stderr);
        exit(2);
    }
    return memory;
}

void *allocate(size_t count, size_t item_size) {
    return checked(calloc(count > 0 ? count : 1, item_size));
}

void *allocate_unzeroed(size_t size) {
    return checked(malloc(size));
}

void *grow(void *items, int32_t *capacity, int32_t needed, size_t item_size) {
    if (needed <= *capacity) {
        return items;
    }
    *capacity = needed < INT32_MAX / 2 ? needed + needed / 2 + 8 : INT32_MAX;
    return checked(realloc(items, (size_t)*capacity * item_size));
}

char *copy_string(const char *string) {
    return checked(strdup(string));
}

#include "base/pockets.h"

#include "base/memory.h"

#include <stdlib.h>

void *pockets_get(Pockets *pockets, const void *owner, size_t size, void (*empty)(void *content)) {
    for (int32_t i = 0; i < pockets->count; i++) {
        if (pockets->items[i].owner == owner) {
            return pockets->items[i].content;
        }
    }
    pockets->items = grow(pockets->items, &pockets->capacity, pockets->count + 1, sizeof(Pocket));
    pockets->items[pockets->count] = (Pocket){owner, allocate(1, size), empty};
    return pockets->items[pockets->count++].content;
}

void pockets_free(Pockets *pockets) {
    for (int32_t i = 0; i < pockets->count; i++) {
        if (pockets->items[i].empty != NULL) {
            pockets->items[i].empty(pockets->items[i].content);
        }
        free(pockets->items[i].content);
    }
    free(pockets->items);
}

#include "store/achievements.h"

#include "base/memory.h"
#include "base/number.h"

#include <stdlib.h>
#include <string.h>

/* The slot that holds `name`, or the free one where it belongs. */
static int32_t *slot_of(const Achievements *all, const char *name, const char *idea) {
    uint32_t hash = 0;
    for (const char *at = name; *at != '\0'; at++) {
        hash = (hash + ((uint8_t)*at | 0x20U)) * 0x9e3779b1U; /* alike in either letter case */
    }
    for (hash ^= hash >> 16;; hash++) {
        int32_t *slot = &all->slots[hash & (uint32_t)(all->slot_count - 1)];
        if (*slot == 0 || (same_word(all->items[*slot - 1].name, name) &&
                           same_word(all->items[*slot - 1].idea, idea))) {
            return slot;
        }
    }
}

/* One allocation holds both strings, since a file may have very many lines. */
static Achievement new_achievement(const char *name, const char *idea) {
    const size_t name_size = strlen(name) + 1;
    char *both = allocate(name_size + strlen(idea) + 1, 1);
    memcpy(both, name, name_size);
    memcpy(both + name_size, idea, strlen(idea) + 1);
    return (Achievement){.name = both, .idea = both + name_size};
}

void achievements_include(Achievements *all, const char *name, const char *idea, StarSet credit,
                          int32_t count) {
    if (2 * all->count >= all->slot_count) {
        free(all->slots);
        all->slot_count = greater(4 * all->slot_count, 64);
        all->slots = allocate((size_t)all->slot_count, sizeof(int32_t));
        for (int32_t i = 0; i < all->count; i++) {
            *slot_of(all, all->items[i].name, all->items[i].idea) = i + 1;
        }
    }
    int32_t *slot = slot_of(all, name, idea);
    if (*slot == 0) {
        all->items = grow(all->items, &all->capacity, all->count + 1, sizeof(Achievement));
        all->items[all->count++] = new_achievement(name, idea);
        *slot = all->count;
    }
    Achievement *item = &all->items[*slot - 1];
    item->credit |= credit;
    item->count = greater(item->count, count);
}

int32_t achievements_index(const Achievements *all, const char *name, const char *idea) {
    return all->count > 0 ? *slot_of(all, name, idea) - 1 : -1;
}

Achievement achievements_find(const Achievements *all, const char *name, const char *idea) {
    const int32_t index = achievements_index(all, name, idea);
    return index >= 0 ? all->items[index] : (Achievement){0};
}

void achievements_free(Achievements *all) {
    for (int32_t i = 0; i < all->count; i++) {
        free(all->items[i].name);
    }
    free(all->items);
    free(all->slots);
    *all = (Achievements){0};
}

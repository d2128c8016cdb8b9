/*
 * Memory that each owner keeps for as long as the program runs, without a field of its own in a
 * struct that everyone shares.
 */
#ifndef PARITY_BASE_POCKETS_H
#define PARITY_BASE_POCKETS_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const void *owner;
    void *content;
    void (*empty)(void *content);
} Pocket;

/* Starts as {0}. */
typedef struct {
    Pocket *items;
    int32_t count, capacity;
} Pockets;

/*
 * The owner's content, which is zeroed when it is first asked for and never moves. Any address can
 * be an owner. `empty`, unless it is NULL, frees at the end what the content points to.
 */
void *pockets_get(Pockets *pockets, const void *owner, size_t size, void (*empty)(void *content));
void pockets_free(Pockets *pockets);

#endif

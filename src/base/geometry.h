/* Squares, the steps between them, and rectangles. */
#ifndef PARITY_BASE_GEOMETRY_H
#define PARITY_BASE_GEOMETRY_H

#include "base/number.h"

/* The largest coordinate of a start. Kings may walk past it, since no game can overflow 64 bits. */
#define COORDINATE_LIMIT INT64_C(1000000000000000000)

typedef struct {
    int64_t x, y;
} Square;

typedef struct {
    int8_t dx, dy;
} Step;

enum { DIRECTIONS = 8 };

/* In order from the steps that lead east to those that lead west, with due east first. */
extern const Step king_steps[DIRECTIONS];

typedef struct {
    int32_t x, y, width, height;
} Rect;

static inline bool squares_equal(Square a, Square b) {
    return a.x == b.x && a.y == b.y;
}

/*
 * Whether they are the same square or neighbors. Columns are compared first, since real cases
 * seldom share one.
 */
static inline bool squares_touch(Square a, Square b) {
    return (uint64_t)(a.x - b.x + 1) <= 2 && (uint64_t)(a.y - b.y + 1) <= 2;
}

static inline Square square_after(Square square, Step step) {
    return (Square){square.x + step.dx, square.y + step.dy};
}

#endif

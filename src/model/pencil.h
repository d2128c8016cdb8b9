/* The digits that a player has pencilled on squares. */
#ifndef PARITY_MODEL_PENCIL_H
#define PARITY_MODEL_PENCIL_H

#include "base/geometry.h"

enum { MOST_PENCILLED = 64, MOST_DIGITS_ON_A_SQUARE = 3 };

/* Starts as {0}. */
typedef struct {
    struct {
        Square square;
        uint16_t digits; /* a bit for each, from 1 to 9 */
    } marks[MOST_PENCILLED];
    int32_t count;
} PencilMarks;

extern const Range pencil_digit_range;

/* Writes the digit, or rubs it out if it is there. It fails if there is no room. */
bool pencil_toggle(PencilMarks *pencil, Square square, int32_t digit, Phrase *error);

/* "13", or "" for a square that has none. */
Phrase pencil_digits(const PencilMarks *pencil, Square square);

#endif

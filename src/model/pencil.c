#include "model/pencil.h"

const Range pencil_digit_range = {N_("a digit"), 1, 9};

/* `pencil->count` if the square has no digit. */
static int32_t index_of(const PencilMarks *pencil, Square square) {
    int32_t index = 0;
    while (index < pencil->count && !squares_equal(pencil->marks[index].square, square)) {
        index++;
    }
    return index;
}

bool pencil_toggle(PencilMarks *pencil, Square square, int32_t digit, Phrase *error) {
    const int32_t index = index_of(pencil, square);
    if (index == MOST_PENCILLED) {
        return fail(error, "at most %d squares take digits", MOST_PENCILLED);
    }
    const uint16_t before = index < pencil->count ? pencil->marks[index].digits : 0;
    const uint16_t digits = (uint16_t)(before ^ 1U << digit);
    if (__builtin_popcount(digits) > MOST_DIGITS_ON_A_SQUARE) {
        return fail(error, "a square takes at most %d digits", MOST_DIGITS_ON_A_SQUARE);
    }
    pencil->count = greater(pencil->count, index + 1);
    pencil->marks[index].square = square;
    pencil->marks[index].digits = digits;
    if (digits == 0) {
        pencil->marks[index] = pencil->marks[--pencil->count];
    }
    return true;
}

Phrase pencil_digits(const PencilMarks *pencil, Square square) {
    const int32_t index = index_of(pencil, square);
    Text text = {0};
    for (int32_t digit = 1; digit <= pencil_digit_range.most && index < pencil->count; digit++) {
        if ((pencil->marks[index].digits >> digit & 1) != 0) {
            text_add(&text, "%d", digit);
        }
    }
    return text_to_phrase(&text);
}

#include "games/common/cell_words.h"

const SquareKind cell_kinds[CELL_KINDS] = {
    {N_("a 1"), N_("Tokens of color 1")},
    {N_("a 2"), N_("Tokens of color 2")},
    {N_("a 3"), N_("Tokens of color 3")},
    {N_("a hole"), N_("Holes")},
    {N_("empty, and no color fits"), N_("Empty cells that no color fits")},
    {N_("empty, and only 1 fits"), N_("Empty cells that only 1 fits")},
    {N_("empty, and only 2 fits"), N_("Empty cells that only 2 fits")},
    {N_("empty, and only 3 fits"), N_("Empty cells that only 3 fits")},
    {N_("empty, and 1 or 2 fits"), N_("Empty cells that 1 or 2 fits")},
    {N_("empty, and 1 or 3 fits"), N_("Empty cells that 1 or 3 fits")},
    {N_("empty, and 2 or 3 fits"), N_("Empty cells that 2 or 3 fits")},
    {N_("empty, and any color fits"), N_("Empty cells that any color fits")},
};

int32_t cell_kind_of_token(Color color) {
    return color - 1;
}

int32_t cell_kind_of_empty(ColorSet fitting) {
    static const int32_t by_colors[] = {0, 1, 2, 4, 3, 5, 6, 7};
    return CELL_HOLE + 1 + by_colors[fitting >> 1];
}

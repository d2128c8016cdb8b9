/*
 * The cells of a diagonal have one parity, so a fence of one color along it leaves each side its
 * own choice of a second color. The two fences differ in parity and color, so no ban stops both:
 *
 *     3 1 3[1]2 1[2]
 *     1 3[1]2 1[2]3
 *     3[1]2 1[2]3 2
 *    [1]2 1[2]3 2 3
 */
#include "engine/coloring/cunning.h"

#include "base/random.h"

static Color third_color(Color a, Color b) {
    return colors_lowest(colors_without(colors_allowed(a), color_bit(b)));
}

Fencing fencing_plan(const Board *board, uint64_t seed) {
    Random random = random_stream(seed, UINT64_MAX - 1);
    const int32_t size = board->size;
    const int32_t row = random_below(&random, 2) == 0 ? 1 : size;
    const int32_t column = random_below(&random, 2) == 0 ? 1 : size;
    const int32_t gap = random_between(&random, size / 6, size / 4);
    const Color near = (Color)random_between(&random, 1, COLORS);
    const Color far = (Color)((near + random_below(&random, 2)) % COLORS + 1);
    return (Fencing){board_cell(board, row, column), {size - 1 - gap, near}, {size + gap, far}};
}

Color fencing_color(const Fencing *plan, const Board *board, Cell cell) {
    const int32_t diagonal = board_distance(board, plan->corner, cell);
    const Color third = third_color(plan->near.color, plan->far.color);
    if ((diagonal - plan->near.diagonal) % 2 == 0) {
        return diagonal < plan->far.diagonal ? plan->near.color : third;
    }
    return diagonal > plan->near.diagonal ? plan->far.color : third;
}

bool fencing_is_fence(const Fencing *plan, const Board *board, Cell cell) {
    const int32_t diagonal = board_distance(board, plan->corner, cell);
    return diagonal == plan->near.diagonal || diagonal == plan->far.diagonal;
}

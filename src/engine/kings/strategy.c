#include "engine/kings/strategy.h"

#include "base/memory.h"
#include "base/number.h"

enum { FACE_TO_FACE = 2 };

bool kings_step_wins(const Kings *kings, Step step) {
    const Kings after = kings_after(kings, step);
    return kings_can_step(kings, step) && kings_winner(&after) == kings->to_move;
}

bool kings_step_matters(const Kings *kings, Step step) {
    const Step straight = {1, 0};
    if (!kings_step_wins(kings, step)) {
        return false;
    }
    return kings->to_move == BLACK
               ? step.dy != 0
               : step.dx > 0 && (kings_dx(kings) <= 0 || !kings_step_wins(kings, straight));
}

/* A losing White tries to provoke a mistake: he sidesteps, retreats, or walks a triangle. */
static Step trick(const Kings *kings, uint64_t variation) {
    static const Step approaches[] = {{1, 0}, {1, 1}, {1, 0}, {1, -1}};
    static const Step feints[] = {{0, 1}, {0, -1}, {-1, -1}, {0, 1}, {0, 1}, {-1, 0}, {0, -1}};
    return kings_dx(kings) > FACE_TO_FACE ? approaches[variation % COUNT_OF(approaches)]
                                          : feints[variation % COUNT_OF(feints)];
}

/* Lower is better. White runs straight, or else away from Black; Black wants to face him. */
static int64_t awkwardness(const Kings *kings, Step step) {
    const Kings after = kings_after(kings, step);
    const int64_t rows = magnitude(kings_dy(&after));
    if (kings->to_move == WHITE) {
        return -4 * step.dx + (step.dy == 0 ? 0 : rows > magnitude(kings_dy(kings)) ? 1 : 2);
    }
    const int64_t columns_lost =
        magnitude(kings_dx(&after) - FACE_TO_FACE) - magnitude(kings_dx(kings) - FACE_TO_FACE);
    return 3 * columns_lost + 2 * (rows - magnitude(kings_dy(kings)));
}

Step kings_best_step(const Kings *kings, uint64_t variation) {
    const bool winning = kings_winner(kings) == kings->to_move;
    if (!winning && kings->to_move == WHITE) {
        return trick(kings, variation);
    }
    Step best = king_steps[0];
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Step step = king_steps[i];
        const bool allowed = winning ? kings_step_wins(kings, step) : kings_can_step(kings, step);
        if (allowed && awkwardness(kings, step) < least) {
            least = awkwardness(kings, step);
            best = step;
        }
    }
    return best;
}

static int32_t losing_steps(const Kings *kings) {
    int32_t count = 0;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        count += kings_can_step(kings, king_steps[i]) && !kings_step_wins(kings, king_steps[i]);
    }
    return count;
}

Kings kings_puzzle(King solver, int32_t least_gap, int32_t most_gap, Random *random) {
    Kings kings = {.to_move = solver};
    do {
        kings.at[WHITE].x = random_between(random, -30, 30);
        kings.at[WHITE].y = random_between(random, -30, 30);
        kings.at[BLACK].x = kings.at[WHITE].x + random_between(random, least_gap, most_gap);
        kings.at[BLACK].y = kings.at[WHITE].y + random_between(random, -1, 1);
    } while (kings_winner(&kings) != solver || losing_steps(&kings) < 2);
    return kings;
}

Kings kings_deal(King winner, int32_t grade, Random *random) {
    enum { BLACK_STARTS_FROM_GRADE = 3, LEAST_GAP = 3, WIDEST_GAP = 9 };
    const King first = grade >= BLACK_STARTS_FROM_GRADE ? (King)random_below(random, 2) : WHITE;
    const int32_t widest = lesser(LEAST_GAP + 3 + grade / 2, WIDEST_GAP);
    for (;;) {
        Kings held = {.to_move = first};
        held.at[BLACK].x = random_between(random, LEAST_GAP, widest);
        held.at[BLACK].y = random_between(random, -1, 1);
        /* Mostly along the row, since a Black on another row looks beaten, and is. */
        const Step step = king_steps[random_below(random, DIRECTIONS)];
        const Kings twin = {{held.at[WHITE], square_after(held.at[BLACK], step)}, first};
        if (kings_winner(&held) == BLACK && kings_winner(&twin) == WHITE &&
            (step.dx == 0 || step.dy == 0) && kings_dx(&twin) >= LEAST_GAP &&
            kings_dx(&twin) <= widest && (step.dy == 0 || random_below(random, 3) == 0)) {
            return winner == BLACK ? held : twin;
        }
    }
}

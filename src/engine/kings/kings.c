#include "engine/kings/kings.h"

bool kings_can_step(const Kings *kings, Step step) {
    const Square to = square_after(kings->at[kings->to_move], step);
    return (step.dx != 0 || step.dy != 0) &&
           !squares_touch(to, kings->at[king_other(kings->to_move)]);
}

Kings kings_before(const Kings *kings, Step step) {
    Kings before = *kings;
    before.to_move = king_other(kings->to_move);
    before.at[before.to_move].x -= step.dx;
    before.at[before.to_move].y -= step.dy;
    return before;
}

static bool can_take_opposition(const Kings *kings) {
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings after = kings_after(kings, king_steps[i]);
        if (kings_in_opposition(&after)) {
            return true;
        }
    }
    return false;
}

Reason kings_reason(const Kings *kings) {
    if (kings_in_opposition(kings)) {
        return kings->to_move == WHITE ? REASON_OPPOSITION : REASON_MUST_GIVE_WAY;
    }
    if (kings->to_move == BLACK && can_take_opposition(kings)) {
        return REASON_TAKES_OPPOSITION;
    }
    if (kings_dx(kings) <= 0) {
        return REASON_PAST;
    }
    return kings_dy(kings) != 0 ? REASON_OFF_ROW : REASON_ODD_GAP;
}

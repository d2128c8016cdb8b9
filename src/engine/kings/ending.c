#include "engine/kings/ending.h"

Referee referee_start(const Kings *kings) {
    return (Referee){
        .kings = *kings, .met = kings_dx(kings) > MEETING_RANGE, .run_to_win = MOVES_TO_RUN};
}

Ending referee_step(Referee *referee, Step step) {
    const Kings before = referee->kings;
    referee->kings = kings_after(&before, step);
    referee->met |= kings_dx(&before) <= MEETING_GAP;
    if (before.to_move == WHITE) {
        const bool runs = step.dx > 0 && kings_winner(&referee->kings) == WHITE;
        const bool held = kings_winner(&before) == BLACK;
        referee->moves++;
        referee->run = referee->met && runs ? referee->run + 1 : 0;
        referee->held = referee->met && held ? referee->held + 1 : 0;
        return referee->run >= referee->run_to_win ? ENDING_RUN : ENDING_NONE;
    }
    if (referee->held >= MOVES_TO_HOLD && kings_winner(&referee->kings) == BLACK) {
        return ENDING_HOLD;
    }
    return referee->moves >= MOVE_LIMIT ? ENDING_MOVE_LIMIT : ENDING_NONE;
}

static bool is_clear(const Kings *kings) {
    return kings_reason(kings) == REASON_PAST || kings_reason(kings) == REASON_OFF_ROW;
}

/* It does not wait for the kings to meet, since a Black who keeps pace never lets them. */
bool referee_has_seen_enough(const Referee *after, int32_t ply) {
    enum { CLEAR_MOVES = MOVES_TO_RUN / 2 };
    const Kings *now = &after[ply].kings;
    const bool holds = kings_reason(now) == REASON_OPPOSITION;
    const int32_t from = ply - 2 * (holds ? MOVES_TO_HOLD : CLEAR_MOVES);
    bool has_lasted =
        from >= 0 && (holds || now->at[WHITE].x - after[from].kings.at[WHITE].x == CLEAR_MOVES);
    for (int32_t i = from; has_lasted && i <= ply; i++) {
        has_lasted = holds ? kings_winner(&after[i].kings) == BLACK : is_clear(&after[i].kings);
    }
    return has_lasted || (holds && after[ply].held >= MOVES_TO_HOLD / 2);
}

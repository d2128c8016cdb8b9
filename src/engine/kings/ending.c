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

#include "games/chase/why.h"

#include "base/work.h"
#include "games/chase/reasons.h"
#include "games/chase/why_steps.h"

typedef struct {
    ChaseTeller teller;
    ChaseLine start, best; /* up to where the explanation begins, and on to the end */
} Lesson;

/* But for the last step, which shows how it all ends. */
static int32_t room_left(const Lesson *lesson) {
    return MOST_STEPS - 1 - lesson->teller.explanation->count;
}

static void tell_try(const Lesson *lesson, const WhyQuestion *question) {
    const ChaseLine played = chase_line_of(question->game);
    const ChaseLine tried = chase_line_gone_wrong(
        &played, (ChaseDecision){question->ply, .wrong = played.moves[question->ply]});
    WhyStep *choice = chase_tell_choice(&lesson->teller, question->ply, &lesson->best, &tried);
    why_blame(choice, chase_tell_failure(&lesson->teller, &tried), question);
}

/* In as many steps as there is room for. */
static void tell_decision(const Lesson *lesson, ChaseDecision decision) {
    const ChaseTeller *teller = &lesson->teller;
    const ChaseLine wrong = chase_line_gone_wrong(&lesson->best, decision);
    const bool is_ban = decision.wrong.cell == CHASE_NO_CELL;
    chase_tell_choice(teller, decision.ply, &lesson->best, &wrong);
    if (room_left(lesson) > 0) {
        text_set(&chase_tell_failure(teller, &wrong)->label,
                 is_ban ? phrase(_("Why not ban %d"), decision.wrong.color)
                        : phrase(_("Why not %s"), chase_reply_name(teller->game, decision.wrong)));
    }
    if (room_left(lesson) > 0 && !is_ban) {
        const ChaseLine right = chase_line_to(&lesson->best, decision.ply + 1);
        chase_tell_escape(teller, &right, chase_trap(&wrong).cells);
    }
}

/* At the first turn where Bob's choice bears on her next ban. */
static void tell_answers(const Lesson *lesson) {
    bool is_told = false;
    for (int32_t ply = lesson->start.ply; ply < lesson->best.ply && !is_told; ply++) {
        const ChaseLine line = chase_line_to(&lesson->best, ply);
        is_told = chase_line_end(&line)->bob_to_move && chase_tell_answers(&lesson->teller, &line);
    }
}

static void tell_decisions(const Lesson *lesson, const WhyQuestion *question) {
    const int32_t start = lesson->start.ply;
    const ChaseDecision hardest = chase_hardest_decision(&lesson->best, start, -1);
    const int32_t told = question->has_wrong_move ? start : hardest.ply;
    if (question->has_wrong_move) {
        tell_try(lesson, question);
    } else if (hardest.hardness > 0) {
        tell_decision(lesson, hardest);
    } else {
        chase_tell_start(&lesson->teller, &lesson->start);
    }
    const ChaseDecision next = chase_hardest_decision(&lesson->best, start, told);
    if (next.hardness >= THOUGHTFUL_HARDNESS) {
        tell_decision(lesson, next);
    }
}

void chase_explain(const WhyQuestion *question, Explanation *explanation) {
    Lesson lesson = {{explanation, question->game, question->ply},
                     .start = chase_line_of(question->game)};
    lesson.start.ply = question->ply;
    const ChaseTeller *teller = &lesson.teller;
    lesson.best = chase_line_played_out(&lesson.start);
    if (!work_goes_on(0, 0)) {
        return;
    }
    tell_decisions(&lesson, question);
    if (question->side == SIDE_SECOND) {
        if (explanation->count + 1 < LEAST_STEPS) {
            chase_tell_last_turn(teller, &lesson.best);
        }
        chase_tell_end(teller, &lesson.best, lesson.start.ply);
        return;
    }
    if (room_left(&lesson) > 0) {
        tell_answers(&lesson);
    }
    chase_tell_trap(teller, &lesson.start);
    if (explanation->count < LEAST_STEPS) {
        chase_tell_end(teller, &lesson.best, lesson.best.ply);
    }
}

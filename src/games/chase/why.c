#include "games/chase/why.h"

#include "base/work.h"
#include "games/chase/reasons.h"
#include "games/chase/why_steps.h"

enum { STEPS_OF_A_DECISION = 2 };

typedef struct {
    ChaseTeller teller;
    const WhyQuestion *question;
    ChaseLine start, best; /* up to where the player takes over, and on to the end */
    ChaseLine tried;       /* as chase_line_gone_wrong gives it */
    int32_t tried_ply;     /* of the player's wrong move, until that has been told; or -1 */
} Lesson;

static int32_t room_left(const Lesson *lesson) {
    return MOST_STEPS - lesson->teller.explanation->count -
           (lesson->tried_ply >= 0 ? STEPS_OF_A_DECISION : 0);
}

static bool was_tried(const Lesson *lesson, ChaseDecision decision) {
    bool is_same = decision.hardness > 0 && decision.ply == lesson->tried_ply;
    for (int32_t ply = 0; is_same && ply < decision.ply; ply++) {
        is_same = lesson->tried.moves[ply].cell == lesson->best.moves[ply].cell &&
                  lesson->tried.moves[ply].color == lesson->best.moves[ply].color;
    }
    return is_same;
}

static void tell_try(Lesson *lesson) {
    const ChaseLine before = chase_line_to(&lesson->tried, lesson->tried_ply);
    const ChaseLine right = chase_line_with_best(&before);
    chase_tell_choice(&lesson->teller, before.ply, &right, &lesson->tried)->retry_ply = before.ply;
    why_blame(chase_tell_failure(&lesson->teller, &lesson->tried), lesson->question);
    lesson->tried_ply = -1;
}

static void tell_decision(Lesson *lesson, ChaseDecision decision, bool with_failure) {
    if (was_tried(lesson, decision)) {
        tell_try(lesson);
        return;
    }
    const ChaseLine wrong = chase_line_gone_wrong(&lesson->best, decision);
    chase_tell_choice(&lesson->teller, decision.ply, &lesson->best, &wrong);
    if (with_failure) {
        text_set(
            &chase_tell_failure(&lesson->teller, &wrong)->label,
            decision.wrong.cell == CHASE_NO_CELL
                ? phrase(_("Why not ban %d"), decision.wrong.color)
                : phrase(_("Why not %s"), chase_reply_name(lesson->teller.game, decision.wrong)));
    }
}

/* At the first turn from that ply on where Bob's choice bears on her next ban. */
static void tell_answers(const Lesson *lesson, int32_t from) {
    bool is_told = false;
    for (int32_t ply = from; ply < lesson->best.ply && !is_told; ply++) {
        const ChaseLine line = chase_line_to(&lesson->best, ply);
        is_told = chase_line_end(&line)->bob_to_move && chase_tell_answers(&lesson->teller, &line);
    }
}

static void tell_all(Lesson *lesson) {
    const ChaseTeller *teller = &lesson->teller;
    const int32_t start = lesson->start.ply;
    const bool is_for_alice = lesson->question->side == SIDE_FIRST;
    const ChaseDecision hardest = chase_hardest_decision(&lesson->best, start, -1);
    const ChaseDecision next = chase_hardest_decision(&lesson->best, start, hardest.ply);
    if (hardest.hardness > 0) {
        tell_decision(lesson, hardest, true);
    } else {
        chase_tell_start(teller, &lesson->start);
    }
    if (!is_for_alice) {
        const int32_t ply = hardest.hardness > 0 ? hardest.ply : start | 1;
        const ChaseLine line = chase_line_to(&lesson->best, ply + 1);
        if (line.ply < lesson->best.ply) {
            chase_tell_escape(teller, &line);
        }
    }
    if (next.hardness >= THOUGHTFUL_HARDNESS &&
        (room_left(lesson) > 1 || was_tried(lesson, next))) {
        tell_decision(lesson, next, room_left(lesson) > STEPS_OF_A_DECISION);
    }
    if (is_for_alice && room_left(lesson) > 1) {
        tell_answers(lesson, start);
    }
    if (is_for_alice) {
        chase_tell_trap(teller, &lesson->start);
    }
    if (!is_for_alice || (teller->explanation->count < LEAST_STEPS && lesson->tried_ply < 0)) {
        chase_tell_end(teller, &lesson->best, is_for_alice ? lesson->best.ply : start);
    }
    if (lesson->tried_ply >= 0) {
        tell_try(lesson);
    }
}

void chase_explain(const WhyQuestion *question, Explanation *explanation) {
    Lesson lesson = {{explanation, .game = question->game},
                     question,
                     chase_line_of(question->game),
                     .tried_ply = -1};
    lesson.best = chase_line_played_out(&lesson.start);
    lesson.teller.trap = question->side == SIDE_FIRST ? chase_trap(&lesson.start).cells : 0;
    if (question->tried != NULL) {
        lesson.tried = chase_line_of(question->tried);
        lesson.tried.solver = lesson.start.solver; /* which knows the board by now */
        lesson.tried_ply = lesson.tried.ply - 1;
        if (chase_line_end(&lesson.tried)->bob_to_move) {
            lesson.tried = chase_line_with_best(&lesson.tried);
        }
    }
    if (work_goes_on(0, 0)) {
        tell_all(&lesson);
    }
}

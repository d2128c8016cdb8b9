/* The sentences of explanations and hints on a map, and what must hold for each to be true. */
#ifndef PARITY_TESTS_MAZE_WHY_CLAIMS_H
#define PARITY_TESTS_MAZE_WHY_CLAIMS_H

#include "cli/maze_claims.h"
#include "model/explanation.h"

enum { MOST_PLIES = 120 };

/* What the player sees beside the sentence that is being checked. */
typedef struct {
    const WhyStep *step;
    Kings lines[MOST_LINES][MOST_PLIES]; /* the step's, played out by the rules */
    Kings shown;                         /* the step's position, or that of a hint */
    Kings before_step;                   /* of a caption */
} InView;
extern InView in_view;

static inline const Kings *end_of(int32_t line) {
    return &in_view.lines[line][in_view.step->lines[line].count];
}

static inline King mover(void) {
    return in_view.shown.to_move;
}

static inline King waiter(void) {
    return king_other(in_view.shown.to_move);
}

Step step_to(const Kings *kings, Square square);
bool keeps_result(const Kings *kings, Square square);
int32_t count_steps(const Kings *kings);

/* It is empty until the claims are listed. */
extern const Checker why_checker;
void list_why_claims(void);

#endif

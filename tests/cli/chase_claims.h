/* The sentences about a Chase board, and what must hold for each to be true. */
#ifndef PARITY_TESTS_CHASE_CLAIMS_H
#define PARITY_TESTS_CHASE_CLAIMS_H

#include "cli/chase_positions.h"
#include "cli/claims.h"
#include "engine/chase/proof.h"
#include "model/explanation.h"

/* What the sentence that is being checked is about. */
typedef struct {
    const WhyStep *step;
    Position lines[MOST_LINES][CHASE_PLIES_MOST + 1]; /* the step's, played out by the rules */
    Position shown;                                   /* the step's position, or that of a hint */
    Position played[CHASE_PLIES_MOST + 1];
    Color wrong; /* the ban that is being spoken of */
} ChaseSubject;
extern ChaseSubject about;

static inline const Position *end_of(int32_t line) {
    return &about.lines[line][about.step->lines[line].count];
}

extern const Checker chase_checker;

#endif

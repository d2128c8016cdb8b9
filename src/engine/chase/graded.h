/*
 * Chase puzzles by grade. A grade and a number give the same start everywhere. Besides the flaws of
 * base/grade.h, it is one from grade 3 on if Alice's bans just alternate or go round the colors.
 */
#ifndef PARITY_ENGINE_CHASE_GRADED_H
#define PARITY_ENGINE_CHASE_GRADED_H

#include "base/random.h"
#include "engine/chase/reasoning.h"

enum { CHASE_IDEAS = IDEA_SQUEEZE + 1 };
extern const GradeSet chase_idea_grades[CHASE_IDEAS];

ChaseStart chase_generate_graded(int32_t grade, uint64_t number);

/* Whether that number's first board meets its GeneratorTarget. This is quick, and so is making its
 * puzzle. */
bool chase_graded_is_flawless(int32_t grade, uint64_t number);

/* One try of the generator's: a random board, improved for a while. It is not cropped. */
bool chase_try_a_board(const GeneratorTarget *demands, Random *random, ChaseStart *start);

#endif

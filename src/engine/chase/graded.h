/* Chase puzzles by grade. A grade and a number give the same start everywhere. */
#ifndef PARITY_ENGINE_CHASE_GRADED_H
#define PARITY_ENGINE_CHASE_GRADED_H

#include "engine/chase/reasoning.h"

enum { CHASE_IDEAS = IDEA_SQUEEZE + 1 };
extern const GradeSet chase_idea_grades[CHASE_IDEAS];

ChaseStart chase_generate_graded(int32_t grade, uint64_t number);

/* Whether that number's first board meets its GeneratorTarget. This is quick, and so is making its
 * puzzle. */
bool chase_graded_is_flawless(int32_t grade, uint64_t number);

/* One that Bob wins, with exactly `grade` decisions. Higher grades would take too long to find. */
enum { CHASE_DEFENSE_GRADES = 4 };
ChaseStart chase_generate_defense(int32_t grade, uint64_t seed);

#endif

/* How the judge tests a solution of 3-Coloring, shrinks a failure and reports it. */
#ifndef PARITY_JUDGE_COLORING_PROBLEM_H
#define PARITY_JUDGE_COLORING_PROBLEM_H

#include "judge/problem.h"

extern const Problem coloring_problem;

#endif

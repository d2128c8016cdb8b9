/* How the judge tests a solution of Two Kings, shrinks a failure and reports it. */
#ifndef PARITY_JUDGE_KINGS_PROBLEM_H
#define PARITY_JUDGE_KINGS_PROBLEM_H

#include "judge/problem.h"

extern const Problem kings_problem;

#endif

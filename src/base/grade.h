/*
 * How much reasoning a puzzle takes, as a grade.
 *
 * It is measured along the line of best play with the fewest surprises, so that no choice of the
 * opponent's makes a puzzle easier. The reasoning.h of each engine says which move is natural. With
 * s surprises, of which the hardest has reach r, the grade is min(r, 2s + 2) + min(s, 4) - 1, kept
 * within 1 to 10. A defender's grade is a plain count of the turns on which just one of his moves
 * holds, and was not tried on the simulated players of docs/performance.md.
 */
#ifndef PARITY_BASE_GRADE_H
#define PARITY_BASE_GRADE_H

#include "base/number.h"

enum { GRADES = 10 };

/* What the solver meets along the easiest line of best play. */
typedef struct {
    int32_t moves;     /* his own, to the win */
    int32_t decisions; /* turns on which he can well go wrong */
    int32_t surprises; /* decisions on which the natural move can be the wrong one */
    int32_t riddles;   /* surprises that the game's rules of thumb do not settle either */
    int32_t reach;     /* how many moves ahead he must look to get the hardest surprise right */
} Reasoning;

/* From 1 to GRADES. */
int32_t reasoning_grade(Reasoning reasoning);

/* For a twin. A long level may be easy to reason out and yet hard to guess, so its twin is too. */
int32_t reasoning_twin_grade(Reasoning reasoning);

/* No puzzle of that grade has a shorter reach. */
int32_t grade_least_reach(int32_t grade);

/* A game numbers its ideas from 1, and 0 is none. */
typedef uint32_t IdeaSet;

static inline IdeaSet idea_bit(int32_t idea) {
    return idea == 0 ? 0 : 1U << idea;
}

static inline bool ideas_have(IdeaSet ideas, int32_t idea) {
    return (ideas & idea_bit(idea)) != 0;
}

/* The grades at which a generator finds puzzles on one idea soon enough. */
typedef uint16_t GradeSet;
#define GRADES_FROM(least, most) ((2 << (most)) - (1 << (least)))

static inline bool grades_have(GradeSet grades, int32_t grade) {
    return (grades >> grade & 1) != 0;
}

/* The lower of two that are as near. The set must not be empty. */
int32_t grades_nearest(GradeSet grades, int32_t grade);

/*
 * The idea that the puzzle of this grade and number is to turn on, as an index into `by_idea`. The
 * numbers take the ideas of their grade in turn. Every grade must have one.
 */
int32_t grade_idea_for(const GradeSet *by_idea, int32_t count, int32_t grade, uint64_t number);

/*
 * What a generator looks for. To bound its time it asks for less as its tries go by: first it
 * forgives one flaw, then it takes any idea, and then it forgives more. A puzzle keeps its grade.
 */
typedef struct {
    int32_t grade, idea;
    int32_t tries, patience; /* so far, and before each concession */
} GeneratorTarget;

/* The most moves that the demands can still be met with. */
int32_t demands_most_moves(const GeneratorTarget *demands);

/*
 * By how much a puzzle is padded, or could be guessed or solved by rote, beyond what is forgiven.
 * Being mostly a walk never is. This does not look at the reach.
 */
int32_t demands_flaws(const GeneratorTarget *demands, Reasoning reasoning);

/*
 * For a deal, whose time matters more than its exact grade: counts a try, and from `most` tries on
 * asks for a grade less after every quarter of that number.
 */
void demands_count_try(GeneratorTarget *demands, int32_t most);

/* 0 once any idea will do. */
int32_t demands_idea(const GeneratorTarget *demands);

#endif

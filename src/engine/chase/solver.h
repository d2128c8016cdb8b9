/*
 * Chase solved exactly. Unless its comment says otherwise, a function takes any position: with
 * either side to move, or finished.
 */
#ifndef PARITY_ENGINE_CHASE_SOLVER_H
#define PARITY_ENGINE_CHASE_SOLVER_H

#include "engine/chase/rules.h"

typedef struct Solver Solver;

/* Cheap: it copies the arena and computes nothing yet. */
Solver *solver_new(const ChaseBoard *arena);
void solver_free(Solver *solver);

/*
 * From now on it asks work_goes_on. Once that has refused, it answers at once and at random, so the
 * solver and all that it has told must be thrown away.
 */
void solver_allow_stopping(Solver *solver);

/* Solves the first turns of every game from `start`, so that later queries are quick. */
void solver_prepare(Solver *solver, const Chase *start);

bool solver_alice_wins(Solver *solver, const Chase *chase);
bool solver_wins_within(Solver *solver, const Chase *chase, int32_t turns);

/* The turns until Bob has lost, or -1 if he wins. With Bob to move, the current turn counts. */
int32_t solver_turns(Solver *solver, const Chase *chase);

/* With Alice to move: the colors that win. Once Bob has lost, all three do. */
ColorSet solver_winning_colors(Solver *solver, const Chase *chase);

/* With Bob to move in an unfinished game: the replies that win for him. */
void solver_good_replies(Solver *solver, const Chase *chase, Replies *good);

/*
 * With Alice to move: her fastest wins, or else the hardest tests, which leave the smallest share
 * of good replies among those that make no conflict. The seed chooses one.
 */
ColorSet solver_best_colors(Solver *solver, const Chase *chase);
Color solver_best_color(Solver *solver, const Chase *chase, uint64_t seed);

/* With Bob to move: a win, or the longest defense; a conflict only if he must. */
Reply solver_best_reply(Solver *solver, const Chase *chase, uint64_t seed);

#endif

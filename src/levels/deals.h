/*
 * The deals of a match. They follow from its terms alone, whatever happens in its games.
 *
 * A deal is one of a set of near twins, one for each answer, so that looks do not tell who wins.
 * The twin that Alice or White wins has the match's grade. To be ready in time, a few of grades 9
 * and 10 come out easier: about 1 race in 20, and under 1 Chase board in 100.
 */
#ifndef PARITY_LEVELS_DEALS_H
#define PARITY_LEVELS_DEALS_H

#include "levels/level_kind.h"

/* The player's own, by Grading. */
void deals_fill_grades(const Profile *profile, int32_t grades[MATCH_GRADES]);

/* The grade at which the terms deal that game, or at which that of the round was dealt. */
int32_t deals_grade(GameList games, const MatchTerms *terms, const Dealing *dealing);
int32_t deals_grade_of(const Round *round);

/* "3"; or "3,6,2" for a mix whose grades differ. */
Phrase deals_name_grades(GameList games, const MatchTerms *terms);

/* The game with that number, from 0, with people in both seats. */
Game deals_game(GameList games, const MatchTerms *terms, int32_t number);

#endif

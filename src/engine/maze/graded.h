/*
 * Mazes by grade. A grade and a number give the same start everywhere.
 *
 * Each has two to four rooms. White starts outside the room of any flag, and meets his first
 * surprise by his second move. From grade 2 on, he cannot win by heading straight for a flag.
 * Opening a private door to both kings would change the length of the win, or the winner.
 */
#ifndef PARITY_ENGINE_MAZE_GRADED_H
#define PARITY_ENGINE_MAZE_GRADED_H

#include "engine/maze/reasoning.h"

enum { MAZE_IDEAS = MAZE_TWO_FLAGS + 1 };
extern const GradeSet maze_idea_grades[MAZE_IDEAS];

/*
 * The moves that Black must cost White, for a placing to be worth measuring. Where he costs none he
 * seldom makes him think, and most placings are like that.
 */
int32_t maze_least_detour(int32_t grade);

MazeStart maze_generate_graded(int32_t grade, uint64_t number);

/* Whether that number's first map meets its GeneratorTarget. This is quick, and so is making its
 * puzzle. */
bool maze_graded_is_flawless(int32_t grade, uint64_t number);

#endif

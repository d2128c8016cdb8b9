/*
 * Races by grade. A grade and a number give the same start everywhere.
 *
 * Black's flag has to matter. So the winning first moves differ from those of the maze with floor,
 * a wall or a '-' in its place, and from grade 2 on, some step that is the fastest there lets the
 * win go.
 */
#ifndef PARITY_ENGINE_MAZE_RACE_GRADED_H
#define PARITY_ENGINE_MAZE_RACE_GRADED_H

#include "base/random.h"
#include "engine/maze/race_ideas.h"
#include "engine/maze/reasoning.h"

extern const GradeSet race_idea_grades[RACE_IDEAS];

/* Every door is open to both kings, since the second flag is enough to keep in mind. */
Maze race_random_map(int32_t grade, Random *random);

/* White moves and wins, but not as he would if Black had no flag. */
MazeStart race_generate_graded(int32_t grade, uint64_t number);

/* Whether that number's first map meets its GeneratorTarget. */
bool race_graded_is_flawless(int32_t grade, uint64_t number);

/* White moves, and has only a draw, for which Black can give him `decisions` in a row. */
enum { RACE_DRAW_DECISIONS_MOST = 4 };
MazeStart race_generate_draw(int32_t decisions, uint64_t seed);

#endif

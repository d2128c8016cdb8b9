/* Drawn boards for tests. */
#ifndef PARITY_TESTS_SUPPORT_DRAWINGS_H
#define PARITY_TESTS_SUPPORT_DRAWINGS_H

#include "base/random.h"
#include "engine/chase/rules.h"
#include "engine/maze/rules.h"
#include "model/drawing.h"

/* From the lines of a level's file, parted by '/'. It may be illegal. */
BoardDrawing drawing_drawn(const char *lines);

/* Its rows from the top, parted by '/'. A king hides the mark under him. */
Phrase drawing_rows(const BoardDrawing *drawing);

/* Legal ones that lack nothing, with either side to play and to move. */
BoardDrawing random_map(Random *random, int32_t columns, int32_t rows);
BoardDrawing random_race(Random *random, int32_t columns, int32_t rows);
BoardDrawing random_chase_board(Random *random, int32_t columns, int32_t rows);

/* For the searches that know only the rules. A Chase board's is before any ban of this turn. */
MazeStart map_of_drawing(const BoardDrawing *drawing);
ChaseStart grid_of_drawing(const BoardDrawing *drawing);

Appraisal appraisal_of(const BoardDrawing *drawing, AppraisalDepth depth);

#endif

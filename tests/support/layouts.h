/* Drawn boards for tests. */
#ifndef PARITY_TESTS_SUPPORT_LAYOUTS_H
#define PARITY_TESTS_SUPPORT_LAYOUTS_H

#include "base/random.h"
#include "engine/chase/rules.h"
#include "engine/maze/rules.h"
#include "table/layout.h"

/* From the lines of a level's file, parted by '/'. It may be illegal. */
Layout layout_drawn(const char *lines);

/* Its rows from the top, parted by '/'. A king hides the mark under him. */
Phrase layout_rows(const Layout *layout);

/* Legal ones that lack nothing, with either side to play and to move. */
Layout random_map(Random *random, int32_t columns, int32_t rows);
Layout random_chase_board(Random *random, int32_t columns, int32_t rows);

/* For the searches that know only the rules. A Chase board's is before any ban of this turn. */
MazeStart map_of_layout(const Layout *layout);
ChaseStart grid_of_layout(const Layout *layout);

Appraisal appraisal_of(const Layout *layout, Depth depth);

#endif

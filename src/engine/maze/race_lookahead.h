/*
 * How a race looks to a White who sees only so many moves ahead. At his horizon he asks first by
 * how much he is behind in the count of steps, if at all, and then how near he is to a flag.
 */
#ifndef PARITY_ENGINE_MAZE_RACE_LOOKAHEAD_H
#define PARITY_ENGINE_MAZE_RACE_LOOKAHEAD_H

#include "base/grade.h"
#include "engine/maze/rules.h"

/* Looking further would raise no grade. */
enum { FARTHEST_LOOK = GRADES };

/* It remembers its results, so further positions cost little. */
typedef struct RaceLookahead RaceLookahead;

/* The map must outlast it. */
RaceLookahead *race_lookahead_new(const Maze *maze);
void race_lookahead_free(RaceLookahead *lookahead);

/*
 * How a legal step of White's ranks, the lowest best, when he looks at `look` moves of his own,
 * this one included.
 */
int32_t race_lookahead_rank(RaceLookahead *lookahead, const Kings *kings, Step step, int32_t look);

#endif

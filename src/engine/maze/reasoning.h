/*
 * What it takes to find White's win. His natural step is to a square that is nearest to a flag. To
 * look ahead, he asks how near to a flag he can force his way in so many moves. His rule of
 * thumb is to take the opposition. In a race he looks ahead as race_lookahead.h says.
 */
#ifndef PARITY_ENGINE_MAZE_REASONING_H
#define PARITY_ENGINE_MAZE_REASONING_H

#include "base/grade.h"
#include "engine/maze/ideas.h"

/* Measures the reasoning of placings on one map. It remembers its results, so further placings cost
 * little. */
typedef struct MazeSurvey MazeSurvey;

/* By its squares that are no wall. It has too many placings to measure them all. */
bool maze_is_large(const Maze *maze);

/* No longer win may be measured. */
enum { MOST_MOVES_MEASURED = 999 };

/* Both must outlast it. */
MazeSurvey *maze_survey_new(const MazeSolution *solution, const Maze *maze);
void maze_survey_free(MazeSurvey *survey);

/*
 * On a large map it gives up if there are too many lines of best play to compare, or if
 * work_goes_on refuses. From then on its measures mean nothing.
 */
bool maze_survey_gave_up(const MazeSurvey *survey);

/* White's moves to a flag, or -1 if he does not win; and his moves with no Black on the map. */
int32_t maze_survey_moves(MazeSurvey *survey, const Kings *kings);
int32_t maze_survey_walk(const MazeSurvey *survey, const Kings *kings);

/* Of the line of best play that has the fewest surprises. */
typedef struct {
    Reasoning reasoning;
    int32_t first_surprise; /* White's moves before it */
} MazeMeasure;

/*
 * In these three, White is to move, and wins. The first is quick, but leaves the reach at 0. A
 * decision is a turn before the last on which at most half of his steps win.
 */
MazeMeasure maze_sketch(MazeSurvey *survey, const Kings *kings);
MazeMeasure maze_measure(MazeSurvey *survey, const Kings *kings);

/*
 * Whether White keeps his win to the end by always taking the most direct of his natural steps,
 * which is how people settle a tie between them.
 */
bool maze_falls_to_a_beeline(MazeSurvey *survey, const Kings *kings);

/* The ideas that the decisions on that line show: each a MazeIdea, or in a race a RaceIdea. */
IdeaSet maze_decision_ideas(MazeSurvey *survey, const Kings *kings);

#endif

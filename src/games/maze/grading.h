/* The graded boards of mazes and of races. */
#ifndef PARITY_GAMES_MAZE_GRADING_H
#define PARITY_GAMES_MAZE_GRADING_H

#include "model/game_type.h"

extern const Grading maze_grading, race_grading;

/* For StartChoices: all but `make`, and the two that make a board which that role can win. */
#define MAZE_STARTS_BY_GRADE                                                                       \
    N_("Grade"), N_("Each board is new, and can be won by the side that you take."), GRADES,       \
        .setting = "grade", .first_number = 1, .typical = 4, .cycles = true,                       \
        .name = maze_grade_name
Phrase maze_grade_name(int32_t index);
Start maze_new_board(int32_t index, uint64_t seed, Role role);
Start race_new_board(int32_t index, uint64_t seed, Role role);

/* A race with the same result for the same side, and about as hard. */
PuzzleBoard race_twin_board(const Game *model, uint64_t number);

#endif

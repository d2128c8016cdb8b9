/* Puzzles. A name such as "trap-2-481" is all there is to one: kind, level and seed. */
#ifndef PARITY_LEVELS_PUZZLE_H
#define PARITY_LEVELS_PUZZLE_H

#include "table/game.h"

typedef enum { PUZZLE_TRAP, PUZZLE_REPAIR, PUZZLE_BREAK, PUZZLE_HOLD } PuzzleKind;
enum { PUZZLE_KINDS = PUZZLE_HOLD + 1, LEVELS = 3, PUZZLE_NUMBER_MOST = 9999999 };

extern const char *const puzzle_kind_names[PUZZLE_KINDS];
extern const char *const level_names[LEVELS];

typedef struct {
    PuzzleKind kind;
    int32_t level; /* from 1 */
    int32_t number;
} Puzzle;

const char *puzzle_name(Puzzle puzzle);

/* Also takes "daily", which is today's, and "daily-2026-12-25". */
bool puzzle_parse(const char *name, int32_t today, Puzzle *puzzle, const char **error);

Puzzle puzzle_of_day(int32_t day);

/*
 * Any position that Alice wins falls to one color named over and over. So above the first level
 * a trap puzzle has several boards, each with another winning color.
 */
int32_t puzzle_boards(Puzzle puzzle);

/* `board` counts from 0. The solver has the human seat, and is to move. */
void puzzle_make(Puzzle puzzle, int32_t board, Game *game);

#endif

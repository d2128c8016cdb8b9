/* How moves, squares and grids are written, in files and at the keyboard alike. */
#ifndef PARITY_GAMES_NOTATION_H
#define PARITY_GAMES_NOTATION_H

#include "base/reader.h"
#include "table/game.h"

extern const Range size_range, color_range, coordinate_range, seed_range;

/* In the order of king_steps. */
extern const char *const step_names[DIRECTIONS];
const char *step_name(Step step);

/* Each of these reads on in the current line. */
bool read_cell(Reader *reader, const Board *board, Cell *cell);
bool read_square(Reader *reader, Square *square);

/* Moves to word `index`, from 0, of `x1 y1 x2 y2`. */
bool read_coordinate_word(Reader *reader, int32_t index);

/* `x1 y1 x2 y2`, with White to move. */
bool read_kings(Reader *reader, Kings *kings);

/* A legal move of the side to move: `color`, `color row column`, `x y` or a direction. */
bool read_move(Reader *reader, const Game *game, Move *move);

/* The rest of the line as a sheet's characters, into `cells`, which has room for SIZE_MOST. */
bool read_grid_row(Reader *reader, Color *cells, int32_t *count);

/* Puts a row that read_grid_row gave on the board, if it fits. */
bool place_grid_row(Reader *reader, Board *board, int32_t row, const Color *cells, int32_t count);

/* A whole input as a square grid. Initializes `board` only if it succeeds. */
bool read_grid(Reader *reader, Board *board);

/* Says why kings cannot start on these squares. */
bool check_start(const Kings *kings, const char **error);

/* The step that takes the king to move to `square`, or why there is none. */
bool step_to(const Kings *kings, Square square, Step *step, const char **error);

#endif

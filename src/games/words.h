/* Plain words for players, moves and results, which every front end shows alike. */
#ifndef PARITY_GAMES_WORDS_H
#define PARITY_GAMES_WORDS_H

#include "table/game.h"

extern const char *const game_titles[GAME_KINDS];
extern const char *const bob_habits[BOB_KINDS];
extern const char *const alice_habits[ALICE_KINDS];

/* "Alice", "Black". */
const char *words_side(GameKind kind, Side side);

/* "You (Alice) vs Sly Bob". */
const char *words_players(const Setup *setup);

/* "row 3, column 2", and "3,2". */
const char *words_cell(const Board *board, Cell cell);
const char *words_cell_short(const Board *board, Cell cell);

/* "(4,-1)". */
const char *words_square(Square square);

/* "1", "1 or 3", "1, 2 or 3". */
const char *words_colors(ColorSet colors);

/* "5x5", or "White at (0,0), Black at (6,0)". */
const char *words_position(const Game *game);

/* "turn 9 of 25", "move 4": that of the next move, or looking back, of the last one. */
const char *words_turn(const Game *game, bool looking_back);

/* A move for a list: "ban 3", "2 at 4,3", "up-right". */
const char *words_move_short(const Game *game, Move move);

/* The sentence for the move that led to the current position. */
const char *words_last_move(const Game *game);

/* Why the game has ended in the current position. */
const char *words_ending(const Game *game);

/* The rows of the position as text, with rulers. A large one is cut to a part around `center`. */
void words_grid(const Board *board, Cell center, int32_t most, Text *out);

#endif

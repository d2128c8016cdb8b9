/* The cells of 3-Coloring and Chase, for a player who hears the board. */
#ifndef PARITY_GAMES_COMMON_CELL_WORDS_H
#define PARITY_GAMES_COMMON_CELL_WORDS_H

#include "model/game_type.h"

/* Tokens come first, by color. Then come the empty cells, by how many colors fit. */
enum { CELL_HOLE = COLORS, CELL_KINDS = 12 };
extern const SquareKind cell_kinds[CELL_KINDS];

/* Where the cells are many, only so many kinds matter: up to those that one color fits. */
enum { TIGHT_CELL_KINDS = 8 };

int32_t cell_kind_of_token(Color color);
int32_t cell_kind_of_empty(ColorSet fitting);

#endif

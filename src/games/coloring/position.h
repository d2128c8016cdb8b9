/* The position of a game of 3-Coloring, as the other files of this folder read it. */
#ifndef PARITY_GAMES_COLORING_POSITION_H
#define PARITY_GAMES_COLORING_POSITION_H

#include "engine/coloring/alice.h"
#include "engine/coloring/bob.h"
#include "table/game_type.h"

typedef struct {
    Board board;
    Bob bob;
    Analysis analysis;
    bool analyzed;
    int32_t *steps; /* of the analysis's paths, once they have been shown */
    bool traced;
} Coloring;

static inline Coloring *coloring_of(const Game *game) {
    return game->position;
}

static inline Board *board_of(const Game *game) {
    return &coloring_of(game)->board;
}

static inline Square square_of(const Board *board, Cell cell) {
    return (Square){board_column(board, cell), board_row(board, cell)};
}

static inline Cell cell_at(const Board *board, Square square) {
    return board_cell(board, (int32_t)square.y, (int32_t)square.x);
}

static inline Move token_move(const Board *board, Token token) {
    return (Move){(int16_t)board_column(board, token.cell), (int16_t)board_row(board, token.cell),
                  token.color};
}

/* The color that Bob may not play now; EMPTY when it is not his move. */
static inline Color coloring_ban(const Game *game) {
    return game->ply % 2 == 1 ? game->moves[game->ply - 1].number : EMPTY;
}

const Analysis *coloring_analysis(const Game *game);

#endif

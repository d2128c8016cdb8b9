/* The position of a game of 3-Coloring, as the other files of this folder read it. */
#ifndef PARITY_GAMES_COLORING_POSITION_H
#define PARITY_GAMES_COLORING_POSITION_H

#include "engine/coloring/alice.h"
#include "engine/coloring/bob.h"
#include "table/game_type.h"

/* Where Bob's slip is easiest to see: a cell that takes at most one color, or else a path. */
typedef struct {
    ColorSet bans; /* it was sought among the places that these trap; none if it is not known */
    bool former;   /* it is that of the position before the last token, which has repaired it */
    Cell cell;     /* NO_CELL for a path */
    CellPair ends; /* the tokens at the ends of the path */
    Square least, most; /* the corners of a rectangle that holds all of it */
    ColorSet answers;   /* those of `bans` that trap Bob at this very place */
} Trap;

/* The flaws whose paths were traced last, which on a large grid takes as long as an analysis. */
typedef struct {
    bool valid;
    const Flaw *first;
    int32_t count;
} Traced;

typedef struct {
    Board board;
    Bob bob;
    Analysis analysis;
    bool analyzed;
    bool knows_before;
    ColorSet traps_before; /* the bans that trapped Bob before the last token */

    /* What the tiles show. */
    Trap trap;
    const Trap *shown; /* that trap, if the scene that was studied last shows it */
    int32_t *steps;    /* by cell: the place on a path, from 1; or 0 */
    Traced traced;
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

/* Alice's latest ban, answered or not; EMPTY before her first. */
static inline Color coloring_last_ban(const Game *game) {
    const int32_t ply = (game->ply - 1) / SIDES * SIDES;
    return game->ply > 0 ? game->moves[ply].number : EMPTY;
}

const Analysis *coloring_analysis(const Game *game);

#endif

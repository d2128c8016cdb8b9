/* The position of a game of 3-Coloring, as the other files of this folder read it. */
#ifndef PARITY_GAMES_COLORING_POSITION_H
#define PARITY_GAMES_COLORING_POSITION_H

#include "engine/coloring/alice.h"
#include "engine/coloring/bob.h"
#include "engine/coloring/trap.h"
#include "model/game_type.h"

/* What has been found out about one position. Each part is found when it is first asked for. */
typedef struct {
    bool analyzed;
    Trap traps[ALL_COLORS + 1]; /* by the bans that each was sought for; no bans until then */
    /* Tracing takes as long as an analysis. Each color has one trap's region, and the last is for
     * all. */
    struct {
        const UnsoundRegion *first;
        int32_t count;
        int32_t *steps;
    } traced[COLORS + 1];
    bool knows_bans_before;
    ColorSet bans_before;
    Trap trap_before;
    int32_t *steps_before;
} ColoringFindings;

typedef struct {
    Board board;
    Bob bob;
    Analysis analysis; /* it keeps its memory, and is of this position once that is `analyzed` */
    ColoringFindings found;
} Coloring;

static inline Coloring *coloring_of(const Game *game) {
    return game->position;
}

static inline Board *board_of(const Game *game) {
    return &coloring_of(game)->board;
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

/* What these give stays as it is until a token is placed or taken back. */

const Analysis *coloring_analysis(const Game *game);

/* For one of `bans`, of which at least one must be trapping. */
const Trap *coloring_trap(const Game *game, ColorSet bans);
const int32_t *coloring_all_paths(const Game *game);

/* The trapping bans before Bob's last token; and if there were any, the trap that he was in. */
ColorSet coloring_bans_before(const Game *game);
const Trap *coloring_trap_before(const Game *game);

/* For when the board changes. */
void coloring_forget(Coloring *coloring);

#endif

/* 3-Coloring on the table: what the parts of its GameType share, and what the judge needs. */
#ifndef PARITY_GAMES_COLORING_COLORING_H
#define PARITY_GAMES_COLORING_COLORING_H

#include "engine/coloring/alice.h"
#include "engine/coloring/bob.h"
#include "games/list.h"

typedef struct {
    Board board;
    int32_t rows; /* of the start, read so far */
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

/* An empty grid, between two unnamed players. */
void coloring_start(Game *game, int32_t size);

/* In explain.c. */
Hint coloring_hint(const Game *game);
const char *coloring_value(const Scene *scene);
const char *coloring_look(const Scene *scene);
const char *coloring_answer(const Scene *scene);
const char *coloring_mistake(const Scene *scene);
const char *coloring_ending(const Scene *scene);
const char *coloring_loss(const Scene *scene);

/* In review.c. */
void coloring_review(Review *review, Game *game);

/* In tiles.c. */
void coloring_study(const Scene *scene);
Tile coloring_tile(const Scene *scene, Square square);
const char *coloring_diagram(const Scene *scene);
const char *coloring_legend(const Scene *scene);

/* In levels.c. */
enum { COLORING_PUZZLES = 2, RUNGS = 12 };
extern const PuzzleKind coloring_puzzles[COLORING_PUZZLES];

#endif

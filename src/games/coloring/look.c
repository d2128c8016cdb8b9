#include "games/coloring/look.h"

#include "games/coloring/position.h"
#include "games/coloring/tiles.h"
#include "games/common/cell_words.h"

enum { CELLS_ACROSS = 12, PATH_CELLS_NAMED = 24 };

static int32_t kind_of(const Scene *scene, Square square) {
    const Board *board = board_of(scene->game);
    const Cell cell = cell_at(board, square);
    return board->colors[cell] != EMPTY ? cell_kind_of_token(board->colors[cell])
                                        : cell_kind_of_empty(board_fitting(board, cell));
}

const SquareWords coloring_square_words = {cell_kinds, TIGHT_CELL_KINDS, kind_of, CELLS_ACROSS};

/* A shortest path never touches itself, so only one neighbor leads on. */
static Cell next_on_path(const Board *board, const Trap *trap, Cell cell, Cell before) {
    Cell next = NO_CELL;
    for (int32_t direction = 0; direction < NEIGHBORS; direction++) {
        const Cell neighbor = board_neighbor(board, cell, direction);
        next = neighbor != before && trap_color(trap, neighbor) != EMPTY ? neighbor : next;
    }
    return next;
}

/* The one that the display would light, and so no more than the coach or a hint has told. */
static Phrase say_path(const Game *game, const Trap *trap) {
    const Board *board = board_of(game);
    Text cells = {0};
    Cell before = trap->from;
    Cell cell = trap->first;
    for (int32_t i = 0; i < lesser(trap->length, PATH_CELLS_NAMED); i++) {
        text_add_item(&cells, C_("between items", "; "), coloring_place(game, cell));
        const Cell next = next_on_path(board, trap, cell, before);
        before = cell;
        cell = next;
    }
    text_add(&cells, "%s", trap->length > PATH_CELLS_NAMED ? " …" : "");
    return phrase(
        plural("The path from the %d at %s to the %d at %s has %d cell: %s.",
               "The path from the %d at %s to the %d at %s has %d cells: %s.", trap->length),
        board->colors[trap->from], coloring_place(game, trap->from), board->colors[trap->to],
        coloring_place(game, trap->to), trap->length, text_to_phrase(&cells));
}

Phrase coloring_look(const Scene *scene) {
    const Game *game = scene->game;
    const Board *board = board_of(game);
    const Trap *trap = coloring_shown_trap(scene);
    const int32_t empty = board_area(board) - board->filled;
    Text out = {0};
    text_add(&out, plural("%d cell is empty.", "%d cells are empty.", empty), empty);
    if (game->ply >= SIDES) {
        const Token last = board_last_token(board);
        text_add_item(&out, "\n",
                      phrase(_("Bob's last token is the %d at %s."), last.color,
                             coloring_place(game, last.cell)));
    }
    if (trap != NULL && trap->length > 1) {
        text_add_item(&out, "\n", say_path(game, trap));
    }
    if (game->ply > 0 && !game_over(game)) {
        text_add_item(&out, "\n", phrase(_("Alice's last ban is %d."), coloring_last_ban(game)));
    }
    return text_to_phrase(&out);
}

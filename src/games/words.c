#include "games/words.h"

#include "games/notation.h"

#include <inttypes.h>

const char *const game_titles[GAME_KINDS] = {"3-Coloring", "Two Kings"};

const char *const bob_habits[BOB_KINDS] = {
    "Reckless Bob plays any move that makes no conflict right away.",
    "Wary Bob also avoids leaving a cell with only one color that fits.",
    "Greedy Bob takes the first cell that fits, with the lowest color.",
    "Sly Bob tries to slip once if you vary your colors, and repairs it if you let him.",
    "Checkerboard Bob plays the contest's solution. He cannot be beaten.",
    "Perfect Bob picks freely among the safe moves. He cannot be beaten.",
};

const char *const alice_habits[ALICE_KINDS] = {
    "Random Alice names any color.",
    "Stubborn Alice names one color throughout.",
    "Perfect Alice takes every win, and otherwise sets the hardest problem.",
};

const char *words_side(GameKind kind, Side side) {
    return capitalized(role_names[kind][side]);
}

static const char *words_player(const Setup *setup, Side side) {
    const char *name = words_side(setup->kind, side);
    if (setup->seats[side] == SEAT_HUMAN && setup->seats[side_other(side)] != SEAT_HUMAN) {
        return phrase("You (%s)", name);
    }
    if (setup->seats[side] != SEAT_COMPUTER || setup->kind == GAME_KINGS) {
        return name;
    }
    const char *habit = side == SIDE_FIRST ? alice_names[setup->alice] : bob_names[setup->bob];
    return phrase("%s %s", capitalized(habit), name);
}

const char *words_players(const Setup *setup) {
    return phrase("%s vs %s", words_player(setup, SIDE_FIRST), words_player(setup, SIDE_SECOND));
}

const char *words_cell(const Board *board, Cell cell) {
    return phrase("row %d, column %d", board_row(board, cell), board_column(board, cell));
}

const char *words_cell_short(const Board *board, Cell cell) {
    return phrase("%d,%d", board_row(board, cell), board_column(board, cell));
}

const char *words_square(Square square) {
    return phrase("(%" PRId64 ",%" PRId64 ")", square.x, square.y);
}

const char *words_colors(ColorSet colors) {
    const char *words = "";
    for (Color color = 1; color <= COLORS; color++) {
        if (colors_have(colors, color)) {
            colors = colors_without(colors, color_bit(color));
            phrase_add(&words, "%d%s", color,
                       colors == 0                 ? ""
                       : colors_count(colors) == 1 ? " or "
                                                   : ", ");
        }
    }
    return words;
}

const char *words_position(const Game *game) {
    return game_is_coloring(game)
               ? phrase("%dx%d", game->board.size, game->board.size)
               : phrase("White at %s, Black at %s", words_square(game->kings.at[WHITE]),
                        words_square(game->kings.at[BLACK]));
}

const char *words_turn(const Game *game, bool looking_back) {
    const int32_t turn =
        game_turn_of(game, greater(game->ply - (looking_back || game_over(game)), 0));
    return game_is_coloring(game) ? phrase("turn %d of %d", turn, board_area(&game->board))
                                  : phrase("move %d", turn);
}

const char *words_move_short(const Game *game, Move move) {
    if (!game_is_coloring(game)) {
        return phrase("%s", step_name(move.step));
    }
    return move.cell == NO_CELL
               ? phrase("ban %d", move.color)
               : phrase("%d at %s", move.color, words_cell_short(&game->board, move.cell));
}

const char *words_last_move(const Game *game) {
    if (game->ply == 0) {
        return "";
    }
    const Move move = game->moves[game->ply - 1];
    if (!game_is_coloring(game)) {
        const King king = king_other(game->kings.to_move);
        return phrase("%s stepped %s to %s.", words_side(GAME_KINGS, side_of_king(king)),
                      step_name(move.step), words_square(game->kings.at[king]));
    }
    return move.cell == NO_CELL
               ? phrase("Alice named %d.", move.color)
               : phrase("Bob put %d at %s.", move.color, words_cell(&game->board, move.cell));
}

static const char *words_conflict(const Game *game) {
    const Board *board = &game->board;
    const Cell last = board->placed[board->filled - 1];
    const char *words = phrase("Conflict: the %d at %s touches the %d", board->colors[last],
                               words_cell(board, last), board->colors[last]);
    const char *joint = "";
    for (int32_t direction = NEIGHBORS - 1; direction >= 0; direction--) {
        const Cell other = board_neighbor(board, last, direction);
        if (board->colors[other] == board->colors[last]) {
            phrase_add(&words, "%s at %s", joint, words_cell(board, other));
            joint = " and";
        }
    }
    phrase_add(&words, ".");
    return words;
}

const char *words_ending(const Game *game) {
    if (game_is_coloring(game)) {
        return game->winner == SIDE_FIRST ? words_conflict(game)
                                          : phrase("Bob filled the grid without a conflict.");
    }
    if (game->ending == ENDING_RUN) {
        return phrase("White has gained a column on %d moves in a row, and Black can never "
                      "stop him.",
                      MOVES_TO_RUN);
    }
    if (game->ending == ENDING_HOLD) {
        return phrase("Black has kept the opposition for %d moves, and can keep it forever.",
                      MOVES_TO_HOLD);
    }
    return phrase("After %d moves the position decides: %s.", MOVE_LIMIT,
                  game->winner == SIDE_FIRST ? "White can run" : "Black has the opposition");
}

void words_grid(const Board *board, Cell center, int32_t most, Text *out) {
    const int32_t shown = lesser(board->size, most);
    const int32_t top = clamp(board_row(board, center) - shown / 2, 1, board->size - shown + 1);
    const int32_t left = clamp(board_column(board, center) - shown / 2, 1, board->size - shown + 1);
    const int32_t highest = greater(left, top) + shown - 1;
    const int width = 3 + (highest > 99) + (highest > 999);
    text_add(out, "%*s ", width, "");
    for (int32_t column = left; column < left + shown; column++) {
        text_add(out, "%*d", width, column);
    }
    for (int32_t row = top; row < top + shown; row++) {
        text_add(out, "\n%*d:", width, row);
        for (int32_t column = left; column < left + shown; column++) {
            const Cell cell = board_cell(board, row, column);
            text_add(out, "%*s%c", width - 1, board_in_conflict(board, cell) ? "!" : "",
                     ".123"[board->colors[cell]]);
        }
    }
    text_add(out, "\n");
}

#include "engine/coloring/habit.h"

#include "engine/coloring/checkerboard.h"

#include <string.h>

int32_t habit_grid_size(Habit habit) {
    return habit == HABIT_COUNTING ? 3 : habit == HABIT_FIRST_FIT ? 5 : 4;
}

/* On 3×3, no choice of bans lets him past the sixth cell. */
static Token counting_move(const Board *board, Color ban) {
    for (int32_t i = 0;; i++) {
        const int32_t row = i / board->size;
        const int32_t column = row % 2 == 0 ? i % board->size : board->size - 1 - i % board->size;
        const Cell cell = board_cell(board, row + 1, column + 1);
        const Color counted = (Color)(i % COLORS + 1);
        if (board->colors[cell] == EMPTY) {
            return (Token){cell, counted != ban ? counted : (Color)(counted % COLORS + 1)};
        }
    }
}

static Token first_fit_move(Board *board, Color ban) {
    const Cell cell = board_first_empty(board);
    const ColorSet fitting = board_fitting(board, cell) & colors_allowed(ban);
    return (Token){cell, colors_lowest(fitting != 0 ? fitting : colors_allowed(ban))};
}

static Token dark_first_move(Board *board, Color ban) {
    for (Cell cell = board_first_empty(board); cell < board->span; cell++) {
        if (board->colors[cell] == EMPTY && cell_is_dark(cell)) {
            return (Token){cell, ban != 1 ? 1 : 3};
        }
    }
    const Cell cell = board_first_empty(board);
    return ban != 2 && colors_have(board_fitting(board, cell), 2) ? (Token){cell, 2}
                                                                  : first_fit_move(board, ban);
}

/* The cell after the band of so many rows that holds this one. */
static Cell end_of_band(const Board *board, Cell cell, int32_t rows) {
    const int32_t next_row = (board_row(board, cell) + rows - 1) / rows * rows + 1;
    return next_row > board->size ? board->span : board_cell(board, next_row, 1);
}

/* The first of `sight` empty cells before `end` whose own color is not banned; or NO_CELL. */
static Cell free_cell(Board *board, Color ban, Cell end, int32_t sight) {
    for (Cell cell = board_first_empty(board); cell < end && sight > 0; cell++) {
        if (board->colors[cell] == EMPTY && checkerboard_color(cell) != ban) {
            return cell;
        }
        sight -= board->colors[cell] == EMPTY;
    }
    return NO_CELL;
}

static Token own_color_or_3(Board *board, Cell found) {
    return found != NO_CELL ? (Token){found, checkerboard_color(found)}
                            : (Token){board_first_empty(board), 3};
}

static Token band_by_band_move(Board *board, Color ban, int32_t rows) {
    const Cell end = end_of_band(board, board_first_empty(board), rows);
    return own_color_or_3(board, free_cell(board, ban, end, INT32_MAX));
}

static Token half_by_half_move(Board *board, Color ban) {
    const bool has_played_3 = memchr(board->colors, 3, (size_t)board->span) != NULL;
    return band_by_band_move(board, ban, has_played_3 ? board->size : (board->size + 1) / 2);
}

Token habit_move(Habit habit, Board *board, Color ban) {
    switch (habit) {
    case HABIT_COUNTING:
        return counting_move(board, ban);
    case HABIT_FIRST_FIT:
        return first_fit_move(board, ban);
    case HABIT_DARK_FIRST:
        return dark_first_move(board, ban);
    case HABIT_ROW_BY_ROW:
        return band_by_band_move(board, ban, 1);
    case HABIT_NEARSIGHTED:
        return own_color_or_3(board, free_cell(board, ban, board->span, 3));
    case HABIT_HALF_BY_HALF:
        break;
    }
    return half_by_half_move(board, ban);
}

static bool is_among(Token token, const Token *tokens, int32_t count) {
    bool found = false;
    for (int32_t i = 0; i < count; i++) {
        found |= tokens[i].cell == token.cell && tokens[i].color == token.color;
    }
    return found;
}

/* Within `most` turns. Two of the three bans mostly get the same answer, which is followed once. */
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than a small grid has cells */
static HabitPlan search(Habit habit, Board *board, ColorSet bans, int32_t most) {
    HabitPlan best = {0};
    Token answers[COLORS];
    int32_t count = 0;
    for (Color ban = 1; ban <= COLORS && most > 0 && !board_full(board); ban++) {
        const Token token = habit_move(habit, board, ban);
        if (!colors_have(bans, ban) || is_among(token, answers, count)) {
            continue;
        }
        answers[count++] = token;
        board_place(board, token);
        const bool won = board->conflicts > 0;
        const HabitPlan rest =
            won ? (HabitPlan){.conflict = token.cell} : search(habit, board, ALL_COLORS, most - 1);
        board_take_back(board);
        if (won || rest.turns > 0) {
            best = (HabitPlan){rest.turns + 1, ban, rest.conflict};
            most = rest.turns;
        }
    }
    return best;
}

HabitPlan habit_plan(Habit habit, Board *board, ColorSet bans) {
    return search(habit, board, bans, board_area(board) - board->filled);
}

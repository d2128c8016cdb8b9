#include "support/oracle.h"

#include "base/memory.h"
#include "engine/coloring/analysis.h"

#include <stdlib.h>
#include <string.h>

static const int32_t sides[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

Grid grid_of(const Board *board) {
    Grid grid = {.size = board->size};
    for (int32_t i = 0; i < board_area(board); i++) {
        const int32_t row = i / grid.size;
        const int32_t column = i % grid.size;
        grid.at[row][column] = board->colors[board_cell(board, row + 1, column + 1)];
    }
    return grid;
}

static bool inside(const Grid *grid, int32_t row, int32_t column) {
    return row >= 0 && row < grid->size && column >= 0 && column < grid->size;
}

bool grid_fits(const Grid *grid, int32_t row, int32_t column, Color color) {
    for (int32_t i = 0; i < 4; i++) {
        const int32_t r = row + sides[i][0];
        const int32_t c = column + sides[i][1];
        if (inside(grid, r, c) && grid->at[r][c] == color) {
            return false;
        }
    }
    return grid->at[row][column] == EMPTY;
}

/* Alternates two colors outwards from a cell. */
static bool spread(Grid *grid, int32_t row, int32_t column, Color color, Color other) {
    if (!inside(grid, row, column) || grid->at[row][column] != EMPTY) {
        return true;
    }
    bool fits = grid_fits(grid, row, column, color);
    grid->at[row][column] = color;
    for (int32_t i = 0; i < 4 && fits; i++) {
        fits = spread(grid, row + sides[i][0], column + sides[i][1], other, color);
    }
    return fits;
}

static bool can_fill(Grid grid, Color a, Color b) {
    for (int32_t i = 0; i < grid.size * grid.size; i++) {
        if (grid.at[i / grid.size][i % grid.size] == EMPTY) {
            Grid attempt = grid;
            if (spread(&attempt, i / grid.size, i % grid.size, a, b)) {
                grid = attempt;
            } else if (!spread(&grid, i / grid.size, i % grid.size, b, a)) {
                return false;
            }
        }
    }
    return true;
}

bool oracle_fills_without(const Grid *grid, Color ban) {
    return can_fill(*grid, ban == 1 ? 2 : 1, ban == 3 ? 2 : 3);
}

bool oracle_bob_wins(const Grid *grid) {
    return can_fill(*grid, 1, 2) && can_fill(*grid, 1, 3) && can_fill(*grid, 2, 3);
}

bool oracle_safe(const Grid *grid, int32_t row, int32_t column, Color color) {
    Grid after = *grid;
    after.at[row][column] = color;
    return grid_fits(grid, row, column, color) && oracle_bob_wins(&after);
}

/* A ban wins if no safe move has another color. */
static ColorSet bans_that_win(ColorSet safe) {
    ColorSet winning = 0;
    for (Color ban = 1; ban <= 3; ban++) {
        winning |= (safe & ~(1 << ban)) == 0 ? color_bit(ban) : 0;
    }
    return winning;
}

ColorSet oracle_winning_colors(const Grid *grid) {
    ColorSet safe = 0;
    for (int32_t i = 0; i < grid->size * grid->size * 3; i++) {
        const Color color = (Color)(i % 3 + 1);
        if (oracle_safe(grid, i / 3 / grid->size, i / 3 % grid->size, color)) {
            safe |= color_bit(color);
        }
    }
    return bans_that_win(safe);
}

/*
 * A row is a number in base 4, and the conflict-free rows are ranked in order. A position is the
 * ranks of its rows. A move raises that number, so counting down solves all later positions first.
 */
typedef struct {
    int32_t size, row_count;
    int32_t row_of_rank[256], rank_of_row[256];
    int64_t weight[5];
    bool *bob_wins;
    Board board;
    Analysis analysis;
    Census census;
} Minimax;

static Color digit(int32_t row, int32_t column) {
    return (Color)(row >> (2 * column) & 3);
}

static void rank_rows(Minimax *search) {
    for (int32_t row = 0; row < 1 << (2 * search->size); row++) {
        bool valid = true;
        for (int32_t column = 1; column < search->size; column++) {
            valid &= digit(row, column) == EMPTY || digit(row, column) != digit(row, column - 1);
        }
        if (valid) {
            search->rank_of_row[row] = search->row_count;
            search->row_of_rank[search->row_count++] = row;
        }
    }
    search->weight[0] = 1;
    for (int32_t i = 0; i < search->size; i++) {
        search->weight[i + 1] = search->weight[i] * search->row_count;
    }
}

static bool decode(const Minimax *search, int64_t index, int32_t *rows, Grid *grid) {
    for (int32_t r = 0; r < search->size; r++, index /= search->row_count) {
        rows[r] = search->row_of_rank[index % search->row_count];
        for (int32_t c = 0; c < search->size; c++) {
            grid->at[r][c] = digit(rows[r], c);
            if (r > 0 && grid->at[r][c] != EMPTY && grid->at[r][c] == grid->at[r - 1][c]) {
                return false;
            }
        }
    }
    return true;
}

static void ask_engine(Minimax *search, const Grid *grid) {
    Board *board = &search->board;
    while (board->filled > 0) {
        board_take_back(board);
    }
    for (int32_t r = 0; r < grid->size; r++) {
        for (int32_t c = 0; c < grid->size; c++) {
            if (grid->at[r][c] != EMPTY) {
                board_place(board, (Token){board_cell(board, r + 1, c + 1), grid->at[r][c]});
            }
        }
    }
    analysis_run(&search->analysis, board);
}

static void solve(Minimax *search, int64_t index, const int32_t *rows, const Grid *grid) {
    Census *census = &search->census;
    ColorSet any_safe = 0;
    int32_t safe_moves = 0;
    ask_engine(search, grid);
    for (int32_t i = 0; i < grid->size * grid->size; i++) {
        const int32_t r = i / grid->size;
        const int32_t c = i % grid->size;
        ColorSet safe = 0;
        for (Color color = 1; color <= 3; color++) {
            const int32_t rise =
                search->rank_of_row[rows[r] | color << (2 * c)] - search->rank_of_row[rows[r]];
            if (grid_fits(grid, r, c, color) &&
                search->bob_wins[index + rise * search->weight[r]]) {
                safe |= color_bit(color);
                safe_moves++;
            }
        }
        any_safe |= safe;
        census->disagreements +=
            safe != analysis_safe(&search->analysis, board_cell(&search->board, r + 1, c + 1));
    }
    const ColorSet winning = board_full(&search->board) ? 0 : bans_that_win(any_safe);
    search->bob_wins[index] = winning == 0;
    census->positions++;
    census->bob_wins += winning == 0;
    census->one_color += colors_count(winning) == 1;
    census->three_colors += colors_count(winning) == 3;
    census->disagreements += winning != search->analysis.winning ||
                             safe_moves != search->analysis.safe_moves ||
                             (winning == 0) != search->analysis.bob_wins;
}

Census oracle_census(int32_t size) {
    Minimax search = {.size = size};
    Grid grid = {.size = size};
    int32_t rows[4] = {0};
    rank_rows(&search);
    board_init(&search.board, size);
    search.bob_wins = allocate((size_t)search.weight[size], sizeof(bool));
    for (int64_t index = search.weight[size] - 1; index >= 0; index--) {
        if (decode(&search, index, rows, &grid)) {
            solve(&search, index, rows, &grid);
        }
    }
    free(search.bob_wins);
    board_free(&search.board);
    analysis_free(&search.analysis);
    return search.census;
}

enum { DEPTH = 30, REACH = 24 + 2 * DEPTH, SIDE = 2 * REACH + 1 };

/* gain[king][dx][dy]: the columns that White gains in the moves left, with that king to move. */
static int8_t gain[2][SIDE][SIDE];

static int8_t best_gain(King king, int32_t x, int32_t y) {
    int32_t best = king == WHITE ? INT8_MIN : INT8_MAX;
    for (int32_t i = 0; i < 9; i++) {
        const int32_t right = i / 3 - 1;
        const int32_t to_x = king == WHITE ? x - right : x + right;
        const int32_t to_y = y + i % 3 - 1;
        if (i != 4 && (abs(to_x - REACH) > 1 || abs(to_y - REACH) > 1)) {
            best = king == WHITE ? greater(best, right + gain[BLACK][to_x][to_y])
                                 : lesser(best, gain[WHITE][to_x][to_y]);
        }
    }
    return (int8_t)best;
}

King oracle_king_winner(const Kings *kings) {
    static bool searched;
    for (int32_t ply = 1; !searched && ply <= 2 * DEPTH; ply++) {
        const King king = ply % 2 == 1 ? BLACK : WHITE;
        for (int32_t x = ply; x < SIDE - ply; x++) {
            for (int32_t y = ply; y < SIDE - ply; y++) {
                gain[king][x][y] = best_gain(king, x, y);
            }
        }
    }
    searched = true;
    /* Held, he gains at most half the gap; free, he gains on nearly every move. */
    return gain[kings->to_move][kings_dx(kings) + REACH][kings_dy(kings) + REACH] > DEPTH / 2
               ? WHITE
               : BLACK;
}

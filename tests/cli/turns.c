#include "cli/turns.h"

#include "base/random.h"
#include "cli/claims.h"

#include <stdlib.h>

Turn turns[MOST_TURNS + 1];
int32_t size, turn_count, ply;
Turn now;

void go_to(int32_t position) {
    ply = position;
    now = (Turn){.grid = turns[ply / 2].grid, .ban = ply % 2 == 1 ? turns[ply / 2].ban : EMPTY};
}

int32_t cell_at(const int32_t *place) {
    REQUIRE(place[0] >= 1 && place[0] <= size && place[1] >= 1 && place[1] <= size);
    return (place[0] - 1) * size + place[1] - 1;
}

Cells only(int32_t cell) {
    return (Cells)1 << cell;
}

int32_t distance(int32_t a, int32_t b) {
    return abs(a / size - b / size) + abs(a % size - b % size);
}

Color color_at(const Grid *grid, int32_t cell) {
    return grid->at[cell / size][cell % size];
}

bool fits(const Grid *grid, int32_t cell, int32_t color) {
    return grid_fits(grid, cell / size, cell % size, (Color)color);
}

int32_t count_fitting(const Grid *grid, int32_t cell) {
    return fits(grid, cell, 1) + fits(grid, cell, 2) + fits(grid, cell, 3);
}

Cells beside(int32_t cell, Color color) {
    Cells cells = 0;
    for (int32_t other = 0; other < size * size; other++) {
        cells |=
            distance(cell, other) == 1 && color_at(&now.grid, other) == color ? only(other) : 0;
    }
    return cells;
}

bool is_safe(const Turn *move) {
    return oracle_safe(&move->grid, move->cell / size, move->cell % size, move->color);
}

bool is_fitting(const Turn *move) {
    return fits(&move->grid, move->cell, move->color);
}

int32_t count_moves(Turn move, bool (*counts)(const Turn *)) {
    int32_t count = 0;
    for (move.cell = 0; move.cell < size * size; move.cell++) {
        for (move.color = 1; move.color <= COLORS; move.color++) {
            count += move.color != move.ban && counts(&move);
        }
    }
    return count;
}

const Turn *last(void) {
    return &turns[ply / 2 - 1];
}

bool named(void) {
    return said.n[0] == turns[(ply - 1) / 2].ban;
}

bool put(void) {
    return said.n[0] == last()->color && cell_at(said.n + 1) == last()->cell;
}

bool alice_won(void) {
    return !is_fitting(last());
}

bool bob_won(void) {
    return ply == 2 * size * size && is_fitting(last());
}

static Cells unlisted; /* the tokens in a conflict that its sentence has yet to name */

bool conflict(void) {
    unlisted = beside(last()->cell, last()->color);
    return put() && said.n[3] == last()->color;
}

bool touches(void) {
    unlisted ^= only(cell_at(said.n));
    return unlisted != 0;
}

bool touches_last(void) {
    return unlisted == only(cell_at(said.n));
}

void play(BobKind opponent, uint64_t seed, bool careless) {
    Random random = random_stream(seed, 0);
    const bool stubborn = seed % 7 == 0;
    Bob bob = {.kind = opponent, .seed = seed};
    Board board;
    board_init(&board, size);
    for (turn_count = 0; board.conflicts == 0 && !board_full(&board); turn_count++) {
        const Color ban = stubborn ? 2 : (Color)random_between(&random, 1, COLORS);
        bob.kind = careless && random_below(&random, 4) == 0 ? BOB_RECKLESS : opponent;
        Token token = bob_move(&bob, &board, ban, NULL);
        if (careless && random_below(&random, 30) == 0) {
            token.color =
                colors_lowest(colors_without(colors_allowed(ban), color_bit(token.color)));
        }
        const int32_t place[] = {board_row(&board, token.cell), board_column(&board, token.cell)};
        turns[turn_count] = (Turn){grid_of(&board), ban, token.color, cell_at(place)};
        board_place(&board, token);
    }
    turns[turn_count].grid = grid_of(&board);
    bob_free(&bob);
    board_free(&board);
}

Color proved_ban;

static bool leaves(int32_t one, int32_t other) {
    return one != other && one != proved_ban && other != proved_ban;
}

bool neither_fits(void) {
    const int32_t cell = cell_at(said.n);
    return leaves(said.n[2], said.n[3]) && color_at(&now.grid, cell) == EMPTY &&
           !fits(&now.grid, cell, said.n[2]) && !fits(&now.grid, cell, said.n[3]);
}

bool must_alternate(void) {
    const int32_t first = cell_at(said.n + 2);
    const int32_t end = cell_at(said.n + 4);
    const int32_t token = cell_at(said.n + 8);
    return leaves(said.n[0], said.n[1]) && !oracle_fills_without(&now.grid, proved_ban) &&
           fits(&now.grid, first, said.n[0]) && !fits(&now.grid, first, said.n[1]) &&
           color_at(&now.grid, end) == EMPTY && said.n[distance(first, end) % 2] == said.n[6] &&
           said.n[6] == said.n[7] && color_at(&now.grid, token) == said.n[7] &&
           distance(end, token) == 1;
}

/* A bit for each color on the cells of that parity, EMPTY included. */
static uint32_t colors_on(int32_t parity) {
    uint32_t colors = 0;
    for (int32_t cell = 0; cell < size * size; cell++) {
        colors |= distance(0, cell) % 2 == parity ? 1U << color_at(&now.grid, cell) : 0;
    }
    return colors;
}

bool shades_are_open(void) {
    return (colors_on(0) | 1U << 1) == (1U << EMPTY | 1U << 1) &&
           (colors_on(1) | 1U << 2) == (1U << EMPTY | 1U << 2);
}

bool dark_is_full(void) {
    return colors_on(0) == 1U << 1;
}

bool light_is_full(void) {
    return colors_on(1) == 1U << 2;
}

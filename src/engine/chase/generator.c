#include "engine/chase/generator.h"

#include "base/random.h"
#include "engine/chase/difficulty.h"

#include <string.h>

typedef struct {
    int32_t cells_least, cells_most;
    int32_t decisions, only_moves;
    bool resists_habits;
    int32_t unexplained_most; /* on any line */
} Grade;

enum { ANY = CHASE_EMPTY_MOST };

static const Grade grades[] = {
    {4, 6, 3, 2, false, 0}, {7, 10, 5, 3, true, 2}, {10, 13, 7, 4, true, ANY}};

static const Step sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static char *at(ChaseStart *start, Square square) {
    return &start->at[square.y - 1][square.x - 1];
}

static Square numbered_square(const ChaseStart *start, int32_t number) {
    return (Square){number % start->columns + 1, number / start->columns + 1};
}

static int32_t count_beside(ChaseStart *start, Square square, char kind) {
    int32_t count = 0;
    for (int32_t side = 0; side < 4; side++) {
        const Square next = square_after(square, sides[side]);
        count += next.x >= 1 && next.x <= start->columns && next.y >= 1 && next.y <= start->rows &&
                 *at(start, next) == kind;
    }
    return count;
}

static Square any_square(const ChaseStart *start, Random *random) {
    return numbered_square(start, random_below(random, start->rows * start->columns));
}

/*
 * Carves a connected shape out of a box of walls, leaving less than half of them. A square with
 * several carved neighbors is the likeliest to be next, which keeps the shape compact.
 */
static ChaseStart carve_shape(int32_t cells, Random *random) {
    ChaseStart start = {.rows = (cells + 10) / 5 + random_below(random, 2)};
    start.columns = (cells * 3 / 2 + start.rows) / start.rows;
    for (int32_t row = 0; row < start.rows; row++) {
        memset(start.at[row], '#', (size_t)start.columns);
    }
    *at(&start, any_square(&start, random)) = '.';
    for (int32_t carved = 1; carved < cells;) {
        const Square square = any_square(&start, random);
        if (*at(&start, square) == '#' &&
            random_below(random, 2) < count_beside(&start, square, '.')) {
            *at(&start, square) = '.';
            carved++;
        }
    }
    return start;
}

/* Puts tokens on most of the shape's rim. One of them, if there is any, is Bob's last. */
static void scatter_tokens(ChaseStart *start, Random *random) {
    int32_t tokens = 0;
    for (int32_t i = 0; i < start->rows * start->columns; i++) {
        const Square square = numbered_square(start, i);
        if (*at(start, square) != '#' || count_beside(start, square, '.') == 0) {
            continue;
        }
        const int32_t color = random_between(random, 1, COLORS);
        if (count_beside(start, square, (char)('0' + color)) == 0 && random_below(random, 4) > 0) {
            *at(start, square) = (char)('0' + color);
            if (random_below(random, ++tokens) == 0) {
                start->last = square;
                start->named = (Color)((color + random_below(random, 2)) % COLORS + 1);
            }
        }
    }
}

static ChaseStart crop(ChaseStart *start) {
    Square least = start->last;
    Square most = start->last;
    for (int32_t i = 0; i < start->rows * start->columns; i++) {
        const Square square = numbered_square(start, i);
        if (*at(start, square) != '#') {
            least = (Square){square.x < least.x ? square.x : least.x,
                             square.y < least.y ? square.y : least.y};
            most = (Square){square.x > most.x ? square.x : most.x,
                            square.y > most.y ? square.y : most.y};
        }
    }
    ChaseStart cropped = {.rows = (int32_t)(most.y - least.y + 1),
                          .columns = (int32_t)(most.x - least.x + 1),
                          .named = start->named,
                          .last = {start->last.x - least.x + 1, start->last.y - least.y + 1}};
    for (int32_t row = 0; row < cropped.rows; row++) {
        memcpy(cropped.at[row], at(start, (Square){least.x, least.y + row}),
               (size_t)cropped.columns);
    }
    return cropped;
}

typedef bool (*Test)(Solver *solver, const Arena *arena, const Chase *chase, const Grade *grade);

static bool suits_alice(Solver *solver, const Arena *arena, const Chase *chase,
                        const Grade *grade) {
    if (!chase_has_decisions(solver, arena, chase, grade->decisions) ||
        (grade->resists_habits && chase_falls_to_habit(solver, arena, chase))) {
        return false;
    }
    if (grade->unexplained_most == ANY) {
        return true;
    }
    const Explained worst = chase_explained(solver, arena, chase);
    return worst.unexplained <= grade->unexplained_most && 2 * worst.unexplained < worst.decisions;
}

static bool suits_bob(Solver *solver, const Arena *arena, const Chase *chase, const Grade *grade) {
    return chase_has_only_moves(solver, arena, chase, grade->only_moves);
}

/* Only exact values decide which start is taken, so a change to the solver changes no puzzle. */
static ChaseStart generate(const Grade *grade, Random random, Test suits) {
    for (;;) {
        /* The smaller of two sizes, since each further cell makes a try three times as slow. */
        const int32_t a = random_between(&random, grade->cells_least, grade->cells_most);
        const int32_t b = random_between(&random, grade->cells_least, grade->cells_most);
        ChaseStart start = carve_shape(a < b ? a : b, &random);
        scatter_tokens(&start, &random);
        if (start.named != EMPTY) {
            Arena arena;
            const Chase chase = chase_start(&start, &arena);
            Solver *solver = solver_new(&arena);
            const bool found = suits(solver, &arena, &chase, grade);
            solver_free(solver);
            if (found) {
                return crop(&start);
            }
        }
    }
}

ChaseStart chase_generate(int32_t level, uint64_t number) {
    return generate(&grades[level - 1], random_stream(number, (uint64_t)level), suits_alice);
}

ChaseStart chase_generate_for_bob(int32_t level, uint64_t number) {
    return generate(&grades[level - 1], random_stream(number, ~(uint64_t)level), suits_bob);
}

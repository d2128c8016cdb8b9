#include "engine/chase/boards.h"

#include <string.h>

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

/* Bob cannot have played the color that was banned. */
static void make_last(ChaseStart *start, Square token, Random *random) {
    start->last = token;
    start->ban = (Color)((*at(start, token) - '0' + random_below(random, 2)) % COLORS + 1);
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
                make_last(start, square, random);
            }
        }
    }
}

ChaseStart chase_random_board(int32_t cells, Random *random) {
    ChaseStart start = carve_shape(cells, random);
    scatter_tokens(&start, random);
    return start;
}

ChaseStart chase_random_change(const ChaseStart *start, Random *random) {
    for (ChaseStart changed = *start;;) {
        const Square square = any_square(start, random);
        const char old = *at(&changed, square);
        const char mark = "..123"[random_below(random, 5)];
        const bool is_last = squares_equal(square, start->last);
        if (old == '#' ||
            (mark == '.' ? old == '.' || is_last : count_beside(&changed, square, mark) > 0)) {
            continue;
        }
        *at(&changed, square) = mark;
        if (is_last || mark == old) {
            make_last(&changed, square, random);
        }
        return changed;
    }
}

ChaseStart chase_crop(ChaseStart *start) {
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
                          .ban = start->ban,
                          .last = {start->last.x - least.x + 1, start->last.y - least.y + 1}};
    for (int32_t row = 0; row < cropped.rows; row++) {
        memcpy(cropped.at[row], at(start, (Square){least.x, least.y + row}),
               (size_t)cropped.columns);
    }
    return cropped;
}

#include "support/maze_oracle.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* Squares are numbered row by row, with a border of walls. */
struct MazeOracle {
    int32_t width, height, squares;
    char marks[(MAZE_SIDE_MOST + 2) * (MAZE_SIDE_MOST + 2)];
    int32_t steps[DIRECTIONS];
    int32_t *moves; /* by position: one more than White's moves, or 0 */
};

MazeStart maze_drawn(const char *rows) {
    MazeStart start = {.maze = {.columns = (int32_t)strcspn(rows, "/")}};
    start.maze.rows = ((int32_t)strlen(rows) + 1) / (start.maze.columns + 1);
    for (int32_t i = 0; rows[i] != '\0'; i++) {
        const Square square = {i % (start.maze.columns + 1) + 1,
                               start.maze.rows - i / (start.maze.columns + 1)};
        if (rows[i] == 'W' || rows[i] == 'B') {
            start.kings.at[rows[i] == 'W' ? WHITE : BLACK] = square;
            maze_set(&start.maze, square, '.');
        } else if (rows[i] != '/') {
            maze_set(&start.maze, square, rows[i]);
        }
    }
    return start;
}

static int32_t position(const MazeOracle *oracle, int32_t white, int32_t black, King to_move) {
    return (white * oracle->squares + black) * 2 + (int32_t)to_move;
}

static bool allows(const MazeOracle *oracle, int32_t white, int32_t black) {
    const char under_white = oracle->marks[white];
    const char under_black = oracle->marks[black];
    const int32_t apart = abs(white - black);
    return under_white != '#' && under_white != '-' && (under_black == '.' || under_black == '-') &&
           apart > 1 && abs(apart - oracle->width) > 1;
}

enum { BARRED = -1 };

typedef struct {
    int32_t *items, count;
    uint8_t *escapes; /* by placing: Black's steps that are not yet known to lose */
} Queue;

static void win(MazeOracle *oracle, Queue *queue, int32_t at, int32_t moves) {
    if (oracle->moves[at] == BARRED) {
        return;
    }
    oracle->moves[at] = moves;
    queue->items[queue->count++] = at;
}

static void set_out(MazeOracle *oracle, Queue *queue, int32_t white, int32_t black) {
    const int32_t at = position(oracle, white, black, BLACK);
    if (oracle->marks[white] == '*') {
        oracle->moves[position(oracle, white, black, WHITE)] = 1;
        win(oracle, queue, at, 1);
        return;
    }
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        if (allows(oracle, white, black + oracle->steps[i])) {
            queue->escapes[at / 2]++;
        }
    }
}

static void step_back(MazeOracle *oracle, Queue *queue, int32_t at) {
    const int32_t white = at / 2 / oracle->squares;
    const int32_t black = at / 2 % oracle->squares;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const int32_t step = oracle->steps[i];
        if (at % 2 == BLACK && allows(oracle, white + step, black)) {
            const int32_t before = position(oracle, white + step, black, WHITE);
            if (oracle->moves[before] == 0) {
                win(oracle, queue, before, oracle->moves[at] + 1);
            }
        } else if (at % 2 == WHITE && allows(oracle, white, black + step)) {
            const int32_t before = position(oracle, white, black + step, BLACK);
            if (--queue->escapes[before / 2] == 0) {
                win(oracle, queue, before, oracle->moves[at]);
            }
        }
    }
}

/* A square off the map becomes a corner of the border. */
static int32_t number(const MazeOracle *oracle, Square square) {
    const bool inside =
        square.x > 0 && square.x < oracle->width && square.y > 0 && square.y < oracle->height;
    return inside ? (int32_t)(square.y * oracle->width + square.x) : 0;
}

MazeOracle *maze_oracle_new(const Maze *maze) {
    return maze_oracle_without(maze, NULL, 0);
}

MazeOracle *maze_oracle_without(const Maze *maze, const Kings *barred, int32_t count) {
    MazeOracle *oracle = allocate(1, sizeof(MazeOracle));
    oracle->width = maze->columns + 2;
    oracle->height = maze->rows + 2;
    oracle->squares = oracle->width * oracle->height;
    for (int32_t i = 0; i < oracle->squares; i++) {
        oracle->marks[i] = maze_mark(maze, (Square){i % oracle->width, i / oracle->width});
    }
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        oracle->steps[i] = king_steps[i].dy * oracle->width + king_steps[i].dx;
    }
    const size_t pairs = (size_t)oracle->squares * (size_t)oracle->squares;
    oracle->moves = allocate(2 * pairs, sizeof(int32_t));
    for (const Kings *kings = barred; count-- > 0; kings++) {
        oracle->moves[position(oracle, number(oracle, kings->at[WHITE]),
                               number(oracle, kings->at[BLACK]), kings->to_move)] = BARRED;
    }
    Queue queue = {allocate(2 * pairs, sizeof(int32_t)), 0, allocate(pairs, 1)};
    for (int32_t white = 0; white < oracle->squares; white++) {
        for (int32_t black = 0; black < oracle->squares; black++) {
            if (allows(oracle, white, black)) {
                set_out(oracle, &queue, white, black);
            }
        }
    }
    for (int32_t next = 0; next < queue.count; next++) {
        step_back(oracle, &queue, queue.items[next]);
    }
    free(queue.items);
    free(queue.escapes);
    return oracle;
}

void maze_oracle_free(MazeOracle *oracle) {
    free(oracle->moves);
    free(oracle);
}

bool maze_oracle_allows(const MazeOracle *oracle, const Kings *kings) {
    return allows(oracle, number(oracle, kings->at[WHITE]), number(oracle, kings->at[BLACK]));
}

int32_t maze_oracle_moves(const MazeOracle *oracle, const Kings *kings) {
    const int32_t white = number(oracle, kings->at[WHITE]);
    const int32_t black = number(oracle, kings->at[BLACK]);
    return greater(oracle->moves[position(oracle, white, black, kings->to_move)], 0) - 1;
}

#include "support/race_oracle.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SQUARES = (MAZE_SIDE_MOST + 2) * (MAZE_SIDE_MOST + 2), BARRED = -1 };

/* Squares are numbered row by row, with a border of walls. */
struct RaceOracle {
    int32_t width, height, squares;
    char marks[MOST_SQUARES];
    bool floor[2][MOST_SQUARES];
    int32_t steps[DIRECTIONS];
    /* By position: 1 more than the plies to the end, so even if the mover wins; 0 for a draw. */
    int32_t *lengths;
};

static const char flag_marks[] = "*o";

static int32_t position(const RaceOracle *oracle, const int32_t *at, King to_move) {
    return (at[WHITE] * oracle->squares + at[BLACK]) * 2 + (int32_t)to_move;
}

static bool allows(const RaceOracle *oracle, const int32_t *at) {
    const int32_t apart = abs(at[WHITE] - at[BLACK]);
    return oracle->floor[WHITE][at[WHITE]] && oracle->floor[BLACK][at[BLACK]] && apart > 1 &&
           abs(apart - oracle->width) > 1;
}

static bool is_on_flag(const RaceOracle *oracle, const int32_t *at, King king) {
    return oracle->marks[at[king]] == flag_marks[king];
}

/* A square off the map becomes a corner of the border. */
static int32_t number(const RaceOracle *oracle, Square square) {
    const bool inside =
        square.x > 0 && square.x < oracle->width && square.y > 0 && square.y < oracle->height;
    return inside ? (int32_t)(square.y * oracle->width + square.x) : 0;
}

static int32_t position_of(const RaceOracle *oracle, const Kings *kings) {
    const int32_t at[] = {number(oracle, kings->at[WHITE]), number(oracle, kings->at[BLACK])};
    return position(oracle, at, kings->to_move);
}

typedef struct {
    int32_t *items, count;
    uint8_t *escapes; /* by position: the mover's steps that are not yet known to lose */
} Queue;

static void settle(RaceOracle *oracle, Queue *queue, int32_t index, int32_t length) {
    if (oracle->lengths[index] == 0) {
        oracle->lengths[index] = length;
        queue->items[queue->count++] = index;
    }
}

static void set_out(RaceOracle *oracle, Queue *queue, const int32_t *at, King mover) {
    if (is_on_flag(oracle, at, mover)) {
        oracle->lengths[position(oracle, at, mover)] = BARRED;
    } else if (is_on_flag(oracle, at, king_other(mover))) {
        settle(oracle, queue, position(oracle, at, mover), 1);
    }
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        int32_t after[] = {at[WHITE], at[BLACK]};
        after[mover] += oracle->steps[i];
        if (allows(oracle, after)) {
            queue->escapes[position(oracle, at, mover)]++;
        }
    }
}

static void step_back(RaceOracle *oracle, Queue *queue, int32_t index) {
    const King moved = king_other((King)(index % 2));
    const int32_t length = oracle->lengths[index];
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        int32_t before[] = {index / 2 / oracle->squares, index / 2 % oracle->squares};
        before[moved] += oracle->steps[i];
        if (allows(oracle, before) &&
            (length % 2 == 1 || --queue->escapes[position(oracle, before, moved)] == 0)) {
            settle(oracle, queue, position(oracle, before, moved), length + 1);
        }
    }
}

static void read_map(RaceOracle *oracle, const Maze *maze) {
    oracle->width = maze->columns + 2;
    oracle->height = maze->rows + 2;
    oracle->squares = oracle->width * oracle->height;
    for (int32_t i = 0; i < oracle->squares; i++) {
        oracle->marks[i] = maze_mark(maze, (Square){i % oracle->width, i / oracle->width});
        oracle->floor[WHITE][i] = strchr(".+*", oracle->marks[i]) != NULL;
        oracle->floor[BLACK][i] = strchr(".-o", oracle->marks[i]) != NULL;
    }
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        oracle->steps[i] = king_steps[i].dy * oracle->width + king_steps[i].dx;
    }
}

RaceOracle *race_oracle_new(const Maze *maze, const Kings *barred, int32_t count) {
    RaceOracle *oracle = allocate(1, sizeof(RaceOracle));
    read_map(oracle, maze);
    const size_t positions = 2 * (size_t)oracle->squares * (size_t)oracle->squares;
    oracle->lengths = allocate(positions, sizeof(int32_t));
    for (int32_t i = 0; i < count; i++) {
        oracle->lengths[position_of(oracle, &barred[i])] = BARRED;
    }
    Queue queue = {allocate(positions, sizeof(int32_t)), 0, allocate(positions, 1)};
    for (int32_t i = 0; i < oracle->squares * oracle->squares; i++) {
        const int32_t at[] = {i / oracle->squares, i % oracle->squares};
        if (allows(oracle, at)) {
            set_out(oracle, &queue, at, WHITE);
            set_out(oracle, &queue, at, BLACK);
        }
    }
    for (int32_t next = 0; next < queue.count; next++) {
        step_back(oracle, &queue, queue.items[next]);
    }
    free(queue.items);
    free(queue.escapes);
    return oracle;
}

void race_oracle_free(RaceOracle *oracle) {
    free(oracle->lengths);
    free(oracle);
}

bool race_oracle_allows(const RaceOracle *oracle, const Kings *kings) {
    const int32_t at[] = {number(oracle, kings->at[WHITE]), number(oracle, kings->at[BLACK])};
    return allows(oracle, at);
}

RaceValue race_oracle_value(const RaceOracle *oracle, const Kings *kings) {
    const int32_t length = oracle->lengths[position_of(oracle, kings)];
    if (length <= 0) {
        return (RaceValue){WINNER_NONE, -1};
    }
    return (RaceValue){winner_is(length % 2 == 0 ? kings->to_move : king_other(kings->to_move)),
                       length / 2};
}

int32_t race_oracle_walk(const RaceOracle *oracle, King king, Square from) {
    int32_t queue[MOST_SQUARES] = {number(oracle, from)};
    int32_t reached[MOST_SQUARES] = {0}; /* 1 more than the steps to it */
    reached[queue[0]] = 1;
    for (int32_t next = 0, count = 1; next < count; next++) {
        const int32_t at = queue[next];
        if (oracle->marks[at] == flag_marks[king]) {
            return reached[at] - 1;
        }
        for (int32_t i = 0; i < DIRECTIONS; i++) {
            const int32_t to = at + oracle->steps[i];
            if (oracle->floor[king][to] && reached[to] == 0) {
                reached[to] = reached[at] + 1;
                queue[count++] = to;
            }
        }
    }
    return -1;
}

/* The rules of Mazes: Two Kings among walls. In a race, Black has flags too. */
#ifndef PARITY_ENGINE_MAZE_RULES_H
#define PARITY_ENGINE_MAZE_RULES_H

#include "engine/kings/kings.h"

enum { MAZE_SIDE_MOST = 64, TIMES_TO_END = 3 /* for which a position has stood */ };

/* Squares count from 1,1 at the bottom left. Row y is word y - 1, and square x its bit x - 1. */
typedef struct {
    int32_t columns, rows;
    uint64_t floor[2][MAZE_SIDE_MOST]; /* by King: where he may stand, his flags included */
    uint64_t flags[2][MAZE_SIDE_MOST];
    /* If nobody reaches a flag, a race is a draw, and any other map is Black's. */
    bool is_race;
} Maze;

typedef struct {
    Maze maze;
    Kings kings;
    bool chess;          /* it is a pawn ending */
    uint8_t pawns[2][8]; /* if so, by King: a byte for each rank, as in a Maze */
} MazeStart;

typedef enum {
    STEP_LEGAL,
    STEP_OFF_MAP,
    STEP_WALL,
    STEP_CLOSED, /* to this king */
    STEP_TOUCHES,
} StepCheck;

typedef enum { MAZE_OPEN, MAZE_FLAG, MAZE_NO_MOVE, MAZE_REPETITION } MazeEnding;

typedef enum { WINNER_WHITE = WHITE, WINNER_BLACK = BLACK, WINNER_NONE } MazeWinner;

static inline MazeWinner winner_is(King king) {
    return (MazeWinner)king;
}

static inline bool maze_contains(const Maze *maze, Square square) {
    return square.x >= 1 && square.x <= maze->columns && square.y >= 1 && square.y <= maze->rows;
}

static inline bool maze_is_floor(const Maze *maze, King king, Square square) {
    return maze_contains(maze, square) && (maze->floor[king][square.y - 1] >> (square.x - 1) & 1);
}

static inline bool maze_is_flag(const Maze *maze, King king, Square square) {
    return maze_contains(maze, square) && (maze->flags[king][square.y - 1] >> (square.x - 1) & 1);
}

/* The same position with the colors exchanged, so that what is written for White serves Black. */
static inline Kings kings_swapped(const Kings *kings) {
    return (Kings){{kings->at[BLACK], kings->at[WHITE]}, king_other(kings->to_move)};
}

static inline bool kings_equal(const Kings *a, const Kings *b) {
    return a->to_move == b->to_move && squares_equal(a->at[WHITE], b->at[WHITE]) &&
           squares_equal(a->at[BLACK], b->at[BLACK]);
}

/* The same squares, with the other king to move. */
static inline Kings kings_passed(const Kings *kings) {
    return (Kings){{kings->at[WHITE], kings->at[BLACK]}, king_other(kings->to_move)};
}

/* The position in which that king is White. */
static inline Kings kings_seen_by(const Kings *kings, King king) {
    return king == WHITE ? *kings : kings_swapped(kings);
}

/* Adds the left and right neighbors to a set of squares in a row. */
static inline uint64_t maze_widen(uint64_t row) {
    return row | row << 1 | row >> 1;
}

/* One of ".#+-*o"; '#' off the map. Once an 'o' has been set, the map is a race for good. */
char maze_mark(const Maze *maze, Square square);
void maze_set(Maze *maze, Square square, char mark);

bool maze_has_flag(const Maze *maze, King king);

/* Whether a square that is no flag is for one king alone. */
bool maze_has_dots(const Maze *maze);

/* With the colors exchanged. */
Maze maze_swapped(const Maze *maze);

/* The maze that is left of a race when Black's flags become squares with that mark. */
Maze maze_without_race(const Maze *maze, char mark);

/* Those that are no wall. */
int32_t maze_open_squares(const Maze *maze);

/* Each king is on his own floor, and they do not touch. */
bool maze_can_place(const Maze *maze, Square white, Square black);

/* Standing still is STEP_TOUCHES. */
StepCheck maze_check(const Maze *maze, const Kings *kings, Step step);

/* The ending that the position alone shows. Only history_ending can find MAZE_REPETITION. */
MazeEnding maze_ending(const Maze *maze, const Kings *kings);

/* Who has won a game that has ended so, in this position. */
MazeWinner maze_winner_at_end(const Maze *maze, const Kings *kings, MazeEnding ending);

/* The steps that this king needs alone on the map, or -1. */
int32_t maze_walk(const Maze *maze, King king, Square from, Square to);

#endif

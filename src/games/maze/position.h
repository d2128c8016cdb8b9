/* The position of a game of Mazes, as the other files of this folder read it. */
#ifndef PARITY_GAMES_MAZE_POSITION_H
#define PARITY_GAMES_MAZE_POSITION_H

#include "engine/maze/history.h"
#include "engine/maze/ideas.h"
#include "games/maze/start.h"
#include "model/game_type.h"

enum { MOST_LABELS = 23 };

/* Corresponding squares: White's that have the same answers share a number with those answers. */
typedef struct {
    Square anchor;     /* the numbers go to White's squares nearest to it */
    Square black_king; /* as it stood when they were given */
    int32_t count;
    uint32_t shown;                                /* a bit for each number */
    uint8_t white[MAZE_SIDE_MOST][MAZE_SIDE_MOST]; /* each square's number, from 1 */
    uint64_t black[MOST_LABELS][MAZE_SIDE_MOST];   /* each number's squares */
} PairLabels;

typedef struct {
    MazeHistory history;
    PairLabels labels;
} MazeGame;

static inline MazeGame *maze_game(const Game *game) {
    return game->position;
}

static inline const MazeStart *maze_start_of(const Game *game) {
    return game->start.value;
}

static inline const Maze *maze_of(const Game *game) {
    return &maze_start_of(game)->maze;
}

static inline Result result_of_winner(MazeWinner winner) {
    return winner == WINNER_NONE ? RESULT_DRAW : win_for((Side)winner);
}

static inline const Kings *maze_kings(const Game *game) {
    return &maze_game(game)->history.after[game->ply];
}

/* Of the map: what corresponds, and which idea a step shows. */
const MazeSolution *maze_solution(const Game *game);

/* Who wins this very game from the position after `ply`; and a king's moves to a flag, or -1. */
MazeWinner maze_winner_at(const Game *game, int32_t ply);
int32_t maze_moves_at(const Game *game, King king, int32_t ply);

/* Whether the king to move has this step, and keeps his win or his draw in this very game. */
bool maze_step_is_good(const Game *game, int32_t ply, Step step);

MazeEnding maze_end(const Game *game);

/* What the computer plays from the position after `ply`. */
Move maze_best_move_at(const Game *game, int32_t ply);

/*
 * Whether the squares are a pair of corresponding ones that is spoken of and drawn: one that
 * maze_lists_pair has, or any other that Black stands on or beside.
 */
bool maze_shows_pair(const Game *game, Square white, Square black);

#endif

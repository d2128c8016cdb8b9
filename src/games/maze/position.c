#include "games/maze/position.h"

const MazeSolution *maze_solution(const Game *game) {
    return history_solution(&maze_game(game)->history);
}

int32_t maze_moves_at(const Game *game, int32_t ply) {
    MazeHistory *history = &maze_game(game)->history;
    return maze_moves(history_outlook(history, ply - 1), &history->after[ply]);
}

bool maze_step_wins(const Game *game, int32_t ply, Step step) {
    MazeHistory *history = &maze_game(game)->history;
    return maze_is_good(history_outlook(history, ply), &history->after[ply], step);
}

MazeEnding maze_end(const Game *game) {
    return history_ending(&maze_game(game)->history);
}

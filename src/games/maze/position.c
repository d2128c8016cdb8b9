#include "games/maze/position.h"

#include "engine/maze/choice.h"
#include "games/common/king_steps.h"

const MazeSolution *maze_solution(const Game *game) {
    return history_solution(&maze_game(game)->history);
}

MazeWinner maze_winner_at(const Game *game, int32_t ply) {
    MazeHistory *history = &maze_game(game)->history;
    return maze_winner(history_outlook(history, ply - 1), &history->after[ply]);
}

int32_t maze_moves_at(const Game *game, King king, int32_t ply) {
    MazeHistory *history = &maze_game(game)->history;
    return maze_moves_of(history_outlook(history, ply - 1), king, &history->after[ply]);
}

bool maze_step_is_good(const Game *game, int32_t ply, Step step) {
    MazeHistory *history = &maze_game(game)->history;
    return maze_is_good(history_outlook(history, ply), &history->after[ply], step);
}

MazeEnding maze_end(const Game *game) {
    return history_ending(&maze_game(game)->history);
}

Move maze_best_move_at(const Game *game, int32_t ply) {
    MazeHistory *history = &maze_game(game)->history;
    return step_move(maze_best_step(history_outlook(history, ply), &history->after[ply],
                                    game->setup.seed + (uint64_t)ply));
}

bool maze_shows_pair(const Game *game, Square white, Square black) {
    return squares_touch(black, maze_kings(game)->at[BLACK])
               ? maze_correspond(maze_solution(game), white, black)
               : maze_lists_pair(maze_solution(game), maze_start_of(game), white, black);
}

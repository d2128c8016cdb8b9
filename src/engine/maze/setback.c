#include "engine/maze/setback.h"

#include "engine/maze/walks.h"

enum { MOVES_TO_PLAY_ON = 2, IDLE_MOVES = 4 };

bool maze_plan_has_failed(MazeHistory *history, int32_t slip) {
    const Kings *now = &history->after[history->ply];
    if (history->ply < slip + 2 * MOVES_TO_PLAY_ON) {
        return false;
    }
    Walks walks;
    walks_to_flags(history->maze, &walks);
    if (now->to_move == BLACK) {
        return maze_moves(history_solution(history), now) ==
               walks_at(&walks, history->maze, now->at[WHITE]);
    }
    int32_t nearest = WALK_NONE;
    int32_t idle = 0;
    for (int32_t ply = slip; ply <= history->ply; ply += 2) {
        const int32_t distance = walks_at(&walks, history->maze, history->after[ply].at[WHITE]);
        idle = distance < nearest ? 0 : idle + 1;
        nearest = lesser(nearest, distance);
    }
    return idle >= IDLE_MOVES ||
           (history->repeat_count > 0 && history->repeats[history->repeat_count - 1] > slip);
}

#include "levels/task.h"

#include "base/clock.h"
#include "games/explain.h"

#include <string.h>

static Side solver(const Game *game) {
    return setup_role(&game->setup) == ROLE_SECOND ? SIDE_SECOND : SIDE_FIRST;
}

/* Enough plies to see a mistake punished: the repair, the conflict, or a few steps. */
static int32_t refutation_length(const Game *game) {
    if (!game_is_coloring(game)) {
        return 5;
    }
    return solver(game) == SIDE_FIRST ? 1 : INT32_MAX;
}

TaskState task_state(const Task *task, const Game *game) {
    if (task->mistake_ply > 0) {
        const bool shown = game->ply - task->mistake_ply >= refutation_length(game);
        return shown || game_over(game) ? TASK_FAILED : TASK_REFUTING;
    }
    if (game_over(game)) {
        return game->winner == solver(game) ? TASK_SOLVED : TASK_FAILED;
    }
    const bool opens = game_side_of(game, task->start_ply) == solver(game);
    const int32_t made = (game->ply - task->start_ply + opens) / 2;
    return game->goal_moves > 0 && made >= game->goal_moves ? TASK_SOLVED : TASK_OPEN;
}

void task_play(Task *task, Game *game, Move move) {
    const Side side = game_to_move(game);
    const bool was_winning = game_leader(game) == side;
    game_play(game, move);
    if (was_winning && game_leader(game) != side) {
        task->mistake_ply = game->ply;
        task->mistake = explain_mistake(game);
    }
}

void task_retry(Task *task, Game *game) {
    game_seek(game, task->mistake_ply > 0 ? task->mistake_ply - 1 : task->start_ply);
    game_drop_future(game);
    task->mistake_ply = 0;
}

bool task_is_lesson(const Task *task) {
    return task->lesson[0] != '\0';
}

bool task_is_daily(const Task *task) {
    return strcmp(puzzle_name(task->puzzle), puzzle_name(puzzle_of_day(task->day))) == 0;
}

bool task_has_next_board(const Task *task) {
    return !task_is_lesson(task) && task->board + 1 < puzzle_boards(task->puzzle);
}

void task_credit(const Task *task, Progress *progress, bool hinted) {
    if (task_is_lesson(task)) {
        progress_add(progress, FEAT_LESSON, task->lesson, hinted);
    } else if (!task_has_next_board(task)) {
        progress_add(progress, FEAT_PUZZLE, puzzle_name(task->puzzle), hinted);
        if (task_is_daily(task)) {
            progress_add(progress, FEAT_DAILY, day_name(task->day), hinted);
        }
    }
}

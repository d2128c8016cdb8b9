/* A lesson or a puzzle being solved: every move that keeps the win is right. */
#ifndef PARITY_LEVELS_TASK_H
#define PARITY_LEVELS_TASK_H

#include "levels/puzzle.h"
#include "store/progress.h"

typedef enum { TASK_OPEN, TASK_REFUTING, TASK_FAILED, TASK_SOLVED } TaskState;

typedef struct {
    const char *lesson; /* its name; empty for a puzzle */
    Puzzle puzzle;
    int32_t board;
    int32_t day; /* when it was started, for the daily streak */
    int32_t start_ply;
    int32_t mistake_ply; /* the position after a wrong move; 0 for none */
    const char *mistake;
} Task;

TaskState task_state(const Task *task, const Game *game);

/* Makes the solver's move, and notes it if it throws the win away. */
void task_play(Task *task, Game *game, Move move);

/* Goes back to before the wrong move, or else to the start. */
void task_retry(Task *task, Game *game);

bool task_is_lesson(const Task *task);
bool task_is_daily(const Task *task);
bool task_has_next_board(const Task *task);

/* Records a solved task. */
void task_credit(const Task *task, Progress *progress, bool hinted);

#endif

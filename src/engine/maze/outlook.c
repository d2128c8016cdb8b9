#include "engine/maze/outlook.h"

#include "base/work.h"

#include <stdlib.h>

void outlook_free(MazeOutlook *outlook) {
    for (King attacker = WHITE; attacker <= BLACK; attacker++) {
        maze_solution_free(outlook->with_waiting[attacker][WHITE]);
        maze_solution_free(outlook->with_waiting[attacker][BLACK]);
    }
    maze_solution_free(outlook->solution);
    free(outlook->barred);
    *outlook = (MazeOutlook){0};
}

int32_t outlook_moves_with(MazeOutlook *outlook, Waiting waiting, const Kings *kings) {
    MazeSolution **solution = &outlook->with_waiting[waiting.attacker][waiting.waiter];
    if (*solution == NULL && (outlook->stopping == RUN_TO_THE_END || !work_stopped())) {
        *solution = maze_solve_with_waiting(outlook_map(outlook), waiting, outlook->barred,
                                            outlook->count, outlook->stopping);
    }
    const Kings seen = kings_seen_by(kings, waiting.attacker);
    return *solution != NULL ? maze_moves(*solution, &seen) : -1;
}

int32_t outlook_moves_of_run(MazeOutlook *outlook, King attacker, const Kings *kings) {
    return outlook_moves_with(outlook, (Waiting){attacker, king_other(attacker)}, kings);
}

bool outlook_gets_through(const MazeOutlook *outlook, King king, const Kings *kings) {
    return (king == WHITE || outlook_map(outlook)->is_race) && outlook_wins(outlook, king, kings);
}

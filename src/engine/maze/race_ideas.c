#include "engine/maze/race_ideas.h"

#include "engine/maze/walks.h"

static int32_t steps_to_flag(const Maze *maze, King king, Square from) {
    Walks walks;
    walks_to_flags(maze, king, &walks);
    return walks_at(&walks, maze, from);
}

static RaceCount race_count(const Maze *maze, const Kings *after) {
    const King other = after->to_move;
    const King mover = king_other(other);
    return (RaceCount){steps_to_flag(maze, mover, after->at[mover]),
                       steps_to_flag(maze, other, after->at[other])};
}

static bool can_near_flag(const Maze *maze, const Kings *kings) {
    const Square from = kings->at[kings->to_move];
    Walks walks;
    walks_to_flags(maze, kings->to_move, &walks);
    bool can = false;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        can |= maze_check(maze, kings, king_steps[i]) == STEP_LEGAL &&
               walks_at(&walks, maze, square_after(from, king_steps[i])) <
                   walks_at(&walks, maze, from);
    }
    return can;
}

/* Who would win if the king who has just moved had to move again. */
static MazeWinner winner_after_a_pass(const MazeSolution *solution, const Kings *after) {
    const Kings passed = kings_passed(after);
    return maze_winner(solution, &passed);
}

RaceReason race_reason(const MazeSolution *solution, const Kings *kings, Step step) {
    const Maze *maze = maze_solved_map(solution);
    const King mover = kings->to_move;
    const Kings after = kings_after(kings, step);
    const int32_t moves = maze_moves_of(solution, mover, &after);
    const MazeWinner without_zugzwang = winner_after_a_pass(solution, &after);
    RaceReason reason = {.count = race_count(maze, &after)};
    reason.nears = reason.count.own < steps_to_flag(maze, mover, kings->at[mover]);
    reason.is_threatened = reason.count.other != WALK_NONE && reason.count.other <= moves;
    if (without_zugzwang == winner_is(after.to_move)) {
        reason.idea = RACE_MOVER_LOSES;
    } else if (reason.is_threatened && !can_near_flag(maze, &after)) {
        reason.idea = RACE_SHOULDER;
    } else if (without_zugzwang == WINNER_NONE) {
        reason.idea = RACE_GIVE_WAY;
    } else if (reason.nears && reason.is_threatened) {
        reason.idea = RACE_GUARD;
    } else if (reason.nears && moves == reason.count.own && moves > 0 &&
               reason.count.other != WALK_NONE) {
        reason.idea = RACE_COUNT;
    }
    return reason;
}

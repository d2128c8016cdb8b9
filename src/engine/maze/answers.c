#include "engine/maze/answers.h"

int32_t maze_good_steps(const MazeOutlook *outlook, const Kings *kings) {
    int32_t count = 0;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        count += maze_is_good(outlook->solution, kings, king_steps[i]);
    }
    return count;
}

/* As a number of moves, with no win as more than any. */
static int64_t or_never(int32_t moves) {
    return moves >= 0 ? moves : INT32_MAX;
}

/* Of the step that has led to `after`. Only the first two numbers bear on what it proves. */
static StepRank rank_of(MazeOutlook *outlook, King attacker, const Kings *after) {
    const King defender = king_other(attacker);
    const int64_t moves = or_never(maze_moves_of(outlook->solution, attacker, after));
    if (after->to_move == defender) {
        const int64_t run = or_never(outlook_moves_of_run(outlook, attacker, after));
        return (StepRank){{run, moves, kings_gap(after)}};
    }
    if (outlook_wins(outlook, attacker, after)) {
        const int64_t run = or_never(outlook_moves_of_run(outlook, attacker, after));
        return (StepRank){{INT32_MAX, run < INT32_MAX, -moves, kings_gap(after)}};
    }
    if (outlook_gets_through(outlook, defender, after)) {
        return (StepRank){{-1, maze_moves_of(outlook->solution, defender, after)}};
    }
    const int64_t waiting =
        or_never(outlook_moves_with(outlook, (Waiting){attacker, attacker}, after));
    return (StepRank){{0, waiting < INT32_MAX, -waiting, kings_gap(after)}};
}

Step maze_proving_step(MazeOutlook *outlook, King attacker, const Kings *kings) {
    const LegalSteps legal = maze_legal_steps(outlook_map(outlook), kings);
    StepRank ranks[DIRECTIONS];
    for (int32_t i = 0; i < legal.count; i++) {
        ranks[i] = rank_of(outlook, attacker, &legal.after[i]);
    }
    return legal.steps[best_ranked(ranks, legal.count)];
}

bool maze_is_fork(const MazeOutlook *outlook, const Kings *kings) {
    const LegalSteps legal = maze_legal_steps(outlook_map(outlook), kings);
    bool one_will_do = false;
    for (int32_t answer = 0; answer < DIRECTIONS && !one_will_do; answer++) {
        one_will_do = true;
        for (int32_t i = 0; i < legal.count; i++) {
            one_will_do &= maze_is_good(outlook->solution, &legal.after[i], king_steps[answer]);
        }
    }
    return !one_will_do;
}

/* A bit for each of king_steps that proves as much as the best does. */
static uint32_t best_answers(MazeOutlook *outlook, King attacker, const Kings *kings) {
    const Kings best = kings_after(kings, maze_proving_step(outlook, attacker, kings));
    const StepRank wanted = rank_of(outlook, attacker, &best);
    uint32_t answers = 0;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        if (maze_check(outlook_map(outlook), kings, king_steps[i]) == STEP_LEGAL) {
            const Kings after = kings_after(kings, king_steps[i]);
            const StepRank rank = rank_of(outlook, attacker, &after);
            const bool is_as_good =
                rank.numbers[0] == wanted.numbers[0] && rank.numbers[1] == wanted.numbers[1];
            answers |= is_as_good ? 1U << i : 0;
        }
    }
    return answers;
}

/* The answer that serves most of the steps; or -1 if none is left. */
static int32_t commonest(const uint32_t *answers, int32_t count) {
    int32_t best = -1;
    for (int32_t answer = 0, most = 0; answer < DIRECTIONS; answer++) {
        int32_t served = 0;
        for (int32_t i = 0; i < count; i++) {
            served += (answers[i] >> answer & 1) != 0;
        }
        best = served > most ? answer : best;
        most = greater(most, served);
    }
    return best;
}

MazeAnswers maze_answers(MazeOutlook *outlook, KingsLine *line) {
    const Maze *maze = outlook_map(outlook);
    const King mover = line_end(line)->to_move;
    const bool loses = outlook_gets_through(outlook, king_other(mover), line_end(line));
    MazeAnswers found = {.legal = maze_legal_steps(maze, line_end(line))};
    uint32_t open[DIRECTIONS] = {0};
    for (int32_t i = 0; i < found.legal.count; i++) {
        line_step(line, found.legal.steps[i]);
        if (line_ending(line, maze) == MAZE_OPEN) {
            open[i] = best_answers(outlook, loses ? king_other(mover) : mover, line_end(line));
        }
        line->ply--;
    }
    for (int32_t number = 1, answer = commonest(open, found.legal.count); answer >= 0;
         number++, answer = commonest(open, found.legal.count)) {
        for (int32_t i = 0; i < found.legal.count; i++) {
            if ((open[i] >> answer & 1) != 0) {
                found.answers[i] = king_steps[answer];
                found.numbers[i] = number;
                open[i] = 0;
            }
        }
    }
    return found;
}

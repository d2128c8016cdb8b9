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

/* As a set of one. */
static uint32_t answer_in_line(const KingsLine *line, int32_t ply) {
    uint32_t answers = 0;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings after = kings_after(&line->after[ply], king_steps[i]);
        answers |= kings_equal(&after, &line->after[ply + 1]) ? 1U << i : 0;
    }
    return answers;
}

MazeAnswers maze_answers(MazeOutlook *outlook, const KingsLine *whole, int32_t ply) {
    const Maze *maze = outlook_map(outlook);
    const Kings *now = &whole->after[ply];
    const King other = king_other(now->to_move);
    const King attacker = outlook_gets_through(outlook, other, now) ? other : now->to_move;
    MazeAnswers found = {.legal = maze_legal_steps(maze, now)};
    uint32_t open[DIRECTIONS] = {0};
    KingsLine line = line_of(whole->after, ply);
    for (int32_t i = 0; i < found.legal.count; i++, line.ply--) {
        line_step(&line, found.legal.steps[i]);
        if (ply + 2 <= whole->ply && kings_equal(line_end(&line), now + 1)) {
            open[i] = answer_in_line(whole, ply + 1);
        } else if (line_ending(&line, maze) == MAZE_OPEN) {
            open[i] = best_answers(outlook, attacker, line_end(&line));
        }
    }
    line_free(&line);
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

#include "engine/maze/decision.h"

#include "engine/maze/answers.h"
#include "engine/maze/choice.h"
#include "engine/maze/walks.h"

/* A step that looks worse than a wrong one is as hard as one that many plies farther from the end.
 */
enum { SURPRISE_IN_PLIES = 5 };

/* Less for a step that looks better: one toward a flag, or with none to go to, toward the rival. */
static int64_t oddness(const Maze *maze, const Walks *to_flags, const Kings *after) {
    const int32_t steps = walks_at(to_flags, maze, after->at[king_other(after->to_move)]);
    return steps != WALK_NONE ? steps : kings_gap(after);
}

static MazeDecision decision_at(const MazeOutlook *outlook, const Walks *to_flags,
                                const Kings *kings) {
    const Maze *maze = outlook_map(outlook);
    const LegalSteps legal = maze_legal_steps(maze, kings);
    StepRank ranks[DIRECTIONS];
    int64_t of_right = INT64_MAX;
    int32_t right_count = 0;
    for (int32_t i = 0; i < legal.count; i++) {
        const Kings *after = &legal.after[i];
        const bool is_right = maze_is_good(outlook->solution, kings, legal.steps[i]);
        const int64_t looks = oddness(maze, to_flags, after);
        ranks[i] = (StepRank){{is_right, looks, maze_good_steps(outlook, after), kings_gap(after)}};
        of_right = is_right && looks < of_right ? looks : of_right;
        right_count += is_right;
    }
    if (right_count == 0 || right_count == legal.count) {
        return (MazeDecision){0};
    }
    const int32_t wrong = best_ranked(ranks, legal.count);
    const int64_t of_wrong = ranks[wrong].numbers[1];
    return (MazeDecision){.wrong = legal.steps[wrong],
                          .hardness = 1 + (of_wrong <= of_right ? TEMPTING_HARDNESS : 0) +
                                      (of_wrong < of_right ? SURPRISE_IN_PLIES : 0)};
}

MazeDecision maze_decision(const MazeOutlook *outlook, const Kings *kings) {
    Walks to_flags;
    walks_to_flags(outlook_map(outlook), kings->to_move, &to_flags);
    return decision_at(outlook, &to_flags, kings);
}

void maze_hardest_decisions(const MazeOutlook *outlook, const KingsLine *line, int32_t from,
                            King king, MazeDecision hardest[DECISIONS_FOUND]) {
    Walks to_flags;
    walks_to_flags(outlook_map(outlook), king, &to_flags);
    hardest[0] = hardest[1] = (MazeDecision){0};
    for (int32_t ply = from + (line->after[from].to_move != king); ply < line->ply; ply += 2) {
        MazeDecision decision = decision_at(outlook, &to_flags, &line->after[ply]);
        decision.ply = ply;
        decision.hardness += decision.hardness > 0 ? line->ply - ply : 0;
        if (decision.hardness > hardest[0].hardness) {
            hardest[1] = hardest[0];
            hardest[0] = decision;
        } else if (decision.hardness > hardest[1].hardness) {
            hardest[1] = decision;
        }
    }
}

void maze_add_tries(MazeOutlook *outlook, KingsLine *line, King defender, uint64_t seed) {
    enum { PLIES_TRIED = 12 };
    const int32_t last = line->ply + PLIES_TRIED;
    while (line->ply < last && line_ending(line, outlook_map(outlook)) == MAZE_OPEN) {
        const Kings now = *line_end(line);
        line_step(line, now.to_move == defender
                            ? maze_proving_step(outlook, king_other(defender), &now)
                            : maze_best_step(outlook->solution, &now, seed + (uint64_t)line->ply));
        if (line_times(line) > 1) {
            line->ply--;
            return;
        }
    }
}

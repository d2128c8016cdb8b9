#include "engine/maze/proof.h"

#include "engine/maze/answers.h"
#include "engine/maze/walks.h"

/* Looking for a clear run takes three searches of the map, so a long run is not asked at each move.
 */
enum { COUNTED_MOVES_MOST = 24 };

static void follow_win(MazeOutlook *outlook, MazeProof *proof) {
    KingsLine *line = &proof->line;
    const King attacker = proof->attacker;
    while (maze_ending(outlook_map(outlook), line_end(line)) == MAZE_OPEN) {
        const Kings now = *line_end(line);
        const int32_t run = outlook_moves_of_run(outlook, attacker, &now);
        if (now.to_move == attacker && run >= 0) {
            if (proof->run_ply == NO_PLY) {
                proof->run_ply = line->ply;
                proof->run_moves = run;
            }
            proof->clear_ply = line->ply;
            if ((run <= COUNTED_MOVES_MOST || line->ply == proof->run_ply) &&
                clear_run_add(outlook, line, run, &proof->count)) {
                return;
            }
        }
        line_step(line, maze_proving_step(outlook, attacker, &now));
    }
}

int32_t maze_key_ply(MazeOutlook *outlook, const KingsLine *line, int32_t from, King attacker) {
    const Maze *maze = outlook_map(outlook);
    Walks to_flags;
    walks_to_flags(maze, attacker, &to_flags);
    int32_t nearest = WALK_NONE;
    int32_t key = NO_PLY;
    for (int32_t ply = from; ply + 2 <= line->ply; ply++) {
        const Kings *now = &line->after[ply];
        const Kings passed = kings_passed(now);
        nearest = lesser(nearest, walks_at(&to_flags, maze, now->at[attacker]));
        if (now->to_move == attacker || outlook_moves_of_run(outlook, attacker, &passed) >= 0) {
            continue;
        }
        key = ply;
        if (!outlook_wins(outlook, attacker, &passed) &&
            walks_at(&to_flags, maze, now[2].at[attacker]) < nearest) {
            break;
        }
    }
    return key;
}

static bool is_late_from(const Maze *maze, const MazeProof *proof, int32_t first) {
    const King defender = king_other(proof->attacker);
    const Kings *start = &proof->line.after[first];
    const int32_t arrival = proof->clear_ply + 2 * proof->count.steps_there - 1;
    Walks walks;
    walks_from(maze, defender, start->at[defender], &walks);
    const int32_t needed = walks_to_touch(&walks, maze, proof->count.tightest);
    return needed != WALK_NONE && needed > (arrival - first) / 2;
}

static void prove_win(MazeOutlook *outlook, MazeProof *proof) {
    const int32_t first = proof->line.ply;
    follow_win(outlook, proof);
    if (proof->run_ply == NO_PLY) { /* the work was stopped */
        return;
    }
    const int32_t key = maze_key_ply(outlook, &proof->line, first, proof->attacker);
    proof->point = key != NO_PLY ? POINT_GIVING_WAY : POINT_RUN;
    proof->ply = key != NO_PLY ? key : proof->run_ply;
    proof->is_late = is_late_from(outlook_map(outlook), proof, first);
}

static int32_t moves_if_he_may_wait(MazeOutlook *outlook, King attacker, const Kings *kings) {
    return outlook_moves_with(outlook, (Waiting){attacker, attacker}, kings);
}

/* A step that loses no race, and would win fastest if he could stand still later. False if there is
 * none. */
static bool step_toward_waiting(MazeOutlook *outlook, KingsLine *line) {
    const Kings now = *line_end(line);
    const LegalSteps legal = maze_legal_steps(outlook_map(outlook), &now);
    const int32_t moves = moves_if_he_may_wait(outlook, now.to_move, &now);
    for (int32_t i = 0; i < legal.count && moves > 0; i++) {
        if (moves_if_he_may_wait(outlook, now.to_move, &legal.after[i]) == moves - 1 &&
            !outlook_gets_through(outlook, king_other(now.to_move), &legal.after[i])) {
            line_step(line, legal.steps[i]);
            return true;
        }
    }
    return false;
}

/* The squares nearer a flag that the attacker may not take, or not without losing. */
static void deny(const Maze *maze, const Walks *to_flags, MazeProof *proof) {
    const Kings *now = line_end(&proof->line);
    const Square from = now->at[proof->attacker];
    proof->point = POINT_BLOCKED;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Square to = square_after(from, king_steps[i]);
        if (maze_contains(maze, to) &&
            walks_at(to_flags, maze, to) < walks_at(to_flags, maze, from)) {
            proof->denied[proof->denied_count++] = to;
            proof->point = kings_can_step(now, king_steps[i]) ? POINT_TIED_DOWN : proof->point;
        }
    }
    proof->point = proof->denied_count > 0 ? proof->point : POINT_NO_WAY;
}

/* Of the steps that near a flag and lose no race, the one that leaves the fewest good answers. */
static bool step_forward(const MazeOutlook *outlook, const Walks *to_flags, KingsLine *line) {
    const Maze *maze = outlook_map(outlook);
    const Kings now = *line_end(line);
    const King attacker = now.to_move;
    const LegalSteps legal = maze_legal_steps(maze, &now);
    StepRank ranks[DIRECTIONS];
    for (int32_t i = 0; i < legal.count; i++) {
        const Kings *after = &legal.after[i];
        const bool is_no_use = walks_at(to_flags, maze, after->at[attacker]) >=
                                   walks_at(to_flags, maze, now.at[attacker]) ||
                               outlook_gets_through(outlook, king_other(attacker), after);
        ranks[i] = (StepRank){{is_no_use, maze_good_steps(outlook, after), kings_gap(after)}};
    }
    const int32_t best = best_ranked(ranks, legal.count);
    if (ranks[best].numbers[0] == 0) {
        line_step(line, legal.steps[best]);
    }
    return ranks[best].numbers[0] == 0;
}

/*
 * The attacker heads for a flag, or with NULL for where he would like to stand still. False if he
 * gets stuck before there is a point.
 */
static bool follow_hold(MazeOutlook *outlook, const Walks *to_flags, MazeProof *proof) {
    KingsLine *line = &proof->line;
    while (line_ending(line, outlook_map(outlook)) == MAZE_OPEN) {
        const Kings now = *line_end(line);
        const Kings passed = kings_passed(&now);
        if (now.to_move != proof->attacker) {
            line_step(line, maze_proving_step(outlook, proof->attacker, &now));
        } else if (outlook_wins(outlook, proof->attacker, &passed)) {
            proof->point = POINT_WRONG_TURN;
            return true;
        } else if (to_flags != NULL ? !step_forward(outlook, to_flags, line)
                                    : !step_toward_waiting(outlook, line)) {
            return false;
        }
    }
    return true;
}

static void prove_hold(MazeOutlook *outlook, MazeProof *proof) {
    const int32_t first = proof->line.ply;
    if (maze_winner(outlook->of_map, line_end(&proof->line)) == winner_is(proof->attacker)) {
        proof->point = POINT_REPETITION;
    } else if (!follow_hold(outlook, NULL, proof)) {
        Walks to_flags;
        walks_to_flags(outlook_map(outlook), proof->attacker, &to_flags);
        proof->line.ply = first;
        if (!follow_hold(outlook, &to_flags, proof)) {
            deny(outlook_map(outlook), &to_flags, proof);
        }
    }
    proof->ply = proof->line.ply;
    proof->waiting_helps =
        moves_if_he_may_wait(outlook, proof->attacker, line_end(&proof->line)) >= 0;
}

MazeProof maze_prove(MazeOutlook *outlook, KingsLine line, King attacker) {
    const Maze *maze = outlook_map(outlook);
    const MazeWinner winner = maze_winner(outlook->solution, line_end(&line));
    MazeProof proof = {POINT_ENDING,
                       !maze->is_race          ? WHITE
                       : winner == WINNER_NONE ? attacker
                                               : (King)winner,
                       line,
                       line.ply,
                       .run_ply = NO_PLY,
                       .clear_ply = NO_PLY};
    if (line_ending(&line, maze) == MAZE_OPEN) {
        (winner == winner_is(proof.attacker) ? prove_win : prove_hold)(outlook, &proof);
    }
    return proof;
}

void maze_proof_free(MazeProof *proof) {
    line_free(&proof->line);
}

#include "games/maze/hint.h"

#include "engine/maze/choice.h"
#include "engine/maze/decision.h"
#include "engine/maze/walks.h"
#include "games/common/king_steps.h"
#include "games/maze/reasons.h"
#include "model/place.h"

/* None says that the mover can still win, so that it gives no wrong move away. */
typedef enum {
    NUDGE_HIS_MOVE,  /* a pair of squares on which the rival has to give way */
    NUDGE_HIS_POST,  /* only his square, if the other is a step away */
    NUDGE_YOUR_MOVE, /* a pair on which the mover would have to */
    NUDGE_HIS_BLOCK, /* the rival's square, and one that he shuts from there */
    NUDGE_HIS_WAY,   /* a square that the rival is after */
    NUDGE_YOUR_WAY,
    NUDGE_REPEATED, /* a pair that has stood twice */
    NUDGE_NO_WAY,
} Nudge;

static Hint pointing_at(Nudge nudge, Square first, Square second) {
    return (Hint){
        .spots = {first, second}, .spot_count = 1 + (second.x != 0), .reason = (int32_t)nudge};
}

static Hint way_of(const Game *game, King king, Square square) {
    return pointing_at(king == maze_kings(game)->to_move ? NUDGE_YOUR_WAY : NUDGE_HIS_WAY, square,
                       (Square){0});
}

/* The flag that he is nearest to. */
static Hint goal_of(const Game *game, King king) {
    const Maze *maze = maze_of(game);
    Walks walks;
    walks_from(maze, king, maze_kings(game)->at[king], &walks);
    int32_t nearest = -1;
    for (int32_t i = 0; i < maze->columns * maze->rows; i++) {
        if (maze_is_flag(maze, king, maze_square(maze, i)) &&
            walks.steps[i] < (nearest >= 0 ? walks.steps[nearest] : WALK_NONE)) {
            nearest = i;
        }
    }
    return nearest >= 0 ? way_of(game, king, maze_square(maze, nearest))
                        : pointing_at(NUDGE_NO_WAY, maze_kings(game)->at[king], (Square){0});
}

static bool is_a_step_away(const Game *game, King king, Square square) {
    return squares_touch(square, maze_kings(game)->at[king]) &&
           !squares_equal(square, maze_kings(game)->at[king]);
}

static Hint his_move_at(const Game *game, const Kings *pair) {
    const King mover = maze_kings(game)->to_move;
    const Square rivals = pair->at[king_other(mover)];
    return is_a_step_away(game, mover, pair->at[mover])
               ? pointing_at(NUDGE_HIS_POST, rivals, (Square){0})
               : pointing_at(NUDGE_HIS_MOVE, pair->at[mover], rivals);
}

static Hint hint_of_win(const Game *game, const MazeProof *proof) {
    const King mover = maze_kings(game)->to_move;
    const Kings *key = proof_position(proof);
    if (proof->point == POINT_GIVING_WAY && proof->attacker == mover) {
        return his_move_at(game, key);
    }
    if (proof->point == POINT_GIVING_WAY && !kings_equal(key, maze_kings(game))) {
        return pointing_at(NUDGE_YOUR_MOVE, key->at[mover], key->at[king_other(mover)]);
    }
    const Square tightest = proof->count.tightest;
    return way_of(game, proof->attacker,
                  squares_touch(tightest, maze_kings(game)->at[proof->attacker])
                      ? line_end(&proof->line)->at[proof->attacker]
                      : tightest);
}

static Hint hint_of_proof(const Game *game, const MazeProof *proof) {
    const King mover = maze_kings(game)->to_move;
    const Square *at = proof_position(proof)->at;
    if (proof_is_win(proof)) {
        return hint_of_win(game, proof);
    }
    if (proof->attacker == mover && proof->point == POINT_WRONG_TURN) {
        return his_move_at(game, proof_position(proof));
    }
    if (proof->attacker == mover && proof->point == POINT_BLOCKED) {
        return pointing_at(NUDGE_HIS_BLOCK, at[king_other(mover)], proof->denied[0]);
    }
    return goal_of(game, proof->point == POINT_TIED_DOWN ? king_other(mover) : proof->attacker);
}

static Hint hint_after(const Game *game, MazeOutlook *outlook, int32_t ply, Step step) {
    KingsLine line = line_of(maze_game(game)->history.after, ply);
    line_step(&line, step);
    MazeProof proof = maze_prove(outlook, line, maze_kings(game)->to_move);
    const Hint hint = hint_of_proof(game, &proof);
    maze_proof_free(&proof);
    return hint;
}

static bool is_an_aim(Hint hint) {
    return hint.reason == NUDGE_HIS_MOVE || hint.reason == NUDGE_HIS_POST;
}

/* For the mover's turn at that ply: the point of his win if it has one, or else a danger. */
static Hint hint_at(const Game *game, MazeOutlook *outlook, int32_t ply) {
    const Kings *then = &maze_game(game)->history.after[ply];
    const Step best = maze_best_step(outlook->solution, then, game->setup.seed + (uint64_t)ply);
    const Kings after = kings_after(then, best);
    const bool wins = outlook_gets_through(outlook, then->to_move, &after);
    const Hint hint = hint_after(game, outlook, ply, best);
    const MazeDecision decision = maze_decision(outlook, then);
    return decision.hardness < (wins ? TEMPTING_HARDNESS : 1) || (wins && is_an_aim(hint))
               ? hint
               : hint_after(game, outlook, ply, decision.wrong);
}

/*
 * A player who has let his win go is pointed to what it turned on, which is as true as it was. Any
 * other sort of hint would tell him. Without a spot if there is no such thing to point to.
 */
static Hint hint_of_former_win(const Game *game) {
    MazeOutlook *of_map = history_whole_outlook(&maze_game(game)->history, -1);
    const Kings *after = maze_game(game)->history.after;
    int32_t ply = game->ply;
    while (ply >= 0 && !outlook_gets_through(of_map, after[ply].to_move, &after[ply])) {
        ply -= SIDES;
    }
    const Hint hint = ply >= 0 && ply < game->ply ? hint_at(game, of_map, ply) : (Hint){0};
    return is_an_aim(hint) || hint.reason == NUDGE_YOUR_WAY ? hint : (Hint){0};
}

/* Whether the positions that have stood twice change how the game goes on after that step. */
static bool repeats_matter(const MazeOutlook *outlook, const Kings *after) {
    return maze_moves_of(outlook->solution, WHITE, after) !=
               maze_moves_of(outlook->of_map, WHITE, after) ||
           maze_moves_of(outlook->solution, BLACK, after) !=
               maze_moves_of(outlook->of_map, BLACK, after);
}

static Hint first_step(const Game *game, const Kings *after_best) {
    const King rival = after_best->to_move;
    const King mover = king_other(rival);
    const Square best = after_best->at[mover];
    const Hint former = hint_of_former_win(game);
    MazeOutlook *outlook = history_whole_outlook(&maze_game(game)->history, game->ply);
    if (repeats_matter(outlook, after_best)) {
        const Kings *twice = &outlook->barred[outlook->count - 1];
        return pointing_at(NUDGE_REPEATED, twice->at[mover], twice->at[rival]);
    }
    const Hint hint = former.spot_count > 0 ? former : hint_at(game, outlook, game->ply);
    /* A warning must not be of the best move's own square. */
    if (hint.reason == NUDGE_YOUR_MOVE && squares_equal(hint.spots[0], best)) {
        return goal_of(game, rival);
    }
    return hint.reason == NUDGE_HIS_BLOCK && squares_equal(hint.spots[1], best)
               ? goal_of(game, mover)
               : hint;
}

Hint maze_hint(const Game *game) {
    MazeHistory *history = &maze_game(game)->history;
    const Move best = game_best_move(game);
    const Kings after = kings_after(maze_kings(game), move_step(best));
    history->stopping = STOP_IF_ASKED;
    Hint hint = maze_ending(maze_of(game), &after) == MAZE_FLAG
                    ? goal_of(game, maze_kings(game)->to_move)
                    : first_step(game, &after);
    history->stopping = RUN_TO_THE_END;
    hint.move = best;
    return hint;
}

Phrase maze_nudge(const Scene *scene) {
    const Game *game = scene->game;
    const Kings *now = maze_kings(game);
    const King other = king_other(now->to_move);
    const char *rival = maze_king_name(game, other);
    Phrase first = place_in_words(game, scene->hint.spots[0]);
    Phrase second = place_in_words(game, scene->hint.spots[1]);
    const int32_t steps = maze_walk(maze_of(game), other, now->at[other], scene->hint.spots[0]);
    switch ((Nudge)scene->hint.reason) {
    case NUDGE_HIS_MOVE:
        return phrase(_("With you on %s and %s on %s, he has to give way if it is his move."),
                      first, rival, second);
    case NUDGE_HIS_POST:
        return phrase(_("With %s on %s, which square beside you would make him give way?"), rival,
                      first);
    case NUDGE_YOUR_MOVE:
        return phrase(_("With you on %s and %s on %s, you have to give way if it is your move."),
                      first, rival, second);
    case NUDGE_HIS_BLOCK:
        return phrase(_("From %s, %s would shut your way through %s."), first, rival, second);
    case NUDGE_HIS_WAY:
        return phrase(
            plural("Watch %s: %s is %d step from it.", "Watch %s: %s is %d steps from it.", steps),
            first, rival, steps);
    case NUDGE_YOUR_WAY:
        return phrase(_("Count the steps of both kings toward %s."), first);
    case NUDGE_REPEATED:
        return phrase(_("You on %s and %s on %s: that has stood twice, and a third time ends the "
                        "game."),
                      first, rival, second);
    case NUDGE_NO_WAY:
        break;
    }
    return phrase(_("From %s there is no way to a goal."), first);
}

#include "games/maze/reasons.h"

#include "engine/maze/decision.h"
#include "engine/maze/walks.h"
#include "games/common/king_steps.h"
#include "model/place.h"
#include "model/words.h"

const char *maze_king_name(const Game *game, King king) {
    return words_side(game->setup.type, (Side)king);
}

Phrase maze_list_squares(const Game *game, const Square *squares, int32_t count) {
    Text list = {0};
    for (int32_t i = 0; i < count; i++) {
        text_add_item(&list, C_("between items", ", "), place_in_words(game, squares[i]));
    }
    return text_to_phrase(&list);
}

static MazeOutlook *outlook_at(const Game *game, int32_t ply) {
    return history_whole_outlook(&maze_game(game)->history, ply);
}

static KingsLine line_with(const Game *game, int32_t ply, Step step) {
    KingsLine line = line_of(maze_game(game)->history.after, ply);
    line_step(&line, step);
    return line;
}

MazeProof maze_prove_step(const Game *game, int32_t ply, Step step) {
    const KingsLine line = line_with(game, ply, step);
    return maze_prove(outlook_at(game, ply), line, line_end(&line)->to_move);
}

MazeProof maze_prove_mistake(const Game *game) {
    const King culprit = king_other(maze_kings(game)->to_move);
    if (maze_end(game) != MAZE_OPEN) {
        return maze_prove(outlook_at(game, game->ply - 1),
                          line_of(maze_game(game)->history.after, game->ply), culprit);
    }
    const KingsLine line = line_with(game, game->ply, move_step(game_computer_move(game)));
    return maze_prove(outlook_at(game, game->ply), line, culprit);
}

static Phrase say_ending(const Game *game, const MazeProof *proof) {
    const Kings *end = proof_position(proof);
    const King mover = king_other(end->to_move);
    const MazeEnding ending = line_ending(&proof->line, maze_of(game));
    return ending == MAZE_REPETITION ? _("The same position stands for the third time.")
           : ending == MAZE_FLAG
               ? phrase(_("%s reaches his goal on %s."), maze_king_name(game, mover),
                        place_in_words(game, end->at[mover]))
               : phrase(_("%s has no move, which ends the game."),
                        maze_king_name(game, end->to_move));
}

static Phrase say_run(const Game *game, const MazeProof *proof) {
    const char *attacker = maze_king_name(game, proof->attacker);
    const char *defender = maze_king_name(game, king_other(proof->attacker));
    if (proof->is_late) {
        return phrase(_("%s gets to %s before %s can block it."), attacker,
                      place_in_words(game, proof->count.tightest), defender);
    }
    return phrase(_("%s gets through to %s, and would even if %s could stand still."), attacker,
                  place_in_words(game, line_end(&proof->line)->at[proof->attacker]), defender);
}

Phrase maze_say_proof(const Game *game, const MazeProof *proof) {
    const King other = king_other(proof->attacker);
    const char *attacker = maze_king_name(game, proof->attacker);
    const char *defender = maze_king_name(game, other);
    Phrase attackers = place_in_words(game, proof_position(proof)->at[proof->attacker]);
    Phrase defenders = place_in_words(game, proof_position(proof)->at[other]);
    switch (proof->point) {
    case POINT_GIVING_WAY:
        return phrase(_("It comes to %s on %s against %s on %s, who has to move and give way."),
                      attacker, attackers, defender, defenders);
    case POINT_RUN:
        return say_run(game, proof);
    case POINT_WRONG_TURN:
        return phrase(_("It comes to %s on %s against %s on %s, but the wrong king has to move."),
                      attacker, attackers, defender, defenders);
    case POINT_BLOCKED:
        return phrase(_("%s gets to %s in time, and blocks the way."), defender, defenders);
    case POINT_TIED_DOWN:
        return phrase(_("%s is stuck on %s, since going on would let %s through."), attacker,
                      attackers, defender);
    case POINT_NO_WAY:
        return phrase(_("%s has no way from %s to a goal."), attacker, attackers);
    case POINT_REPETITION:
        return phrase(_("Every way through for %s would bring back a position for the third time, "
                        "and so end the game."),
                      attacker);
    case POINT_ENDING:
        break;
    }
    return say_ending(game, proof);
}

Phrase maze_say_step(const Game *game, int32_t ply, Step step) {
    MazeProof proof = maze_prove_step(game, ply, step);
    Phrase said = maze_say_proof(game, &proof);
    maze_proof_free(&proof);
    return said;
}

Phrase maze_mistake(const Scene *scene) {
    const Game *game = scene->game;
    if (game_over(game)) {
        return scene_say(scene, TOPIC_ENDING);
    }
    const King punisher = maze_kings(game)->to_move;
    MazeProof proof = maze_prove_mistake(game);
    Phrase answer = phrase(_("%s answers with %s."), maze_king_name(game, punisher),
                           place_in_words(game, proof.line.after[game->ply + 1].at[punisher]));
    Phrase reason = maze_say_proof(game, &proof);
    maze_proof_free(&proof);
    return phrase("%s %s", answer, reason);
}

Phrase maze_point(const Scene *scene) {
    const Game *game = scene->game;
    if (maze_end(game) != MAZE_FLAG) {
        return "";
    }
    const King loser = maze_kings(game)->to_move;
    const KingsLine played = {maze_game(game)->history.after, .ply = game->ply};
    const int32_t key = maze_key_ply(outlook_at(game, -1), &played, 0, king_other(loser));
    if (key == NO_PLY) {
        return phrase(_("It was a run: %s could not have stopped it even by standing still."),
                      maze_king_name(game, loser));
    }
    return phrase(_("%s would have held by standing still on %s, but he had to move."),
                  maze_king_name(game, loser), place_in_words(game, played.after[key].at[loser]));
}

/* Each is said alike whether or not the mover still wins, so that it gives no wrong move away. */
typedef enum {
    NUDGE_HIS_MOVE,  /* a pair of squares on which the rival has to give way */
    NUDGE_HIS_POST,  /* only his square, since the other would be the move */
    NUDGE_YOUR_MOVE, /* a pair on which the mover would have to */
    NUDGE_HIS_BLOCK, /* the rival's square, and one that he shuts from there */
    NUDGE_HIS_WAY,   /* a square that the rival is after */
    NUDGE_YOUR_WAY,
    NUDGE_REPEATED, /* a pair that has stood twice */
    NUDGE_NO_WAY,
} Nudge;

static Hint pointing_at(Nudge nudge, Square first, Square second) {
    return (Hint){.spots = {first, second}, .spot_count = 1 + (second.x != 0), .reason = nudge};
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
    return squares_touch(square, maze_kings(game)->at[king]);
}

static Hint hint_of_win(const Game *game, const MazeProof *proof) {
    const King mover = maze_kings(game)->to_move;
    const Kings *key = proof_position(proof);
    const Square own = key->at[mover];
    const Square rivals = key->at[king_other(mover)];
    if (proof->point == POINT_GIVING_WAY && proof->attacker == mover) {
        return pointing_at(NUDGE_HIS_MOVE, own, rivals);
    }
    if (proof->point == POINT_GIVING_WAY && !kings_equal(key, maze_kings(game))) {
        return pointing_at(NUDGE_YOUR_MOVE, own, rivals);
    }
    const Square tightest = proof->count.tightest;
    return way_of(game, proof->attacker,
                  is_a_step_away(game, proof->attacker, tightest)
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
        return pointing_at(NUDGE_HIS_MOVE, at[mover], at[king_other(mover)]);
    }
    if (proof->attacker == mover && proof->point == POINT_BLOCKED) {
        return pointing_at(NUDGE_HIS_BLOCK, at[king_other(mover)], proof->denied[0]);
    }
    return goal_of(game, proof->point == POINT_TIED_DOWN ? king_other(mover) : proof->attacker);
}

/* The step whose proof says most: the win's own if it turns on giving way, or else a wrong one. */
static MazeProof telling_proof(const Game *game, MazeOutlook *outlook, Step best) {
    const Kings *now = maze_kings(game);
    MazeProof proof = maze_prove(outlook, line_with(game, game->ply, best), now->to_move);
    const MazeDecision decision = maze_decision(outlook, now);
    const bool wins = proof_is_win(&proof) && proof.attacker == now->to_move;
    if (decision.hardness < (wins ? TEMPTING_HARDNESS : 1) ||
        (wins && proof.point == POINT_GIVING_WAY)) {
        return proof;
    }
    maze_proof_free(&proof);
    return maze_prove(outlook, line_with(game, game->ply, decision.wrong), now->to_move);
}

/* A pair must not name the square of the best move. */
static Hint without_the_move(const Game *game, Hint hint, const Kings *after_best) {
    const King rival = after_best->to_move;
    if (!squares_equal(hint.spots[0], after_best->at[king_other(rival)])) {
        return hint;
    }
    return hint.reason == NUDGE_HIS_MOVE ? pointing_at(NUDGE_HIS_POST, hint.spots[1], (Square){0})
           : hint.reason == NUDGE_YOUR_MOVE ? goal_of(game, rival)
                                            : hint;
}

Hint maze_hint(const Game *game) {
    const Move best = game_best_move(game);
    const Kings after = kings_after(maze_kings(game), move_step(best));
    maze_game(game)->history.stopping = STOP_IF_ASKED;
    MazeOutlook *outlook = outlook_at(game, game->ply);
    MazeProof proof = telling_proof(game, outlook, move_step(best));
    maze_game(game)->history.stopping = RUN_TO_THE_END;
    Hint hint = without_the_move(game, hint_of_proof(game, &proof), &after);
    if (outlook->count > 0 &&
        (proof.point == POINT_REPETITION ||
         maze_winner(outlook->solution, &after) != maze_winner(outlook->of_map, &after))) {
        const Kings *twice = &outlook->barred[outlook->count - 1];
        hint = pointing_at(NUDGE_REPEATED, twice->at[king_other(after.to_move)],
                           twice->at[after.to_move]);
    }
    maze_proof_free(&proof);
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
        return phrase(_("%s would hold if he could stay on %s. Make him leave it."), rival, first);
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

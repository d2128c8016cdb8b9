#include "games/maze/reasons.h"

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
               : phrase(maze_of(game)->is_race ? _("%s has no move, which is a draw.")
                                               : _("%s has no move, so Black has held."),
                        maze_king_name(game, end->to_move));
}

static Phrase say_run(const Game *game, const MazeProof *proof) {
    const char *attacker = maze_king_name(game, proof->attacker);
    const char *defender = maze_king_name(game, king_other(proof->attacker));
    if (proof->is_late) {
        return phrase(_("%s gets to %s before %s can block it."), attacker,
                      place_in_words(game, proof->count.tightest), defender);
    }
    return phrase(_("%s gets through to a goal, and would even if %s could stand still."), attacker,
                  defender);
}

Phrase maze_say_proof(const Game *game, const MazeProof *proof) {
    const King other = king_other(proof->attacker);
    const char *attacker = maze_king_name(game, proof->attacker);
    const char *defender = maze_king_name(game, other);
    Phrase attackers = place_in_words(game, proof_position(proof)->at[proof->attacker]);
    Phrase defenders = place_in_words(game, proof_position(proof)->at[other]);
    switch (proof->point) {
    case POINT_GIVING_WAY:
        return phrase(_("It can come to %s on %s against %s on %s, who has to move and give way."),
                      attacker, attackers, defender, defenders);
    case POINT_RUN:
        return say_run(game, proof);
    case POINT_WRONG_TURN:
        return phrase(_("It can come to %s on %s against %s on %s, but with %s to move."), attacker,
                      attackers, defender, defenders, attacker);
    case POINT_BLOCKED:
        return phrase(_("%s gets to %s in time, and blocks the way."), defender, defenders);
    case POINT_TIED_DOWN:
        return phrase(_("%s may get as far as %s, but going on would let %s through."), attacker,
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
    if (key == NO_PLY &&
        outlook_moves_of_run(outlook_at(game, -1), king_other(loser), played.after) < 0) {
        return "";
    }
    if (key == NO_PLY) {
        return phrase(_("It was a run: %s could not have stopped it even by standing still."),
                      maze_king_name(game, loser));
    }
    return phrase(_("%s would have held by standing still on %s, but he had to move."),
                  maze_king_name(game, loser), place_in_words(game, played.after[key].at[loser]));
}

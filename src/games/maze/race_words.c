#include "games/maze/race_words.h"

#include "engine/maze/race_ideas.h"
#include "games/common/king_steps.h"
#include "games/maze/explain.h"
#include "model/place.h"
#include "model/words.h"

static const struct {
    const char *hint;
    const char *missed; /* on a move that should have shown it */
} ideas[RACE_IDEAS] = {
    [RACE_IDEA_NONE] = {N_("Look for a step after which he can neither stop you nor be first."),
                        N_("Another step kept the win.")},
    [RACE_COUNT] = {N_("Count the steps of both kings: you are ahead, and he cannot hold you up."),
                    N_("The win was to run by a way that could not be blocked.")},
    [RACE_GUARD] =
        {N_("Attack and guard: step toward your goal, but stay where you can head him off."),
         N_("The win was a step that both attacks and guards.")},
    [RACE_SHOULDER] = {N_("Shoulder him aside: leave him no step toward his goal."),
                       N_("The win was to shoulder him aside.")},
    [RACE_GIVE_WAY] = {N_("He would hold if he could stand still. Find the square from which he "
                          "has to give way."),
                       N_("The win was to make him give way.")},
    [RACE_MOVER_LOSES] =
        {N_("Find the position in which whoever moves loses, and leave the move to him."),
         N_("The win was to reach the position in which whoever moves loses.")},
};

/* A move of this game, which need not have been played. */
typedef struct {
    const MazeSolution *solution; /* of the map */
    const MazeSolution *outlook;  /* of this game; it lasts only until others are asked for */
    Kings before, after;
    Step step;
    const char *mover, *other; /* their names */
    bool is_chess;             /* in which to lose a pawn is not always to lose */
} Turn;

static const char *name_of(const Game *game, King king) {
    return words_side(game->setup.type, (Side)king);
}

static Turn turn_at(const Game *game, int32_t ply, Move move) {
    MazeHistory *history = &maze_game(game)->history;
    const Kings *before = &history->after[ply];
    return (Turn){maze_solution(game),
                  history_outlook(history, ply),
                  *before,
                  kings_after(before, move_step(move)),
                  move_step(move),
                  name_of(game, before->to_move),
                  name_of(game, king_other(before->to_move)),
                  maze_start_of(game)->chess};
}

static MazeWinner winner_after(const Turn *turn) {
    return maze_winner(turn->outlook, &turn->after);
}

/* The ideas know only the map, so none is named where repetitions have changed the way to win. */
static RaceReason reason_for(const Turn *turn) {
    const King mover = turn->before.to_move;
    const int32_t moves = maze_moves_of(turn->outlook, mover, &turn->after);
    return moves >= 0 && moves == maze_moves_of(turn->solution, mover, &turn->after)
               ? race_reason(turn->solution, &turn->before, turn->step)
               : (RaceReason){.idea = RACE_IDEA_NONE};
}

static bool arrives(const Turn *turn) {
    return maze_ending(maze_solved_map(turn->solution), &turn->after) == MAZE_FLAG;
}

static Phrase why_it_wins(const Turn *turn) {
    const RaceReason reason = reason_for(turn);
    const RaceCount count = reason.count;
    switch (reason.idea) {
    case RACE_COUNT:
        return phrase(plural("%s is ahead in the count: %d step to go, against %d.",
                             "%s is ahead in the count: %d steps to go, against %d.", count.own),
                      turn->mover, count.own, count.other);
    case RACE_GUARD:
        return phrase(plural("%s attacks and guards at once: %s is %d step from his goal, but will "
                             "not get there.",
                             "%s attacks and guards at once: %s is %d steps from his goal, but "
                             "will not get there.",
                             count.other),
                      turn->mover, turn->other, count.other);
    case RACE_SHOULDER:
        return phrase(_("%s shoulders his rival aside: %s has no step toward his goal."),
                      turn->mover, turn->other);
    case RACE_GIVE_WAY:
        return phrase(_("%s would hold if he could stand still, but he has to give way."),
                      turn->other);
    case RACE_MOVER_LOSES:
        return phrase(turn->is_chess ? _("Now whoever must move loses a pawn, and that is %s.")
                                     : _("Now whoever must move loses, and that is %s."),
                      turn->other);
    case RACE_IDEA_NONE:
        break;
    }
    if (arrives(turn)) {
        return phrase(turn->is_chess ? _("%s takes the pawn.") : _("%s is there first."),
                      turn->mover);
    }
    if (reason.is_threatened) {
        return phrase(
            plural("%s keeps guard: %s is %d step from his goal, but will not get there.",
                   "%s keeps guard: %s is %d steps from his goal, but will not get there.",
                   count.other),
            turn->mover, turn->other, count.other);
    }
    return reason.nears ? phrase(_("%s advances, and %s can neither stop him nor be first."),
                                 turn->mover, turn->other)
                        : phrase(_("%s keeps his win in hand."), turn->mover);
}

/* Whether a step that draws would lose, if no position had stood twice. */
static bool needs_repetition(const Turn *turn) {
    return maze_winner(turn->solution, &turn->after) == winner_is(turn->after.to_move);
}

static Phrase why_it_draws(const Turn *turn) {
    if (needs_repetition(turn)) {
        return phrase(_("%s cannot get through without a position standing for the third time."),
                      turn->other);
    }
    switch (race_hold(turn->solution, &turn->after)) {
    case HOLD_NO_DANGER:
        return phrase(_("%s cannot force a way, and hopes for a slip."), turn->mover);
    case HOLD_CORRESPONDING:
        return phrase(_("%s would lose if he had to move again, but now %s must move."),
                      turn->mover, turn->other);
    case HOLD_BY_GUARDING:
        return phrase(_("%s stays near enough to guard against every step."), turn->mover);
    case HOLD_BY_THREAT:
        return phrase(
            _("%s could not hold by guarding alone, but his own goal is near enough to save him."),
            turn->mover);
    case HOLD_UNKNOWN:
        break;
    }
    return phrase(_("%s holds the draw."), turn->mover);
}

/* Why the king to move at `ply` makes this move. */
static Phrase why(const Game *game, int32_t ply, Move move) {
    const MazeWinner before = maze_winner_at(game, ply);
    const Turn turn = turn_at(game, ply, move);
    const MazeWinner after = winner_after(&turn);
    if (after != before) {
        return phrase(after == WINNER_NONE ? _("%s lets the win go with that step.")
                      : turn.is_chess      ? _("%s loses a pawn with that step.")
                                           : _("%s loses with that step."),
                      turn.mover);
    }
    if (after == winner_is(turn.before.to_move)) {
        return why_it_wins(&turn);
    }
    if (after == WINNER_NONE) {
        return why_it_draws(&turn);
    }
    return phrase(maze_correspond(maze_solution(game), turn.before.at[WHITE], turn.before.at[BLACK])
                      ? _("%s must move, and has to give way.")
                      : _("%s can neither stop his rival nor be first."),
                  turn.mover);
}

int32_t race_idea(const Game *game) {
    const Turn turn = turn_at(game, game->ply, game_best_move(game));
    return (int32_t)reason_for(&turn).idea;
}

/* Of a chess position it says only what it knows: a pawn that is won is not yet the game. */
static Phrase say_outcome(const Game *game) {
    const MazeWinner winner = maze_winner_at(game, game->ply);
    const bool chess = maze_start_of(game)->chess;
    if (winner == WINNER_NONE) {
        return chess ? _("With best play, neither king takes a pawn.")
                     : _("With best play it is a draw.");
    }
    const int32_t moves = maze_moves_at(game, (King)winner, game->ply);
    return phrase(chess
                      ? plural("%s takes a pawn first, in %d move.",
                               "%s takes a pawn first, in %d moves.", moves)
                      : plural("%s is winning, in %d move.", "%s is winning, in %d moves.", moves),
                  name_of(game, (King)winner), moves);
}

Phrase race_value(const Scene *scene) {
    const Game *game = scene->game;
    Phrase outcome = say_outcome(game);
    if (scene->analysis) {
        Phrase good = maze_good_moves(game);
        return *good != '\0' ? phrase("%s %s", outcome, good) : outcome;
    }
    return game->ply == 0 ? outcome : phrase("%s %s", race_caption(scene), outcome);
}

Phrase race_verdict(const Scene *scene) {
    const Result result = game_best_result(scene->game);
    if (maze_start_of(scene->game)->chess) {
        return result == RESULT_DRAW         ? _("No pawn will fall")
               : result == RESULT_FIRST_WINS ? _("White will win a pawn")
                                             : _("Black will win a pawn");
    }
    return result == RESULT_DRAW ? _("It will be a draw") : maze_verdict(scene);
}

Phrase race_caption(const Scene *scene) {
    const Game *game = scene->game;
    const int32_t ply = game->ply - 1;
    return ply >= 0 ? why(game, ply, game->moves[ply])
           : scene->board_is_shown && !maze_start_of(game)->chess
               ? _("The first king on a flag of his own color wins.")
               : words_goal(game);
}

const char *race_nudge(const Scene *scene) {
    const Game *game = scene->game;
    const Turn turn = turn_at(game, game->ply, scene->hint.move);
    if (arrives(&turn)) {
        return _("You are one step from your goal.");
    }
    if (winner_after(&turn) != WINNER_NONE) {
        return winner_after(&turn) == winner_is(turn.before.to_move)
                   ? _(ideas[reason_for(&turn).idea].hint)
                   : _("Against best play this is lost. Undo, or hope for a slip.");
    }
    if (needs_repetition(&turn)) {
        return _("Steer for a position that has stood twice: the third time is a draw.");
    }
    switch (race_hold(turn.solution, &turn.after)) {
    case HOLD_CORRESPONDING:
        return _("There is only a draw. Take the square that corresponds to his, so that he must "
                 "move first.");
    case HOLD_BY_GUARDING:
        return _("There is only a draw. Stay near enough to guard against every step.");
    case HOLD_BY_THREAT:
        return _("There is only a draw, and guarding alone will not hold it. Keep your own goal in "
                 "reach.");
    case HOLD_NO_DANGER:
    case HOLD_UNKNOWN:
        break;
    }
    return _("With best play it is a draw.");
}

Phrase race_answer(const Scene *scene) {
    const Game *game = scene->game;
    return phrase("%s %s", king_advice(scene), why(game, game->ply, scene->hint.move));
}

/* What the king who has just moved should have thought of. */
static const char *what_was_missed(const Game *game) {
    const Turn best = turn_at(game, game->ply - 1, maze_best_move_at(game, game->ply - 1));
    return winner_after(&best) == WINNER_NONE ? _("Another step held the draw.")
                                              : _(ideas[reason_for(&best).idea].missed);
}

Phrase race_mistake(const Scene *scene) {
    const Game *game = scene->game;
    if (game_over(game)) {
        return scene_say(scene, TOPIC_ENDING);
    }
    const King punisher = maze_kings(game)->to_move;
    const Move answer = game_computer_move(game);
    Phrase place =
        place_in_words(game, square_after(maze_kings(game)->at[punisher], move_step(answer)));
    Phrase square = maze_start_of(game)->chess ? phrase("K%s", place) : place;
    Phrase result = phrase(game_best_result(game) == RESULT_DRAW ? _("Now %s holds, with %s.")
                           : maze_start_of(game)->chess ? _("Now %s wins a pawn first, with %s.")
                                                        : _("Now %s wins, with %s."),
                           name_of(game, punisher), square);
    Phrase reason = why(game, game->ply, answer);
    return phrase("%s %s %s", result, reason, what_was_missed(game));
}

Phrase race_setback(const Scene *scene) {
    const Game *game = scene->game;
    return phrase(game_best_result(game) == RESULT_DRAW
                      ? _("%s has an answer to every step: there is only a draw left.")
                      : _("%s will be first now, whatever you do."),
                  words_side(game->setup.type, side_other(scene_side(scene))));
}

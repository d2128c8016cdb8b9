#include "games/maze/race_words.h"

#include "engine/maze/race_ideas.h"
#include "games/common/king_steps.h"
#include "games/maze/explain.h"
#include "games/maze/reasons.h"
#include "model/words.h"

/* A move of this game, which need not have been played. */
typedef struct {
    const MazeSolution *solution; /* of the map */
    const MazeSolution *outlook;  /* of this game; it lasts only until others are asked for */
    Kings before, after;
    Step step;
    const char *mover, *other; /* their names */
    bool is_chess;             /* in which to lose a pawn is not always to lose */
} Turn;

static Turn turn_at(const Game *game, int32_t ply, Move move) {
    MazeHistory *history = &maze_game(game)->history;
    const Kings *before = &history->after[ply];
    return (Turn){maze_solution(game),
                  history_outlook(history, ply),
                  *before,
                  kings_after(before, move_step(move)),
                  move_step(move),
                  maze_king_name(game, before->to_move),
                  maze_king_name(game, king_other(before->to_move)),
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
        return maze_say_step(game, ply, turn.step);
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
                  maze_king_name(game, (King)winner), moves);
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

Phrase race_answer(const Scene *scene) {
    const Game *game = scene->game;
    return phrase("%s %s", king_advice(scene), why(game, game->ply, scene->hint.move));
}

Phrase race_setback(const Scene *scene) {
    const Game *game = scene->game;
    return phrase(game_best_result(game) == RESULT_DRAW
                      ? _("%s has an answer to every step: there is only a draw left.")
                      : _("%s will be first now, whatever you do."),
                  words_side(game->setup.type, side_other(scene_side(scene))));
}

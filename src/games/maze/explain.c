#include "games/maze/explain.h"

#include "games/common/king_steps.h"
#include "games/maze/reasons.h"
#include "model/place.h"
#include "model/words.h"

/* On a move of White's that shows it. */
static const char *const ideas[] = {
    [MAZE_IDEA_NONE] = NULL,
    [MAZE_RUN] = N_("White runs, and Black cannot cut him off."),
    [MAZE_OPPOSITION] = N_("White takes the opposition: Black must move, and give way."),
    [MAZE_DISTANT_OPPOSITION] = N_("White takes the distant opposition, with both distances even."),
    [MAZE_OUTFLANKING] = N_("White outflanks: he advances where Black has given way."),
    [MAZE_CORRESPONDING] =
        N_("White takes the square that corresponds to Black's, and Black must leave his."),
    [MAZE_MINED_SQUARE] = N_("White waits: the square ahead is mined, and Black would answer it."),
    [MAZE_TRIANGULATION] = N_("White triangulates, to have the same position with Black to move."),
    [MAZE_TWO_FLAGS] = N_("White threatens two flags, and Black can guard only one."),
};

/* The ideas know only the map, so none is named where repetitions have changed the way to win. */
static MazeIdea idea_of(const Game *game, int32_t ply, Move move) {
    MazeHistory *history = &maze_game(game)->history;
    const Kings after = kings_after(&history->after[ply], move_step(move));
    if (maze_moves(history_outlook(history, ply), &after) !=
        maze_moves(maze_solution(game), &after)) {
        return MAZE_IDEA_NONE;
    }
    return maze_true_idea(history_whole_outlook(history, -1), history->after, ply, move_step(move));
}

static bool correspond(const Game *game, const Kings *kings) {
    return maze_shows_pair(game, kings->at[WHITE], kings->at[BLACK]);
}

/* Why the king to move at `ply` makes this move. */
static Phrase why(const Game *game, int32_t ply, Move move) {
    const Kings *before = &maze_game(game)->history.after[ply];
    const Kings after = kings_after(before, move_step(move));
    const bool good = maze_step_is_good(game, ply, move_step(move));
    if (!good && maze_winner_at(game, ply) == winner_is(before->to_move)) {
        return before->to_move == WHITE ? _("That step of White's lets the win go.")
                                        : _("That step of Black's lets White through.");
    }
    if (before->to_move == WHITE && !good) {
        return _("White cannot force a way, and hopes for a slip.");
    }
    if (maze_is_flag(maze_of(game), WHITE, after.at[WHITE])) {
        return _("White is there.");
    }
    if (before->to_move == WHITE) {
        const MazeIdea idea = idea_of(game, ply, move);
        return idea != MAZE_IDEA_NONE ? _(ideas[idea]) : maze_say_step(game, ply, move_step(move));
    }
    if (good) {
        return correspond(game, &after) ? _("Black takes the square that corresponds to White's.")
                                        : maze_say_step(game, ply, move_step(move));
    }
    return correspond(game, before) ? _("Black must move, and has to give way.")
                                    : _("Black cannot hold, and can only delay.");
}

/* The fastest come first, so that a player who always takes the first gets there. */
Phrase maze_good_moves(const Game *game) {
    const MazeSolution *outlook = history_outlook(&maze_game(game)->history, game->ply);
    const Kings *kings = maze_kings(game);
    Kings good[DIRECTIONS];
    int32_t count = 0;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        if (maze_is_good(outlook, kings, king_steps[i])) {
            const Kings after = kings_after(kings, king_steps[i]);
            int32_t at = count++;
            for (; at > 0 && maze_moves_of(outlook, kings->to_move, &good[at - 1]) >
                                 maze_moves_of(outlook, kings->to_move, &after);
                 at--) {
                good[at] = good[at - 1];
            }
            good[at] = after;
        }
    }
    Text list = {0};
    for (int32_t i = 0; i < count; i++) {
        text_add_item(&list, " ", place_in_words(game, good[i].at[kings->to_move]));
    }
    return count == 0 ? ""
                      : phrase(count > 1 && maze_moves_of(outlook, kings->to_move, &good[0]) >= 0
                                   ? _("Good moves, fastest first: %s.")
                                   : _("Good moves: %s."),
                               text_to_phrase(&list));
}

Phrase maze_value(const Scene *scene) {
    const Game *game = scene->game;
    const int32_t moves = maze_moves_at(game, WHITE, game->ply);
    Phrase value = moves < 0 ? _("Black is holding.")
                             : phrase(plural("White is winning, in %d move.",
                                             "White is winning, in %d moves.", moves),
                                      moves);
    if (scene->analysis) {
        Phrase good = maze_good_moves(game);
        return *good != '\0' ? phrase("%s %s", value, good) : value;
    }
    return game->ply == 0
               ? value
               : phrase("%s %s", why(game, game->ply - 1, game->moves[game->ply - 1]), value);
}

const char *maze_verdict(const Scene *scene) {
    return game_best_result(scene->game) == RESULT_FIRST_WINS ? _("White will win")
                                                              : _("Black will win");
}

Phrase maze_caption(const Scene *scene) {
    const Game *game = scene->game;
    const int32_t ply = game->ply - 1;
    return ply >= 0 ? why(game, ply, game->moves[ply]) : words_goal(game);
}

const char *maze_prompt(const Scene *scene) {
    if (!scene->board_is_shown || scene->viewer == ROLE_BOTH) {
        return "";
    }
    return scene->viewer == ROLE_FIRST ? _("Reach a flag.") : _("Keep White off the flags.");
}

const char *maze_goal(const Scene *scene) {
    return maze_has_dots(maze_of(scene->game))
               ? _("Kings must move, and never touch. A dot is for the king of its color alone.")
               : _("Kings must move, and never touch. Black may not enter a flag, and wins if play "
                   "goes in circles.");
}

/* Every win ends in a run, so that is the idea of a maze only if all of it is one. */
int32_t maze_idea(const Game *game) {
    MazeHistory *history = &maze_game(game)->history;
    const MazeIdea idea = idea_of(game, game->ply, game_best_move(game));
    return idea == MAZE_RUN && outlook_moves_of_run(history_whole_outlook(history, -1), WHITE,
                                                    history->after) < 0
               ? MAZE_IDEA_NONE
               : (int32_t)idea;
}

Phrase maze_answer(const Scene *scene) {
    const Game *game = scene->game;
    return phrase("%s %s", king_advice(scene), why(game, game->ply, scene->hint.move));
}

const char *maze_setback(const Scene *scene) {
    return scene->viewer == ROLE_SECOND ? _("White reaches a flag now, whatever you do.")
                                        : _("Black holds from here, whatever you do.");
}

Phrase maze_say_ending(const Scene *scene) {
    const Game *game = scene->game;
    if (maze_end(game) == MAZE_FLAG) {
        return scene->board_is_shown ? _("White has reached a flag.")
                                     : phrase(_("White has reached the flag at %s."),
                                              place_in_words(game, maze_kings(game)->at[WHITE]));
    }
    if (maze_end(game) == MAZE_REPETITION) {
        return _("The same position stands for the third time, so Black has held.");
    }
    return maze_kings(game)->to_move == WHITE ? _("White has no move, so Black has held.")
                                              : _("Black has no move, which counts as holding.");
}

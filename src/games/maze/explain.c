#include "games/maze/explain.h"

#include "games/common/king_steps.h"
#include "model/place.h"
#include "model/words.h"

static const struct {
    const char *hint;
    const char *comment; /* on a move of White's that shows it */
    const char *missed;  /* on one that should have shown it */
} ideas[] = {
    [MAZE_IDEA_NONE] = {N_("Look for a step that leaves Black no square from which he holds."),
                        N_("White keeps his win in hand."), N_("Another step kept the win.")},
    [MAZE_RUN] = {N_("Run: there is a way forward that Black cannot cut off."),
                  N_("White runs, and Black cannot cut him off."),
                  N_("There was a run that he could not cut off.")},
    [MAZE_OPPOSITION] =
        {N_("Opposition: stand two squares from Black, so that he has to give way."),
         N_("White takes the opposition: Black must move, and give way."),
         N_("The win was to take the opposition.")},
    [MAZE_DISTANT_OPPOSITION] =
        {N_("Distant opposition: make both distances to Black even."),
         N_("White takes the distant opposition, with both distances even."),
         N_("The win was to take the distant opposition.")},
    [MAZE_OUTFLANKING] =
        {N_("Outflanking: Black has had to give way, so advance on the side that he left."),
         N_("White outflanks: he advances where Black has given way."),
         N_("The win was to outflank him.")},
    [MAZE_CORRESPONDING] =
        {N_("Corresponding squares: Black stands just right for one square of yours. Go there, and "
            "he "
            "must leave."),
         N_("White takes the square that corresponds to Black's, and Black must leave his."),
         N_("The win was to take the square that corresponds to his.")},
    [MAZE_MINED_SQUARE] =
        {N_("Mined square: the marked advance would let Black answer perfectly. Wait."),
         N_("White waits: the square ahead is mined, and Black would answer it."),
         N_("The square ahead was mined, and the win was to wait.")},
    [MAZE_TRIANGULATION] =
        {N_("Triangulation: walk a triangle, and come back here with Black to move."),
         N_("White triangulates, to have the same position with Black to move."),
         N_("The win was to triangulate.")},
    [MAZE_TWO_FLAGS] = {N_("Two flags: head between them, since Black can guard only one."),
                        N_("White threatens two flags, and Black can guard only one."),
                        N_("The win was to threaten two flags.")},
};

/* The ideas know only the map, so none is named where repetitions have changed the way to win. */
static MazeReason reason_for(const Game *game, int32_t ply, Move move) {
    MazeHistory *history = &maze_game(game)->history;
    const Kings after = kings_after(&history->after[ply], move_step(move));
    if (maze_moves(history_outlook(history, ply), &after) !=
        maze_moves(maze_solution(game), &after)) {
        return (MazeReason){.idea = MAZE_IDEA_NONE};
    }
    return maze_reason(maze_solution(game), maze_of(game), history->after, ply, move_step(move));
}

static bool correspond(const Game *game, const Kings *kings) {
    return maze_shows_pair(game, kings->at[WHITE], kings->at[BLACK]);
}

/* For a position that Black holds: whether he does so only by a third repetition. */
static bool needs_repetition(const Game *game, const Kings *kings) {
    return maze_winner(maze_solution(game), kings) == WINNER_WHITE;
}

static const char *why_black_holds(const Game *game, const Kings *after) {
    if (needs_repetition(game, after)) {
        return _("White cannot get through without a position standing for the third time.");
    }
    return correspond(game, after) ? _("Black takes the square that corresponds to White's.")
                                   : _("Black stays near enough to answer every step.");
}

/* Why the king to move at `ply` makes this move. */
static const char *why(const Game *game, int32_t ply, Move move) {
    const Kings *before = &maze_game(game)->history.after[ply];
    const Kings after = kings_after(before, move_step(move));
    const bool good = maze_step_is_good(game, ply, move_step(move));
    if (!good && maze_winner_at(game, ply) == winner_is(before->to_move)) {
        return before->to_move == WHITE ? _("That step of White's lets the win go.")
                                        : _("That step of Black's lets White through.");
    }
    if (before->to_move == WHITE) {
        return maze_is_flag(maze_of(game), WHITE, after.at[WHITE]) ? _("White is there.")
               : good ? _(ideas[reason_for(game, ply, move).idea].comment)
                      : _("White cannot force a way, and hopes for a slip.");
    }
    if (good) {
        return why_black_holds(game, &after);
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

const char *maze_caption(const Scene *scene) {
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

int32_t maze_idea(const Game *game) {
    return (int32_t)reason_for(game, game->ply, game_best_move(game)).idea;
}

Hint maze_hint(const Game *game) {
    Hint hint = {.move = game_best_move(game)};
    if (!maze_of(game)->is_race && game_mover_wins(game)) {
        hint.spots[0] = reason_for(game, game->ply, hint.move).spot;
        hint.spot_count = hint.spots[0].x > 0;
    }
    return hint;
}

const char *maze_nudge(const Scene *scene) {
    const Game *game = scene->game;
    const Kings after = kings_after(maze_kings(game), move_step(scene->hint.move));
    if (!game_mover_wins(game)) {
        return _("Against best play this is lost. Undo, or hope for a slip.");
    }
    if (game_to_move(game) == SIDE_SECOND && needs_repetition(game, &after)) {
        return _("Steer for a position that has stood twice: the third time wins for you.");
    }
    if (game_to_move(game) == SIDE_SECOND) {
        return correspond(game, &after) ? _("Corresponding squares: answer White's square with the "
                                            "one from which you can follow every step.")
                                        : _("Stay between White and the flags.");
    }
    return _(ideas[reason_for(game, game->ply, scene->hint.move).idea].hint);
}

Phrase maze_answer(const Scene *scene) {
    const Game *game = scene->game;
    return phrase("%s %s", king_advice(scene), why(game, game->ply, scene->hint.move));
}

/* What White should have thought of, in place of the step that he has just made. */
static const char *idea_missed(const Game *game) {
    const int32_t ply = game->ply - 1;
    return _(ideas[reason_for(game, ply, maze_best_move_at(game, ply)).idea].missed);
}

Phrase maze_mistake(const Scene *scene) {
    const Game *game = scene->game;
    const Kings *kings = maze_kings(game);
    if (game_over(game)) {
        return maze_say_ending(scene);
    }
    const Move answer = game_computer_move(game);
    Phrase square =
        place_in_words(game, square_after(kings->at[kings->to_move], move_step(answer)));
    const char *reason = why(game, game->ply, answer);
    return kings->to_move == BLACK
               ? phrase(_("White let the win go: Black holds with %s. %s %s"), square, reason,
                        idea_missed(game))
               : phrase(_("Black let White through, by way of %s. %s"), square, reason);
}

const char *maze_setback(const Scene *scene) {
    return scene->viewer == ROLE_SECOND
               ? _("White has a clear run to a flag now.")
               : _("Black has an answer to every step: you get no nearer.");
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

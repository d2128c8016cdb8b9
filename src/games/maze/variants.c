#include "games/maze/variants.h"

#include "games/maze/dealing.h"
#include "games/maze/explain.h"
#include "games/maze/grading.h"
#include "games/maze/race_words.h"
#include "model/place.h"
#include "model/words.h"

enum { MOVES_TO_HOLD = 6 };

static const char *say_prompt(const Scene *scene) {
    if (!scene->board_is_shown || scene->viewer == ROLE_BOTH) {
        return "";
    }
    if (scene->plays_for_draw) {
        return _("Hold the draw.");
    }
    return maze_start_of(scene->game)->chess ? _("Be first to take a pawn.")
           : scene->viewer == ROLE_FIRST     ? _("Reach a white flag first.")
                                             : _("Reach a black flag first.");
}

static const char *say_goal_of_race(const Scene *scene) {
    return maze_has_dots(maze_of(scene->game))
               ? _("Kings must move, and never touch. A flag or a dot is for the king of its color "
                   "alone.")
               : _("Kings must move, and never touch. A flag is for the king of its color alone, "
                   "and play in circles is a draw.");
}

static const char *say_goal_of_pawns(const Scene *scene) {
    (void)scene;
    return _(
        "Kings must move, and never touch. No pawn defends a pawn on gold, so a king can take it.");
}

static const char *say_tag(const Scene *scene) {
    return maze_start_of(scene->game)->chess ? C_("tag of 7 columns", "pawns")
                                             : C_("tag of 7 columns", "race");
}

static Phrase say_ending(const Scene *scene) {
    const Game *game = scene->game;
    const Kings *kings = maze_kings(game);
    if (maze_end(game) == MAZE_REPETITION) {
        return _("The same position stands for the third time.");
    }
    if (maze_end(game) == MAZE_NO_MOVE) {
        return phrase(_("%s has no move."), words_side(game->setup.type, game_to_move(game)));
    }
    const King winner = king_other(kings->to_move);
    const char *name = words_side(game->setup.type, (Side)winner);
    const bool chess = maze_start_of(game)->chess;
    if (scene->board_is_shown) {
        return phrase(chess ? _("%s has won a pawn.") : _("%s has reached a flag."), name);
    }
    return phrase(chess ? _("%s has won the pawn on %s.") : _("%s has reached the flag at %s."),
                  name, place_in_words(game, kings->at[winner]));
}

#define RACE_TOPICS                                                                                \
    [TOPIC_TAG] = say_tag, [TOPIC_COMMENTARY] = race_value, [TOPIC_VERDICT] = race_verdict,        \
    [TOPIC_CAPTION] = race_caption, [TOPIC_PROMPT] = say_prompt, [TOPIC_VALUE] = race_value,       \
    [TOPIC_ANSWER] = race_answer, [TOPIC_SETBACK] = race_setback, [TOPIC_ENDING] = say_ending

const Variant race_variant = {
    .title = N_("Race"),
    .goal = N_("The first king on a flag of his own wins: White on a *, or Black on an o. Kings "
               "must move, and never touch."),
    .rules =
        N_("The kings take turns to step one square, diagonally between walls too, and may never "
           "touch or skip a turn. Each has flags of his own, where the other may not stand. The "
           "first king on a flag wins. A square with a dot is for the king of that color alone. It "
           "is a draw when a position stands for the third time, or the king to move has no move."),
    .say = {RACE_TOPICS, [TOPIC_GOAL] = say_goal_of_race},
    .grading = &race_grading,
    .twin_grading = &race_grading,
    .moves_to_hold = MOVES_TO_HOLD,
    .twin_board = race_twin_board,
    .dealing = &race_dealing,
};

/* Its twins are mazes, as they have always been, so that their names keep their boards. */
const Variant pawn_variant = {
    .title = N_("Pawn ending"),
    .goal = N_("The first king to take a pawn wins. Kings must move, and never touch."),
    .rules = N_("The pawns are blocked, so only the kings move, as in chess. The first king to "
                "take a pawn wins here, although in chess a pawn is not always the game. It is a "
                "draw when a position stands for the third time, or the king to move has no move."),
    .say = {RACE_TOPICS, [TOPIC_GOAL] = say_goal_of_pawns},
    .grading = &race_grading,
    .twin_grading = &maze_grading,
    .moves_to_hold = MOVES_TO_HOLD,
    .twin_board = race_twin_board,
};

#define EARLIER_GOAL                                                                               \
    N_("This game is from an earlier release, in which White had to take a pawn and Black could "  \
       "only defend.")

static const char *say_earlier_goal(const Scene *scene) {
    (void)scene;
    return _(EARLIER_GOAL);
}

static const char *say_no_prompt(const Scene *scene) {
    (void)scene;
    return "";
}

static Phrase say_earlier_ending(const Scene *scene) {
    return maze_end(scene->game) == MAZE_FLAG ? say_ending(scene) : maze_say_ending(scene);
}

/* See games/maze/migration.h. */
static const Variant earlier_pawn_variant = {
    .title = N_("Pawn ending"),
    .goal = EARLIER_GOAL,
    .rules = EARLIER_GOAL,
    .say = {[TOPIC_PROMPT] = say_no_prompt,
            [TOPIC_GOAL] = say_earlier_goal,
            [TOPIC_CAVEAT] = say_earlier_goal,
            [TOPIC_ENDING] = say_earlier_ending},
    .grading = &maze_grading,
    .twin_grading = &maze_grading,
};

const Variant *maze_variant_of(const MazeStart *start) {
    if (start->chess) {
        return start->maze.is_race ? &pawn_variant : &earlier_pawn_variant;
    }
    return start->maze.is_race ? &race_variant : NULL;
}

#include "games/coloring/habits.h"

#include "model/place.h"
#include "model/words.h"

Token habit_preview(const Scene *scene) {
    return scene->considering ? coloring_habit_move(scene->game, scene->considered.number)
                              : (Token){NO_CELL, EMPTY};
}

Hint habit_hint(const Game *game) {
    const HabitPlan *plan = coloring_plan(game);
    if (game_to_move(game) == SIDE_SECOND) {
        return (Hint){.move = game_computer_move(game)};
    }
    return (Hint){game_best_move(game),
                  {square_of(board_of(game), plan->conflict)},
                  .spot_count = plan->turns > 0};
}

Phrase habit_prompt(const Scene *scene) {
    const Board *board = board_of(scene->game);
    const Token token = habit_preview(scene);
    if (token.cell == NO_CELL) {
        return scene->board_is_shown ? _("Break his habit.")
                                     : _("Ban a color, to break his habit.");
    }
    const bool fits = colors_have(board_fitting(board, token.cell), token.color);
    if (scene->board_is_shown) {
        return phrase(fits ? _("Ban %d? He plays this %d.") : _("Ban %d? His %d is a conflict!"),
                      scene->considered.number, token.color);
    }
    return phrase(fits ? _("If you ban %d, Bob puts %d at %s.")
                       : _("If you ban %d, Bob puts %d at %s, which is a conflict."),
                  scene->considered.number, token.color,
                  place_in_words(scene->game, square_of(board, token.cell)));
}

Phrase habit_words(const Scene *scene) {
    const Setup *setup = &scene->game->setup;
    return words_habit(setup->type, SIDE_SECOND, setup->computer_players[SIDE_SECOND]);
}

Phrase habit_value(const Scene *scene) {
    const HabitPlan *plan = coloring_plan(scene->game);
    if (plan->turns == 0) {
        return _("No bans can break his habit from here.");
    }
    return phrase(plural("With %d banned now, his habit can be broken in %d turn.",
                         "With %d banned now, his habit can be broken in %d turns.", plan->turns),
                  plan->ban, plan->turns);
}

Phrase habit_nudge(const Scene *scene) {
    const int32_t turns = coloring_plan(scene->game)->turns;
    if (scene->hint.spot_count == 0) {
        return habit_value(scene);
    }
    return scene->board_is_shown
               ? phrase(plural("In %d turn he can be led into a conflict on the framed cell.",
                               "In %d turns he can be led into a conflict on the framed cell.",
                               turns),
                        turns)
               : phrase(plural("In %d turn he can be led into a conflict on cell %s.",
                               "In %d turns he can be led into a conflict on cell %s.", turns),
                        turns, place_as_typed(scene->game, scene->hint.spots[0]));
}

Phrase habit_answer(const Scene *scene) {
    return game_to_move(scene->game) == SIDE_SECOND
               ? habit_value(scene)
               : phrase(_("Ban %d. %s"), scene->hint.move.number, habit_nudge(scene));
}

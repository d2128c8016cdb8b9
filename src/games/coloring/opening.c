#include "games/coloring/opening.h"

#include "base/random.h"
#include "base/work.h"
#include "table/game_type.h"

bool opening_can_be_skipped(const Game *game) {
    return game->opening == 0 && setup_role(&game->setup) == ROLE_FIRST;
}

static void go_back_to(Game *game, int32_t ply) {
    game_seek(game, ply);
    game_drop_future(game);
}

Phrase opening_skip(Game *game, bool announced) {
    enum { MOST_TURNS_BACK = 4 };
    Random random = {game->setup.seed};
    const int32_t from = game->ply;
    while (!game_over(game) && game_best_result(game) != RESULT_FIRST_WINS && work_goes_on(0, 0) &&
           game_let_computer_move(game)) {
    }
    if (game_best_result(game) == RESULT_FIRST_WINS) {
        const int32_t turns_back = announced ? 0 : random_between(&random, 2, MOST_TURNS_BACK);
        go_back_to(game, greater(game->ply - SIDES * turns_back, from));
        if (game->ply == from) { /* the same whether he has slipped, or is about to */
            return _("There is no quiet opening left to skip.");
        }
        return announced ? "" : _("Bob may slip within a few turns. Watch each new token.");
    }
    if (game_over(game) && from > 0) {
        return _("No slip was left to wait for, so the rest was played out.");
    }
    go_back_to(game, from);
    return work_stopped()
               ? phrase(_("Stopped at turn %d of %d."), game_turn_of(game, from), game->last_turn)
               : _("Bob would not slip in this game, so there is nothing to skip to.");
}

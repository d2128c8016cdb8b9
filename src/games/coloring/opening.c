#include "games/coloring/opening.h"

#include "base/random.h"
#include "base/work.h"

bool opening_is_ahead(const Game *game) {
    return game->ply + game->opening == 0 && game_human_to_move(game);
}

Phrase opening_skip(Game *game) {
    enum { MOST_TURNS_BACK = 4 };
    Random random = {game->setup.seed};
    while (!game_over(game) && game_leader(game) != SIDE_FIRST && work_goes_on(0, 0) &&
           game_let_computer_move(game)) {
    }
    const bool slipped = game_leader(game) == SIDE_FIRST;
    game_seek(game, slipped ? game->ply - SIDES * random_between(&random, 2, MOST_TURNS_BACK) : 0);
    game_drop_future(game);
    if (game->ply > 0) {
        return "Bob's slip is a few turns away: keep varying your colors, and watch.";
    }
    if (slipped) {
        return "There is no quiet opening to skip: this Bob can slip at once.";
    }
    return work_stopped() ? phrase("Stopped at turn 1 of %d.", game->last_turn)
                          : "Bob would not slip in this game, so there is nothing to skip to.";
}

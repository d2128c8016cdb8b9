#include "levels/fair_seed.h"

enum { NO_KEY = -1 };

/* By holding that one of the game's own keys, or with NO_KEY by best play. */
static bool is_won(const Game *start, int32_t key) {
    Game game = game_restarted(start);
    const Controls *controls = &game.setup.type->controls;
    while (!game_over(&game)) {
        const Scene scene = {&game, .viewer = setup_role(&game.setup), .awaits_move = true};
        if (key != NO_KEY && game_human_to_move(&game)) {
            game_play(&game, controls->press(&scene, (Action)(ACTION_OWN + key)).move);
        } else {
            game_play(&game, game_computer_move(&game));
        }
    }
    const bool won = role_wins(setup_role(&game.setup), game.result);
    game_free(&game);
    return won;
}

static bool needs_thought(const Game *game) {
    bool idly_won = false;
    for (int32_t key = 0; key < game->setup.type->controls.keys.count && !idly_won; key++) {
        idly_won = is_won(game, key);
    }
    return !idly_won;
}

void fair_seed_choose(Game *game, uint64_t first_try, WinEase wanted) {
    enum { MOST_TRIES = 10000 };
    for (uint64_t tries = 0; tries < MOST_TRIES; tries++) {
        game->setup.seed = (first_try + tries) & INT64_MAX;
        if (is_won(game, NO_KEY) && (wanted == WON_SOMEHOW || needs_thought(game))) {
            return;
        }
    }
}

#include "levels/fair_seed.h"

/* An idle player starts at one of the game's own keys, and goes `stride` keys on with each move. */
typedef struct {
    int32_t first, stride;
} Idler;

/* By the idler, or with NULL by best play. */
static bool is_won(const Game *start, const Idler *idler) {
    Game game = game_restarted(start);
    const Controls *controls = &game.setup.type->controls;
    while (!game_over(&game)) {
        const Scene scene = {&game, .viewer = setup_role(&game.setup), .awaits_move = true};
        if (idler != NULL && game_human_to_move(&game)) {
            const int32_t key =
                (idler->first + game.ply / SIDES * idler->stride) % controls->keys.count;
            game_play(&game, controls->press(&scene, (Action)(ACTION_OWN + key)).move);
        } else {
            game_play(&game, game_computer_move(&game));
        }
    }
    const bool won = role_wins(setup_role(&game.setup), game.result);
    game_free(&game);
    return won;
}

/* Whether every idler with a stride below `strides` has that result. */
static bool idlers_all(const Game *game, int32_t strides, bool win) {
    const int32_t keys = game->setup.type->controls.keys.count;
    bool all = true;
    for (int32_t i = 0; i < keys * strides && all; i++) {
        all = is_won(game, &(Idler){i % keys, i / keys}) == win;
    }
    return all;
}

static bool suits(const Game *game, WinEase wanted) {
    if (wanted == WON_SOMEHOW) {
        return true;
    }
    return wanted == WON_BY_ANYONE ? idlers_all(game, game->setup.type->controls.keys.count, true)
                                   : idlers_all(game, 1, false);
}

void fair_seed_choose(Game *game, uint64_t first_try, WinEase wanted) {
    enum { MOST_TRIES = 10000 };
    for (uint64_t tries = 0; tries < MOST_TRIES; tries++) {
        game->setup.seed = (first_try + tries) & INT64_MAX;
        if (is_won(game, NULL) && suits(game, wanted)) {
            return;
        }
    }
}

#include "levels/ladder.h"

const Rung ladder[RUNGS] = {
    {BOB_RECKLESS, 5}, {BOB_WARY, 7}, {BOB_WARY, 6}, {BOB_GREEDY, 6}, {BOB_GREEDY, 3},
    {BOB_SLY, 4},      {BOB_SLY, 5},  {BOB_SLY, 7},  {BOB_SLY, 9},
};

bool ladder_trial(const Setup *setup, AliceKind alice, uint64_t alice_seed) {
    Game game;
    game_init(&game, setup);
    while (!game_over(&game)) {
        game_play(&game,
                  (Move){.color = alice_move(alice, alice_seed, &game.board, &game.analysis)});
        game_play(&game, game_computer_move(&game));
    }
    const bool won = game.winner == SIDE_FIRST;
    game_free(&game);
    return won;
}

Setup ladder_setup(int32_t rung, uint64_t seed) {
    Setup setup = setup_default(GAME_COLORING);
    setup.size = ladder[rung - 1].size;
    setup.bob = ladder[rung - 1].bob;
    setup.rung = rung;
    setup.seed = seed;
    /* A careless Bob may happen to play a whole game without a slip. */
    while (!ladder_trial(&setup, ALICE_PERFECT, setup.seed)) {
        setup.seed = (setup.seed + 1) & INT64_MAX;
    }
    return setup;
}

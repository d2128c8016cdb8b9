#include "games/chase/frozen.h"

#include "base/language.h"
#include "engine/chase/frozen.h"
#include "games/chase/start.h"

static Start frozen_board(int32_t size, uint64_t seed, Side player) {
    const ChaseStart start =
        (player == SIDE_SECOND ? chase_generate_frozen_for_bob : chase_generate_frozen)(size, seed);
    return start_of(&chase_start_type, &start);
}

static int32_t size_like(const Game *game) {
    return game->last_turn <= 6 ? 1 : game->last_turn <= 10 ? 2 : 3;
}

static PuzzleBoard frozen_puzzle(int32_t size, int32_t number, int32_t stage) {
    (void)stage;
    return (PuzzleBoard){frozen_board(size, (uint64_t)number, SIDE_FIRST),
                         .task = N_("Trap Bob before he fills the board. He defends perfectly.")};
}

static const FrozenGenerator generator = {"chase", SIDE_FIRST, frozen_puzzle};

const FrozenPuzzles chase_frozen = {&generator, 1, frozen_board, size_like};

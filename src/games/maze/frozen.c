#include "games/maze/frozen.h"

#include "base/language.h"
#include "engine/maze/frozen.h"
#include "games/maze/start.h"

static Start frozen_board(int32_t size, uint64_t seed, Side player) {
    const MazeStart start =
        (player == SIDE_SECOND ? maze_generate_frozen_for_black : maze_generate_frozen)(size, seed);
    return start_of(&maze_start_type, &start);
}

static int32_t size_like(const Game *game) {
    const int32_t area = game->geometry.columns * game->geometry.rows;
    return area <= 6 * 5 ? 1 : area <= 9 * 7 ? 2 : 3;
}

static PuzzleBoard frozen_puzzle(int32_t size, int32_t number, int32_t stage) {
    (void)stage;
    return (PuzzleBoard){frozen_board(size, (uint64_t)number, SIDE_FIRST),
                         .task = N_("Black defends the flags perfectly. Find the way past him.")};
}

static const FrozenGenerator generator = {"maze", SIDE_FIRST, frozen_puzzle};

const FrozenPuzzles maze_frozen = {&generator, 1, frozen_board, size_like};

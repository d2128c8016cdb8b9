#include "games/coloring/frozen.h"

#include "base/language.h"
#include "base/memory.h"
#include "engine/coloring/frozen.h"
#include "games/coloring/start.h"

static Color another_color(Color color, Random *random) {
    return (Color)((color + random_below(random, 2)) % COLORS + 1);
}

/* `winning` gets the one color that wins, which differs from that of the stage before. */
static Start make_slip(Random *random, int32_t size, int32_t stage, Color *winning) {
    *winning = (Color)random_between(random, 1, COLORS);
    for (int32_t i = 0; i < stage; i++) {
        *winning = another_color(*winning, random);
    }
    *random = random_stream(random_next(random), (uint64_t)stage);
    const Board board = slip_make(size, *winning, random);
    return start_of(&coloring_start_type, &(ColoringStart){board.size, .tokens = board});
}

/* Any position that Alice wins falls to one color, so a harder trap has several boards. */
static PuzzleBoard trap(int32_t size, int32_t number, int32_t stage) {
    Random random = random_stream((uint64_t)number, (uint64_t)size);
    Color winning = EMPTY;
    return (PuzzleBoard){
        make_slip(&random, size, stage, &winning),
        N_("Bob has slipped, and only one color stops his repair. Find it, and win the game."),
        N_("Without that color, the unsound region could never be filled."),
        .further_stages = size - 1};
}

static PuzzleBoard repair(int32_t size, int32_t number, int32_t stage) {
    Random random = random_stream((uint64_t)number, 16 + (uint64_t)size);
    Color winning = EMPTY;
    const Start start = make_slip(&random, size, stage, &winning);
    return (PuzzleBoard){start,
                         N_("One region is unsound, but Alice banned the wrong color. Find the "
                            "move that repairs it."),
                         N_("Every region is sound again, so Bob can fill the grid."),
                         .goal_moves = 1,
                         .has_first_move = true,
                         .first_move.number = another_color(winning, &random)};
}

static const FrozenGenerator generators[] = {{"trap", SIDE_FIRST, trap},
                                             {"repair", SIDE_SECOND, repair}};

const FrozenPuzzles coloring_frozen = {generators, .count = COUNT_OF(generators)};

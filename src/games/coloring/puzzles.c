#include "games/coloring/puzzles.h"

#include "engine/coloring/slip.h"
#include "games/coloring/start.h"

static Color another_color(Color color, Random *random) {
    return (Color)((color + random_below(random, 2)) % COLORS + 1);
}

/* `winning` gets the one color that wins, which differs from that of the stage before. */
static Start make_slip(Random *random, int32_t level, int32_t stage, Color *winning) {
    *winning = (Color)random_between(random, 1, COLORS);
    for (int32_t i = 0; i < stage; i++) {
        *winning = another_color(*winning, random);
    }
    *random = random_stream(random_next(random), (uint64_t)stage);
    const Board board = slip_make(level, *winning, random);
    return start_of(&coloring_start_type, &(ColoringStart){board.size, .tokens = board});
}

/* Any position that Alice wins falls to one color, so a harder trap has several boards. */
static PuzzleBoard trap(int32_t level, int32_t number, int32_t stage) {
    Random random = random_stream((uint64_t)number, (uint64_t)level);
    Color winning = EMPTY;
    return (PuzzleBoard){
        make_slip(&random, level, stage, &winning),
        N_("Bob has slipped, and only one color stops his repair. Find it, and win the game."),
        N_("Without that color, the unsound region could never be filled."),
        .further_stages = level - 1};
}

static PuzzleBoard repair(int32_t level, int32_t number, int32_t stage) {
    Random random = random_stream((uint64_t)number, 16 + (uint64_t)level);
    Color winning = EMPTY;
    const Start start = make_slip(&random, level, stage, &winning);
    return (PuzzleBoard){start,
                         N_("One region is unsound, but Alice banned the wrong color. Find the "
                            "move that repairs it."),
                         N_("Every region is sound again, so Bob can fill the grid."),
                         .goal_moves = 1,
                         .has_first_move = true,
                         .first_move.number = another_color(winning, &random)};
}

const PuzzleKind coloring_puzzles[COLORING_PUZZLES] = {
    {"trap", N_("Trap Bob"), N_("As Alice, find the winning color and carry the win through."),
     SIDE_FIRST, trap},
    {"repair", N_("Find the repair"),
     N_("As Bob, find the move that makes every region sound again."), SIDE_SECOND, repair},
};

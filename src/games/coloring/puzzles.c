#include "games/coloring/puzzles.h"

#include "engine/coloring/slip.h"
#include "games/coloring/grid.h"

static Color another_color(Color color, Random *random) {
    return (Color)((color + random_below(random, 2)) % COLORS + 1);
}

/* Returns the winning color, which differs from that of the stage before. */
static Color write_slip(Random *random, int32_t level, int32_t stage, Text *lines) {
    Color winning = (Color)random_between(random, 1, COLORS);
    for (int32_t i = 0; i < stage; i++) {
        winning = another_color(winning, random);
    }
    *random = random_stream(random_next(random), (uint64_t)stage);
    Board board = slip_make(level, winning, random);
    grid_write(&board, lines);
    board_free(&board);
    return winning;
}

static const char *trap(int32_t level, int32_t number, int32_t stage) {
    Random random = random_stream((uint64_t)number, (uint64_t)level);
    Text lines = {0};
    write_slip(&random, level, stage, &lines);
    text_add(
        &lines,
        "note Bob has slipped, and only one color stops his repair. Find it, and win the game.\n"
        "moral Without that color, the unsound region could never be filled.\n");
    return text_to_phrase(&lines);
}

static const char *repair(int32_t level, int32_t number, int32_t stage) {
    Random random = random_stream((uint64_t)number, 16 + (uint64_t)level);
    Text lines = {0};
    const Color winning = write_slip(&random, level, stage, &lines);
    text_add(&lines,
             "note One region is unsound, but Alice named the wrong color. Find the move that "
             "repairs it.\n"
             "moral Every region is sound again, so Bob can fill the grid.\ngoal 1\nban %d\n",
             another_color(winning, &random));
    return text_to_phrase(&lines);
}

/* Any position that Alice wins falls to one color, so a harder trap has several boards. */
const PuzzleKind coloring_puzzles[COLORING_PUZZLES] = {
    {"trap", "Trap Bob", "As Alice, find the winning color and carry the win through.", SIDE_FIRST,
     false, true, trap},
    {"repair", "Find the repair", "As Bob, find the move that makes every region sound again.",
     SIDE_SECOND, false, false, repair},
};

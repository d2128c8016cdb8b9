#include "games/kings/frozen.h"

#include "base/language.h"
#include "base/memory.h"
#include "engine/kings/strategy.h"
#include "games/kings/start.h"

static Start puzzle_start(King solver, int32_t size, int32_t number, int32_t stage) {
    static const int32_t gaps[][2] = {{2, 3}, {4, 8}, {9, 16}};
    Random random = random_stream((uint64_t)number, (solver == WHITE ? 32U : 48U) + (uint32_t)size);
    random_next(&random); /* the names were given with this draw in them */
    random = random_stream(random_next(&random), (uint64_t)stage);
    return kings_start(kings_puzzle(solver, gaps[size - 1][0], gaps[size - 1][1], &random));
}

static PuzzleBoard break_through(int32_t size, int32_t number, int32_t stage) {
    return (PuzzleBoard){
        puzzle_start(WHITE, size, number, stage),
        .task = N_("White can break through. Find the way, and run until Black has no hope."),
        .moral = N_("Black never got the opposition.")};
}

static PuzzleBoard hold(int32_t size, int32_t number, int32_t stage) {
    return (PuzzleBoard){puzzle_start(BLACK, size, number, stage),
                         N_("Black can hold. Find the way, and keep it up against White's tricks."),
                         N_("The same row and an even gap, after every move."),
                         .goal_moves = 2 + 2 * size};
}

static const FrozenGenerator generators[] = {{"break", SIDE_FIRST, break_through},
                                             {"hold", SIDE_SECOND, hold}};

const FrozenPuzzles kings_frozen = {generators, .count = COUNT_OF(generators)};

#include "games/coloring/position.h"

#include "base/memory.h"

#include <stdlib.h>

const Analysis *coloring_analysis(const Game *game) {
    Coloring *coloring = coloring_of(game);
    if (!coloring->found.analyzed) {
        analysis_run(&coloring->analysis, &coloring->board);
        coloring->found.analyzed = true;
    }
    return &coloring->analysis;
}

const Trap *coloring_trap(const Game *game, ColorSet bans) {
    Trap *trap = &coloring_of(game)->found.traps[bans];
    if (trap->bans == 0) {
        *trap = trap_find(board_of(game), coloring_analysis(game), bans);
    }
    return trap;
}

const int32_t *coloring_all_paths(const Game *game) {
    ColoringFindings *found = &coloring_of(game)->found;
    if (found->paths == NULL) {
        const Analysis *analysis = coloring_analysis(game);
        found->paths = allocate((size_t)board_of(game)->span, sizeof(int32_t));
        paths_trace(board_of(game), analysis->flaws, analysis->flaw_count, found->paths);
    }
    return found->paths;
}

static void look_back(Coloring *coloring) {
    Board *board = &coloring->board;
    const Cell cell = board->placed[board->filled - 1];
    const Token last = {cell, board->colors[cell]};
    Analysis before = {0};
    board_take_back(board);
    analysis_run(&before, board);
    coloring->found.bans_before = before.trapping;
    coloring->found.knows_bans_before = true;
    if (before.trapping != 0) {
        coloring->found.trap_before = trap_find(board, &before, before.trapping);
    }
    board_place(board, last);
    analysis_free(&before);
}

ColorSet coloring_bans_before(const Game *game) {
    Coloring *coloring = coloring_of(game);
    if (game->ply < SIDES) {
        return 0;
    }
    if (!coloring->found.knows_bans_before) {
        look_back(coloring);
    }
    return coloring->found.bans_before;
}

const Trap *coloring_trap_before(const Game *game) {
    Coloring *coloring = coloring_of(game);
    if (coloring->found.trap_before.bans == 0) {
        look_back(coloring);
    }
    return &coloring->found.trap_before;
}

void coloring_forget(Coloring *coloring) {
    ColoringFindings *found = &coloring->found;
    /* A jump through a long game passes many positions about which nothing was asked. */
    if (!found->analyzed && !found->knows_bans_before) {
        return;
    }
    for (int32_t i = 0; i < COUNT_OF(found->traps); i++) {
        trap_free(&found->traps[i]);
    }
    trap_free(&found->trap_before);
    free(found->paths);
    *found = (ColoringFindings){0};
}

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

static int32_t *trace(const Board *board, const UnsoundRegion *first, int32_t count) {
    int32_t *steps = allocate((size_t)board->span, sizeof(int32_t));
    paths_trace(board, first, count, steps);
    return steps;
}

static const int32_t *paths_of(const Game *game, const UnsoundRegion *first, int32_t count) {
    ColoringFindings *found = &coloring_of(game)->found;
    int32_t i = 0;
    while (found->traced[i].steps != NULL &&
           (found->traced[i].first != first || found->traced[i].count != count)) {
        i++;
    }
    if (found->traced[i].steps == NULL) {
        found->traced[i].first = first;
        found->traced[i].count = count;
        found->traced[i].steps = trace(board_of(game), first, count);
    }
    return found->traced[i].steps;
}

const Trap *coloring_trap(const Game *game, ColorSet bans) {
    Trap *trap = &coloring_of(game)->found.traps[bans];
    if (trap->bans == 0) {
        *trap = trap_find(board_of(game), coloring_analysis(game), bans);
        if (trap->region != NULL) {
            trap_set_path(trap, board_of(game), paths_of(game, trap->region, 1));
        }
    }
    return trap;
}

const int32_t *coloring_all_paths(const Game *game) {
    const Analysis *analysis = coloring_analysis(game);
    return paths_of(game, analysis->flaws, analysis->flaw_count);
}

static void look_back(Coloring *coloring) {
    Board *board = &coloring->board;
    ColoringFindings *found = &coloring->found;
    Trap *trap = &found->trap_before;
    const Cell cell = board->placed[board->filled - 1];
    const Token last = {cell, board->colors[cell]};
    Analysis before = {0};
    board_take_back(board);
    analysis_run(&before, board);
    found->bans_before = before.trapping;
    found->knows_bans_before = true;
    if (before.trapping != 0) {
        *trap = trap_find(board, &before, before.trapping);
    }
    if (trap->region != NULL) {
        found->steps_before = trace(board, trap->region, 1);
        trap_set_path(trap, board, found->steps_before);
        trap->region = NULL; /* its analysis is about to be freed */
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
    for (int32_t i = 0; i < COUNT_OF(found->traced); i++) {
        free(found->traced[i].steps);
    }
    free(found->steps_before);
    *found = (ColoringFindings){0};
}

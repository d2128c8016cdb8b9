#include "games/coloring/position.h"

const Analysis *coloring_analysis(const Game *game) {
    Coloring *coloring = coloring_of(game);
    if (!coloring->analyzed) {
        analysis_run(&coloring->analysis, &coloring->board);
        coloring->analyzed = true;
        coloring->traced = (Traced){0};
        coloring->trap = (Trap){0};
    }
    return &coloring->analysis;
}

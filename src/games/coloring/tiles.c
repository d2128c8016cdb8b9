/* What the grid looks like. */
#include "games/coloring/coloring.h"

#include "table/words.h"

/* When it is asked for, and to show a mistake; otherwise NULL. */
static const Analysis *shown_analysis(const Scene *scene) {
    const Coloring *coloring = coloring_of(scene->game);
    return (scene->analysis || scene->mistake) && !board_over(&coloring->board)
               ? &coloring->analysis
               : NULL;
}

void coloring_study(const Scene *scene) {
    if (shown_analysis(scene) != NULL) {
        coloring_analysis(scene->game);
    }
}

static Tile empty_tile(const Scene *scene, Cell cell, Square square) {
    const Analysis *analysis = shown_analysis(scene);
    if (analysis == NULL) {
        return (Tile){.style = checkered(STYLE_EMPTY, square), .glyph = U'·'};
    }
    const bool unsound = analysis_unsound(analysis, cell);
    const ColorSet safe = analysis_safe(analysis, cell) & colors_allowed(coloring_ban(scene->game));
    Tile tile = {.style = checkered(unsound ? STYLE_UNSOUND : STYLE_SOUND, square),
                 .glyph = safe != 0 ? '+'
                          : unsound ? '~'
                                    : (int32_t)U'·'};
    char *digit = tile.detail;
    for (Color color = 1; color <= COLORS; color++) {
        if (colors_have(safe, color)) {
            *digit++ = (char)('0' + color);
        }
    }
    return tile;
}

static bool hint_points_at(const Scene *scene, Square square, bool empty) {
    const Hint *hint = &scene->hint;
    if (scene->hint_step == HINT_NONE) {
        return false;
    }
    if (scene->hint_step == HINT_ANSWER && squares_equal(square, move_place(hint->move))) {
        return true;
    }
    return hint->spot_count > 0
               ? squares_equal(square, hint->spots[0]) || squares_equal(square, hint->spots[1])
               : scene->hint_step == HINT_LOOK && empty && square.y == hint->move.y;
}

Tile coloring_tile(const Scene *scene, Square square) {
    const Board *board = board_of(scene->game);
    const Cell cell = cell_at(board, square);
    const Color color = board->colors[cell];
    Tile tile = color == EMPTY
                    ? empty_tile(scene, cell, square)
                    : (Tile){.style = (Style)(STYLE_TOKEN_1 + color - 1), .glyph = '0' + color};
    if (board_in_conflict(board, cell)) {
        tile.style = STYLE_CONFLICT;
        tile.marks = "!!";
    } else if (hint_points_at(scene, square, color == EMPTY)) {
        tile.style = color == EMPTY ? STYLE_HINTED : tile.style;
        tile.marks = "??";
    } else if (shown_analysis(scene) != NULL && analysis_clashes(shown_analysis(scene), cell)) {
        tile.marks = "><";
    } else if (scene->game->ply >= 2 && cell == board->placed[board->filled - 1]) {
        tile.marks = "()";
    }
    return tile;
}

static Tile written(const Scene *scene, Square square) {
    const Board *board = board_of(scene->game);
    const Cell cell = cell_at(board, square);
    return (Tile){.glyph = ".123"[board->colors[cell]],
                  .marks = board_in_conflict(board, cell) ? "!" : NULL};
}

const char *coloring_diagram(const Scene *scene) {
    return words_diagram(scene, written);
}

const char *coloring_legend(const Scene *scene) {
    return shown_analysis(scene) != NULL
               ? "Marks: ~ unsound, > < its cause, + the colors that are safe."
               : "";
}

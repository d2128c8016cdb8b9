#include "games/coloring/tiles.h"

#include "base/memory.h"
#include "engine/coloring/path.h"
#include "table/words.h"

/* When it is asked for, and to show a mistake or an answer; otherwise NULL. */
static const Analysis *shown_analysis(const Scene *scene) {
    const Coloring *coloring = coloring_of(scene->game);
    return (scene->analysis || scene->mistake || scene->hint_step == HINT_ANSWER) &&
                   !board_over(&coloring->board)
               ? &coloring->analysis
               : NULL;
}

void coloring_study(const Scene *scene) {
    Coloring *coloring = coloring_of(scene->game);
    if (shown_analysis(scene) == NULL) {
        return;
    }
    const Analysis *analysis = coloring_analysis(scene->game);
    if (coloring->steps == NULL) {
        coloring->steps = allocate((size_t)coloring->board.span, sizeof(int32_t));
    }
    if (!coloring->traced) {
        paths_trace(&coloring->board, analysis, coloring->steps);
        coloring->traced = true;
    }
}

static Tile empty_tile(const Scene *scene, Cell cell, Square square) {
    const Analysis *analysis = shown_analysis(scene);
    Tile tile = {checkered(STYLE_EMPTY, square), U'·', .plain_glyph = floor_glyph(square)};
    if (analysis == NULL) {
        return tile;
    }
    const int32_t step = coloring_of(scene->game)->steps[cell];
    const ColorSet safe =
        scene->analysis || scene->mistake
            ? analysis_safe(analysis, cell) & colors_allowed(coloring_ban(scene->game))
            : 0;
    if (step > 0) {
        tile = step % 2 == 1 ? (Tile){STYLE_UNSOUND_ODD, U'○', .caption = "odd"}
                             : (Tile){STYLE_UNSOUND, U'●', .caption = "even"};
    }
    if (safe != 0) {
        tile = (Tile){step > 0 ? tile.style : checkered(STYLE_SOUND, square), '+',
                      .caption = tile.caption};
    }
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
        tile.alarm = true;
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

Phrase coloring_diagram(const Scene *scene) {
    return words_diagram(scene, written);
}

Phrase coloring_legend(const Scene *scene) {
    const Analysis *analysis = shown_analysis(scene);
    const bool clash = analysis != NULL && analysis->flaw_count > 0;
    const bool safe = analysis != NULL && (scene->analysis || scene->mistake) &&
                      count_allowed(analysis->safe_by_color, coloring_ban(scene->game)) > 0;
    const char *path = !clash                          ? ""
                       : scene->hint_step != HINT_NONE ? "○ ● odd and even steps. "
                                                       : "> < clash, ○ ● odd and even steps. ";
    return phrase("%s%s", path, safe ? "+ the colors that are safe." : "");
}

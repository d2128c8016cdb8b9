#include "games/coloring/tiles.h"

#include "games/coloring/coach.h"
#include "games/common/alice_bob.h"
#include "model/words.h"

static bool shows_analysis(const Scene *scene) {
    return scene->analysis && !board_over(board_of(scene->game));
}

/* A hint to Alice shows the trap of the color that it will advise, and her win that of her own. */
static ColorSet bans_to_show(const Scene *scene) {
    const Game *game = scene->game;
    if (board_over(board_of(game)) || (scene->hint_step == HINT_NONE && !scene->points_out_move)) {
        return 0;
    }
    const ColorSet traps = coloring_analysis(game)->trapping;
    const Color chosen = scene->hint_step != HINT_NONE && game_to_move(game) == SIDE_FIRST
                             ? scene->hint.move.number
                             : coloring_last_ban(game);
    return colors_have(traps, chosen) ? color_bit(chosen) : traps;
}

const Trap *coloring_shown_trap(const Scene *scene) {
    if (scene->coached && scene->hint_step == HINT_NONE && !scene->analysis) {
        return coach_trap(scene->game);
    }
    const ColorSet bans = bans_to_show(scene);
    return bans != 0 ? coloring_trap(scene->game, bans) : NULL;
}

void coloring_study(const Scene *scene) {
    if (coloring_shown_trap(scene) == NULL && shows_analysis(scene)) {
        coloring_all_paths(scene->game);
    }
}

static ColorSet safe_colors(const Game *game, Cell cell) {
    return analysis_safe(coloring_analysis(game), cell) & colors_allowed(coloring_ban(game));
}

static Tile empty_tile(const Scene *scene, Cell cell, Square square) {
    const Coloring *coloring = coloring_of(scene->game);
    const Trap *trap = coloring_shown_trap(scene);
    if (trap != NULL && trap->cell == cell) {
        const ColorSet fitting = board_fitting(&coloring->board, cell);
        return (Tile){STYLE_LIT, fitting == 0 ? SHAPE_CROSS : SHAPE_NONE, .pencil = fitting,
                      .picked = fitting};
    }
    const int32_t *steps = trap != NULL            ? trap->steps
                           : shows_analysis(scene) ? coloring_all_paths(scene->game)
                                                   : NULL;
    const bool on_path = steps != NULL && steps[cell] > 0;
    return (Tile){checkered(on_path ? STYLE_LIT : STYLE_EMPTY, square),
                  .pencil = shows_analysis(scene) ? safe_colors(scene->game, cell) : 0};
}

/* A hint to Bob has no trap to show while he is safe, so it points to a row first. */
static bool is_hinted(const Scene *scene, Square square, bool empty) {
    const Hint *hint = &scene->hint;
    return scene->hint_step == HINT_ANSWER
               ? squares_equal(square, move_place(hint->move))
               : scene->hint_step == HINT_NUDGE && hint->spot_count == 0 && empty &&
                     square.y == hint->move.y;
}

static bool ends_a_path(const Scene *scene, Cell cell) {
    const Trap *trap = coloring_shown_trap(scene);
    if (trap != NULL) {
        return trap->cell == NO_CELL && (cell == trap->clash.first || cell == trap->clash.second);
    }
    return shows_analysis(scene) && analysis_clashes(coloring_analysis(scene->game), cell);
}

Tile coloring_tile(const Scene *scene, Square square) {
    const Board *board = board_of(scene->game);
    const Cell cell = cell_at(board, square);
    const Color color = board->colors[cell];
    Tile tile = color == EMPTY ? empty_tile(scene, cell, square) : token_tile(color);
    if (board_in_conflict(board, cell)) {
        tile.frame = FRAME_CONFLICT;
    } else if (is_hinted(scene, square, color == EMPTY) || ends_a_path(scene, cell)) {
        tile.frame = FRAME_HINT;
    } else if (scene->game->ply >= 2 && cell == board->placed[board->filled - 1]) {
        tile.frame = FRAME_LAST;
    }
    return tile;
}

KeepInView coloring_in_view(const Scene *scene) {
    const Trap *trap = coloring_shown_trap(scene);
    KeepInView in_view = alice_bob_in_view(scene);
    if (scene->hint_step == HINT_ANSWER && game_to_move(scene->game) == SIDE_SECOND) {
        in_view.spots[in_view.spot_count++] = move_place(scene->hint.move);
    } else if (trap != NULL) {
        in_view.spots[in_view.spot_count++] = trap->least;
        in_view.spots[in_view.spot_count++] = trap->most;
    }
    return in_view;
}

Legend coloring_legend(const Scene *scene) {
    const Coloring *coloring = coloring_of(scene->game);
    const Color ban = coloring_ban(scene->game);
    Legend legend = {0};
    if (!shows_analysis(scene)) {
        return legend;
    }
    if (count_allowed(coloring->analysis.safe_by_color, ban) > 0) {
        legend_add(&legend, (Tile){STYLE_EMPTY, .pencil = colors_allowed(ban)}, _("safe for Bob"));
    }
    if (coloring->analysis.flaw_count > 0 && coloring_shown_trap(scene) == NULL) {
        legend_add(&legend, (Tile){STYLE_EMPTY, .frame = FRAME_HINT}, _("tokens that clash"));
        legend_add(&legend, (Tile){.ground = STYLE_LIT}, _("the path between them"));
    }
    return legend;
}

static Phrase written(const Scene *scene, Square square) {
    const Board *board = board_of(scene->game);
    const Cell cell = cell_at(board, square);
    return phrase(board_in_conflict(board, cell) ? "!%c" : "%c", ".123"[board->colors[cell]]);
}

Phrase coloring_diagram(const Scene *scene) {
    return words_diagram(scene, written);
}

#include "games/coloring/tiles.h"

#include "games/coloring/coach.h"
#include "games/coloring/habits.h"
#include "games/coloring/secret.h"
#include "games/common/alice_bob.h"
#include "model/words.h"

static bool shows_analysis(const Scene *scene) {
    return scene->analysis && !board_over(board_of(scene->game)) &&
           !coloring_has_habit(scene->game);
}

static bool hints_at_ban(const Scene *scene) {
    return scene->hint_step != HINT_NONE && game_to_move(scene->game) == SIDE_FIRST;
}

/* A hint to Alice shows the trap of the color that it will advise, and her win that of her own. */
const Trap *coloring_shown_trap(const Scene *scene) {
    const Game *game = scene->game;
    const bool asked = scene->hint_step != HINT_NONE || scene->analysis;
    if (scene->coached && !asked) {
        return coach_trap(game);
    }
    if (board_over(board_of(game)) || coloring_has_habit(game) ||
        !(asked || scene->points_out_move)) {
        return NULL;
    }
    const ColorSet traps = coloring_analysis(game)->trapping;
    const Color chosen = hints_at_ban(scene) ? scene->hint.move.number : coloring_last_ban(game);
    const bool singled_out =
        colors_have(traps, chosen) && (hints_at_ban(scene) || coloring_is_trapped(game));
    return traps != 0 ? coloring_trap(game, singled_out ? color_bit(chosen) : traps) : NULL;
}

/*
 * The digits along a path would give its ban away, so they wait until that has been named. They go
 * when Bob is advised a move, which may put another color on one of those cells.
 */
static bool shows_proof(const Scene *scene, const Trap *trap) {
    if (trap == NULL || trap->length == 1) {
        return false;
    }
    const bool answers = scene->hint_step == HINT_ANSWER;
    return hints_at_ban(scene) ? answers : !answers && coloring_is_trapped(scene->game);
}

/* Asking is enough, since the position keeps what is found. */
void coloring_study(const Scene *scene) {
    shows_proof(scene, coloring_shown_trap(scene));
}

/* Small digits: what the analysis finds safe, or else what the checkerboard Bob has in mind. */
static ColorSet colors_to_note(const Scene *scene, Cell cell) {
    const Game *game = scene->game;
    if (shows_analysis(scene)) {
        return analysis_safe(coloring_analysis(game), cell) & colors_allowed(coloring_ban(game));
    }
    return secret_is_shown(game) ? secret_colors(game, cell) : 0;
}

static Tile empty_tile(const Scene *scene, Cell cell, Square square) {
    const Trap *trap = coloring_shown_trap(scene);
    const Token preview = habit_preview(scene);
    if (preview.cell == cell) {
        return (Tile){checkered(STYLE_EMPTY, square), .shape = token_tile(preview.color).shape};
    }
    if (trap == NULL || trap_color(trap, cell) == EMPTY) {
        return (Tile){checkered(STYLE_EMPTY, square), .pencil = colors_to_note(scene, cell)};
    }
    if (trap->length == 1) {
        const ColorSet fitting = board_fitting(board_of(scene->game), cell);
        return (Tile){STYLE_LIT, fitting == 0 ? SHAPE_CROSS : SHAPE_NONE, .pencil = fitting,
                      .picked = fitting};
    }
    const ColorSet proof = shows_proof(scene, trap) ? color_bit(trap_color(trap, cell)) : 0;
    return (Tile){checkered(STYLE_LIT, square),
                  .pencil = proof != 0 ? proof : colors_to_note(scene, cell), .picked = proof};
}

/* A hint to Bob has no trap to show while he is safe, so it points to a row first. */
static bool is_hinted(const Scene *scene, Square square, bool empty) {
    const Hint *hint = &scene->hint;
    if (hints_at_ban(scene)) {
        return coloring_has_habit(scene->game) && hint->spot_count > 0 &&
               squares_equal(square, hint->spots[0]);
    }
    return scene->hint_step == HINT_ANSWER
               ? squares_equal(square, move_place(hint->move))
               : scene->hint_step == HINT_NUDGE && hint->spot_count == 0 && empty &&
                     square.y == hint->move.y && !coloring_has_habit(scene->game);
}

static TileFrame frame_of(const Scene *scene, Cell cell, Square square) {
    const Board *board = board_of(scene->game);
    const Trap *trap = coloring_shown_trap(scene);
    if (board_in_conflict(board, cell) ||
        (shows_proof(scene, trap) && (cell == trap->last || cell == trap->to))) {
        return FRAME_CONFLICT;
    }
    if (is_hinted(scene, square, board->colors[cell] == EMPTY) ||
        (trap != NULL && trap->length > 1 && (cell == trap->from || cell == trap->to))) {
        return FRAME_HINT;
    }
    return scene->game->ply >= 2 && cell == board_last_token(board).cell ? FRAME_LAST : FRAME_NONE;
}

Tile coloring_tile(const Scene *scene, Square square) {
    const Board *board = board_of(scene->game);
    const Cell cell = cell_at(board, square);
    const Color color = board->colors[cell];
    Tile tile = color == EMPTY ? empty_tile(scene, cell, square) : token_tile(color);
    tile.frame = frame_of(scene, cell, square);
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
    const Trap *trap = coloring_shown_trap(scene);
    if (trap != NULL && scene->hint_step == HINT_NONE) {
        legend_add(&legend, (Tile){.ground = STYLE_LIT}, _("where a ban traps him"));
    }
    if (trap != NULL && scene->hint_step == HINT_NONE && trap->length > 1) {
        legend_add(&legend, (Tile){STYLE_EMPTY, .frame = FRAME_HINT}, _("tokens that clash"));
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

#include "games/kings/tiles.h"

#include "engine/kings/strategy.h"
#include "games/common/king_steps.h"

/* White's is the longer, since the game is about his run. */
static const int32_t trail_lengths[] = {[WHITE] = 5, [BLACK] = 2};

static bool on_trail(const Scene *scene, King king, Square square) {
    const Game *game = scene->game;
    Square past = kings_of(game)->at[king];
    int32_t ply = game->ply - (game_to_move(game) == side_of_king(king) ? 2 : 1);
    for (int32_t back = 1; back <= trail_lengths[king] && ply >= 0; back++, ply -= SIDES) {
        past = (Square){past.x - game->moves[ply].x, past.y - game->moves[ply].y};
        if (squares_equal(square, past)) {
            return true;
        }
    }
    return false;
}

/* Only once it stands on the board: where it could be taken is for the player to find. */
static bool shows_opposition(const Scene *scene) {
    return kings_in_opposition(kings_of(scene->game)) && !kings_keep_secret(scene);
}

static bool is_good_step(const Scene *scene, Square square) {
    const Kings *kings = kings_of(scene->game);
    return scene->analysis && squares_touch(kings->at[kings->to_move], square) &&
           !squares_equal(kings->at[kings->to_move], square) &&
           kings_step_wins(kings, move_step(king_move_to(scene->game, square)));
}

static Style ground_of(const Scene *scene, Square square) {
    const Square *at = kings_of(scene->game)->at;
    if (scene->placing) {
        return kings_winner(&(Kings){{at[WHITE], square}, WHITE}) == BLACK
                   ? STYLE_HOLD
                   : checkered(STYLE_FLOOR, square);
    }
    if (is_good_step(scene, square)) {
        return STYLE_GOOD_STEP;
    }
    /* With Black's own square, so that whoever counts them gets the gap. */
    if (square.y == at[WHITE].y && square.x > at[WHITE].x && square.x <= at[BLACK].x &&
        shows_opposition(scene)) {
        return STYLE_OPPOSITION;
    }
    if (kings_start_of(scene->game)->shows_cone &&
        kings_cone_winner(&(Kings){{at[WHITE], square}, WHITE}) == BLACK) {
        return checkered(STYLE_CONE, square);
    }
    if (squares_equal(square, at[WHITE]) || squares_equal(square, at[BLACK])) {
        return checkered(STYLE_FLOOR, square); /* his own trail would hide a king */
    }
    return on_trail(scene, WHITE, square)   ? STYLE_WHITE_TRAIL
           : on_trail(scene, BLACK, square) ? STYLE_BLACK_TRAIL
                                            : checkered(STYLE_FLOOR, square);
}

Tile kings_tile(const Scene *scene, Square square) {
    return (Tile){ground_of(scene, square),
                  .frame = king_is_hinted_to(scene, square) ? FRAME_HINT : FRAME_NONE};
}

KeepInView kings_in_view(const Scene *scene) {
    KeepInView in_view = king_in_view(scene);
    const Kings *kings = kings_of(scene->game);
    in_view.gap = kings_dy(kings) == 0 ? magnitude(kings_dx(kings)) : 0;
    in_view.focus = scene->placing ? scene->cursor : in_view.focus;
    return in_view;
}

Legend kings_legend(const Scene *scene) {
    const Kings *kings = kings_of(scene->game);
    Legend legend = {0};
    if (kings_winner(kings) == kings->to_move) {
        legend_add(&legend, (Tile){.ground = STYLE_GOOD_STEP}, _("a winning step"));
    }
    if (shows_opposition(scene)) {
        legend_add(&legend, (Tile){.ground = STYLE_OPPOSITION}, _("the opposition"));
    }
    return legend;
}

/* What the endless board looks like. */
#include "games/kings/kings.h"

#include "engine/kings/strategy.h"

enum { TRAIL_PLIES = 24 };

/* Returns whether the square is a step that the hint or the analysis marks. */
static bool step_tile(const Scene *scene, Square square, Tile *tile) {
    const Kings *kings = kings_of(scene->game);
    const Square from = kings->at[kings->to_move];
    if (!squares_touch(from, square)) {
        return false;
    }
    if (scene->hint_step == HINT_ANSWER &&
        squares_equal(square, square_after(from, move_step(scene->hint.move)))) {
        *tile = (Tile){.style = STYLE_HINTED, .glyph = U'·', .marks = "??"};
        return true;
    }
    const Step step = move_step(game_step_to(scene->game, square));
    const Kings after = kings_after(kings, step);
    *tile = (Tile){.style = STYLE_WINNING_STEP, .glyph = kings_in_opposition(&after) ? '*' : '+'};
    return scene->analysis && kings_step_wins(kings, step);
}

static Tile floor_tile(const Game *game, Square square) {
    Kings past = *kings_of(game);
    for (int32_t ply = game->ply - 1; ply >= 0 && ply >= game->ply - TRAIL_PLIES; ply--) {
        past = kings_before(&past, move_step(game->moves[ply]));
        if (squares_equal(square, past.at[past.to_move])) {
            return past.to_move == WHITE
                       ? (Tile){checkered(STYLE_WHITE_TRAIL, square), U'○', .plain_glyph = 'w'}
                       : (Tile){checkered(STYLE_SQUARE, square), U'●', .plain_glyph = 'b'};
        }
    }
    const Style style = checkered(STYLE_SQUARE, square);
    return (Tile){style, ' ', .plain_glyph = style == STYLE_SQUARE ? U'·' : ' '};
}

Tile kings_tile(const Scene *scene, Square square) {
    const Kings *kings = kings_of(scene->game);
    const King viewer = (King)scene_side(scene);
    Tile tile;
    if (squares_equal(square, kings->at[WHITE]) || squares_equal(square, kings->at[BLACK])) {
        return king_tile(scene->game,
                         squares_equal(square, kings->at[WHITE]) ? SIDE_FIRST : SIDE_SECOND);
    }
    if (step_tile(scene, square, &tile)) {
        return tile;
    }
    if (squares_touch(square, kings->at[king_other(viewer)])) {
        return (Tile){.style = checkered(STYLE_FORBIDDEN, square), .glyph = U'×'};
    }
    return floor_tile(scene->game, square);
}

#include "ui/tiles.h"

#include "engine/kings/strategy.h"

static Style checkered(Style even, Square square) {
    return (Style)((int32_t)even + (int32_t)((square.x ^ square.y) & 1));
}

void grid_scene_init(GridScene *scene, Play *play) {
    const Board *board = &play->game.board;
    *scene = (GridScene){.play = play,
                         .cursor = play_has_cursor(play) ? play->cursor : NO_CELL,
                         .last = play->game.ply >= 2 ? board->placed[board->filled - 1] : NO_CELL};
    if (play_shows_analysis(play)) {
        scene->analysis = game_analysis(&play->game);
    }
}

static Tile empty_tile(const GridScene *scene, Cell cell, Square square) {
    if (scene->analysis == NULL) {
        return (Tile){.style = checkered(STYLE_EMPTY, square), .glyph = U'·'};
    }
    const bool unsound = analysis_unsound(scene->analysis, cell);
    const ColorSet safe =
        analysis_safe(scene->analysis, cell) & colors_allowed(game_ban(&scene->play->game));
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

static bool hint_points_at(const Play *play, Cell cell, Square square) {
    const Hint *hint = &play->hint;
    if (play->hint_step == HINT_NONE) {
        return false;
    }
    const bool in_row = square.y == hint->row && play->game.board.colors[cell] == EMPTY;
    return cell == hint->tokens.first || cell == hint->tokens.second ||
           (play->hint_step == HINT_LOOK ? in_row : cell == hint->move.cell);
}

Tile grid_tile(const void *grid_scene, Square square) {
    const GridScene *scene = grid_scene;
    const Board *board = &scene->play->game.board;
    const Cell cell = board_cell(board, (int32_t)square.y, (int32_t)square.x);
    const Color color = board->colors[cell];
    Tile tile = color == EMPTY
                    ? empty_tile(scene, cell, square)
                    : (Tile){.style = (Style)(STYLE_TOKEN_1 + color - 1), .glyph = '0' + color};
    if (board_in_conflict(board, cell)) {
        tile.style = STYLE_CONFLICT;
        tile.marks = "!!";
    } else if (hint_points_at(scene->play, cell, square)) {
        tile.style = color == EMPTY ? STYLE_HINTED : tile.style;
        tile.marks = "??";
    } else if (scene->analysis != NULL && analysis_clashes(scene->analysis, cell)) {
        tile.marks = "><";
    } else if (cell == scene->last) {
        tile.marks = "()";
    }
    tile.is_cursor = cell == scene->cursor;
    tile.marks = tile.is_cursor ? "[]" : tile.marks;
    return tile;
}

void king_scene_init(KingScene *scene, const Play *play, const Canvas *canvas) {
    const Game *game = &play->game;
    const Role role = play_spectating(play) ? ROLE_NONE : setup_role(&game->setup);
    const bool colorful = canvas->palette == PALETTE_256;
    *scene = (KingScene){
        .play = play,
        .has_pieces = colorful && canvas_has(canvas, U'♔'),
        .has_checkers = colorful,
        .forbidding = role == ROLE_FIRST    ? BLACK
                      : role == ROLE_SECOND ? WHITE
                                            : king_other(game->kings.to_move),
        .past_count = lesser(game->ply, TRAIL_PLIES),
    };
    Kings kings = game->kings;
    for (int32_t i = 0; i < scene->past_count; i++) {
        scene->past[i] = kings = kings_before(&kings, game->moves[game->ply - 1 - i].step);
    }
}

static Tile piece_tile(const KingScene *scene, King king) {
    const Game *game = &scene->play->game;
    const char letter = king == WHITE ? 'W' : 'B';
    Tile tile = {.style = king == WHITE ? STYLE_WHITE_KING : STYLE_BLACK_KING,
                 .glyph = letter,
                 .caption = king == WHITE ? "White" : "Black",
                 .marks = game->ply > 0 && game->kings.to_move != king ? "()" : NULL};
    if (scene->has_pieces) {
        tile.glyph = king == WHITE ? U'♔' : U'♚';
    }
    return tile;
}

/* Returns whether the square is a step that the hint or the overlay marks. */
static bool step_tile(const Play *play, Square square, Tile *tile) {
    const Kings *kings = &play->game.kings;
    const Square from = kings->at[kings->to_move];
    if (!squares_touch(from, square)) {
        return false;
    }
    const Step step = {(int8_t)(square.x - from.x), (int8_t)(square.y - from.y)};
    const Kings after = kings_after(kings, step);
    if (play->hint_step == HINT_ANSWER &&
        squares_equal(square, square_after(from, play->hint.move.step))) {
        *tile = (Tile){.style = STYLE_HINTED, .glyph = U'·', .marks = "??"};
        return true;
    }
    *tile = (Tile){.style = STYLE_WINNING_STEP, .glyph = kings_in_opposition(&after) ? '*' : '+'};
    return play->overlay && kings_step_wins(kings, step);
}

Tile king_tile(const void *king_scene, Square square) {
    const KingScene *scene = king_scene;
    const Square *at = scene->play->game.kings.at;
    Tile tile;
    if (squares_equal(square, at[WHITE]) || squares_equal(square, at[BLACK])) {
        return piece_tile(scene, squares_equal(square, at[WHITE]) ? WHITE : BLACK);
    }
    if (step_tile(scene->play, square, &tile)) {
        return tile;
    }
    if (squares_touch(square, at[scene->forbidding])) {
        return (Tile){.style = checkered(STYLE_FORBIDDEN, square), .glyph = U'×'};
    }
    for (int32_t i = 0; i < scene->past_count; i++) {
        const King king = scene->past[i].to_move;
        if (squares_equal(square, scene->past[i].at[king])) {
            const int32_t dot = king == WHITE ? U'○' : U'●';
            return (Tile){.style =
                              checkered(king == WHITE ? STYLE_WHITE_TRAIL : STYLE_SQUARE, square),
                          .glyph = scene->has_pieces ? dot : "wb"[king]};
        }
    }
    const Style style = checkered(STYLE_SQUARE, square);
    return (Tile){.style = style,
                  .glyph = scene->has_checkers || style != STYLE_SQUARE ? ' ' : (int32_t)U'·'};
}

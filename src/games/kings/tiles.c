#include "games/kings/tiles.h"

#include "base/memory.h"
#include "engine/kings/strategy.h"
#include "games/common/king_steps.h"

enum { TRAIL_PLIES = 24, ARROW_SPACING = 8 };

static const int32_t trail_glyphs[] = {[WHITE] = U'○', [BLACK] = U'●'};

static const TwoKings *position_of(const Scene *scene) {
    return scene->game->position;
}

static int64_t start_column(const Scene *scene) {
    return position_of(scene)->referees[0].kings.at[WHITE].x;
}

/* Only once it stands on the board: where it could be taken is for the player to find. */
static bool shows_opposition(const Scene *scene) {
    return kings_in_opposition(kings_of(scene->game)) && !kings_keep_secret(scene);
}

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
    const Step step = move_step(king_move_to(scene->game, square));
    const Kings after = kings_after(kings, step);
    *tile = (Tile){.style = STYLE_WINNING_STEP, .glyph = kings_in_opposition(&after) ? '*' : '+'};
    return scene->analysis && kings_step_wins(kings, step);
}

/* The marks of the floor are on odd squares, so that the checkering shows without color. */
static Tile floor_tile(const Scene *scene, Square square) {
    const Square white = kings_of(scene->game)->at[WHITE];
    const bool odd = checkered(STYLE_SQUARE, square) == STYLE_SQUARE_ODD;
    Tile tile = {checkered(STYLE_SQUARE, square), ' ', .plain_glyph = odd ? 0 : U'·'};
    if (kings_start_of(scene->game)->shows_cone &&
        kings_cone_winner(&(Kings){{white, square}, WHITE}) == BLACK) {
        return (Tile){checkered(STYLE_CONE, square), ':', .texture = odd ? '\0' : ':'};
    }
    if (square.x > start_column(scene) && square.x <= white.x) {
        tile.style = checkered(STYLE_GAINED, square);
        tile.glyph = odd ? '|' : ' ';
    } else if (odd && (square.x - white.x) % ARROW_SPACING == 1 && !squares_touch(square, white)) {
        tile.glyph = U'→'; /* beside him, it would read as advice */
    }
    return tile;
}

/* Returns whether a king has lately left the square, and which. */
static bool on_trail(const Game *game, Square square, King *king) {
    Kings past = *kings_of(game);
    for (int32_t ply = game->ply - 1; ply >= 0 && ply >= game->ply - TRAIL_PLIES; ply--) {
        past = kings_before(&past, move_step(game->moves[ply]));
        if (squares_equal(square, past.at[past.to_move])) {
            *king = past.to_move;
            return true;
        }
    }
    return false;
}

Tile kings_tile(const Scene *scene, Square square) {
    const Kings *kings = kings_of(scene->game);
    const Square *at = kings->at;
    const King last = king_other(kings->to_move);
    King king = squares_equal(square, at[WHITE]) ? WHITE : BLACK;
    Tile tile;
    if (squares_equal(square, at[king])) {
        tile = king_tile(scene->game, side_of_king(king));
        tile.marks = king == last && shows_opposition(scene) ? "==" : tile.marks;
        return tile;
    }
    if (step_tile(scene, square, &tile)) {
        return tile;
    }
    if (square.y == at[WHITE].y && square.x > at[WHITE].x && square.x < at[BLACK].x &&
        shows_opposition(scene)) {
        return (Tile){last == WHITE ? STYLE_WHITE_ONLY : STYLE_BLACK_ONLY, '=', .marks = "=="};
    }
    tile = floor_tile(scene, square);
    const bool bare = tile.style == checkered(STYLE_SQUARE, square);
    const bool in_cone = tile.style == checkered(STYLE_CONE, square); /* which keeps its shape */
    if (squares_touch(square, at[king_other((King)scene_side(scene))])) {
        return (Tile){in_cone ? tile.style : checkered(STYLE_FORBIDDEN, square), U'×',
                      .texture = tile.texture};
    }
    if (!in_cone && on_trail(scene->game, square, &king)) {
        return (Tile){.style =
                          bare && king == WHITE ? checkered(STYLE_WHITE_TRAIL, square) : tile.style,
                      .glyph = trail_glyphs[king]};
    }
    return tile;
}

static bool marks_a_step(const Scene *scene, int32_t glyph) {
    const Kings *kings = kings_of(scene->game);
    bool found = false;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Square square = square_after(kings->at[kings->to_move], king_steps[i]);
        found |= kings_tile(scene, square).glyph == glyph;
    }
    return found;
}

/* Other marks may cover all of it. */
static bool shows_trail(const Scene *scene, King king) {
    const Game *game = scene->game;
    Kings past = *kings_of(game);
    bool found = false;
    for (int32_t ply = game->ply - 1; !found && ply >= 0 && ply >= game->ply - TRAIL_PLIES; ply--) {
        past = kings_before(&past, move_step(game->moves[ply]));
        found = kings_tile(scene, past.at[king]).glyph == trail_glyphs[king];
    }
    return found;
}

/* A no-break space keeps each mark on the line of its meaning. */
Phrase kings_legend(const Scene *scene) {
    const Kings *kings = kings_of(scene->game);
    const int64_t gained = kings->at[WHITE].x - start_column(scene);
    const bool opposed = shows_opposition(scene);
    const struct {
        bool shown;
        const char *mark;
        Phrase meaning;
    } entries[] = {
        {true, "→", "White's goal"},
        {gained > 0, "|",
         phrase(plural("%s column gained", "%s columns gained", gained), number_grouped(gained))},
        {opposed, "=", kings->to_move == WHITE ? "Black's opposition" : "White's opposition"},
        {kings_start_of(scene->game)->shows_cone, ":", "the cone"},
        {marks_a_step(scene, '*'), "*", "takes the opposition"},
        {marks_a_step(scene, '+'), "+", "a winning step"},
        {scene->hint_step == HINT_ANSWER, "?", "the hint"},
        {true, "×", "too near"},
        {scene->game->ply > 0 && !opposed, "()", "just moved"},
        {shows_trail(scene, WHITE), "○", "White's trail"},
        {shows_trail(scene, BLACK), "●", "Black's trail"},
    };
    Text legend = {0};
    for (int32_t i = 0; i < COUNT_OF(entries); i++) {
        if (entries[i].shown) {
            text_add_item(&legend, ", ", phrase("%s\u00a0%s", entries[i].mark, entries[i].meaning));
        }
    }
    return text_to_phrase(&legend);
}

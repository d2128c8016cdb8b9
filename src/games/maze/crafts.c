#include "games/maze/crafts.h"

#include "engine/maze/pawns.h"
#include "games/maze/appraise.h"
#include "games/maze/tiles.h"
#include "table/layout.h"

#include <string.h>

/* In the order of the brushes. */
static const char map_marks[] = "#.*+-";
enum { WALL, FLOOR, FLAG, WHITE_ONLY, BLACK_ONLY, MAP_MARKS };
enum { WHITE_PAWN, BLACK_PAWN, NO_PAWN, PAWN_MARKS };

#define KING_BRUSHES                                                                               \
    {N_("White"), N_("White on %s"), .sample = {STYLE_FLOOR, .shape = SHAPE_WHITE_KING}}, {        \
        N_("Black"), N_("Black on %s"), .sample = { STYLE_FLOOR, .shape = SHAPE_BLACK_KING }       \
    }

static const Brush map_brushes[] = {
    {N_("wall"), N_("Wall on %s"), {.ground = STYLE_WALL}, FLOOR},
    {N_("floor"), N_("Floor on %s"), {.ground = STYLE_FLOOR}, FLOOR},
    {N_("flag"), N_("Flag on %s"), {STYLE_FLOOR, .shape = SHAPE_FLAG}, FLAG},
    {N_("W only"), N_("White only on %s"), {STYLE_FLOOR, .shape = SHAPE_WHITE_DOT}, FLOOR},
    {N_("B only"), N_("Black only on %s"), {STYLE_FLOOR, .shape = SHAPE_BLACK_DOT}, FLOOR},
    KING_BRUSHES};

static const Brush pawn_brushes[] = {
    {N_("pawn"), N_("A white pawn on %s"), {STYLE_FLOOR, .shape = SHAPE_WHITE_PAWN}, NO_PAWN},
    {N_("pawn"), N_("A black pawn on %s"), {STYLE_FLOOR, .shape = SHAPE_BLACK_PAWN}, NO_PAWN},
    {N_("empty"), N_("No pawn on %s"), {.ground = STYLE_FLOOR}, NO_PAWN},
    KING_BRUSHES};

static bool is_chess(const Layout *layout) {
    return layout->craft->geometry.lettered;
}

/* It may be illegal. */
static MazeStart start_from(const Layout *layout) {
    MazeStart start = {
        .maze = {.columns = layout->columns, .rows = layout->rows},
        .kings = {{layout->pieces[WHITE], layout->pieces[BLACK]}, (King)layout->to_move},
        .chess = is_chess(layout)};
    for (int32_t i = 0; i < layout_area(layout); i++) {
        const Square square = layout_square(layout, i);
        const int32_t mark = layout_mark(layout, square);
        if (!start.chess) {
            maze_set(&start.maze, square, map_marks[mark]);
        } else if (mark != NO_PAWN) {
            pawn_put(&start, mark == WHITE_PAWN ? WHITE : BLACK, square);
        }
    }
    if (start.chess) {
        start.maze = pawns_maze(&start);
    }
    return start;
}

static int32_t mark_of(const MazeStart *start, Square square) {
    if (start->chess) {
        return pawn_stands(start, WHITE, square)   ? WHITE_PAWN
               : pawn_stands(start, BLACK, square) ? BLACK_PAWN
                                                   : NO_PAWN;
    }
    return (int32_t)(strchr(map_marks, maze_mark(&start->maze, square)) - map_marks);
}

static bool lay_out(const Start *from, Layout *layout) {
    const MazeStart *start = from->value;
    if (start->chess != is_chess(layout)) {
        return false;
    }
    layout->columns = start->maze.columns;
    layout->rows = start->maze.rows;
    for (int32_t i = 0; i < layout_area(layout); i++) {
        layout_paint(layout, mark_of(start, layout_square(layout, i)), layout_square(layout, i));
    }
    memcpy(layout->pieces, start->kings.at, sizeof layout->pieces);
    layout->to_move = (Side)start->kings.to_move;
    return true;
}

/* An easy level already, so that the first stroke has a verdict to change. */
static void lay_out_new(Layout *layout) {
    layout_resize(layout, 8, 6, (Step){0});
    layout_paint(layout, FLAG, (Square){8, 2});
    layout->pieces[WHITE] = (Square){3, 2};
    layout->pieces[BLACK] = (Square){2, 5};
}

static Start position(const Game *game) {
    MazeStart now = *maze_start_of(game);
    now.kings = *maze_kings(game);
    return start_of(&maze_start_type, &now);
}

static bool has_flag(const Maze *maze) {
    uint64_t flags = 0;
    for (int32_t y = 0; y < maze->rows; y++) {
        flags |= maze->flags[y];
    }
    return flags != 0;
}

static Lack lack_of_king(const Layout *layout, King king) {
    const Square at = layout->pieces[king];
    if (!layout_contains(layout, at)) {
        return (Lack){king == WHITE ? _("It lacks a white king.") : _("It lacks a black king."),
                      .is_illegal = true};
    }
    const int32_t mark = layout_mark(layout, at);
    const bool is_his_own = !is_chess(layout) && mark == (king == WHITE ? WHITE_ONLY : BLACK_ONLY);
    if (mark != layout->craft->eraser && !is_his_own) {
        return (Lack){king == WHITE ? _("White cannot start on this square.")
                                    : _("Black cannot start on this square."),
                      at, true};
    }
    return (Lack){0};
}

static Lack lack(const Layout *layout) {
    for (King king = WHITE; king <= BLACK; king++) {
        if (lack_of_king(layout, king).words != NULL) {
            return lack_of_king(layout, king);
        }
    }
    const MazeStart start = start_from(layout);
    const Kings *kings = &start.kings;
    Square where = {0};
    Phrase pawn_fault = start.chess ? maze_pawn_fault(&start, (Square){0}, &where) : NULL;
    if (squares_touch(kings->at[WHITE], kings->at[BLACK])) {
        return (Lack){_("The kings need a square between them."), kings->at[BLACK], true};
    }
    if (pawn_fault != NULL) {
        return (Lack){phrase(_("This is no blocked ending: %s."), pawn_fault), where, true};
    }
    if (maze_ending(&start.maze, kings) != MAZE_OPEN) {
        return (Lack){_("The king who moves first needs a step to make."),
                      kings->at[kings->to_move], true};
    }
    return (Lack){.words = has_flag(&start.maze) ? NULL
                           : start.chess         ? _("It lacks a black pawn that no pawn defends.")
                                                 : _("It lacks a flag.")};
}

static Tile with_king(const Layout *layout, Square square, Tile ground) {
    const int32_t king = layout_piece_at(layout, square);
    ground.shape = king >= 0 ? layout->craft->brushes[king].sample.shape : ground.shape;
    return ground;
}

static Tile map_tile(const Layout *layout, Square square) {
    return with_king(layout, square,
                     maze_mark_tile(map_marks[layout_mark(layout, square)], square));
}

static Tile pawn_tile(const Layout *layout, Square square) {
    const MazeStart start = start_from(layout);
    return with_king(layout, square, maze_ground_tile(&start, square));
}

static Outset open_level(const Layout *layout) {
    const MazeStart start = start_from(layout);
    return (Outset){.start = start_of(&maze_start_type, &start)};
}

static void appraise(const Layout *layout, Depth depth, Appraisal *appraisal) {
    const MazeStart start = start_from(layout);
    maze_appraise(&start, layout->player, depth, appraisal);
}

static bool place_hardest(Layout *layout) {
    MazeStart start = start_from(layout);
    const bool found = maze_place_hardest(&start, layout->player);
    memcpy(layout->pieces, start.kings.at, sizeof layout->pieces);
    return found;
}

#define SHARED_PARTS                                                                               \
    .piece_count = SIDES, .defense_goal = 6, .shading = N_("White would win from here"),           \
    .lay_out = lay_out, .position = position, .lack = lack, .open = open_level,                    \
    .appraise = appraise, .place_hardest = place_hardest, .say_result = maze_say_result

static const Craft map_craft = {
    .number = 1,
    .draw_label = N_("Draw a maze"),
    .geometry = {.upwards = true},
    .least_side = 1,
    .most_side = MAZE_SIDE_MOST,
    .brushes = map_brushes,
    .mark_count = MAP_MARKS,
    .eraser = FLOOR,
    .margin = FLOOR,
    .telltales = "WwBb*+",
    .lay_out_new = lay_out_new,
    .tile = map_tile,
    SHARED_PARTS,
};

static const Craft pawn_craft = {
    .number = 2,
    .geometry = {.upwards = true, .lettered = true},
    .least_side = CHESS_SIDE,
    .most_side = CHESS_SIDE,
    .brushes = pawn_brushes,
    .mark_count = PAWN_MARKS,
    .eraser = NO_PAWN,
    .margin = NO_PAWN,
    .telltales = "/[KkPp",
    .tile = pawn_tile,
    SHARED_PARTS,
};

const Craft *const maze_crafts[MAZE_CRAFTS] = {&map_craft, &pawn_craft};

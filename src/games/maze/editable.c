#include "games/maze/editable.h"

#include "base/memory.h"
#include "engine/maze/pawns.h"
#include "games/maze/appraise.h"
#include "games/maze/tiles.h"
#include "games/maze/variants.h"
#include "model/drawing.h"

#include <string.h>

/* In the order of the brushes. */
static const char map_marks[] = "#.*+-WBo";
enum { WALL, FLOOR, FLAG, WHITE_ONLY, BLACK_ONLY, MAP_KINGS, BLACK_FLAG = MAP_KINGS + SIDES };
enum { WHITE_PAWN, BLACK_PAWN, NO_PAWN, PAWN_KINGS };

#define KING_BRUSHES                                                                               \
    {N_("White"), N_("White on %s"), .sample = {STYLE_FLOOR, .shape = SHAPE_WHITE_KING}}, {        \
        N_("Black"), N_("Black on %s"), .sample = { STYLE_FLOOR, .shape = SHAPE_BLACK_KING }       \
    }

static const Brush map_brushes[] = {
    {N_("wall"), N_("Wall on %s"), {.ground = STYLE_WALL}, FLOOR},
    {N_("floor"), N_("Floor on %s"), {.ground = STYLE_FLOOR}, FLOOR},
    {N_("W flag"), N_("White's flag on %s"), {STYLE_FLOOR, .shape = SHAPE_FLAG}, FLAG},
    {N_("W only"), N_("White only on %s"), {STYLE_FLOOR, .shape = SHAPE_WHITE_DOT}, FLOOR},
    {N_("B only"), N_("Black only on %s"), {STYLE_FLOOR, .shape = SHAPE_BLACK_DOT}, FLOOR},
    KING_BRUSHES,
    {N_("B flag"), N_("Black's flag on %s"), {STYLE_FLOOR, .shape = SHAPE_BLACK_FLAG}, BLACK_FLAG}};

static const Brush pawn_brushes[] = {
    {N_("pawn"), N_("A white pawn on %s"), {STYLE_FLOOR, .shape = SHAPE_WHITE_PAWN}, NO_PAWN},
    {N_("pawn"), N_("A black pawn on %s"), {STYLE_FLOOR, .shape = SHAPE_BLACK_PAWN}, NO_PAWN},
    {N_("empty"), N_("No pawn on %s"), {.ground = STYLE_FLOOR}, NO_PAWN},
    KING_BRUSHES};

static bool is_chess(const BoardDrawing *drawing) {
    return drawing->editable->geometry.lettered;
}

/* It may be illegal. */
static MazeStart start_from(const BoardDrawing *drawing) {
    MazeStart start = {
        .maze = {.columns = drawing->columns, .rows = drawing->rows},
        .kings = {{drawing->pieces[WHITE], drawing->pieces[BLACK]}, (King)drawing->to_move},
        .chess = is_chess(drawing)};
    for (int32_t i = 0; i < drawing_area(drawing); i++) {
        const Square square = drawing_square(drawing, i);
        const int32_t mark = drawing_mark(drawing, square);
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

static bool lay_out(const Start *from, BoardDrawing *drawing) {
    const MazeStart *start = from->value;
    if (start->chess != is_chess(drawing)) {
        return false;
    }
    drawing->columns = start->maze.columns;
    drawing->rows = start->maze.rows;
    for (int32_t i = 0; i < drawing_area(drawing); i++) {
        drawing_paint(drawing, mark_of(start, drawing_square(drawing, i)),
                      drawing_square(drawing, i));
    }
    memcpy(drawing->pieces, start->kings.at, sizeof drawing->pieces);
    drawing->to_move = (Side)start->kings.to_move;
    return true;
}

/* An easy level already, so that the first stroke has a verdict to change. */
static void lay_out_new(BoardDrawing *drawing) {
    drawing_resize(drawing, 8, 6, (Step){0});
    drawing_paint(drawing, FLAG, (Square){8, 2});
    drawing->pieces[WHITE] = (Square){3, 2};
    drawing->pieces[BLACK] = (Square){2, 5};
}

static Start position(const Game *game) {
    MazeStart now = *maze_start_of(game);
    now.kings = *maze_kings(game);
    return start_of(&maze_start_type, &now);
}

static BoardFault fault_of_king(const BoardDrawing *drawing, King king) {
    const Square at = drawing->pieces[king];
    if (!drawing_contains(drawing, at)) {
        return (BoardFault){king == WHITE ? _("It lacks a white king.")
                                          : _("It lacks a black king."),
                            .is_illegal = true};
    }
    const int32_t mark = drawing_mark(drawing, at);
    const bool is_his_own = !is_chess(drawing) && mark == (king == WHITE ? WHITE_ONLY : BLACK_ONLY);
    if (mark != drawing->editable->eraser && !is_his_own) {
        return (BoardFault){king == WHITE ? _("White cannot start on this square.")
                                          : _("Black cannot start on this square."),
                            at, true};
    }
    return (BoardFault){0};
}

static BoardFault board_fault(const BoardDrawing *drawing) {
    for (King king = WHITE; king <= BLACK; king++) {
        if (fault_of_king(drawing, king).words != NULL) {
            return fault_of_king(drawing, king);
        }
    }
    const MazeStart start = start_from(drawing);
    const Kings *kings = &start.kings;
    Square where = {0};
    Phrase pawn_fault = start.chess ? maze_pawn_fault(&start, (Square){0}, &where) : NULL;
    if (squares_touch(kings->at[WHITE], kings->at[BLACK])) {
        return (BoardFault){_("The kings need a square between them."), kings->at[BLACK], true};
    }
    if (pawn_fault != NULL) {
        return (BoardFault){phrase(_("This is no blocked ending: %s."), pawn_fault), where, true};
    }
    if (maze_ending(&start.maze, kings) != MAZE_OPEN) {
        return (BoardFault){_("The king who moves first needs a step to make."),
                            kings->at[kings->to_move], true};
    }
    if (maze_has_flag(&start.maze, WHITE) || maze_has_flag(&start.maze, BLACK)) {
        return (BoardFault){0};
    }
    return (BoardFault){.words = start.chess ? _("It lacks a pawn that no pawn defends.")
                                             : _("It lacks a flag.")};
}

static const Variant *variant(const BoardDrawing *drawing) {
    if (is_chess(drawing)) {
        return &pawn_variant;
    }
    return memchr(drawing->marks, BLACK_FLAG, sizeof drawing->marks) != NULL ? &race_variant : NULL;
}

static Tile with_king(const BoardDrawing *drawing, Square square, Tile ground) {
    const int32_t king = drawing_piece_at(drawing, square);
    ground.shape = king >= 0 ? drawing->editable->brushes[king].sample.shape : ground.shape;
    return ground;
}

static Tile map_tile(const BoardDrawing *drawing, Square square) {
    return with_king(
        drawing, square,
        maze_mark_tile(map_marks[drawing_mark(drawing, square)], square, variant(drawing) != NULL));
}

static Tile pawn_tile(const BoardDrawing *drawing, Square square) {
    const MazeStart start = start_from(drawing);
    return with_king(drawing, square, maze_ground_tile(&start, square));
}

static StartAndMove open_level(const BoardDrawing *drawing) {
    const MazeStart start = start_from(drawing);
    return (StartAndMove){.start = start_of(&maze_start_type, &start)};
}

static void appraise(const BoardDrawing *drawing, AppraisalDepth depth, Appraisal *appraisal) {
    const MazeStart start = start_from(drawing);
    maze_appraise(&start, drawing->player, depth, appraisal);
}

static bool place_hardest(BoardDrawing *drawing) {
    MazeStart start = start_from(drawing);
    const bool found = maze_place_hardest(&start, drawing->player);
    memcpy(drawing->pieces, start.kings.at, sizeof drawing->pieces);
    return found;
}

#define SHARED_PARTS                                                                               \
    .piece_count = SIDES, .defense_goal = 6, .shading = N_("White would win from here"),           \
    .lay_out = lay_out, .position = position, .board_fault = board_fault, .open = open_level,      \
    .variant = variant, .appraise = appraise, .place_hardest = place_hardest

static const EditableBoard editable_map = {
    .number = 1,
    .draw_label = N_("Draw a maze or a race"),
    .geometry = {.upwards = true},
    .least_side = 1,
    .most_side = MAZE_SIDE_MOST,
    .brushes = map_brushes,
    .brush_count = COUNT_OF(map_brushes),
    .first_piece = MAP_KINGS,
    .eraser = FLOOR,
    .margin = FLOOR,
    .telltales = "WwBb*+",
    .lay_out_new = lay_out_new,
    .tile = map_tile,
    .say_result = maze_say_result,
    SHARED_PARTS,
};

static const EditableBoard editable_pawns = {
    .number = 2,
    .geometry = {.upwards = true, .lettered = true},
    .least_side = CHESS_SIDE,
    .most_side = CHESS_SIDE,
    .brushes = pawn_brushes,
    .brush_count = COUNT_OF(pawn_brushes),
    .first_piece = PAWN_KINGS,
    .eraser = NO_PAWN,
    .margin = NO_PAWN,
    .telltales = "/[KkPp",
    .tile = pawn_tile,
    .say_result = maze_say_first_capture,
    SHARED_PARTS,
};

const EditableBoard *const maze_editable_boards[MAZE_EDITABLE_BOARDS] = {&editable_map,
                                                                         &editable_pawns};

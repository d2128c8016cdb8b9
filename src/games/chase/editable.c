#include "games/chase/editable.h"

#include "base/memory.h"
#include "games/chase/appraise.h"
#include "games/chase/position.h"
#include "games/chase/start.h"
#include "model/drawing.h"

#include <string.h>

/* In the order of the brushes. */
static const char cells[] = "123.#";
enum { EMPTY_CELL = COLORS, HOLE, MARKS };

/* A hole is dark here, where in play it is nothing, so that the board's edges show. */
static const Brush brushes[] = {
    {N_("token"), N_("A 1 at %s"), {STYLE_TOKEN_1, .shape = SHAPE_1}, HOLE},
    {N_("token"), N_("A 2 at %s"), {STYLE_TOKEN_2, .shape = SHAPE_2}, HOLE},
    {N_("token"), N_("A 3 at %s"), {STYLE_TOKEN_3, .shape = SHAPE_3}, HOLE},
    {N_("empty"), N_("Empty at %s"), {STYLE_EMPTY, .pencil = ALL_COLORS}, EMPTY_CELL},
    {N_("hole"), N_("Hole at %s"), {.ground = STYLE_GUTTER}, HOLE},
    {N_("last"), N_("Last at %s"), .sample = {STYLE_EMPTY, .frame = FRAME_LAST}}};

/* It may be illegal. */
static ChaseStart start_from(const BoardDrawing *drawing) {
    ChaseStart start = {drawing->rows, drawing->columns, .ban = (Color)drawing->parameter,
                        .last = drawing->pieces[0]};
    for (int32_t i = 0; i < drawing_area(drawing); i++) {
        const Square square = drawing_square(drawing, i);
        start.at[square.y - 1][square.x - 1] = cells[drawing_mark(drawing, square)];
    }
    return start;
}

static void lay_out_start(const ChaseStart *start, BoardDrawing *drawing) {
    drawing->columns = start->columns;
    drawing->rows = start->rows;
    for (int32_t i = 0; i < drawing_area(drawing); i++) {
        const Square at = drawing_square(drawing, i);
        drawing_paint(drawing, (int32_t)(strchr(cells, start->at[at.y - 1][at.x - 1]) - cells), at);
    }
    drawing->pieces[0] = start->last;
    drawing->parameter = start->ban;
}

static bool lay_out(const Start *start, BoardDrawing *drawing) {
    lay_out_start(start->value, drawing);
    return true;
}

/* A level already, so that the first stroke has a verdict to change. */
static void lay_out_new(BoardDrawing *drawing) {
    static const ChaseStart start = {4, 5, {"#####", "1...#", "#...#", "#####"}, 2, {1, 2}};
    lay_out_start(&start, drawing);
}

static Start position(const Game *game) {
    const ChaseStart now = chase_now(game);
    return start_of(&chase_start_type, &now);
}

static BoardFault board_fault(const BoardDrawing *drawing) {
    const ChaseStart start = start_from(drawing);
    Square where;
    const StartFault fault = chase_start_fault(&start, &where);
    if (fault != START_SOUND) {
        return (BoardFault){fault == START_CONFLICT
                                ? _("Equal tokens may not share an edge.")
                                : phrase(_("It has more than %d empty cells."), CHASE_EMPTY_MOST),
                            where, true};
    }
    ChaseBoard arena;
    const Chase chase = chase_start(&start, &arena);
    if (start.last.x != 0 && drawing_mark(drawing, start.last) >= COLORS) {
        return (BoardFault){_("The frame of Bob's last token needs a token in it."), start.last,
                            true};
    }
    if (chase_dead(&chase) != 0) {
        return (BoardFault){_("No color fits this cell, so Bob has lost already."),
                            arena.squares[cells_first(chase_dead(&chase))], true};
    }
    if (arena.count == 0) {
        return (BoardFault){_("It lacks an empty cell."), .is_illegal = true};
    }
    if (drawing->to_move == SIDE_SECOND && start.ban == EMPTY) {
        return (BoardFault){_("Bob moves first, so it lacks a ban for him to answer."),
                            .is_illegal = true};
    }
    return (BoardFault){0};
}

static Tile tile(const BoardDrawing *drawing, Square square) {
    const ChaseStart start = start_from(drawing);
    Tile shown = brushes[drawing_mark(drawing, square)].sample;
    Square where;
    if (drawing_mark(drawing, square) == EMPTY_CELL &&
        chase_start_fault(&start, &where) == START_SOUND) {
        ChaseBoard arena;
        const Chase chase = chase_start(&start, &arena);
        const int32_t cell = arena_cell(&arena, square);
        shown.ground = checkered(cells_have(chase.open, cell) ? STYLE_LIT : STYLE_EMPTY, square);
        shown.pencil = chase_fitting(&chase, cell);
    }
    shown.frame = squares_equal(square, start.last) ? FRAME_LAST : FRAME_NONE;
    return shown;
}

/* A start always has Alice to move, so a ban for Bob to answer is her first move. */
static StartAndMove open_level(const BoardDrawing *drawing) {
    ChaseStart start = start_from(drawing);
    const Move ban = {.number = start.ban};
    const bool answers = drawing->to_move == SIDE_SECOND;
    start.ban = answers ? EMPTY : start.ban;
    return (StartAndMove){start_of(&chase_start_type, &start), answers, ban};
}

static void appraise(const BoardDrawing *drawing, AppraisalDepth depth, Appraisal *appraisal) {
    const ChaseStart start = start_from(drawing);
    chase_appraise(&start, drawing->to_move, drawing->player, depth, appraisal);
}

static bool place_hardest(BoardDrawing *drawing) {
    ChaseStart start = start_from(drawing);
    const bool found = chase_place_hardest(&start, drawing->to_move, drawing->player);
    lay_out_start(&start, drawing);
    return found;
}

static const EditableBoard editable = {
    .number = 0,
    .draw_label = N_("Draw a Chase board"),
    .geometry = {.tiled = true},
    .least_side = 1,
    .most_side = CHASE_SIDE_MOST,
    .brushes = brushes,
    .brush_count = COUNT_OF(brushes),
    .first_piece = MARKS,
    .piece_count = 1,
    .eraser = HOLE,
    .margin = HOLE,
    .parameter_label = N_("Last ban"),
    .parameter_names = {N_("none"), "1", "2", "3"},
    .telltales = "123",
    .lay_out_new = lay_out_new,
    .lay_out = lay_out,
    .position = position,
    .board_fault = board_fault,
    .tile = tile,
    .open = open_level,
    .appraise = appraise,
    .place_hardest = place_hardest,
    .say_result = chase_say_result,
    .say_line = chase_say_line,
};

const EditableBoard *const chase_editable_boards[CHASE_EDITABLE_BOARDS] = {&editable};

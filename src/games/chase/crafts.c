#include "games/chase/crafts.h"

#include "games/chase/appraise.h"
#include "games/chase/position.h"
#include "games/chase/start.h"
#include "table/layout.h"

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
static ChaseStart start_from(const Layout *layout) {
    ChaseStart start = {layout->rows, layout->columns, .named = (Color)layout->setting,
                        .last = layout->pieces[0]};
    for (int32_t i = 0; i < layout_area(layout); i++) {
        const Square square = layout_square(layout, i);
        start.at[square.y - 1][square.x - 1] = cells[layout_mark(layout, square)];
    }
    return start;
}

static void lay_out_start(const ChaseStart *start, Layout *layout) {
    layout->columns = start->columns;
    layout->rows = start->rows;
    for (int32_t i = 0; i < layout_area(layout); i++) {
        const Square at = layout_square(layout, i);
        layout_paint(layout, (int32_t)(strchr(cells, start->at[at.y - 1][at.x - 1]) - cells), at);
    }
    layout->pieces[0] = start->last;
    layout->setting = start->named;
}

static bool lay_out(const Start *start, Layout *layout) {
    lay_out_start(start->value, layout);
    return true;
}

/* A level already, so that the first stroke has a verdict to change. */
static void lay_out_new(Layout *layout) {
    static const ChaseStart start = {4, 5, {"#####", "1...#", "#...#", "#####"}, 2, {1, 2}};
    lay_out_start(&start, layout);
}

static Start position(const Game *game) {
    const ChaseStart now = chase_now(game);
    return start_of(&chase_start_type, &now);
}

static Lack lack(const Layout *layout) {
    const ChaseStart start = start_from(layout);
    Square where;
    const StartFault fault = chase_start_fault(&start, &where);
    if (fault != START_SOUND) {
        return (Lack){fault == START_CONFLICT
                          ? _("Equal tokens may not share an edge.")
                          : phrase(_("It has more than %d empty cells."), CHASE_EMPTY_MOST),
                      where, true};
    }
    Arena arena;
    const Chase chase = chase_start(&start, &arena);
    if (start.last.x != 0 && layout_mark(layout, start.last) >= COLORS) {
        return (Lack){_("The frame of Bob's last token needs a token in it."), start.last, true};
    }
    if (chase_dead(&chase) != 0) {
        return (Lack){_("No color fits this cell, so Bob has lost already."),
                      arena.squares[cells_first(chase_dead(&chase))], true};
    }
    if (arena.count == 0) {
        return (Lack){_("It lacks an empty cell."), .is_illegal = true};
    }
    if (layout->to_move == SIDE_SECOND && start.named == EMPTY) {
        return (Lack){_("Bob moves first, so it lacks a ban for him to answer."),
                      .is_illegal = true};
    }
    return (Lack){0};
}

static Tile tile(const Layout *layout, Square square) {
    const ChaseStart start = start_from(layout);
    Tile shown = brushes[layout_mark(layout, square)].sample;
    Square where;
    if (layout_mark(layout, square) == EMPTY_CELL &&
        chase_start_fault(&start, &where) == START_SOUND) {
        Arena arena;
        const Chase chase = chase_start(&start, &arena);
        const int32_t cell = arena_cell(&arena, square);
        shown.ground = checkered(cells_have(chase.open, cell) ? STYLE_LIT : STYLE_EMPTY, square);
        shown.pencil = chase_fitting(&chase, cell);
    }
    shown.frame = squares_equal(square, start.last) ? FRAME_LAST : FRAME_NONE;
    return shown;
}

/* A start always has Alice to move, so a ban for Bob to answer is her first move. */
static Outset open_level(const Layout *layout) {
    ChaseStart start = start_from(layout);
    const Move ban = {.number = start.named};
    const bool answers = layout->to_move == SIDE_SECOND;
    start.named = answers ? EMPTY : start.named;
    return (Outset){start_of(&chase_start_type, &start), answers, ban};
}

static void appraise(const Layout *layout, Depth depth, Appraisal *appraisal) {
    const ChaseStart start = start_from(layout);
    chase_appraise(&start, layout->to_move, layout->player, depth, appraisal);
}

static bool place_hardest(Layout *layout) {
    ChaseStart start = start_from(layout);
    const bool found = chase_place_hardest(&start, layout->to_move, layout->player);
    lay_out_start(&start, layout);
    return found;
}

static const Craft craft = {
    .number = 0,
    .draw_label = N_("Draw a Chase board"),
    .geometry = {.tiled = true},
    .least_side = 1,
    .most_side = CHASE_SIDE_MOST,
    .brushes = brushes,
    .mark_count = MARKS,
    .piece_count = 1,
    .eraser = HOLE,
    .margin = HOLE,
    .setting_label = N_("Last ban"),
    .setting_names = {N_("none"), "1", "2", "3"},
    .telltales = "123",
    .lay_out_new = lay_out_new,
    .lay_out = lay_out,
    .position = position,
    .lack = lack,
    .tile = tile,
    .open = open_level,
    .appraise = appraise,
    .place_hardest = place_hardest,
    .say_result = chase_say_result,
    .say_line = chase_say_line,
};

const Craft *const chase_crafts[CHASE_CRAFTS] = {&craft};

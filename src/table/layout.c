#include "table/layout.h"

#include <string.h>

Layout layout_new(const GameType *type) {
    Layout layout = {.type = type, .craft = type->crafts[0]};
    layout.craft->lay_out_new(&layout);
    return layout;
}

Layout layout_of_start(const GameType *type, const Start *start) {
    Layout layout = {.type = type};
    int32_t index = 0;
    do {
        layout.craft = type->crafts[index++];
    } while (!layout.craft->lay_out(start, &layout));
    return layout;
}

Layout layout_of_game(const Game *game) {
    const GameType *type = game->setup.type;
    Start position = type->crafts[0]->position(game);
    Layout layout = layout_of_start(type, &position);
    start_free(&position);
    layout.to_move = game_to_move(game);
    layout.player = setup_solver(&game->setup);
    return layout;
}

bool layouts_equal(const Layout *a, const Layout *b) {
    return a->craft == b->craft && a->columns == b->columns && a->rows == b->rows &&
           memcmp(a->marks, b->marks, sizeof a->marks) == 0 &&
           memcmp(a->pieces, b->pieces, sizeof a->pieces) == 0 && a->setting == b->setting &&
           a->to_move == b->to_move && a->player == b->player;
}

Geometry layout_geometry(const Layout *layout) {
    Geometry geometry = layout->craft->geometry;
    geometry.columns = layout->columns;
    geometry.rows = layout->rows;
    geometry.home = (Square){(layout->columns + 1) / 2, (layout->rows + 1) / 2};
    return geometry;
}

bool layout_contains(const Layout *layout, Square square) {
    return square.x >= 1 && square.x <= layout->columns && square.y >= 1 &&
           square.y <= layout->rows;
}

int32_t layout_area(const Layout *layout) {
    return layout->columns * layout->rows;
}

Square layout_square(const Layout *layout, int32_t number) {
    return (Square){number % layout->columns + 1, number / layout->columns + 1};
}

int32_t layout_mark(const Layout *layout, Square square) {
    return layout->marks[square.y - 1][square.x - 1];
}

int32_t layout_piece_at(const Layout *layout, Square square) {
    for (int32_t i = 0; i < layout->craft->piece_count; i++) {
        if (squares_equal(layout->pieces[i], square)) {
            return layout->craft->mark_count + i;
        }
    }
    return -1;
}

void layout_paint(Layout *layout, int32_t brush, Square square) {
    if (brush < layout->craft->mark_count) {
        layout->marks[square.y - 1][square.x - 1] = (uint8_t)brush;
    } else {
        layout->pieces[brush - layout->craft->mark_count] = square;
    }
}

bool layout_resize(Layout *layout, int32_t columns, int32_t rows, Step shift) {
    const Layout old = *layout;
    const Craft *craft = layout->craft;
    if (lesser(columns, rows) < craft->least_side || greater(columns, rows) > craft->most_side) {
        return false;
    }
    layout->columns = columns;
    layout->rows = rows;
    memset(layout->marks, 0, sizeof layout->marks);
    for (int32_t i = 0; i < layout_area(layout); i++) {
        const Square to = layout_square(layout, i);
        const Square from = {to.x - shift.dx, to.y - shift.dy};
        layout_paint(layout, layout_contains(&old, from) ? layout_mark(&old, from) : craft->margin,
                     to);
    }
    for (int32_t i = 0; i < craft->piece_count; i++) {
        const Square to = square_after(old.pieces[i], shift);
        const bool stays = layout_contains(&old, old.pieces[i]) && layout_contains(layout, to);
        layout->pieces[i] = stays ? to : (Square){0};
    }
    return true;
}

bool worth_is_harder(Worth a, Worth b) {
    return a.grade != b.grade ? a.grade > b.grade : a.decisions > b.decisions;
}

bool worth_is_better(Worth a, Worth b) {
    if (worth_is_harder(a, b) || worth_is_harder(b, a)) {
        return worth_is_harder(a, b);
    }
    if (a.surprises != b.surprises) {
        return a.surprises > b.surprises;
    }
    return a.decisions > 0 ? a.moves < b.moves : a.moves > b.moves;
}

bool worth_lacks_grade(Worth worth, Side player) {
    return worth.result == win_for(player) && worth.grade == 0;
}

Worth worth_of_attack(Reasoning reasoning) {
    return (Worth){RESULT_FIRST_WINS, reasoning.moves, reasoning_grade(reasoning),
                   reasoning.decisions, reasoning.surprises};
}

Worth worth_of_defense(int32_t decisions) {
    return (Worth){RESULT_SECOND_WINS, .grade = clamp(decisions, 1, GRADES),
                   .decisions = decisions};
}

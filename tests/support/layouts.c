#include "support/layouts.h"

#include "games/chase/chase.h"
#include "games/list.h"
#include "games/maze/maze.h"
#include "support/chase_oracle.h"
#include "support/maze_oracle.h"
#include "support/sandbox.h"
#include "table/level_file.h"

Layout layout_drawn(const char *lines) {
    Text file = {0};
    for (const char *at = lines; *at != '\0'; at++) {
        text_add_bytes(&file, *at == '/' ? "\n" : at, 1);
    }
    file_put("drawn", text_to_phrase(&file));
    Design design;
    Form form = FORM_BOARD;
    Phrase error = "";
    const bool read = level_file_design("drawn", all_games, NULL, &design, &form, &error);
    insist(read, error);
    design_free(&design);
    return design.layout;
}

Phrase layout_rows(const Layout *layout) {
    const bool is_map = layout->type == &maze_type;
    Text rows = {0};
    for (int32_t row = 1; row <= layout->rows; row++) {
        for (int32_t x = 1; x <= layout->columns; x++) {
            const Square square = {x, is_map ? layout->rows + 1 - row : row};
            const int32_t brush =
                greater(layout_mark(layout, square), is_map ? layout_piece_at(layout, square) : 0);
            text_add(&rows, "%s%c", x == 1 && row > 1 ? "/" : "",
                     (is_map ? "#.*+-WB" : "123.#")[brush]);
        }
    }
    return text_to_phrase(&rows);
}

/* `brushes` has the digit of each mark as often as it is to be drawn. */
static Layout random_layout(Random *random, const GameType *type, Square size,
                            const char brushes[static 12]) {
    Layout layout = layout_new(type);
    layout_resize(&layout, (int32_t)size.x, (int32_t)size.y, (Step){0});
    do {
        for (int32_t i = 0; i < layout_area(&layout); i++) {
            layout_paint(&layout, brushes[random_below(random, 12)] - '0',
                         layout_square(&layout, i));
        }
        for (int32_t i = 0; i < layout.craft->piece_count; i++) {
            layout.pieces[i] = layout_square(&layout, random_below(random, layout_area(&layout)));
        }
        layout.setting = type == &chase_type ? random_below(random, MOST_SETTINGS) : 0;
        layout.player = (Side)(random_below(random, 4) == 0);
        layout.to_move = (Side)(random_below(random, 4) == 0);
    } while (layout.craft->lack(&layout).words != NULL);
    return layout;
}

Layout random_map(Random *random, int32_t columns, int32_t rows) {
    return random_layout(random, &maze_type, (Square){columns, rows}, "001111111234");
}

Layout random_chase_board(Random *random, int32_t columns, int32_t rows) {
    return random_layout(random, &chase_type, (Square){columns, rows}, "012333333344");
}

MazeStart map_of_layout(const Layout *layout) {
    MazeStart start = maze_drawn(layout_rows(layout));
    start.kings.to_move = (King)layout->to_move;
    for (King king = WHITE; king <= BLACK; king++) { /* the rows do not show what lies under him */
        const Square at = layout->pieces[king];
        maze_set(&start.maze, at, "#.*+-"[layout_mark(layout, at)]);
    }
    return start;
}

ChaseStart grid_of_layout(const Layout *layout) {
    return chase_grid(layout_rows(layout),
                      layout->to_move == SIDE_FIRST ? (Color)layout->setting : EMPTY,
                      (int32_t)layout->pieces[0].y, (int32_t)layout->pieces[0].x);
}

Appraisal appraisal_of(const Layout *layout, Depth depth) {
    Appraisal appraisal = {0};
    layout->craft->appraise(layout, depth, &appraisal);
    return appraisal;
}

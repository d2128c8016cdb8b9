#include "support/drawings.h"

#include "games/chase/chase.h"
#include "games/list.h"
#include "games/maze/maze.h"
#include "model/level_file.h"
#include "support/chase_oracle.h"
#include "support/maze_oracle.h"
#include "support/sandbox.h"

BoardDrawing drawing_drawn(const char *lines) {
    Text file = {0};
    for (const char *at = lines; *at != '\0'; at++) {
        text_add_bytes(&file, *at == '/' ? "\n" : at, 1);
    }
    file_put("drawn", text_to_phrase(&file));
    LevelDesign design;
    LevelFileForm form = FORM_BOARD;
    Phrase error = "";
    const bool read = level_file_design("drawn", all_games, NULL, &design, &form, &error);
    insist(read, error);
    design_free(&design);
    return design.drawing;
}

Phrase drawing_rows(const BoardDrawing *drawing) {
    const bool is_map = drawing->type == &maze_type;
    Text rows = {0};
    for (int32_t row = 1; row <= drawing->rows; row++) {
        for (int32_t x = 1; x <= drawing->columns; x++) {
            const Square square = {x, is_map ? drawing->rows + 1 - row : row};
            const int32_t king = is_map ? drawing_piece_at(drawing, square) : -1;
            const int32_t brush = king >= 0 ? king : drawing_mark(drawing, square);
            text_add(&rows, "%s%c", x == 1 && row > 1 ? "/" : "",
                     (is_map ? "#.*+-WBo" : "123.#")[brush]);
        }
    }
    return text_to_phrase(&rows);
}

/* `brushes` has the digit of each mark as often as it is to be drawn. */
static BoardDrawing random_drawing(Random *random, const GameType *type, Square size,
                                   const char brushes[static 12]) {
    BoardDrawing drawing = drawing_new(type);
    drawing_resize(&drawing, (int32_t)size.x, (int32_t)size.y, (Step){0});
    do {
        for (int32_t i = 0; i < drawing_area(&drawing); i++) {
            drawing_paint(&drawing, brushes[random_below(random, 12)] - '0',
                          drawing_square(&drawing, i));
        }
        for (int32_t i = 0; i < drawing.editable->piece_count; i++) {
            drawing.pieces[i] =
                drawing_square(&drawing, random_below(random, drawing_area(&drawing)));
        }
        drawing.parameter = type == &chase_type ? random_below(random, MOST_PARAMETER_VALUES) : 0;
        drawing.player = (Side)(random_below(random, 4) == 0);
        drawing.to_move = (Side)(random_below(random, 4) == 0);
    } while (drawing.editable->board_fault(&drawing).words != NULL);
    return drawing;
}

BoardDrawing random_map(Random *random, int32_t columns, int32_t rows) {
    return random_drawing(random, &maze_type, (Square){columns, rows}, "001111111234");
}

BoardDrawing random_race(Random *random, int32_t columns, int32_t rows) {
    BoardDrawing drawing;
    do {
        drawing = random_drawing(random, &maze_type, (Square){columns, rows}, "011111111127");
    } while (drawing_variant(&drawing) == NULL);
    return drawing;
}

BoardDrawing random_chase_board(Random *random, int32_t columns, int32_t rows) {
    return random_drawing(random, &chase_type, (Square){columns, rows}, "012333333344");
}

MazeStart map_of_drawing(const BoardDrawing *drawing) {
    MazeStart start = maze_drawn(drawing_rows(drawing));
    start.kings.to_move = (King)drawing->to_move;
    for (King king = WHITE; king <= BLACK; king++) { /* the rows do not show what lies under him */
        const Square at = drawing->pieces[king];
        maze_set(&start.maze, at, "#.*+-"[drawing_mark(drawing, at)]);
    }
    return start;
}

ChaseStart grid_of_drawing(const BoardDrawing *drawing) {
    return chase_grid(drawing_rows(drawing),
                      drawing->to_move == SIDE_FIRST ? (Color)drawing->parameter : EMPTY,
                      (int32_t)drawing->pieces[0].y, (int32_t)drawing->pieces[0].x);
}

Appraisal appraisal_of(const BoardDrawing *drawing, AppraisalDepth depth) {
    Appraisal appraisal = {0};
    drawing->editable->appraise(drawing, depth, &appraisal);
    return appraisal;
}

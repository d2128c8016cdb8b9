/*
 * libFuzzer target: a code that opens must be the only one for its board, within the sizes of its
 * game; and any board that the editor can hold must get a code that opens it.
 */
#include "model/code.h"
#include "games/list.h"
#include "model/code_search.h"
#include "model/design.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void insist(bool holds) {
    if (!holds) {
        abort();
    }
}

static void use(const BoardDrawing *drawing) {
    const EditableBoard *editable = drawing->editable;
    insist(greater(drawing->columns, drawing->rows) <= editable->most_side);
    if (editable->board_fault(drawing).is_illegal || drawing_area(drawing) > 64) {
        return;
    }
    LevelDesign design = design_of_drawing(drawing);
    Appraisal appraisal = {0};
    editable->appraise(drawing, APPRAISE_ALL, &appraisal);
    insist(*design_as_file(&design, FORM_RECORD) != '\0');
    design_free(&design);
}

static void take_as_code(const uint8_t *data, size_t size) {
    Phrase code = code_within(phrase("%.*s", (int)size, (const char *)data));
    LevelDesign design;
    if (code != NULL && code_parse_design(all_games, code, &design, NULL)) {
        insist(same_word(code_of_design(&design), code));
        use(&design.drawing);
        design_free(&design);
    }
}

/* Mutations hardly ever pass the check, so the same bytes also draw a board, stroke by stroke. */
static void take_as_strokes(const uint8_t *data, size_t size) {
    enum { HEADING = 4 };
    const GameType *type = size >= HEADING ? all_games.types[data[0] % all_games.count] : NULL;
    if (type == NULL || type->editable_count == 0) {
        return;
    }
    BoardDrawing drawing = {type,
                            type->editable_boards[data[0] / all_games.count % type->editable_count],
                            .to_move = (Side)(data[3] & 1), .player = (Side)(data[3] >> 1 & 1)};
    const EditableBoard *editable = drawing.editable;
    if (!drawing_resize(&drawing, data[1], data[2], (Step){0})) {
        return;
    }
    drawing.parameter =
        editable->parameter_label != NULL ? (data[3] >> 2) % MOST_PARAMETER_VALUES : 0;
    for (size_t at = HEADING; at + 1 < size; at += 2) {
        drawing_paint(&drawing, data[at] % editable->brush_count,
                      drawing_square(&drawing, data[at + 1] % drawing_area(&drawing)));
    }
    BoardDrawing back;
    insist(code_parse(all_games, code_of(&drawing), &back, NULL) &&
           drawings_equal(&back, &drawing));
    use(&back);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    take_as_code(data, size);
    take_as_strokes(data, size);
    phrases_release(0);
    return 0;
}

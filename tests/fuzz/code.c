/*
 * libFuzzer target: a code that opens must be the only one for its board, within the sizes of its
 * game; and any board that the editor can hold must get a code that opens it.
 */
#include "table/code.h"
#include "games/list.h"
#include "table/code_search.h"
#include "table/design.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void insist(bool holds) {
    if (!holds) {
        abort();
    }
}

static void use(const Layout *layout) {
    const Craft *craft = layout->craft;
    insist(greater(layout->columns, layout->rows) <= craft->most_side);
    if (craft->lack(layout).is_illegal || layout_area(layout) > 64) {
        return;
    }
    Design design = design_of_layout(layout);
    Appraisal appraisal = {0};
    craft->appraise(layout, DEPTH_ALL, &appraisal);
    insist(*design_as_file(&design, FORM_RECORD) != '\0');
    design_free(&design);
}

static void take_as_code(const uint8_t *data, size_t size) {
    Phrase code = code_within(phrase("%.*s", (int)size, (const char *)data));
    Layout layout;
    if (code != NULL && code_parse(all_games, code, &layout, NULL)) {
        insist(same_word(code_of(&layout), code));
        use(&layout);
    }
}

/* Mutations hardly ever pass the check, so the same bytes also draw a board, stroke by stroke. */
static void take_as_strokes(const uint8_t *data, size_t size) {
    enum { HEADING = 4 };
    const GameType *type = size >= HEADING ? all_games.types[data[0] % all_games.count] : NULL;
    if (type == NULL || type->craft_count == 0) {
        return;
    }
    Layout layout = {type, type->crafts[data[0] / all_games.count % type->craft_count],
                     .to_move = (Side)(data[3] & 1), .player = (Side)(data[3] >> 1 & 1)};
    const Craft *craft = layout.craft;
    if (!layout_resize(&layout, data[1], data[2], (Step){0})) {
        return;
    }
    layout.setting = craft->setting_label != NULL ? (data[3] >> 2) % MOST_SETTINGS : 0;
    for (size_t at = HEADING; at + 1 < size; at += 2) {
        layout_paint(&layout, data[at] % (craft->mark_count + craft->piece_count),
                     layout_square(&layout, data[at + 1] % layout_area(&layout)));
    }
    Layout back;
    insist(code_parse(all_games, code_of(&layout), &back, NULL) && layouts_equal(&back, &layout));
    use(&back);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    take_as_code(data, size);
    take_as_strokes(data, size);
    phrases_release(0);
    return 0;
}

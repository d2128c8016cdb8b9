#include "ui/pad.h"

#include "table/keymap.h"
#include "ui/sprite.h"

void pad_draw_buttons(Canvas *canvas, Rect rect, const Pad *pad) {
    const int32_t pitch = lesser((rect.width + 1) / pad->button_count, 16);
    const bool beside = rect.height == 1 && pad->short_labels;
    for (int32_t i = 0; i < pad->button_count; i++) {
        const Button *button = &pad->buttons[i];
        const Rect face = {rect.x + i * pitch, rect.y, beside ? 3 : pitch - 1,
                           greater(rect.height - 1, 1)};
        const Style style = button->barred                    ? STYLE_EMPTY
                            : canvas->palette == PALETTE_NONE ? STYLE_SELECTED
                                                              : button->style;
        canvas_fill(canvas, face, ' ', style);
        canvas_center(canvas, (Rect){face.x, face.y + face.height / 2, face.width, 1}, style,
                      button->label);
        canvas_spot(canvas, face, SPOT_ACTION, (int32_t)button->action);
        if (beside) {
            canvas_text(canvas, face.x + 4, rect.y, pitch, STYLE_QUIET, button->effect);
        } else if (rect.height > 1) {
            canvas_center(canvas, (Rect){face.x, face.y + face.height, face.width, 1}, STYLE_QUIET,
                          button->effect);
        }
    }
}

/* Of the first of its keys that takes one column. */
static int32_t glyph_of(const Canvas *canvas, GameKeys own, Action action) {
    static const int32_t arrows[] = {U'←', U'↓', U'↑', U'→'};
    for (int32_t i = 0; keymap_key(own, action, i) != PRESS_NONE; i++) {
        const Key key = keymap_key(own, action, i);
        const int32_t glyph =
            key >= PRESS_LEFT && key <= PRESS_RIGHT ? arrows[key - PRESS_LEFT] : key;
        if (glyph > ' ' && glyph < PRESS_LEFT && canvas_has(canvas, glyph)) {
            return glyph;
        }
    }
    return U'·';
}

/* The actions from `first` to `last`, each where its step leads. An illegal one is dim. */
static void draw_keys(Canvas *canvas, Rect rect, const View *view, Action first, Action last) {
    const PlayView *play = &view->play;
    for (Action action = first; action <= last; action++) {
        const Step step = action_binding(view->keys, action)->step;
        const Rect key = {rect.x + 2 * (1 + step.dx), rect.y + 1 - step.dy, 1, 1};
        const bool open = play->pad.open_steps[1 - step.dy][1 + step.dx];
        canvas_fill(canvas, key, glyph_of(canvas, view->keys, action),
                    open ? STYLE_ACCENT : STYLE_QUIET);
        canvas_spot(canvas, (Rect){key.x, key.y, 2, 1}, SPOT_ACTION, (int32_t)action);
    }
    canvas_fill(canvas, (Rect){rect.x + 2, rect.y + 1, 1, 1},
                shape_glyph(canvas, play->sights.shapes[scene_side(&play->scene)]), STYLE_PLAIN);
}

void pad_draw_steps(Canvas *canvas, Rect rect, const View *view) {
    draw_keys(canvas, rect, view, ACTION_LEFT, ACTION_DOWN_RIGHT);
    if (rect.width >= STEPS_WIDTH_WITH_DIGITS) {
        canvas_center(
            canvas,
            (Rect){rect.x + STEPS_WIDTH, rect.y + 1, STEPS_WIDTH_WITH_DIGITS - 2 * STEPS_WIDTH, 1},
            STYLE_QUIET, _("or"));
        rect.x += STEPS_WIDTH_WITH_DIGITS - STEPS_WIDTH;
        draw_keys(canvas, rect, view, ACTION_OWN, (Action)(ACTION_OWN + view->keys.count - 1));
    }
}

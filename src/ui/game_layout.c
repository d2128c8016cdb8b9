#include "ui/game_layout.h"

#include "app/view.h"
#include "model/keymap.h"
#include "ui/canvas.h"
#include "ui/frame.h"
#include "ui/history.h"
#include "ui/reading.h"
#include "ui/sprite.h"

enum { STEPS_WIDTH = 5, STEPS_WIDTH_WITH_DIGITS = 14, STEPS_HEIGHT = 3 };

/* Each may say what it would do: in the last row, or if there is only one, beside it. */
static void pad_draw_buttons(Canvas *canvas, Rect rect, const ControlPad *pad) {
    const int32_t pitch = lesser((rect.width + 1) / pad->button_count, 16);
    const bool beside = rect.height == 1 && pad->short_labels;
    for (int32_t i = 0; i < pad->button_count; i++) {
        const Button *button = &pad->buttons[i];
        const Rect face = {rect.x + i * pitch, rect.y, beside ? 3 : pitch - 1,
                           greater(rect.height - 1, 1)};
        const Style style = button->barred                           ? STYLE_EMPTY
                            : canvas->color_depth == DEPTH_NO_COLORS ? STYLE_SELECTED
                                                                     : button->style;
        canvas_fill(canvas, face, ' ', style);
        canvas_center(canvas, (Rect){face.x, face.y + face.height / 2, face.width, 1}, style,
                      button->label);
        canvas_click_area(canvas, face, AREA_ACTION, (int32_t)button->action);
        if (button->is_picked) {
            canvas->cursor = (Pen){face.x + (face.width - 1) / 2, face.y + face.height / 2};
        }
        if (beside) {
            canvas_text(canvas, face.x + 4, rect.y, pitch, STYLE_QUIET, button->effect);
        } else if (rect.height > 1) {
            canvas_center(canvas, (Rect){face.x, face.y + face.height, face.width, 1}, STYLE_QUIET,
                          button->effect);
        }
    }
}

/* Of the first of its keys that takes one column. */
static int32_t glyph_of(const Canvas *canvas, OwnKeys own, Action action) {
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
        canvas_click_area(canvas, (Rect){key.x, key.y, 2, 1}, AREA_ACTION, (int32_t)action);
    }
    canvas_fill(canvas, (Rect){rect.x + 2, rect.y + 1, 1, 1},
                shape_glyph(canvas, play->in_view.shapes[scene_side(&play->scene)]), STYLE_PLAIN);
}

/* The keys of the eight steps, around the piece. The digits follow if there is room. */
static void pad_draw_steps(Canvas *canvas, Rect rect, const View *view) {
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

enum { WIDE = 70, LEAST_PANEL = 26, USUAL_PANEL = 32, MOST_PANEL = 48, GUTTER = 2, RULER = 4 };

/* Takes `rows` off the top of `rect`, and returns them. */
static Rect take_top(Rect *rect, int32_t rows) {
    const Rect top = {rect->x, rect->y, rect->width, clamp(rows, 0, rect->height)};
    rect->y += top.height;
    rect->height -= top.height;
    return top;
}

static Rect take_bottom(Rect *rect, int32_t rows) {
    rect->height -= rows;
    return (Rect){rect->x, rect->y + rect->height, rect->width, rows};
}

static bool has_buttons(const PlayView *play) {
    return play->pad.button_count > 0 && !play->concluded;
}

static bool has_steps(const PlayView *play) {
    return play->pad.has_steps && !play->concluded;
}

/* The panel gives way for larger squares, or if that lets the overview show every column. */
static int32_t board_width(Rect body, const Geometry *board, Rect whole) {
    const int32_t most = body.width - LEAST_PANEL - GUTTER;
    const int32_t usual = body.width - clamp(body.width / 3, USUAL_PANEL, MOST_PANEL) - GUTTER;
    if (whole.width == 0) {
        return board->columns + RULER <= most ? greater(board->columns + RULER, usual) : usual;
    }
    /* A small board gets some room to spare, for zooming in. */
    return clamp(whole.width + (board->rows < 10 ? 2 : 3), lesser(usual, 2 * body.height), most);
}

/* Returns the board's part of the body, and leaves the panel's. Together they go in the middle. */
static Rect take_board(const Canvas *canvas, Rect *body, const Geometry *board) {
    enum { ROOMY = 16, TALL_PANEL = 20 };
    const Rect most = {body->x, body->y, body->width - LEAST_PANEL - GUTTER, body->height};
    const Rect whole = board->rows > 0 ? board_whole_in(canvas, most, board) : (Rect){0};
    const int32_t width = board_width(*body, board, whole);
    const int32_t gutter = body->width - width > MOST_PANEL + 2 * GUTTER ? 2 * GUTTER : GUTTER;
    const int32_t panel = lesser(body->width - width - gutter, MOST_PANEL);
    const Rect area = {body->x + (body->width - width - gutter - panel) / 2, body->y, width,
                       body->height};
    /* The panel starts level with the board, if that leaves it room enough. */
    const int32_t margin =
        body->height < ROOMY ? 0 : clamp(whole.y - body->y, 1, (body->height - TALL_PANEL) / 2);
    *body = (Rect){area.x + width + gutter, body->y + margin, panel,
                   body->height - margin - (margin + 1) / 2};
    return area;
}

/* At the foot of the panel: as many steps around the present one as the text leaves room for. */
static void draw_outline(Canvas *canvas, Rect panel, int32_t rows_read, const PlayView *play) {
    const int32_t rows = clamp(panel.height - rows_read - 1, 0, play->step_count);
    const int32_t first = clamp(play->step - rows / 2, 0, play->step_count - rows);
    for (int32_t i = first; i < first + rows; i++) {
        const Rect row = {panel.x, panel.y + panel.height - rows + i - first, panel.width, 1};
        canvas_text(canvas, row.x, row.y, row.width, i == play->step ? STYLE_ACCENT : STYLE_QUIET,
                    phrase("%s %s", i == play->step ? "▸" : " ", play->outline[i]));
        canvas->cursor = i == play->step ? (Pen){row.x + 2, row.y} : canvas->cursor;
        canvas_click_area(canvas, row, AREA_PLY, i);
    }
}

static void draw_side_by_side(Canvas *canvas, BoardView *board, const View *view, double now) {
    enum { ROOM_FOR_MOVES = 32 };
    const PlayView *play = &view->play;
    Rect panel = frame_body(canvas);
    board_view_draw(board, canvas, take_board(canvas, &panel, &play->scene.game->geometry), play,
                    now);
    const bool tall = panel.height >= 16;
    const bool lists_moves = play->review != NULL || canvas->height >= ROOM_FOR_MOVES;
    if (has_buttons(play)) {
        pad_draw_buttons(canvas, take_top(&panel, tall ? 4 : 2), &play->pad);
        take_top(&panel, tall);
    }
    if (play->spectating) {
        history_draw_timeline(canvas, take_bottom(&panel, 1), play);
    }
    if (has_steps(play)) {
        if (tall) {
            const Rect line = take_bottom(&panel, 1);
            canvas_text(canvas, line.x, line.y, line.width, STYLE_QUIET, _("or click a square"));
        }
        pad_draw_steps(canvas, take_bottom(&panel, STEPS_HEIGHT + tall), view);
    }
    const int32_t read = reading_draw_column(canvas, panel, view);
    draw_outline(canvas, panel, read, play);
    if (lists_moves && play->step_count == 0) {
        /* Lower than most text reaches, so that the list holds still. */
        take_top(&panel, greater(read + 1, panel.height / 2));
        panel.height--;
        history_draw_moves(canvas, panel, play);
    }
}

/* The strip grows for a long text, at the cost of the board. The timeline gives way first. */
static void draw_stacked(Canvas *canvas, BoardView *board, const View *view, double now) {
    enum { LEAST_STRIP = 3 };
    const PlayView *play = &view->play;
    Rect body = frame_body(canvas);
    const int32_t steps = !has_steps(play)     ? 0
                          : body.width >= WIDE ? STEPS_WIDTH_WITH_DIGITS
                                               : STEPS_WIDTH;
    const int32_t width = body.width - (steps > 0 ? steps + GUTTER : 0);
    const int32_t most = greater(body.height / 3, LEAST_STRIP);
    const int32_t gap = body.height >= 30;
    const int32_t needed = reading_draw_strip(canvas, (Rect){0, 0, width, 0}, view);
    const int32_t rows =
        play->scene.game->geometry.rows > 0 ? most : clamp(needed, LEAST_STRIP + gap, most);
    Rect strip = take_bottom(&body, rows + (play->pad.button_count > 0));
    take_bottom(&body, gap);
    board_view_draw(board, canvas, body, play, now);
    if (has_buttons(play)) {
        pad_draw_buttons(canvas, take_top(&strip, 1), &play->pad);
    }
    if (steps > 0) {
        pad_draw_steps(canvas, (Rect){strip.x + width + GUTTER, strip.y, steps, STEPS_HEIGHT},
                       view);
    }
    if (play->spectating && needed < strip.height) {
        history_draw_timeline(canvas, (Rect){strip.x, strip.y, strip.width, 1}, play);
    }
    reading_draw_strip(canvas, (Rect){strip.x, strip.y, width, strip.height}, view);
}

/* While the board overflows, the keys for seeing it come right after the one that matters most. */
static void draw_offers(Canvas *canvas, const BoardView *board, const View *view) {
    Story keys = {0};
    for (int32_t i = 0; i < view->story.offer_count; i++) {
        const Offer *offer = &view->story.offers[i];
        story_offer(&keys, offer->action, offer->span, offer->label);
        if (i > 0 || !board_view_overflows(board, &view->play) || view->play.concluded) {
            continue;
        }
        if (board_view_is_far(board, &view->play)) {
            story_offer(&keys, ACTION_ZOOM_IN, 2, _("zoom"));
        } else {
            story_offer(&keys, ACTION_SEE_ALL, 1, _("see all"));
            story_offer(&keys, ACTION_PAN_LEFT, 4, _("pan"));
        }
    }
    frame_offers(canvas, view->keys, keys.offers, keys.offer_count);
}

void game_layout_draw(Canvas *canvas, BoardView *board, const View *view, double now) {
    const bool beside = canvas->width >= WIDE &&
                        (view->play.scene.game->geometry.rows > 0 || view->play.review != NULL);
    frame_heading(canvas, view->story.title, view->story.subtitle, view->story.status);
    (beside ? draw_side_by_side : draw_stacked)(canvas, board, view, now);
    draw_offers(canvas, board, view);
}

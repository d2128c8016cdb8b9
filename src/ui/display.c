#include "ui/display.h"

#include "app/control.h"
#include "app/help.h"
#include "base/unicode.h"
#include "model/keyboards.h"
#include "model/keymap.h"
#include "ui/frame.h"
#include "ui/game_layout.h"
#include "ui/history.h"
#include "ui/list_layout.h"
#include "ui/palette_layout.h"

#include <stdlib.h>

void display_init(Display *display, App *app, ColorDepth color_depth, bool unicode, double now) {
    *display = (Display){.app = app,
                         .phrases = phrases_mark(),
                         .color_depth = color_depth,
                         .canvas = {.unicode = unicode},
                         .last_move = now,
                         .clock_read = now};
    app->profile.on_display = true;
    app->settings.has_few_colors = color_depth != DEPTH_256_COLORS;
}

void display_free(Display *display) {
    free(display->queue.events);
    pager_close(&display->pager);
    canvas_free(&display->canvas);
}

static bool is_too_small(const Display *display) {
    return display->canvas.width < LEAST_WIDTH || display->canvas.height < LEAST_HEIGHT;
}

static bool has_board(const Display *display) {
    return display->view.shape != VIEW_LIST;
}

/* The pause before the next move starts anew when the player has changed the position. */
static void follow_view(Display *display, double now) {
    const View *view = &display->view;
    const int32_t ply = has_board(display) ? view->play.scene.game->ply : 0;
    if (display->had_input && ply != display->ply) {
        display->last_move = now;
    }
    display->ply = ply;
    display->had_input = false;
    if (has_board(display) && display->board_number != view->board_number) {
        display->board_number = view->board_number;
        display->board = (BoardView){0};
    }
}

void display_compose(Display *display, Rect size, double now) {
    App *app = display->app;
    Canvas *canvas = &display->canvas;
    const View *view = &display->view;
    phrases_release(display->phrases);
    view_build(&display->view, app);
    canvas->appearance = app->settings.appearance;
    canvas->color_depth = theme_depth(canvas->appearance.theme, display->color_depth);
    canvas_clear(canvas, size.width, size.height);
    follow_view(display, now);
    if (is_too_small(display)) {
        frame_too_small(canvas);
        return;
    }
    if (display->pager.title != NULL) {
        pager_draw(&display->pager, canvas);
    } else if (view->shape == VIEW_LIST) {
        list_layout_draw(canvas, view);
    } else {
        (view->shape == VIEW_GAME ? game_layout_draw : palette_layout_draw)(canvas, &display->board,
                                                                            view, now);
    }
    if (view->prompt != NULL) {
        frame_prompt(canvas, view->prompt, text_string(&app->prompt.typed),
                     text_string(&app->prompt.after_caret));
    }
}

/* For what is the front end's to do. It goes by the last frame, which is what the player saw. */
static void act_on_view(Display *display, Action action) {
    const App *app = display->app;
    if (action == ACTION_HELP) {
        const bool overflows =
            has_board(display) && board_view_overflows(&display->board, &display->view.play);
        help_write_keys(app, &display->view, overflows, &display->pager.text);
        display->pager.title = _("Keys");
    } else if (action == ACTION_MORE && has_board(display)) {
        help_write_story(&display->view, &display->pager.text);
        display->pager.title = _("This position");
    } else if (action != ACTION_NONE && has_board(display)) {
        board_view_act(&display->board, &display->view.play, action);
    }
}

static void act(Display *display, Action action) {
    if (display->pager.title != NULL && action != ACTION_QUIT) {
        pager_act(&display->pager, action);
    } else if (has_board(display) && bindings[action].only_looks) {
        act_on_view(display, action);
    } else if (action != ACTION_NONE) {
        act_on_view(display, control_act(display->app, action));
    }
}

static void move_caret(Prompt *prompt, Key key) {
    Phrase line = phrase("%s%s", text_string(&prompt->typed), text_string(&prompt->after_caret));
    if (key == PRESS_LEFT) {
        text_drop_last(&prompt->typed);
    } else if (key == PRESS_RIGHT && prompt->after_caret.length > 0) {
        text_add_bytes(&prompt->typed, prompt->after_caret.bytes,
                       utf8_length(prompt->after_caret.bytes[0]));
    } else if (key == PRESS_HOME || key == PRESS_END) {
        text_set(&prompt->typed, key == PRESS_END ? line : "");
    }
    text_set(&prompt->after_caret, line + prompt->typed.length);
}

static void type(Display *display, Key key) {
    enum { CONTROL_U = 21 };
    Text *line = &display->app->prompt.typed;
    if (key == PRESS_ENTER) {
        move_caret(&display->app->prompt, PRESS_END);
        act_on_view(display, control_submit(display->app, text_string(line)));
    } else if (key == PRESS_ESCAPE) {
        control_cancel(display->app);
    } else if (key == PRESS_BACKSPACE) {
        text_drop_last(line);
    } else if (key == CONTROL_U) {
        text_clear(line);
    } else if (key >= PRESS_LEFT) {
        move_caret(&display->app->prompt, key);
    } else if (unicode_is_harmless(key) && line->length < (int32_t)sizeof(Path)) {
        char bytes[UTF8_LONGEST];
        text_add_bytes(line, bytes, utf8_encode(key, bytes));
    }
}

static void click(Display *display, int32_t x, int32_t y) {
    App *app = display->app;
    const ClickArea *area = canvas_click_area_at(&display->canvas, x, y);
    display->dragging = area != NULL && area->kind == AREA_BOARD;
    if (area == NULL) {
        return;
    }
    switch (area->kind) {
    case AREA_ACTION:
        act(display, (Action)area->value);
        break;
    case AREA_ITEM:
    case AREA_LOWER:
    case AREA_RAISE:
        control_click(app, (Click){CLICK_ITEM, .number = area->value});
        control_act(app, area->kind == AREA_ITEM    ? ACTION_CONFIRM
                         : area->kind == AREA_LOWER ? ACTION_LEFT
                                                    : ACTION_RIGHT);
        break;
    case AREA_PLY:
        control_click(app, (Click){CLICK_PLY, .number = area->value});
        break;
    case AREA_TIMELINE:
        control_click(app, (Click){CLICK_PLY, .number = timeline_ply(
                                                  area->rect, display->view.play.scene.game, x)});
        break;
    case AREA_BOARD:
        control_click(app, (Click){CLICK_SQUARE,
                                   .square = viewport_square_at(&display->board.viewport, x, y)});
        break;
    case AREA_TOOL:
        control_click(app, (Click){CLICK_TOOL, .number = area->value});
        break;
    }
}

/* Only a board with a palette has a use for that button. */
static void right_click(Display *display, int32_t x, int32_t y) {
    const ClickArea *area = canvas_click_area_at(&display->canvas, x, y);
    display->dragging =
        display->view.shape == VIEW_PALETTE && area != NULL && area->kind == AREA_BOARD;
    if (display->dragging) {
        control_click(display->app, (Click){CLICK_ERASE, .square = viewport_square_at(
                                                             &display->board.viewport, x, y)});
    }
}

static void drag(Display *display, int32_t x, int32_t y) {
    const ClickArea *area = canvas_click_area_at(&display->canvas, x, y);
    if (display->dragging && area != NULL && area->kind == AREA_BOARD) {
        control_click(display->app, (Click){CLICK_DRAG, .square = viewport_square_at(
                                                            &display->board.viewport, x, y)});
    }
}

/* Takes a whole paste at once, and puts it on the prompt's line to wait for Enter. */
static void paste(Display *display) {
    if (!display->app->prompt.open) {
        pager_close(&display->pager);
        act(display, ACTION_TYPE);
    }
    while (queue_peek(&display->queue).kind == EVENT_PASTED) {
        type(display, queue_take(&display->queue).key);
    }
}

static bool escape_only_closes(const Display *display) {
    return !display->view.guards_escape || display->app->prompt.open ||
           display->pager.title != NULL;
}

static Event take_event(Display *display) {
    return queue_peek(&display->queue).kind == EVENT_ALT_KEY && escape_only_closes(display)
               ? queue_take_escape(&display->queue)
               : queue_take(&display->queue);
}

/* A letter of a layout that is not known is answered, or the game would seem to have frozen. */
static void press(Display *display, Key key) {
    const Action action = keymap_action(display->view.keys, key);
    const Key digit = key_as_french_digit(key);
    const bool is_foreign = action == ACTION_NONE && key > PRESS_BACKSPACE && key < PRESS_LEFT &&
                            key_on_us_keyboard(key) == key;
    if (is_foreign && digit == PRESS_NONE) {
        app_tell(display->app,
                 phrase(_("%s is no key here. Switch to a Latin layout."), quoted(key_label(key))));
    } else if (is_foreign && display->app->settings.key_set != KEY_SET_AZERTY) {
        app_tell(
            display->app,
            phrase(_("%s is no key here. For a French keyboard, choose AZERTY in the Settings."),
                   quoted(key_label(key))));
    }
    act(display, action);
}

static void handle(Display *display, Event event) {
    App *app = display->app;
    if (event.kind == EVENT_ALT_KEY) {
        return;
    }
    if (is_too_small(display)) {
        app->quitting |= keymap_action(NO_OWN_KEYS, event.key) == ACTION_QUIT;
    } else if (app->prompt.open) {
        type(display, event.kind == EVENT_KEY ? event.key : PRESS_NONE);
    } else if (event.kind == EVENT_CLICK) {
        click(display, event.x, event.y);
    } else if (event.kind == EVENT_RIGHT_CLICK) {
        right_click(display, event.x, event.y);
    } else if (event.kind == EVENT_DRAG) {
        drag(display, event.x, event.y);
    } else if (display->pager.title != NULL) {
        act(display, keymap_action(NO_OWN_KEYS, event.key));
    } else if (event.kind == EVENT_WHEEL && has_board(display)) {
        act_on_view(display, keymap_action(NO_OWN_KEYS, event.key));
    } else {
        press(display, event.key);
    }
}

/* By the help, or by a window that is too small. */
static bool is_hidden(const Display *display) {
    return display->pager.title != NULL || is_too_small(display);
}

/* Nothing moves while it is hidden, or behind a prompt. */
static double delay(const Display *display) {
    return is_hidden(display) || display->app->prompt.open ? -1 : display->view.pause;
}

/* What the last frame showed has stood until now. */
static void run_clock(Display *display, double now) {
    display->app->profile.seconds_played += is_hidden(display) ? 0 : now - display->clock_read;
    display->clock_read = now;
}

static bool owes_reply(const Display *display) {
    return delay(display) >= 0 && display->view.holds_keys;
}

bool display_has_input(const Display *display) {
    return queue_peek(&display->queue).kind != EVENT_NONE;
}

bool display_is_worth_showing(const Display *display) {
    return owes_reply(display) || !display_has_input(display);
}

/* Negative if the next move is not to come by itself. */
static double seconds_to_next_move(const Display *display, double now) {
    const double left = display->last_move + delay(display) - now;
    return delay(display) < 0 ? -1 : left > 0 ? left : 0;
}

/* Negative stands for never. */
static double sooner(double a, double b) {
    return a < 0 || (b >= 0 && b < a) ? b : a;
}

double display_seconds_to_wait(const Display *display, double now) {
    if (is_hidden(display)) {
        return -1;
    }
    const double frame =
        has_board(display) ? motion_seconds_to_wait(&display->board.motion, now) : -1;
    const double to_alarm =
        display->view.alarm - display->app->profile.seconds_played - (now - display->clock_read);
    return sooner(sooner(seconds_to_next_move(display, now), frame), display->view.alarm == 0 ? -1
                                                                     : to_alarm > 0 ? to_alarm
                                                                                    : 0);
}

void display_move_if_due(Display *display, double now) {
    run_clock(display, now);
    const EventKind next = queue_peek(&display->queue).kind;
    const bool hurried =
        (next == EVENT_KEY || next == EVENT_CLICK || next == EVENT_PASTED) && owes_reply(display);
    const bool due =
        !display->app->quitting && (hurried || seconds_to_next_move(display, now) == 0);
    if (due || delay(display) < 0) {
        display->last_move = now;
    }
    if (due) {
        control_advance(display->app);
        control_tick(display->app);
    }
    if (due && display_has_input(display)) { /* for the waiting key to act on */
        display_compose(display, (Rect){0, 0, display->canvas.width, display->canvas.height}, now);
    }
}

void display_handle_next(Display *display, double now) {
    App *app = display->app;
    run_clock(display, now);
    display->had_input |= display_has_input(display);
    if (queue_peek(&display->queue).kind == EVENT_PASTED) {
        paste(display);
    } else if (!app->quitting && display_has_input(display)) {
        handle(display, take_event(display));
    }
    control_tick(app);
}

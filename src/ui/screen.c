#include "ui/screen.h"

#include "app/control.h"
#include "app/help.h"
#include "app/playback.h"
#include "base/unicode.h"
#include "table/keyboards.h"
#include "table/keymap.h"
#include "ui/easel_screen.h"
#include "ui/frame.h"
#include "ui/history.h"
#include "ui/menu_screen.h"
#include "ui/play_screen.h"

#include <stdlib.h>

void screen_init(Screen *screen, App *app, Palette palette, bool unicode, double now) {
    *screen = (Screen){.app = app,
                       .phrases = phrases_mark(),
                       .canvas = {.palette = palette, .unicode = unicode},
                       .last_move = now};
    app->profile.on_screen = true;
    app->settings.has_few_colors = palette != PALETTE_256;
}

void screen_free(Screen *screen) {
    free(screen->queue.events);
    pager_close(&screen->pager);
    canvas_free(&screen->canvas);
}

static bool is_too_small(const Screen *screen) {
    return screen->canvas.width < LEAST_WIDTH || screen->canvas.height < LEAST_HEIGHT;
}

void screen_compose(Screen *screen, Rect size, double now) {
    App *app = screen->app;
    Canvas *canvas = &screen->canvas;
    const View *view = &screen->view;
    phrases_release(screen->phrases);
    view_build(&screen->view, app, false);
    canvas->appearance = app->settings.appearance;
    canvas_clear(canvas, size.width, size.height);
    if (screen->game_shown != app->games_begun || screen->was_drawing != view->drawing) {
        screen->game_shown = app->games_begun;
        screen->was_drawing = view->drawing;
        screen->board = (BoardView){0};
    }
    if (is_too_small(screen)) {
        frame_too_small(canvas);
        return;
    }
    if (screen->pager.title != NULL) {
        pager_draw(&screen->pager, canvas);
    } else if (view->playing) {
        play_screen_draw(canvas, &screen->board, view, now);
    } else if (view->drawing) {
        easel_screen_draw(canvas, &screen->board, view, now);
    } else {
        menu_screen_draw(canvas, view);
    }
    if (view->prompt != NULL) {
        frame_prompt(canvas, view->prompt, text_string(&app->prompt.typed),
                     text_string(&app->prompt.after_caret));
    }
}

static bool has_board(const App *app) {
    return app->playing || app_easel(app) != NULL;
}

/* For what is the front end's to do. It goes by the last frame, which is what the player saw. */
static void act_on_view(Screen *screen, Action action) {
    const App *app = screen->app;
    if (action == ACTION_HELP) {
        const bool overflows =
            app->playing && board_view_overflows(&screen->board, &screen->view.play);
        help_write_keys(app, &screen->view, overflows, &screen->pager.text);
        screen->pager.title = _("Keys");
    } else if (action == ACTION_MORE && has_board(app)) {
        help_write_story(&screen->view, &screen->pager.text);
        screen->pager.title = _("This position");
    } else if (action != ACTION_NONE && has_board(app)) {
        board_view_act(&screen->board, &screen->view.play, action);
    }
}

static void act(Screen *screen, Action action) {
    if (screen->pager.title != NULL && action != ACTION_QUIT) {
        pager_act(&screen->pager, action);
    } else if (has_board(screen->app) && bindings[action].only_looks) {
        act_on_view(screen, action);
    } else if (action != ACTION_NONE) {
        act_on_view(screen, control_act(screen->app, action));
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

static void type(Screen *screen, Key key) {
    enum { CONTROL_U = 21 };
    Text *line = &screen->app->prompt.typed;
    if (key == PRESS_ENTER) {
        move_caret(&screen->app->prompt, PRESS_END);
        act_on_view(screen, control_submit(screen->app, text_string(line)));
    } else if (key == PRESS_ESCAPE) {
        control_cancel(screen->app);
    } else if (key == PRESS_BACKSPACE) {
        text_drop_last(line);
    } else if (key == CONTROL_U) {
        text_clear(line);
    } else if (key >= PRESS_LEFT) {
        move_caret(&screen->app->prompt, key);
    } else if (unicode_is_harmless(key) && line->length < (int32_t)sizeof(Path)) {
        char bytes[UTF8_LONGEST];
        text_add_bytes(line, bytes, utf8_encode(key, bytes));
    }
}

static void click(Screen *screen, int32_t x, int32_t y) {
    App *app = screen->app;
    const Spot *spot = canvas_spot_at(&screen->canvas, x, y);
    screen->dragging = spot != NULL && spot->kind == SPOT_BOARD;
    if (spot == NULL) {
        return;
    }
    switch (spot->kind) {
    case SPOT_ACTION:
        act(screen, (Action)spot->value);
        break;
    case SPOT_ITEM:
        act_on_view(screen, control_item(app, spot->value, ACTION_CONFIRM));
        break;
    case SPOT_LOWER:
    case SPOT_RAISE:
        control_item(app, spot->value, spot->kind == SPOT_LOWER ? ACTION_LEFT : ACTION_RIGHT);
        break;
    case SPOT_PLY:
        control_jump(app, spot->value);
        break;
    case SPOT_TIMELINE:
        control_jump(app, timeline_ply(spot->rect, &app->play.round.game, x));
        break;
    case SPOT_BOARD:
        control_touch(app, viewport_square_at(&screen->board.viewport, x, y), TOUCH_PRESS);
        break;
    case SPOT_TOOL:
        control_pick(app, spot->value);
        break;
    }
}

static void drag(Screen *screen, int32_t x, int32_t y) {
    const Spot *spot = canvas_spot_at(&screen->canvas, x, y);
    if (screen->dragging && spot != NULL && spot->kind == SPOT_BOARD) {
        control_touch(screen->app, viewport_square_at(&screen->board.viewport, x, y), TOUCH_DRAG);
    }
}

/* Takes a whole paste at once, and puts it on the prompt's line to wait for Enter. */
static void paste(Screen *screen) {
    if (!screen->app->prompt.open) {
        pager_close(&screen->pager);
        act(screen, ACTION_TYPE);
    }
    while (queue_peek(&screen->queue).kind == EVENT_PASTED) {
        type(screen, queue_take(&screen->queue).key);
    }
}

/* Esc leaves the table or the easel, which Alt with some key must not do by accident. */
static bool escape_only_closes(const Screen *screen) {
    const App *app = screen->app;
    return !has_board(app) || (app->playing && play_is_overlaid(&app->play)) || app->prompt.open ||
           screen->pager.title != NULL;
}

static Event take_event(Screen *screen) {
    return queue_peek(&screen->queue).kind == EVENT_ALT_KEY && escape_only_closes(screen)
               ? queue_take_escape(&screen->queue)
               : queue_take(&screen->queue);
}

/* A letter of a layout that is not known is answered, or the game would seem to have frozen. */
static void press(Screen *screen, Key key) {
    const Action action = keymap_action(screen->view.keys, key);
    const Key digit = key_as_french_digit(key);
    const bool is_foreign = action == ACTION_NONE && key > PRESS_BACKSPACE && key < PRESS_LEFT &&
                            key_on_us_keyboard(key) == key;
    if (is_foreign && digit == PRESS_NONE) {
        text_set(&screen->app->notice,
                 phrase(_("%s is no key here. Switch to a Latin layout."), quoted(key_label(key))));
    } else if (is_foreign && screen->app->settings.key_set != KEY_SET_AZERTY) {
        text_set(
            &screen->app->notice,
            phrase(_("%s is no key here. For a French keyboard, choose AZERTY in the Settings."),
                   quoted(key_label(key))));
    }
    act(screen, action);
}

static void handle(Screen *screen, Event event) {
    App *app = screen->app;
    if (event.kind == EVENT_ALT_KEY) {
        return;
    }
    if (is_too_small(screen)) {
        app->quitting |= keymap_action(NO_OWN_KEYS, event.key) == ACTION_QUIT;
    } else if (app->prompt.open) {
        type(screen, event.kind == EVENT_KEY ? event.key : PRESS_NONE);
    } else if (event.kind == EVENT_CLICK) {
        click(screen, event.x, event.y);
    } else if (event.kind == EVENT_DRAG) {
        drag(screen, event.x, event.y);
    } else if (screen->pager.title != NULL) {
        act(screen, keymap_action(NO_OWN_KEYS, event.key));
    } else if (event.kind == EVENT_WHEEL && has_board(app)) {
        act_on_view(screen, keymap_action(NO_OWN_KEYS, event.key));
    } else {
        press(screen, event.key);
    }
}

static bool shows_board(const Screen *screen) {
    return has_board(screen->app) && screen->pager.title == NULL && !is_too_small(screen);
}

/* Nothing moves behind a page, a prompt or a window that is too small. */
static double delay(const Screen *screen) {
    const Play *play = &screen->app->play;
    if (!screen->app->playing || !shows_board(screen) || screen->app->prompt.open) {
        return -1;
    }
    const bool has_no_encore = play_delay(play) >= 0 || screen->canvas.appearance.holds_still;
    return has_no_encore ? play_delay(play) : play_encore_delay(play);
}

/* Keys typed ahead are meant for the position after the computer's reply. */
static bool owes_reply(const Screen *screen) {
    const Play *play = &screen->app->play;
    return delay(screen) >= 0 && !play_spectating(play) && play_next_step(play) == NEXT_NOTHING;
}

bool screen_has_input(const Screen *screen) {
    return queue_peek(&screen->queue).kind != EVENT_NONE;
}

bool screen_is_worth_showing(const Screen *screen) {
    return owes_reply(screen) || !screen_has_input(screen);
}

/* Negative if the next move is not to come by itself. */
static double seconds_to_next_move(const Screen *screen, double now) {
    const double left = screen->last_move + delay(screen) - now;
    return delay(screen) < 0 ? -1 : left > 0 ? left : 0;
}

/* Negative stands for never. */
static double sooner(double a, double b) {
    return a < 0 || (b >= 0 && b < a) ? b : a;
}

double screen_seconds_to_wait(const Screen *screen, double now) {
    const double frame =
        shows_board(screen) ? motion_seconds_to_wait(&screen->board.motion, now) : -1;
    return sooner(sooner(seconds_to_next_move(screen, now), frame),
                  app_seconds_to_wait(screen->app, now));
}

void screen_move_if_due(Screen *screen, double now) {
    const EventKind next = queue_peek(&screen->queue).kind;
    const bool hurried =
        (next == EVENT_KEY || next == EVENT_CLICK || next == EVENT_PASTED) && owes_reply(screen);
    const bool due = !screen->app->quitting && (hurried || seconds_to_next_move(screen, now) == 0);
    if (due || delay(screen) < 0) {
        screen->last_move = now;
    }
    if (due && play_delay(&screen->app->play) < 0) {
        play_encore_tick(&screen->app->play);
    } else if (due) {
        play_tick(&screen->app->play);
        app_tick(screen->app, now);
    }
    if (due && screen_has_input(screen)) { /* for the waiting key to act on */
        screen_compose(screen, (Rect){0, 0, screen->canvas.width, screen->canvas.height}, now);
    }
}

void screen_handle_next(Screen *screen, double now) {
    App *app = screen->app;
    const int32_t ply = app->play.round.game.ply;
    if (queue_peek(&screen->queue).kind == EVENT_PASTED) {
        paste(screen);
    } else if (!app->quitting && screen_has_input(screen)) {
        handle(screen, take_event(screen));
    }
    app_tick(app, now);
    if (app->play.round.game.ply != ply) {
        screen->last_move = now;
    }
}

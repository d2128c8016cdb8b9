#include "ui/screen.h"

#include "app/control.h"
#include "app/view.h"
#include "base/clock.h"
#include "base/unicode.h"
#include "base/work.h"
#include "ui/frame.h"
#include "ui/layout.h"
#include "ui/pager.h"
#include "ui/terminal.h"

#include <stdlib.h>

/* In seconds: work that ends sooner goes unnoticed, and longer work listens this often. */
static const double long_work = 0.04, listening_interval = 0.01;

/* What is being computed for one event. */
typedef struct {
    double began, next_look;
    bool stopped;
} Work;

typedef struct {
    App *app;
    View view;
    int32_t phrases; /* the mark from which they belong to one frame */
    Canvas canvas;
    BoardView board;
    int32_t game_shown; /* as counted by App.games_begun */
    Pager pager;
    Text typed;
    EventQueue queue;
    Work work;
} Screen;

static bool is_too_small(void) {
    const Rect size = terminal_size();
    return size.width < LEAST_WIDTH || size.height < LEAST_HEIGHT;
}

/* Only in memory. Even an unseen frame lays out the view, which later actions rely on. */
static void compose(Screen *screen) {
    App *app = screen->app;
    Canvas *canvas = &screen->canvas;
    const View *view = &screen->view;
    phrases_release(screen->phrases);
    view_build(&screen->view, app, false);
    canvas_clear(canvas, terminal_size().width, terminal_size().height);
    if (screen->game_shown != app->games_begun) {
        screen->game_shown = app->games_begun;
        screen->board =
            (BoardView){.viewport = {app->play.game.geometry, .center = view->play.scene.focus}};
    }
    if (is_too_small()) {
        frame_too_small(canvas);
        return;
    }
    if (screen->pager.title != NULL) {
        pager_draw(&screen->pager, canvas);
    } else if (view->playing) {
        play_screen_draw(canvas, &screen->board, view);
    } else {
        menu_screen_draw(canvas, view);
    }
    if (view->prompt != NULL) {
        frame_prompt(canvas, view->prompt, text_string(&screen->typed));
    }
}

static void open_story(Pager *pager, const View *view) {
    text_add(&pager->text, "#%s: %s\n", view->title, view->subtitle);
    for (int32_t i = 0; i < view->paragraph_count; i++) {
        text_add(&pager->text, "\n%s\n", view->paragraphs[i].text);
    }
    pager->title = "This position";
}

/* For what is the front end's to do. It goes by the last frame, which is what the player saw. */
static void act_on_view(Screen *screen, Action action) {
    const App *app = screen->app;
    if (action == ACTION_HELP) {
        help_write(HELP_KEYS, app->store.games, app->play.game.setup.type, &screen->pager.text);
        screen->pager.title = "Help";
    } else if (action == ACTION_READ && app->playing) {
        open_story(&screen->pager, &screen->view);
    } else if (action != ACTION_NONE && app->playing) {
        board_view_act(&screen->board, &screen->view.play, action);
    }
}

static void act(Screen *screen, Action action) {
    if (screen->pager.title != NULL && action != ACTION_QUIT) {
        pager_act(&screen->pager, action);
    } else if (screen->app->playing && bindings[action].only_looks) {
        act_on_view(screen, action);
    } else if (action != ACTION_NONE) {
        act_on_view(screen, control_act(screen->app, action));
    }
}

static void type(Screen *screen, Key key) {
    enum { CONTROL_U = 21 };
    Text *line = &screen->typed;
    if (key == PRESS_ENTER || key == PRESS_ESCAPE) {
        act_on_view(screen,
                    control_submit(screen->app, key == PRESS_ENTER ? text_string(line) : ""));
        text_clear(line);
    } else if (key == PRESS_BACKSPACE) {
        text_drop_last(line);
    } else if (key == CONTROL_U) {
        text_clear(line);
    } else if (key < PRESS_LEFT && unicode_is_harmless(key) &&
               line->length < (int32_t)sizeof(Path)) {
        char bytes[UTF8_LONGEST];
        text_add_bytes(line, bytes, utf8_encode(key, bytes));
    }
}

static void click(Screen *screen, int32_t x, int32_t y) {
    App *app = screen->app;
    const Spot *spot = canvas_spot_at(&screen->canvas, x, y);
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
        control_jump(app, timeline_ply(spot->rect, &app->play.game, x));
        break;
    case SPOT_BOARD:
        control_touch(app, viewport_square_at(&screen->board.viewport, x, y));
        break;
    }
}

/* Takes a whole paste at once, and drops it unless there is a line to put it on. */
static void paste(Screen *screen) {
    while (queue_peek(&screen->queue).kind == EVENT_PASTED) {
        const Key key = queue_take(&screen->queue).key;
        if (screen->app->prompt != PROMPT_NONE) {
            type(screen, key);
        }
    }
}

static void handle(Screen *screen, Event event) {
    App *app = screen->app;
    if (event.kind == EVENT_REDRAW) {
        terminal_repaint();
    } else if (is_too_small()) {
        app->quitting |= action_of_key(event.key) == ACTION_QUIT;
    } else if (app->prompt != PROMPT_NONE) {
        type(screen, event.kind == EVENT_KEY ? event.key : PRESS_NONE);
    } else if (event.kind == EVENT_CLICK) {
        click(screen, event.x, event.y);
    } else if (event.kind == EVENT_WHEEL && app->playing && screen->pager.title == NULL) {
        act_on_view(screen, action_of_key(event.key));
    } else {
        act(screen, action_of_key(event.key));
    }
}

/* Nothing moves behind a page, a prompt or a window that is too small. */
static double delay(const Screen *screen) {
    const App *app = screen->app;
    const bool hidden = screen->pager.title != NULL || app->prompt != PROMPT_NONE || is_too_small();
    return app->playing && !hidden ? play_delay(&app->play) : -1;
}

/* Keys typed ahead are meant for the position after the computer's reply. */
static bool owes_reply(const Screen *screen) {
    const Play *play = &screen->app->play;
    return delay(screen) >= 0 && !play_spectating(play) && play_sequel(play) == SEQUEL_NONE;
}

static void begin_work(Screen *screen) {
    const double now = clock_seconds();
    screen->work = (Work){.began = now, .next_look = now + long_work};
}

/* Over the last frame: no new one can be composed while the game is half changed. */
static void show_progress(const Screen *screen, int32_t percent) {
    Canvas bar = {.palette = screen->canvas.palette, .unicode = screen->canvas.unicode};
    canvas_clear(&bar, terminal_size().width, 1);
    frame_progress(&bar, percent, clock_seconds() - screen->work.began);
    terminal_show(&bar);
    canvas_free(&bar);
}

static bool oversee(void *context, int32_t percent) {
    Screen *screen = context;
    Work *work = &screen->work;
    if (!work->stopped && clock_seconds() >= work->next_look) {
        const Action asked = terminal_listen(&screen->queue, 0)
                                 ? queue_take_interruption(&screen->queue)
                                 : ACTION_QUIT;
        screen->app->quitting |= asked == ACTION_QUIT;
        work->stopped = asked != ACTION_NONE;
        show_progress(screen, percent);
        work->next_look = clock_seconds() + listening_interval;
    }
    return !work->stopped;
}

static bool has_input(const Screen *screen) {
    return queue_peek(&screen->queue).kind != EVENT_NONE;
}

static void draw(Screen *screen) {
    compose(screen);
    if (owes_reply(screen) || !has_input(screen)) {
        terminal_show(&screen->canvas);
    }
}

/* For ever, if the next move is not to come by itself. */
static double seconds_to_next_move(const Screen *screen, double last_move) {
    const double left = last_move + delay(screen) - clock_seconds();
    return delay(screen) < 0 ? -1 : left > 0 ? left : 0;
}

/* A negative time never comes. */
static double sooner(double first, double second) {
    return first < 0 || (second >= 0 && second < first) ? second : first;
}

static void await_input(Screen *screen, double seconds) {
    const bool idle_at_prompt = screen->app->prompt != PROMPT_NONE && !has_input(screen);
    if (screen->app->quitting || !terminal_listen(&screen->queue, seconds)) {
        screen->app->quitting = true;
    } else if (idle_at_prompt) {
        queue_suspect_paste(&screen->queue);
    }
}

static void move_if_due(Screen *screen, double last_move) {
    const EventKind next = queue_peek(&screen->queue).kind;
    const bool hurried = (next == EVENT_KEY || next == EVENT_CLICK) && owes_reply(screen);
    if (!screen->app->quitting && (hurried || seconds_to_next_move(screen, last_move) == 0)) {
        play_tick(&screen->app->play);
        if (next != EVENT_NONE) {
            compose(screen); /* for the waiting key to act on */
        }
    }
}

static void handle_next(Screen *screen) {
    if (queue_peek(&screen->queue).kind == EVENT_PASTED) {
        paste(screen);
    } else if (!screen->app->quitting && has_input(screen)) {
        begin_work(screen);
        handle(screen, queue_take(&screen->queue));
    }
}

static void run(Screen *screen) {
    App *app = screen->app;
    double last_move = clock_seconds(); /* or the last moment with none to come */
    begin_work(screen);
    while (!app->quitting) {
        const bool at_rest = delay(screen) < 0;
        const int32_t ply = app->play.game.ply;
        draw(screen);
        await_input(screen, sooner(seconds_to_next_move(screen, last_move), app_rush_delay(app)));
        begin_work(screen);
        move_if_due(screen, last_move);
        handle_next(screen);
        app_rush_tick(app);
        if (at_rest || app->play.game.ply != ply) {
            last_move = clock_seconds();
        }
    }
}

bool screen_run(App *app, Looks looks) {
    const Opening opening = terminal_open();
    if (opening != TERMINAL_OPEN) {
        return opening == TERMINAL_LOST;
    }
    Screen screen = {.app = app,
                     .phrases = phrases_mark(),
                     .canvas = {.palette = looks.no_color ? PALETTE_NONE : terminal_palette(),
                                .unicode = !looks.ascii && terminal_has_unicode()}};
    app->menu.rush.timed = true;
    work_oversee(oversee, &screen);
    run(&screen);
    work_oversee(NULL, NULL);
    free(screen.queue.events);
    terminal_close();
    pager_close(&screen.pager);
    text_free(&screen.typed);
    canvas_free(&screen.canvas);
    return true;
}

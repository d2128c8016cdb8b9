#include "ui/loop.h"

#include "app/control.h"
#include "base/clock.h"
#include "base/work.h"
#include "ui/display.h"
#include "ui/frame.h"
#include "ui/terminal.h"

#include <math.h>

/* In seconds: work that ends sooner goes unnoticed, and longer work listens this often. */
static const double long_work = 0.04, listening_interval = 0.01;

/* What is being computed for one event. */
typedef struct {
    Display *display;
    double began, next_look;
    bool stopped;
    bool follows_event; /* with no idle work since */
} Work;

static void begin_work(Work *work) {
    const double now = clock_seconds();
    work->began = now;
    work->next_look = now + long_work;
    work->stopped = false;
}

/* Over the last frame: no new one can be composed while the game is half changed. */
static void show_progress(const Work *work, int32_t percent) {
    const Canvas *frame = &work->display->canvas;
    Canvas bar = {frame->color_depth, frame->unicode, .appearance = frame->appearance};
    canvas_clear(&bar, terminal_size().width, 1);
    frame_progress(&bar, percent, clock_seconds() - work->began);
    terminal_show(&bar);
    canvas_free(&bar);
}

static bool oversee(void *context, int32_t percent) {
    Work *work = context;
    EventQueue *queue = &work->display->queue;
    if (!work->stopped && clock_seconds() >= work->next_look) {
        const Action asked =
            terminal_listen(queue, 0) ? queue_take_interruption(queue) : ACTION_QUIT;
        work->display->app->quitting |= asked == ACTION_QUIT;
        work->stopped = asked != ACTION_NONE;
        show_progress(work, percent);
        work->next_look = clock_seconds() + listening_interval;
    }
    return !work->stopped;
}

/* Work that is done only while the player does nothing. */
typedef struct {
    Display *display;
    double next_look, deadline;
} Idling;

static bool oversee_idling(void *context, int32_t percent) {
    static const double interval = 0.001;
    Idling *idling = context;
    App *app = idling->display->app;
    const double now = clock_seconds();
    (void)percent;
    if (now >= idling->next_look) {
        app->quitting |= !terminal_listen(&idling->display->queue, 0);
        idling->next_look = now + interval;
    }
    return !app->quitting && !display_has_input(idling->display) && now < idling->deadline;
}

/*
 * Any input stops it. So does the clock, for the first work after an event, so that the next frame
 * can say that it will take a while.
 */
static bool prepare(Work *work) {
    const double now = clock_seconds();
    Idling idling = {work->display, now, work->follows_event ? now + long_work : INFINITY};
    work_oversee(oversee_idling, &idling);
    const bool worked = control_prepare(work->display->app);
    work_oversee(oversee, work);
    return worked;
}

static void await_input(Work *work) {
    Display *display = work->display;
    App *app = display->app;
    const bool was_idle = !display_has_input(display);
    const double wait = display_seconds_to_wait(display, clock_seconds());
    const bool preparing = wait < 0 && was_idle && prepare(work);
    if (app->quitting || !terminal_listen(&display->queue, preparing ? 0 : wait)) {
        app->quitting = true;
    } else if (was_idle && app->prompt.open) {
        queue_suspect_paste(&display->queue);
    } else if (was_idle && display->view.shape != VIEW_GAME) {
        queue_suspect_code(&display->queue);
    }
    work->follows_event = display_has_input(display);
}

static void copy_new_codes(const App *app, int32_t *copied) {
    if (*copied < app->codes_sent.count) {
        *copied = app->codes_sent.count;
        terminal_copy(app->codes_sent.items[*copied - 1]);
    }
}

static void run(Display *display) {
    Work work = {.display = display, .follows_event = true};
    int32_t codes_copied = 0;
    work_oversee(oversee, &work);
    begin_work(&work);
    while (!display->app->quitting) {
        display_compose(display, terminal_size(), clock_seconds());
        if (display_is_worth_showing(display)) {
            terminal_show(&display->canvas);
        }
        await_input(&work);
        if (queue_peek(&display->queue).kind == EVENT_REDRAW) {
            terminal_repaint();
        }
        begin_work(&work);
        display_move_if_due(display, clock_seconds());
        begin_work(&work);
        display_handle_next(display, clock_seconds());
        copy_new_codes(display->app, &codes_copied);
    }
    work_oversee(NULL, NULL);
}

bool loop_run(App *app, DisplayOptions looks) {
    const TerminalOpening opening = terminal_open();
    if (opening != TERMINAL_OPEN) {
        return opening == TERMINAL_LOST;
    }
    Display display;
    display_init(&display, app, looks.no_color ? DEPTH_NO_COLORS : terminal_color_depth(),
                 !looks.ascii && terminal_has_unicode(), clock_seconds());
    run(&display);
    terminal_close();
    display_free(&display);
    return true;
}

#include "ui/loop.h"

#include "base/clock.h"
#include "base/work.h"
#include "ui/frame.h"
#include "ui/screen.h"
#include "ui/terminal.h"

#include <math.h>

/* In seconds: work that ends sooner goes unnoticed, and longer work listens this often. */
static const double long_work = 0.04, listening_interval = 0.01;

/* What is being computed for one event. */
typedef struct {
    Screen *screen;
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
    const Canvas *frame = &work->screen->canvas;
    Canvas bar = {frame->palette, frame->unicode, .appearance = frame->appearance};
    canvas_clear(&bar, terminal_size().width, 1);
    frame_progress(&bar, percent, clock_seconds() - work->began);
    terminal_show(&bar);
    canvas_free(&bar);
}

static bool oversee(void *context, int32_t percent) {
    Work *work = context;
    EventQueue *queue = &work->screen->queue;
    if (!work->stopped && clock_seconds() >= work->next_look) {
        const Action asked =
            terminal_listen(queue, 0) ? queue_take_interruption(queue) : ACTION_QUIT;
        work->screen->app->quitting |= asked == ACTION_QUIT;
        work->stopped = asked != ACTION_NONE;
        show_progress(work, percent);
        work->next_look = clock_seconds() + listening_interval;
    }
    return !work->stopped;
}

/* Work that is done only while the player does nothing. */
typedef struct {
    Screen *screen;
    double next_look, deadline;
} Idling;

static bool oversee_idling(void *context, int32_t percent) {
    static const double interval = 0.001;
    Idling *idling = context;
    App *app = idling->screen->app;
    const double now = clock_seconds();
    (void)percent;
    if (now >= idling->next_look) {
        app->quitting |= !terminal_listen(&idling->screen->queue, 0);
        idling->next_look = now + interval;
    }
    return !app->quitting && !screen_has_input(idling->screen) && now < idling->deadline;
}

/*
 * Any input stops it. So does the clock, for the first work after an event, so that the next frame
 * can say that it will take a while.
 */
static bool prepare(Work *work) {
    const double now = clock_seconds();
    Idling idling = {work->screen, now, work->follows_event ? now + long_work : INFINITY};
    work_oversee(oversee_idling, &idling);
    const bool worked = app_prepare(work->screen->app);
    work_oversee(oversee, work);
    return worked;
}

static void await_input(Work *work) {
    Screen *screen = work->screen;
    App *app = screen->app;
    const bool was_idle = !screen_has_input(screen);
    const double wait = screen_seconds_to_wait(screen, clock_seconds());
    const bool preparing = wait < 0 && was_idle && prepare(work);
    if (app->quitting || !terminal_listen(&screen->queue, preparing ? 0 : wait)) {
        app->quitting = true;
    } else if (was_idle && app->prompt.open) {
        queue_suspect_paste(&screen->queue);
    } else if (was_idle && !app->playing) {
        queue_suspect_code(&screen->queue);
    }
    work->follows_event = screen_has_input(screen);
}

static void copy_new_codes(const App *app, int32_t *copied) {
    if (*copied < app->codes_sent.count) {
        *copied = app->codes_sent.count;
        terminal_copy(app->codes_sent.items[*copied - 1]);
    }
}

static void run(Screen *screen) {
    Work work = {.screen = screen, .follows_event = true};
    int32_t codes_copied = 0;
    work_oversee(oversee, &work);
    begin_work(&work);
    while (!screen->app->quitting) {
        screen_compose(screen, terminal_size(), clock_seconds());
        if (screen_is_worth_showing(screen)) {
            terminal_show(&screen->canvas);
        }
        await_input(&work);
        if (queue_peek(&screen->queue).kind == EVENT_REDRAW) {
            terminal_repaint();
        }
        begin_work(&work);
        screen_move_if_due(screen, clock_seconds());
        begin_work(&work);
        screen_handle_next(screen, clock_seconds());
        copy_new_codes(screen->app, &codes_copied);
    }
    work_oversee(NULL, NULL);
}

bool loop_run(App *app, Looks looks) {
    const Opening opening = terminal_open();
    if (opening != TERMINAL_OPEN) {
        return opening == TERMINAL_LOST;
    }
    Screen screen;
    screen_init(&screen, app, looks.no_color ? PALETTE_NONE : terminal_palette(),
                !looks.ascii && terminal_has_unicode(), clock_seconds());
    run(&screen);
    terminal_close();
    screen_free(&screen);
    return true;
}

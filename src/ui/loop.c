#include "ui/loop.h"

#include "base/clock.h"
#include "base/work.h"
#include "ui/frame.h"
#include "ui/screen.h"
#include "ui/terminal.h"

/* In seconds: work that ends sooner goes unnoticed, and longer work listens this often. */
static const double long_work = 0.04, listening_interval = 0.01;

/* What is being computed for one event. */
typedef struct {
    Screen *screen;
    double began, next_look;
    bool stopped;
} Work;

static void begin_work(Work *work) {
    const double now = clock_seconds();
    *work = (Work){work->screen, .began = now, .next_look = now + long_work};
}

/* Over the last frame: no new one can be composed while the game is half changed. */
static void show_progress(const Work *work, int32_t percent) {
    Canvas bar = {.palette = work->screen->canvas.palette, .unicode = work->screen->canvas.unicode};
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

static void await_input(Screen *screen) {
    App *app = screen->app;
    const bool idle_at_prompt = app->prompt.open && !screen_has_input(screen);
    const double wait = screen_seconds_to_wait(screen, clock_seconds());
    const bool preparing = wait < 0 && !screen_has_input(screen) && app_prepare(app);
    if (app->quitting || !terminal_listen(&screen->queue, preparing ? 0 : wait)) {
        app->quitting = true;
    } else if (idle_at_prompt) {
        queue_suspect_paste(&screen->queue);
    }
}

static void run(Screen *screen) {
    Work work = {.screen = screen};
    work_oversee(oversee, &work);
    begin_work(&work);
    while (!screen->app->quitting) {
        screen_compose(screen, terminal_size(), clock_seconds());
        if (screen_is_worth_showing(screen)) {
            terminal_show(&screen->canvas);
        }
        await_input(screen);
        if (queue_peek(&screen->queue).kind == EVENT_REDRAW) {
            terminal_repaint();
        }
        begin_work(&work);
        screen_move_if_due(screen, clock_seconds());
        begin_work(&work);
        screen_handle_next(screen, clock_seconds());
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

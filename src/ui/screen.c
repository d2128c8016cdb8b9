#include "ui/screen.h"

#include "base/clock.h"
#include "base/unicode.h"
#include "session/control.h"
#include "session/help.h"
#include "ui/frame.h"
#include "ui/menu_screen.h"
#include "ui/pager.h"
#include "ui/play_screen.h"
#include "ui/terminal.h"

#include <string.h>

typedef struct {
    App *app;
    Canvas canvas;
    BoardView board;
    int32_t game_shown; /* as counted by App.games_begun */
    Pager pager;
    Phrase typed;
} Screen;

static bool is_too_small(void) {
    const Rect size = terminal_size();
    return size.width < LEAST_WIDTH || size.height < LEAST_HEIGHT;
}

/* Only in memory. Even an unseen frame lays out the view, which later actions rely on. */
static void compose(Screen *screen) {
    App *app = screen->app;
    Canvas *canvas = &screen->canvas;
    canvas_clear(canvas, terminal_size().width, terminal_size().height);
    if (screen->game_shown != app->games_begun) {
        screen->game_shown = app->games_begun;
        screen->board = (BoardView){0};
    }
    if (is_too_small()) {
        frame_too_small(canvas);
        return;
    }
    if (screen->pager.title != NULL) {
        pager_draw(&screen->pager, canvas);
    } else if (app->playing) {
        play_screen_draw(canvas, &screen->board, &app->play, app->store.warning.text);
    } else {
        menu_screen_draw(canvas, app);
    }
    if (app->prompt != PROMPT_NONE) {
        frame_prompt(canvas, control_prompt_label(app), screen->typed.text);
    }
}

static void open_story(Screen *screen, const char *warning) {
    Story story;
    story_tell(&story, &screen->app->play, warning);
    text_add(&screen->pager.text, "#%s: %s\n", story.title.text, story.subtitle.text);
    for (int32_t i = 0; i < story.paragraph_count; i++) {
        text_add(&screen->pager.text, "\n%s\n", story.paragraphs[i].text.bytes);
    }
    screen->pager.title = "This position";
    story_free(&story);
}

/* For what the app leaves to its front end. */
static void act_on_view(Screen *screen, Action action) {
    const App *app = screen->app;
    if (action == ACTION_HELP) {
        help_write(HELP_KEYS, app->playing ? app->play.game.setup.kind : GAME_COLORING,
                   &screen->pager.text);
        screen->pager.title = "Help";
    } else if (action == ACTION_READ && app->playing) {
        open_story(screen, app->store.warning.text);
    } else if (action != ACTION_NONE && app->playing) {
        board_view_act(&screen->board, &app->play, action);
    }
}

static void act(Screen *screen, Action action) {
    if (screen->pager.title != NULL && action != ACTION_QUIT) {
        pager_act(&screen->pager, action);
    } else if (action >= ACTION_PAN_LEFT && action <= ACTION_READ && screen->app->playing) {
        act_on_view(screen, action); /* looking around leaves messages and the focus alone */
    } else if (action != ACTION_NONE) {
        act_on_view(screen, control_act(screen->app, action));
    }
}

static void type(Screen *screen, Key key) {
    enum { CONTROL_U = 21 };
    char *line = screen->typed.text;
    size_t length = strlen(line);
    if (key == PRESS_ENTER || key == PRESS_ESCAPE) {
        act_on_view(screen, control_submit(screen->app, key == PRESS_ENTER ? line : ""));
        length = 0;
    } else if (key == PRESS_BACKSPACE) {
        while (length > 0 && (line[--length] & 0xc0) == 0x80) {
        }
    } else if (key == CONTROL_U) {
        length = 0;
    } else if (key < PRESS_LEFT && unicode_is_harmless(key) &&
               length + UTF8_LONGEST < sizeof screen->typed) {
        length += utf8_encode(key, line + length);
    }
    line[length] = '\0';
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
        act_on_view(screen, control_choose(app, spot->value));
        break;
    case SPOT_LOWER:
    case SPOT_RAISE:
        app->selected[app->page] = spot->value;
        act(screen, spot->kind == SPOT_LOWER ? ACTION_LEFT : ACTION_RIGHT);
        break;
    case SPOT_PLY:
        play_jump(&app->play, spot->value);
        break;
    case SPOT_TIMELINE:
        play_jump(&app->play, timeline_ply(spot->rect, &app->play.game, x));
        break;
    case SPOT_BOARD:
        play_touch(&app->play, viewport_square_at(&screen->board.viewport, x, y));
        break;
    }
}

static void handle(Screen *screen, Event event) {
    App *app = screen->app;
    if (event.kind == EVENT_END || (is_too_small() && action_of_key(event.key) == ACTION_QUIT)) {
        app->quitting = true;
    } else if (is_too_small()) {
        return;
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

static void run(Screen *screen) {
    App *app = screen->app;
    double since = clock_seconds(); /* the last move, or the last moment with none to come */
    while (!app->quitting) {
        const double wanted = delay(screen);
        const int32_t ply = app->play.game.ply;
        compose(screen);
        if (owes_reply(screen) || !terminal_has_input()) {
            terminal_show(&screen->canvas);
        }
        const double left = since + wanted - clock_seconds();
        const Event event = terminal_wait(wanted < 0 ? -1 : left > 0 ? left : 0);
        const bool typed_ahead = event.kind == EVENT_KEY || event.kind == EVENT_CLICK;
        if (wanted >= 0 &&
            (clock_seconds() >= since + wanted || (typed_ahead && owes_reply(screen)))) {
            play_tick(&app->play);
        }
        handle(screen, event);
        if (wanted < 0 || app->play.game.ply != ply) {
            since = clock_seconds();
        }
    }
}

bool screen_run(App *app, Looks looks) {
    if (!terminal_open()) {
        return false;
    }
    Screen screen = {.app = app,
                     .canvas = {.palette = looks.no_color ? PALETTE_NONE : terminal_palette(),
                                .unicode = !looks.ascii && terminal_has_unicode()}};
    run(&screen);
    terminal_close();
    pager_close(&screen.pager);
    canvas_free(&screen.canvas);
    return true;
}

#include "app/control.h"

#include "app/look.h"
#include "app/play/game_screen.h"
#include "model/code_search.h"

#include <string.h>

/* Another window may have saved since the last action, and this one must go by that. */
static void begin_action(App *app) {
    text_clear(&app->notice);
    app->settings.has_news_of_faults = false;
    store_drop_seen_news(&app->profile.store);
    progress_refresh(&app->profile.progress);
}

Action control_act(App *app, Action action) {
    begin_action(app);
    Screen *screen = app_top(app);
    if (action == ACTION_QUIT) {
        app->quitting = true;
    } else if (action == ACTION_TYPE) {
        app_ask(app, "", NULL);
    } else if (screen->type->act == NULL || !screen->type->act(screen, action)) {
        if (action != ACTION_LEAVE) {
            return action;
        }
        app_back(app);
    }
    return ACTION_NONE;
}

void control_click(App *app, Click click) {
    if (click.kind != CLICK_DRAG) {
        begin_action(app);
    }
    Screen *screen = app_top(app);
    if (screen->type->click != NULL) {
        screen->type->click(screen, click);
    }
}

static Phrase trimmed(const char *line) {
    const char *start = line + strspn(line, " ");
    size_t length = strlen(start);
    while (length > 0 && start[length - 1] == ' ') {
        length--;
    }
    return phrase("%.*s", (int)length, start);
}

/* A display takes every word, so that an action whose key has been given away can still be had. */
static Action typed_action(const Screen *screen, const char *typed) {
    const OwnKeys own = screen->type->keys;
    const Action named = action_named(own, typed);
    if (action_is_own(named) || (named != ACTION_NONE && screen->app->profile.on_display)) {
        return named;
    }
    const Action keyed = strlen(typed) == 1 ? action_of_usual_key(own, *typed) : ACTION_NONE;
    return action_is_own(keyed) ? keyed : action_of_word(typed);
}

void control_cancel(App *app) {
    app->prompt.open = false;
    begin_action(app);
}

Action control_submit(App *app, const char *line) {
    Phrase typed = trimmed(line);
    control_cancel(app);
    Screen *screen = app_top(app);
    if (*typed == '\0' && !app->prompt.amends) {
        return ACTION_NONE;
    }
    if (app->prompt.answer != NULL) {
        app->prompt.answer(screen, typed);
        return ACTION_NONE;
    }
    if (look_obey(app, typed)) {
        return ACTION_NONE;
    }
    const Action named = typed_action(screen, typed);
    if (screen->type->submit != NULL && screen->type->submit(screen, typed, named)) {
        return ACTION_NONE;
    }
    if (named != ACTION_NONE) {
        return control_act(app, named);
    }
    if (code_within(typed) != NULL) {
        game_open_named(app, code_within(typed));
    } else {
        app_tell(app, phrase(UNKNOWN_COMMAND_NOTICE, quoted(typed)));
    }
    return ACTION_NONE;
}

void control_advance(App *app) {
    Screen *screen = app_top(app);
    if (screen->type->advance != NULL) {
        screen->type->advance(screen);
    }
}

void control_tick(App *app) {
    if (app->top->type->tick != NULL) {
        app->top->type->tick(app_top(app));
    }
}

bool control_prepare(App *app) {
    Screen *screen = app_top(app);
    return screen->type->prepare != NULL && screen->type->prepare(screen);
}

#include "app/control.h"

#include "app/editor/opening.h"
#include "app/play_input.h"
#include "app/playback.h"
#include "app/typed.h"
#include "levels/sources/replay.h"
#include "table/code_search.h"

#include <string.h>

static Action act_in_menu(App *app, Action action) {
    if (app_easel(app) != NULL) {
        return app_easel(app)->act(menu_top(&app->menu), action) ? ACTION_NONE : action;
    }
    menu_fill(&app->menu);
    if (action == ACTION_LEAVE) {
        app_back(app);
        return ACTION_NONE;
    }
    return menu_act(&app->menu, action) ? ACTION_NONE : action;
}

static void toggle_coach(App *app) {
    if (!play_has_coach(&app->play)) {
        text_set(&app->notice, _("There is no coach in this game."));
        return;
    }
    text_set(&app->notice,
             app->profile.coach_is_off ? _("The coach is on.") : _("The coach is off."));
    app_toggle_coach(app);
}

static void leave_if_agreed(Visit visit, const char *typed) {
    if (answer_is_yes(typed)) {
        app_back(visit.app);
    }
}

/* What reaches beyond the round on the table is decided here, and the rest in play_input.c. */
static Action act_in_play(App *app, Action action) {
    Play *play = &app->play;
    const Round *round = &play->round;
    if (bindings[action].only_looks && app->profile.on_screen) {
        return action; /* typed, it does just what its key does */
    }
    const char *refusal = round_refusal(round, action);
    if (refusal != NULL) {
        text_set(&app->notice, refusal);
        return ACTION_NONE;
    }
    if (action == ACTION_SKIP && round_series(round)->skip != NULL) {
        app_skip(app);
        return ACTION_NONE;
    }
    if (action == ACTION_COACH) {
        toggle_coach(app);
        return ACTION_NONE;
    }
    if (action == ACTION_TWIN) {
        app_begin_twin(app);
        return ACTION_NONE;
    }
    if (action == ACTION_EDIT) {
        editor_copy_round(app);
        return ACTION_NONE;
    }
    if (action == ACTION_CODE) {
        editor_send_round(app);
        return ACTION_NONE;
    }
    if (action == ACTION_WHY && play_footnote(play).replay != NULL) {
        app_begin_level(app, replay_level(play_footnote(play).replay));
        return ACTION_NONE;
    }
    /* A key may be a slip of the finger, but a line that is typed is meant. */
    if (action == ACTION_LEAVE && round->level.kind->leave_question != NULL &&
        app->profile.on_screen) {
        app_ask(app, _(round->level.kind->leave_question), leave_if_agreed);
        return ACTION_NONE;
    }
    const NextStep step = play_is_overlaid(play)     ? NEXT_NOTHING
                          : action == ACTION_LEAVE   ? NEXT_LEAVE
                          : action == ACTION_CONFIRM ? play_next_step(play)
                          : action == ACTION_AGAIN   ? round_flow(round)->after_again(round)
                                                     : NEXT_NOTHING;
    return app_go_on(app, step) || play_act(play, action) ? ACTION_NONE : action;
}

/* Another window may have saved since the last action, and this one must go by that. */
static void begin_action(App *app) {
    text_clear(&app->notice);
    app->settings.has_news_of_faults = false;
    store_drop_seen_news(&app->profile.store);
    progress_refresh(&app->profile.progress);
}

Action control_act(App *app, Action action) {
    begin_action(app);
    if (action == ACTION_QUIT) {
        app->quitting = true;
    } else if (action == ACTION_TYPE) {
        app_ask(app, "", NULL);
    } else {
        return (app->playing ? act_in_play : act_in_menu)(app, action);
    }
    return ACTION_NONE;
}

Action control_item(App *app, int32_t index, Action action) {
    *app->menu.selected = index;
    return control_act(app, action);
}

void control_touch(App *app, Square square, Touch touch) {
    if (touch == TOUCH_PRESS) {
        begin_action(app);
    }
    if (app_easel(app) != NULL) {
        app_easel(app)->touch(menu_top(&app->menu), square, touch);
    } else if (touch == TOUCH_PRESS) {
        play_touch(&app->play, square);
    }
}

void control_pick(App *app, int32_t tool) {
    begin_action(app);
    app_easel(app)->pick(menu_top(&app->menu), tool);
}

void control_jump(App *app, int32_t ply) {
    begin_action(app);
    play_jump(&app->play, ply);
}

static Phrase trimmed(const char *line) {
    const char *start = line + strspn(line, " ");
    size_t length = strlen(start);
    while (length > 0 && start[length - 1] == ' ') {
        length--;
    }
    return phrase("%.*s", (int)length, start);
}

static Action choose_by_number(App *app, const char *typed) {
    int64_t item = 0;
    Phrase error = "";
    if (!number_parse(typed, (Range){N_("an item"), 1, app->menu.count}, &item, &error)) {
        app_fail(app, error);
        return ACTION_NONE;
    }
    return control_item(app, (int32_t)item - 1, ACTION_CONFIRM);
}

/* A screen takes every word, so that an action whose key has been given away can still be had. */
static Action typed_action(const App *app, const char *typed) {
    const GameKeys own = app_easel(app) != NULL ? app_easel(app)->keys : NO_OWN_KEYS;
    const Action named = app->profile.on_screen ? action_named(own, typed) : ACTION_NONE;
    return named != ACTION_NONE ? named : action_of_word(typed);
}

void control_cancel(App *app) {
    app->prompt.open = false;
    begin_action(app);
}

Action control_submit(App *app, const char *line) {
    Phrase typed = trimmed(line);
    control_cancel(app);
    if (*typed == '\0' && !app->prompt.amends) {
        return ACTION_NONE;
    }
    if (app->prompt.answer != NULL) {
        app->prompt.answer(menu_top(&app->menu), typed);
    } else if (typed_action(app, typed) != ACTION_NONE) {
        return control_act(app, typed_action(app, typed));
    } else if (app->playing) {
        play_type(&app->play, typed);
    } else if (app_easel(app) != NULL) {
        app_easel(app)->submit(menu_top(&app->menu), typed);
    } else if (code_within(typed) != NULL) {
        app_begin_named(app, code_within(typed));
    } else {
        return choose_by_number(app, typed);
    }
    return ACTION_NONE;
}

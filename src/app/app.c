#include "app/app.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "levels/catalog.h"
#include "model/code.h"
#include "model/keyboards.h"

#include <stdlib.h>
#include <string.h>

void app_init(App *app, GameList games, const char *program, uint64_t seed) {
    *app = (App){0};
    profile_init(&app->profile, games, &level_catalog, program);
    app->profile.seed = seed;
    progress_load(&app->profile.progress);
    app->settings.store = &app->profile.store;
    settings_load(&app->settings);
    app->profile.coach_is_off = app_recall(app, coach_setting) == SWITCH_OFF;
}

void app_serve_script(App *app) {
    app->settings.for_script = true;
    app->profile.coach_is_off = false;
}

void app_set(App *app, const Setting *setting, int32_t index) {
    Phrase error = "";
    const bool has_been_told = app->settings.saving_fails;
    if (!settings_put(&app->settings, setting, index, &error) && !has_been_told) {
        text_set(&app->notice, phrase(_("This choice lasts only until you quit: %s."), error));
    }
}

void app_remember(App *app, Setting setting, int32_t index) {
    if (!app->settings.for_script) {
        app_set(app, &setting, index);
    }
}

int32_t app_recall(const App *app, Setting setting) {
    return app->settings.for_script ? SETTING_UNSET : settings_recall(&app->settings, setting);
}

void app_toggle_coach(App *app) {
    app->profile.coach_is_off = !app->profile.coach_is_off;
    app_remember(app, coach_setting, app->profile.coach_is_off ? SWITCH_OFF : SWITCH_ON);
}

void app_free(App *app) {
    while (app->top != NULL) {
        app_close(app->top);
    }
    progress_flush(&app->profile.progress);
    store_sweep(&app->profile.store);
    settings_free(&app->settings);
    profile_free(&app->profile);
    text_free(&app->prompt.label);
    text_free(&app->prompt.typed);
    text_free(&app->prompt.after_caret);
    strings_free(&app->codes_sent);
    strings_free(&app->lost_drawings);
    text_free(&app->notice);
    text_free(&app->fault);
}

void *app_memory(App *app, const void *owner, size_t size, void (*empty)(void *content)) {
    return run_memory_get(&app->profile.memory, owner, size, empty);
}

Screen *app_push(App *app, const ScreenType *type, size_t size) {
    Screen *screen = allocate(1, sizeof(Screen));
    *screen = (Screen){type, allocate(1, size + 1), app, app->top, .number = ++app->last_number};
    app->top = screen;
    return screen;
}

Screen *app_top(App *app) {
    Screen *screen = app->top;
    if (!screen->is_entered && screen->type->enter != NULL) {
        screen->type->enter(screen);
    }
    screen->is_entered = true;
    return screen;
}

void app_close(Screen *screen) {
    Screen **link = &screen->app->top;
    if (screen->type->close != NULL) {
        screen->type->close(screen);
    }
    while (*link != screen) {
        link = &(*link)->below;
    }
    *link = screen->below;
    if (screen->below != NULL) {
        screen->below->is_entered = false;
    }
    free(screen->state);
    free(screen);
}

/* A clock can close a screen at any moment, and its prompt and notice must not outlive it. */
void app_back(App *app) {
    if (app->top->below != NULL) {
        app_close(app->top);
        app->prompt.open = false;
        text_clear(&app->notice);
    }
}

void app_go_home(App *app) {
    while (app->top->below != NULL) {
        app_back(app);
    }
}

void app_tell(App *app, const char *notice) {
    text_set(&app->notice, notice);
}

void app_ask(App *app, const char *label, void (*answer)(Screen *screen, const char *typed)) {
    app->prompt.open = true;
    app->prompt.answer = answer;
    app->prompt.amends = false;
    text_set(&app->prompt.label, label);
    text_clear(&app->prompt.typed);
    text_clear(&app->prompt.after_caret);
}

void app_ask_to_amend(App *app, const char *label, const char *text,
                      void (*answer)(Screen *screen, const char *typed)) {
    app_ask(app, label, answer);
    app->prompt.amends = true;
    text_set(&app->prompt.typed, text);
}

/* In any case: the whole word, or its first letter. */
static bool stands_for(const char *typed, const char *word) {
    Phrase answer = typed_in_lower_case(typed);
    Phrase whole = typed_in_lower_case(word);
    return strcmp(answer, whole) == 0 ||
           strcmp(answer, phrase("%.*s", (int)utf8_length(*whole), whole)) == 0;
}

bool answer_is_yes(const char *typed) {
    return stands_for(typed, "yes") || stands_for(typed, C_("answer", "yes"));
}

/* The display would break it into lines, so only line mode shows the code at once. */
void app_send_code(App *app, const LevelDesign *design) {
    Phrase code = code_of_design(design);
    strings_add(&app->codes_sent, code);
    text_set(&app->notice,
             !app->profile.on_display
                 ? phrase(_("A friend can play it with: parity puzzle %s"), code)
                 : _("The code is printed when you quit. Your terminal was asked to copy it, too, "
                     "but not all do."));
}

bool app_fail(App *app, const char *cause) {
    text_set(&app->fault, cause);
    text_set(&app->notice, phrase(FAILURE_NOTICE, cause));
    return false;
}

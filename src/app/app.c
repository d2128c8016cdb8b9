#include "app/app.h"

#include "base/unicode.h"
#include "levels/catalog.h"
#include "levels/sources/custom.h"
#include "levels/sources/twin.h"
#include "table/code.h"
#include "table/keyboards.h"

void app_init(App *app, GameList games, const Page *first, const char *program, uint64_t seed) {
    *app = (App){0};
    profile_init(&app->profile, games, &level_catalog, program);
    app->profile.seed = seed;
    store_sweep(&app->profile.store);
    progress_load(&app->profile.progress);
    app->settings.store = &app->profile.store;
    settings_load(&app->settings);
    app->profile.coach_is_off = app_recall(app, coach_setting) == SWITCH_OFF;
    app_open(app, first, 0);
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
    return app->settings.for_script ? SETTING_UNSET
                                    : setting_remembered(setting, &app->settings.content);
}

void app_toggle_coach(App *app) {
    app->profile.coach_is_off = !app->profile.coach_is_off;
    app_remember(app, coach_setting, app->profile.coach_is_off ? SWITCH_OFF : SWITCH_ON);
}

/* A clock can end a game at any moment, and its prompt and notice must not outlive it. */
static void end_play(App *app) {
    if (app->playing) {
        play_end(&app->play);
        app->prompt.open = false;
        text_clear(&app->notice);
    }
    app->playing = false;
}

void app_free(App *app) {
    end_play(app);
    progress_flush(&app->profile.progress);
    menu_free(&app->menu);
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

void app_add_entry(App *app, const EntryKind *kind, int32_t number) {
    menu_add(&app->menu, (Entry){app, kind, .number = number});
}

void app_add_heading(App *app, const char *heading) {
    app->menu.heading = heading;
}

void app_add_entries(App *app, const EntryKind *kind, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        app_add_entry(app, kind, i);
    }
}

void *app_pocket(App *app, const void *owner, size_t size, void (*empty)(void *content)) {
    return pockets_get(&app->profile.pockets, owner, size, empty);
}

void app_open(App *app, const Page *page, int32_t number) {
    end_play(app);
    menu_push(&app->menu, (Visit){app, page, number});
}

void app_back(App *app) {
    menu_pop_to(&app->menu, app->menu.depth - (app->playing ? 0 : 1));
    end_play(app);
}

void app_ask(App *app, const char *label, void (*answer)(Visit visit, const char *typed)) {
    app->prompt.open = true;
    app->prompt.answer = answer;
    app->prompt.amends = false;
    text_set(&app->prompt.label, label);
    text_clear(&app->prompt.typed);
    text_clear(&app->prompt.after_caret);
}

void app_ask_to_amend(App *app, const char *label, const char *text,
                      void (*answer)(Visit visit, const char *typed)) {
    app_ask(app, label, answer);
    app->prompt.amends = true;
    text_set(&app->prompt.typed, text);
}

/* In any case: the whole word, or its first letter. */
static bool stands_for(const char *typed, const char *word) {
    int32_t letters = 0;
    for (; *typed != '\0'; letters++) {
        const Utf8 letter = utf8_decode(typed, UTF8_LONGEST);
        const Utf8 wanted = utf8_decode(word, UTF8_LONGEST);
        if (key_in_lower_case(letter.code) != key_in_lower_case(wanted.code)) {
            return false;
        }
        typed += letter.length;
        word += wanted.length;
    }
    return letters == 1 || *word == '\0';
}

bool answer_is_yes(const char *typed) {
    return stands_for(typed, "yes") || stands_for(typed, C_("answer", "yes"));
}

const Easel *app_easel(const App *app) {
    return app->playing ? NULL : menu_top(&app->menu).page->easel;
}

/* The screen would break it into lines, so only line mode shows the code at once. */
void app_send_code(App *app, const Layout *layout) {
    Phrase code = code_of(layout);
    strings_add(&app->codes_sent, code);
    text_set(&app->notice,
             !app->profile.on_screen
                 ? phrase(_("A friend can play it with: parity puzzle %s"), code)
                 : _("The code is printed when you quit. Your terminal was asked to copy it, too, "
                     "but not all do."));
}

bool app_fail(App *app, const char *cause) {
    text_set(&app->fault, cause);
    text_set(&app->notice, phrase(FAILURE_NOTICE, cause));
    return false;
}

void app_begin_round(App *app, const Round *round) {
    const bool keeps_analysis = app->playing && app->play.aids.analysis && !round_has_stakes(round);
    end_play(app);
    play_begin(&app->play, round, &app->notice);
    play_run(&app->play, true);
    app->play.aids.analysis = keeps_analysis;
    app->playing = true;
    app->games_begun++;
}

bool app_begin_level(App *app, Level level) {
    Round round;
    Phrase error = "";
    if (!round_open(&round, &app->profile, &level, 0, &error)) {
        return app_fail(app, error);
    }
    Phrase notice = level.kind->begin != NULL ? level.kind->begin(&round) : "";
    app_begin_round(app, &round);
    text_set(&app->notice, notice);
    return true;
}

bool app_begin_named(App *app, const char *word) {
    Level level;
    Phrase error = "";
    return level_of_word(&app->profile, word, &level, &error) ? app_begin_level(app, level)
                                                              : app_fail(app, error);
}

bool app_resume(App *app, const char *path) {
    Round round;
    Phrase error = "";
    if (!round_resume(&round, &app->profile, path, &error)) {
        return app_fail(app, error);
    }
    app_begin_round(app, &round);
    play_run(&app->play, false);
    text_set(&app->notice, round.save.torn ? _(TORN_NOTICE) : "");
    return true;
}

static void restart(App *app) {
    if (round_has_stakes(&app->play.round)) {
        app_begin_level(app, app->play.round.level);
    } else {
        const Round round = round_rematch(&app->play.round);
        app_begin_round(app, &round);
    }
}

static void begin_next_stage(App *app) {
    Round round;
    Phrase error = "";
    if (round_next_stage(&round, &app->play.round, &error)) {
        app_begin_round(app, &round);
    } else {
        app_fail(app, error);
    }
}

/* `name_next` is the kind's `next` or `skip`. */
static void begin_next_level(App *app, bool (*name_next)(const Round *round, Level *level)) {
    const char *farewell = round_series(&app->play.round)->farewell;
    Level level;
    if (name_next != NULL && name_next(&app->play.round, &level)) {
        app_begin_level(app, level);
        return;
    }
    app_back(app);
    text_set(&app->notice, farewell != NULL ? _(farewell) : "");
}

bool app_go_on(App *app, NextStep step) {
    switch (step) {
    case NEXT_RESTART:
        restart(app);
        return true;
    case NEXT_STAGE:
        begin_next_stage(app);
        return true;
    case NEXT_LEVEL:
        begin_next_level(app, round_series(&app->play.round)->next);
        return true;
    case NEXT_LEAVE:
        app_back(app);
        return true;
    default:
        return false;
    }
}

void app_skip(App *app) {
    begin_next_level(app, round_series(&app->play.round)->skip);
}

void app_begin_twin(App *app) {
    Level level;
    Phrase error = "";
    if (!twin_is_due(&app->play.round)) {
        text_set(&app->notice, _("A twin wins back the stars that a wrong move or help has cost."));
    } else if (twin_level(&app->play.round, &level, &error)) {
        app_begin_level(app, level);
    } else {
        app_fail(app, error);
    }
}

bool app_prepare(App *app) {
    const Round *round = play_own_round(&app->play);
    const Visit visit = menu_top(&app->menu);
    if (!app->playing) {
        return visit.page->prepare != NULL && visit.page->prepare(visit);
    }
    return round_series(round)->prepare != NULL && round_series(round)->prepare(round);
}

void app_tick(App *app, double now) {
    Round *round = &app->play.round;
    if (app->playing && round->level.kind->tick != NULL) {
        /* A question outlasts the puzzle, or its answer would be taken for a move in the next. */
        const bool asks = app->prompt.open && app->prompt.answer != NULL;
        app_go_on(app, round->level.kind->tick(round, now));
        app->prompt.open |= asks && app->playing;
    }
}

double app_seconds_to_wait(const App *app, double now) {
    const Round *round = &app->play.round;
    const double alarm =
        app->playing && round->level.kind->alarm != NULL ? round->level.kind->alarm(round) : 0;
    return alarm == 0 ? -1 : alarm > now ? alarm - now : 0;
}

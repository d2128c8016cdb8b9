#include "app/app.h"

#include "levels/kinds/free_game.h"
#include "levels/list.h"

#include <string.h>

void app_init(App *app, GameList games, const char *program, uint64_t seed) {
    *app = (App){0};
    profile_init(&app->profile, games, all_level_kinds, program);
    app->profile.seed = seed;
    store_sweep(&app->profile.store);
    progress_load(&app->profile.progress);
    menu_init(&app->menu, &app->profile);
}

/* A clock can end a game at any moment, and its prompt and notice must not outlive it. */
static void end_play(App *app) {
    if (app->playing) {
        play_end(&app->play);
        app->prompt = PROMPT_NONE;
        text_clear(&app->notice);
    }
    app->playing = false;
}

void app_free(App *app) {
    end_play(app);
    progress_flush(&app->profile.progress);
    menu_free(&app->menu);
    profile_free(&app->profile);
    text_free(&app->notice);
    text_free(&app->fault);
}

void app_open(App *app, Page page) {
    end_play(app);
    menu_open(&app->menu, page, &app->notice);
}

bool app_fail(App *app, const char *cause) {
    text_set(&app->fault, cause);
    text_set(&app->notice, phrase("That did not work: %s.", cause));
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

bool app_begin_named(App *app, const char *name) {
    Level level;
    Phrase error = "";
    return level_find(&app->profile, name, &level, &error) ? app_begin_level(app, level)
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
    text_set(&app->notice, round.save.torn ? TORN_NOTICE : "");
    return true;
}

static void restart(App *app) {
    const Round *before = &app->play.round;
    if (before->level.kind->reopen == NULL) {
        app_begin_level(app, before->level);
        return;
    }
    Round round = {before->level, &app->profile, .save.store = &app->profile.store};
    before->level.kind->reopen(&round, before);
    app_begin_round(app, &round);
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
    const char *farewell = app->play.round.level.kind->farewell;
    Level level;
    if (name_next != NULL && name_next(&app->play.round, &level)) {
        app_begin_level(app, level);
        return;
    }
    app_open(app, farewell != NULL ? PAGE_CAMPAIGN : app->menu.page);
    text_set(&app->notice, farewell != NULL ? farewell : "");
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
        begin_next_level(app, app->play.round.level.kind->next);
        return true;
    case NEXT_LEAVE:
        app_open(app, app->menu.page);
        return true;
    default:
        return false;
    }
}

void app_skip(App *app) {
    begin_next_level(app, app->play.round.level.kind->skip);
}

void app_tick(App *app, double now) {
    Round *round = &app->play.round;
    if (app->playing && round_rules(round)->tick != NULL) {
        app_go_on(app, round_rules(round)->tick(round, now));
    }
}

double app_seconds_to_wait(const App *app, double now) {
    const Round *round = &app->play.round;
    return app->playing && round_rules(round)->seconds_to_wait != NULL
               ? round_rules(round)->seconds_to_wait(round, now)
               : -1;
}

void app_begin_draft(App *app) {
    const Draft *draft = app->menu.draft;
    if (draft->setup.type->starts.generated) {
        app_begin_level(app, free_game_generated(&app->profile, &draft->setup, draft->start));
    } else {
        const Round round =
            free_game_new(&app->profile, &draft->setup, draft_start(draft, app->profile.seed));
        app_begin_round(app, &round);
    }
}

void app_begin_case(App *app, int32_t index) {
    Game game;
    import_play_case(&app->menu.import, index, app->profile.seed, &game);
    const Round round = free_game_replay(&app->profile, game, (Attempt){0});
    app_begin_round(app, &round);
}

bool app_begin_rush(App *app) {
    app->menu.page = PAGE_RUSH;
    return app_begin_level(app, rush_start(&app->profile));
}

bool import_named(Import *import, const Store *store, const char *name, uint64_t seed,
                  Phrase *error) {
    const Path shipped = store_find(store, SHELF_SHIPPED, name);
    Reader reader;
    if (!reader_open(&reader, path_exists(name) || shipped.text[0] == '\0' ? name : shipped.text) &&
        strpbrk(name, "./") == NULL) {
        fail(&reader.error, "%s; 'parity replay' lists the shipped games", reader.error);
    }
    return import_read(import, &reader, store->games, seed, error);
}

bool app_begin_replay(App *app, const char *name) {
    Import *import = &app->menu.import;
    Phrase error = "";
    import_free(import);
    if (!import_named(import, &app->profile.store, name, app->profile.seed, &error)) {
        return app_fail(app, error);
    }
    if (import->case_count > 0) {
        app_open(app, PAGE_CASES);
    } else {
        const Round round =
            free_game_replay(&app->profile, game_take(&import->game), import->attempt);
        import->attempt = (Attempt){0};
        app_begin_round(app, &round);
    }
    text_set(&app->notice, import->torn ? TORN_NOTICE : "");
    return true;
}

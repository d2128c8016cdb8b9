#include "app/app.h"

#include "base/random.h"

#include <string.h>

void app_init(App *app, GameList games, const char *program, uint64_t seed) {
    *app = (App){.seed = seed};
    store_init(&app->store, games, program);
    store_sweep(&app->store);
    app->progress.store = &app->store;
    progress_load(&app->progress);
    menu_init(&app->menu, &app->progress);
}

/* A rush's clock can end a game at any moment, and its prompt and notice must not outlive it. */
static void end_play(App *app) {
    if (app->playing) {
        play_end(&app->play);
        app->prompt = PROMPT_NONE;
        text_clear(&app->notice);
    }
    app->playing = false;
}

void app_free(App *app) {
    app_end_rush(app);
    end_play(app);
    progress_flush(&app->progress);
    menu_free(&app->menu);
    progress_free(&app->progress);
    text_free(&app->notice);
}

void app_open(App *app, Page page) {
    end_play(app);
    menu_open(&app->menu, page, &app->notice);
}

static void begin(App *app, Game game, Mode mode, const Level *level) {
    const bool analysis = app->playing && app->play.aids.analysis && mode != MODE_LEVEL;
    end_play(app);
    play_begin(&app->play, game, mode, level, &app->progress, &app->notice);
    app->play.aids.analysis = analysis;
    app->playing = true;
    app->games_begun++;
}

uint64_t app_take_seed(App *app) {
    const uint64_t seed = app->seed;
    Random random = {seed};
    app->seed = (uint64_t)random_below(&random, 1000000000);
    return seed;
}

void app_begin_game(App *app, const Setup *setup, Start start) {
    Setup seeded = *setup;
    seeded.seed = app_take_seed(app);
    begin(app, game_new(&seeded, start), MODE_GAME, NULL);
}

void app_begin_draft(App *app) {
    const Draft *draft = app->menu.draft;
    app_begin_game(app, &draft->setup, draft_start(draft, app->seed));
    app->play.generated = draft->setup.type->starts.generated;
}

/* The player's unfinished game on this rung, if he has one that no other copy is playing. */
static bool resume_rung(App *app, const Game *fresh) {
    Strings paths = {0};
    bool resumed = false;
    store_list(&app->store, SHELF_UNFINISHED, &paths);
    for (int32_t i = paths.count - 1; i >= 0 && !resumed; i--) {
        Game game = {0};
        resumed = record_load(paths.items[i], app->store.games, RECORD_SETUP_ONLY, &game, NULL) &&
                  game.setup.rung == fresh->setup.rung && app_resume(app, paths.items[i], NULL);
        game_free(&game);
    }
    strings_free(&paths);
    return resumed;
}

/* The level's next board takes over the file, and what has cost a star. */
static void carry_on(Play *before, Game *game, Autosave *save) {
    level_inherit_blemishes(game, &before->game);
    *save = before->autosave;
    save->outdated = true;
    before->autosave = (Autosave){.store = save->store};
}

static void begin_coached(App *app, Level level, Game game) {
    static const char *const notices[] = {
        [ATTEMPT_NO_NEWS] = "",
        [ATTEMPT_TORN] = "The file's last line is cut short, and was left out.",
        [ATTEMPT_IN_USE] =
            "Another parity is playing this level. This attempt is kept apart from that one.",
        [ATTEMPT_OUTDATED] =
            "This level has changed. Your earlier attempt is now a game in the library."};
    Autosave save = {&app->store, .level = level.name};
    AttemptNews news = ATTEMPT_NO_NEWS;
    const char *damage = "";
    if (level.stage > 0) {
        carry_on(&app->play, &game, &save);
    } else if (!level.rushed) {
        news = attempt_resume(&save, &level, &game, &damage);
    }
    app->daily_day = level.daily ? level.day : app->daily_day;
    begin(app, game, MODE_LEVEL, &level);
    app->play.autosave = save;
    text_set(&app->notice,
             news == ATTEMPT_DAMAGED
                 ? phrase("A saved game cannot be read, and was kept as it is. %s", damage)
                 : notices[news]);
    play_settle(&app->play);
}

bool app_begin_level(App *app, Level level, Phrase *error) {
    const bool coached = level_is_coached(&level);
    Game game;
    if (!level_open(&app->store, &level, coached ? 0 : app_take_seed(app), &game, error)) {
        return false;
    }
    if (coached) {
        begin_coached(app, level, game);
    } else if (resume_rung(app, &game)) {
        game_free(&game);
    } else {
        begin(app, game, MODE_LEVEL, &level);
    }
    return true;
}

bool app_resume(App *app, const char *path, Phrase *error) {
    Autosave save = {.store = &app->store};
    Game game;
    if (autosave_resume(&save, path, &game, error) != RESUME_DONE) {
        return false;
    }
    const Level rung = level_of_rung(game.setup.rung);
    const bool on_rung = game.setup.rung > 0 && setup_role(&game.setup) == ROLE_FIRST;
    begin(app, game, on_rung ? MODE_LEVEL : MODE_GAME, on_rung ? &rung : NULL);
    app->play.autosave = save;
    text_set(&app->notice, save.torn ? "The file's last line is cut short, and was left out." : "");
    play_jump(&app->play, game.ply); /* files a game that ended just before a crash */
    return true;
}

void app_begin_case(App *app, int32_t index) {
    Game game;
    import_play_case(&app->menu.import, index, app->seed, &game);
    begin(app, game, MODE_REPLAY, NULL);
}

bool app_begin_named(App *app, const char *name, Phrase *error) {
    Level level;
    return level_find(&app->store, name, &level, error) && app_begin_level(app, level, error);
}

bool import_named(Import *import, const Store *store, const char *name, uint64_t seed,
                  Phrase *error) {
    const Path shipped = store_find(store, SHELF_SHIPPED, name);
    Reader reader;
    if (!reader_open(&reader, path_exists(name) || shipped.text[0] == '\0' ? name : shipped.text) &&
        strpbrk(name, "./") == NULL) {
        phrase_add(&reader.error, "; 'parity replay' lists the shipped games");
    }
    return import_read(import, &reader, store->games, seed, error);
}

bool app_begin_replay(App *app, const char *name, Phrase *error) {
    Import *import = &app->menu.import;
    import_free(import);
    if (!import_named(import, &app->store, name, app->seed, error)) {
        return false;
    }
    if (import->case_count > 0) {
        app_open(app, PAGE_CASES);
    } else {
        begin(app, game_take(&import->game), MODE_REPLAY, NULL);
    }
    text_set(&app->notice,
             import->torn ? "The file's last line is cut short, and was left out." : "");
    return true;
}

bool app_go_on(App *app, bool next, Phrase *error) {
    const Game *game = &app->play.game;
    Level level = app->play.level;
    if (app->play.mode != MODE_LEVEL) {
        const bool generated = app->play.generated;
        if (next) {
            app_begin_draft(app);
        } else {
            app_begin_game(app, &game->setup, start_copy(&game->start));
        }
        app->play.generated = generated;
        return true;
    }
    level.stage = next ? level.stage : 0;
    if (!next || level_next(&app->progress, &level)) {
        return app_begin_level(app, level, error);
    }
    app_open(app, PAGE_CAMPAIGN);
    text_set(&app->notice,
             "That was the last level. Missing stars, the daily puzzle and rush await.");
    return true;
}

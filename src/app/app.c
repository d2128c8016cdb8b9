#include "app/app.h"

#include "base/clock.h"
#include "base/random.h"
#include "levels/ladder.h"
#include "table/record.h"

void app_init(App *app, const char *program, uint64_t seed) {
    *app = (App){.seed = seed, .puzzle_level = 1, .notice = ""};
    store_init(&app->store, program);
    app->progress.store = &app->store;
    progress_load(&app->progress);
    app->setups[GAME_COLORING] = setup_default(GAME_COLORING);
    app->setups[GAME_KINGS] = setup_default(GAME_KINGS);
}

static void end_play(App *app) {
    if (app->playing) {
        play_end(&app->play);
    }
    app->playing = false;
}

void app_free(App *app) {
    end_play(app);
    progress_flush(&app->progress);
    strings_free(&app->files);
    import_free(&app->import);
    progress_free(&app->progress);
}

/* Unfinished games first, and the newest of each kind first. */
static void list_library(App *app) {
    Strings *files = &app->files;
    store_list(&app->store, SHELF_LIBRARY, files);
    store_list(&app->store, SHELF_UNFINISHED, files);
    for (int32_t low = 0, high = files->count - 1; low < high; low++, high--) {
        char *swapped = files->items[low];
        files->items[low] = files->items[high];
        files->items[high] = swapped;
    }
}

void app_open(App *app, Page page) {
    end_play(app);
    strings_free(&app->files);
    app->page = page;
    if (page == PAGE_MAIN) {
        const bool could_continue = app->unfinished.text[0] != '\0';
        app->unfinished = autosave_latest(&app->store, &app->notice);
        if (could_continue != (app->unfinished.text[0] != '\0')) {
            app->selected[page] = 0;
        }
        app->newcomer = !path_exists(app->store.state.text);
    }
    if (page == PAGE_MAIN || page == PAGE_LESSONS) {
        store_list(&app->store, SHELF_LESSONS, &app->files);
    } else if (page == PAGE_SHIPPED) {
        store_list(&app->store, SHELF_SHIPPED, &app->files);
    } else if (page == PAGE_LIBRARY) {
        list_library(app);
        app->selected[page] = clamp(app->selected[page], 0, app->files.count - 1);
    } else if (page == PAGE_STORED || page == PAGE_DELETE) {
        app->selected[page] = 0;
    }
}

static void begin(App *app, const Game *game, Mode mode) {
    const bool overlay =
        app->playing && app->play.overlay && mode != MODE_TASK && game->setup.rung == 0;
    end_play(app);
    play_begin(&app->play, &app->progress, game, mode);
    app->play.overlay = overlay;
    app->playing = true;
    app->games_begun++;
}

static uint64_t take_seed(App *app) {
    const uint64_t seed = app->seed;
    Random random = {seed};
    app->seed = (uint64_t)random_below(&random, 1000000000);
    return seed;
}

static void begin_setup(App *app, const Setup *setup) {
    Game game;
    game_init(&game, setup);
    begin(app, &game, MODE_GAME);
}

void app_begin_game(App *app, const Setup *setup) {
    Setup seeded = *setup;
    seeded.seed = take_seed(app);
    begin_setup(app, &seeded);
}

void app_begin_rung(App *app, int32_t rung) {
    const Setup setup = ladder_setup(rung, take_seed(app));
    app->selected[PAGE_LADDER] = rung - 1;
    begin_setup(app, &setup);
}

void app_begin_puzzle(App *app, Puzzle puzzle, int32_t board) {
    Game game;
    puzzle_make(puzzle, board, &game);
    begin(app, &game, MODE_TASK);
    app->play.task.puzzle = puzzle;
    app->play.task.board = board;
}

void app_begin_case(App *app, int32_t index) {
    Game game;
    import_play_case(&app->import, index, app->seed, &game);
    begin(app, &game, MODE_REPLAY);
}

bool app_begin_lesson(App *app, const char *path, const char **error) {
    Game game;
    if (!record_load(path, RECORD_WHOLE, &game, error)) {
        return false;
    }
    const Role role = setup_role(&game.setup);
    if (role != ROLE_FIRST && role != ROLE_SECOND) {
        game_free(&game);
        return fail(error, "%s: a lesson needs one human and one computer player", escaped(path));
    }
    begin(app, &game, MODE_TASK);
    app->play.task.lesson = store_name(path);
    return true;
}

bool app_resume(App *app, const char *path, const char **error) {
    Autosave save = {.store = &app->store};
    Game game;
    if (autosave_resume(&save, path, &game, error) != RESUME_DONE) {
        return false;
    }
    begin(app, &game, MODE_GAME);
    app->play.autosave = save;
    app->play.kept = true;
    play_jump(&app->play, game.ply); /* files a game that ended just before a crash */
    return true;
}

static int32_t find_lesson(const Strings *lessons, const char *name) {
    int32_t index = 0;
    while (index < lessons->count && !same_word(store_name(lessons->items[index]), name)) {
        index++;
    }
    return index;
}

bool app_begin_named(App *app, const char *name, const char **error) {
    Strings lessons = {0};
    Puzzle puzzle;
    bool begun = false;
    store_list(&app->store, SHELF_LESSONS, &lessons);
    const int32_t lesson = find_lesson(&lessons, name);
    if (lesson < lessons.count) {
        begun = app_begin_lesson(app, lessons.items[lesson], error);
    } else if (puzzle_parse(name, clock_today(), &puzzle, error)) {
        app_begin_puzzle(app, puzzle, 0);
        begun = true;
    } else {
        for (int32_t i = 0; i < lessons.count; i++) {
            phrase_add(error, "%s%s", i == 0 ? ", or a lesson: " : ", ",
                       store_name(lessons.items[i]));
        }
    }
    strings_free(&lessons);
    return begun;
}

bool app_begin_replay(App *app, const char *name, const char **error) {
    import_free(&app->import);
    if (!import_open(&app->import, &app->store, name, app->seed, error)) {
        return false;
    }
    if (app->import.case_count > 0) {
        app_open(app, PAGE_CASES);
    } else {
        begin(app, &app->import.game, MODE_REPLAY);
        app->import.game = (Game){0};
        app->play.message = app->import.remark;
    }
    return true;
}

Puzzle app_unsolved(const App *app, PuzzleKind kind, int32_t level) {
    Puzzle puzzle = {kind, level, 1};
    while (progress_has(&app->progress, FEAT_PUZZLE, puzzle_name(puzzle))) {
        puzzle.number++;
    }
    return puzzle;
}

static void next_lesson(App *app) {
    const char *done = app->play.task.lesson;
    app_open(app, PAGE_LESSONS);
    const int32_t next = find_lesson(&app->files, done) + 1;
    if (next >= app->files.count) {
        app_open(app, PAGE_MAIN);
        app->notice = phrase("That was the last lesson. The ladder and the puzzles await.");
        return;
    }
    app->selected[PAGE_LESSONS] = next;
    app_begin_lesson(app, app->files.items[next], &app->notice);
}

void app_go_on(App *app, bool again) {
    const Setup setup = app->play.game.setup;
    const Task task = app->play.task;
    const bool hinted = app->play.game.hinted;
    const Sequel sequel = again ? SEQUEL_REMATCH : play_sequel(&app->play);
    if (sequel == SEQUEL_NEXT_BOARD) {
        app_begin_puzzle(app, task.puzzle, task.board + 1);
        app->play.game.hinted = hinted;
    } else if (sequel == SEQUEL_NEXT_TASK && task_is_lesson(&task)) {
        next_lesson(app);
    } else if (sequel == SEQUEL_NEXT_TASK) {
        app_begin_puzzle(app, app_unsolved(app, task.puzzle.kind, task.puzzle.level), 0);
    } else if (setup.rung > 0) {
        app_begin_rung(app, setup.rung + (sequel == SEQUEL_NEXT_RUNG));
    } else {
        app_begin_game(app, &setup);
    }
}

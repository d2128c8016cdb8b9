#include "app/stored_kinds.h"

#include "app/editor_driver.h"
#include "app/pages/setup.h"
#include "app/play/game_screen.h"
#include "games/kings/kings.h"
#include "games/kings/start.h"
#include "games/list.h"
#include "levels/round.h"
#include "model/level_file.h"

#define OWN_PACK ".local/share/parity/packs/my-levels"
#define LEVEL OWN_PACK "/walk.txt"

static bool any_file(const char *folder, bool (*has)(const char *path, int32_t change),
                     int32_t change) {
    Strings paths = {0};
    bool found = false;
    list_files(folder, "", &paths);
    for (int32_t i = 0; i < paths.count; i++) {
        found |= has(paths.items[i], change);
    }
    strings_free(&paths);
    return found;
}

/* Progress: the analysis of a lesson is noted. */

static const char *const lessons[STORED_CHANGES] = {"opposition", "odd-gap", "cone"};

static Driver *open_lesson(int32_t change) {
    return start_level(lessons[change]);
}

static bool lesson_was_shown(int32_t change) {
    Driver *driver = start_menu();
    const bool shown = progress_knows_answer(&driver->app.profile.progress, lessons[change]);
    stop(driver);
    return shown;
}

/* Failed positions: the analysis of a maze fails it. */

static const char *const mazes[STORED_CHANGES] = {"ruins", "crypt", "tower"};

static Driver *open_maze(int32_t change) {
    return start_level(mazes[change]);
}

static bool maze_comes_back(int32_t change) {
    Driver *driver = start_menu();
    const bool opens = game_open_named(&driver->app, phrase("again-1-%s", mazes[change]));
    stop(driver);
    return opens;
}

static Driver *train_a_day_later(void) {
    file_put(STATE "progress", "parity progress 6\ntry 2026-01-01 maze ruins failed\n");
    Driver *driver = start_menu();
    choose(driver, "Training");
    return driver;
}

/* Settings: one of the page's lines is changed. */

static Driver *select_setting(int32_t change) {
    Driver *driver = start_menu();
    choose(driver, "Settings");
    select_nth(driver, change);
    return driver;
}

static bool setting_is_changed(int32_t change) {
    const Setting *const settings[STORED_CHANGES] = {&theme_setting, &pieces_setting,
                                                     &motion_setting};
    Driver *driver = start_menu();
    const bool changed = settings_get(&driver->app.settings, settings[change]) == 1;
    stop(driver);
    return changed;
}

/* Games: White makes one of three steps, in the game that is unfinished or else in a new one. */

static Driver *type_step(int32_t change) {
    static const char *const steps[STORED_CHANGES] = {"down-left", "left", "up-left"};
    Driver *driver = start_menu();
    if (is_selected(driver, "Continue")) {
        act(driver, ACTION_CONFIRM);
    } else {
        Setup setup = setup_default(&kings_type);
        setup_seat(&setup, ROLE_FIRST);
        setup_begin_game(&driver->app, &setup, kings_start((Kings){.at = {{0, 0}, {40, 0}}}));
        resize(driver, 80, 24);
    }
    await_rest(driver);
    keys(driver, phrase(":%s", steps[change]));
    return driver;
}

/* A kill may leave half a line, which the player's own way in leaves out. */
static bool game_has_step(const char *path, int32_t change) {
    Driver *driver = start_menu();
    const bool resumed = game_resume(&driver->app, path);
    bool found = false;
    redraw(driver);
    for (int32_t ply = 0; resumed && ply < driver->game->count; ply += SIDES) {
        found |= driver->game->moves[ply].y == change - 1;
    }
    stop(driver);
    return found;
}

static bool step_is_kept(int32_t change) {
    return any_file(STATE "unfinished", game_has_step, change);
}

/* Half-done levels: a digit is pencilled. */

static Driver *open_ruins(void) {
    return start_level("ruins");
}

static Driver *type_pencil_mark(int32_t change) {
    Driver *driver = open_ruins();
    const Square white = driver->game->setup.type->piece(driver->game, SIDE_FIRST);
    keys(driver, phrase(":pencil %d,%d %d", (int)white.x, (int)white.y, change + 1));
    return driver;
}

static bool attempt_has_mark(const char *path, int32_t change) {
    Game game;
    Attempt attempt;
    if (!record_load(path, all_games, RECORD_WHOLE, &game, &attempt, NULL)) {
        return false;
    }
    const Square white = game.setup.type->piece(&game, SIDE_FIRST);
    const bool found = strchr(pencil_digits(&attempt.pencil, white), '1' + change) != NULL;
    game_free(&game);
    attempt_free(&attempt);
    return found;
}

static bool mark_is_kept(int32_t change) {
    return any_file(STATE "levels", attempt_has_mark, change);
}

/* Drafts and levels: a wall is drawn in the bottom row. */

static Square wall_of(int32_t change) {
    return (Square){change + 1, 1};
}

static bool has_wall(const LevelDesign *design, int32_t change) {
    return drawing_mark(&design->drawing, wall_of(change)) == 0;
}

static Driver *point_at_wall(int32_t change) {
    Driver *driver = start_editor(NULL, NULL);
    go_to(driver, wall_of(change));
    return driver;
}

static bool draft_has_wall(const char *path, int32_t change) {
    Draft draft;
    if (!level_draft_read(path, all_games, &draft, NULL)) {
        return false;
    }
    const bool found = has_wall(&draft.design, change);
    draft_free(&draft);
    return found;
}

static bool wall_is_drafted(int32_t change) {
    return any_file(STATE "drafts", draft_has_wall, change);
}

static Driver *choose_in_workshop(void) {
    enum { FIRST_FILE = 2 };
    Driver *driver = start_menu();
    choose(driver, "Workshop");
    choose_nth(driver, FIRST_FILE);
    return driver;
}

static Driver *edit_in_workshop(void) {
    Driver *driver = choose_in_workshop();
    choose(driver, "Edit it");
    return driver;
}

/* A damaged file does not open, so then it is a new board that is about to replace it. */
static Driver *select_save(int32_t change) {
    LevelDesign design;
    LevelFileForm form = FORM_RECORD;
    ck_assert(make_directories(OWN_PACK));
    const bool sound = level_file_design(LEVEL, all_games, NULL, &design, &form, NULL);
    Driver *driver = start_editor(NULL, sound || change == 0 ? LEVEL : NULL);
    paint_at(driver, wall_of(change), '1');
    keys(driver, "s");
    if (sound) {
        design_free(&design);
    } else if (change > 0) {
        choose(driver, "Save as");
        text_set(&driver->app.prompt.typed, LEVEL);
    }
    return driver;
}

/* Where saving has to ask first, the draft holds it meanwhile. */
static bool wall_is_saved(int32_t change) {
    LevelDesign design = {0};
    LevelFileForm form = FORM_RECORD;
    const bool found = level_file_design(LEVEL, all_games, NULL, &design, &form, NULL) &&
                       has_wall(&design, change);
    design_free(&design);
    return found || (change > 0 && wall_is_drafted(change));
}

const StoredKind stored_kinds[STORED_KINDS] = {
    {"progress", "state/parity", open_lesson, lesson_was_shown, start_menu, .key = 'a'},
    {"missed", STATE "missed", open_maze, maze_comes_back, train_a_day_later, .key = 'a',
     .has_a_file_for_each_change = true},
    {"settings", ".config/parity", select_setting, setting_is_changed, start_menu,
     .key = PRESS_RIGHT},
    {"game", STATE "unfinished", type_step, step_is_kept, start_menu, .key = PRESS_ENTER},
    {"attempt", STATE "levels", type_pencil_mark, mark_is_kept, open_ruins, .key = PRESS_ENTER},
    {"draft", STATE "drafts", point_at_wall, wall_is_drafted, choose_in_workshop, .key = '1'},
    {"level", OWN_PACK, select_save, wall_is_saved, edit_in_workshop, .key = PRESS_ENTER},
};

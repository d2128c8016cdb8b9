#include "app/menu.h"

#include "base/clock.h"
#include "base/memory.h"
#include "games/words.h"
#include "levels/ladder.h"
#include "table/record.h"

#include <string.h>
#include <sys/stat.h>

const Preset presets[PRESETS] = {
    {"The opposition", {0, 0}, {6, 0}},
    {"An odd gap", {0, 0}, {7, 0}},
    {"The diagonal run", {0, 0}, {2, 1}},
    {"Sample 1", {0, -1}, {2, 1}},
    {"Sample 2", {-2, 3}, {2, 3}},
    {"Sample 3", {2, 0}, {-1, 0}},
    {"A long walk", {-20, 0}, {20, 0}},
    {"Near a billion", {999999990, 1000000000}, {999999999, 1000000000}},
};

static const Entry main_entries[] = {
    {CHOICE_CONTINUE, 0},
    {CHOICE_PAGE, PAGE_COLORING},
    {CHOICE_PAGE, PAGE_KINGS},
    {CHOICE_PAGE, PAGE_LADDER},
    {CHOICE_PAGE, PAGE_LESSONS},
    {CHOICE_PAGE, PAGE_PUZZLES},
    {CHOICE_DAILY, 0},
    {CHOICE_PAGE, PAGE_SHIPPED},
    {CHOICE_PAGE, PAGE_LIBRARY},
    {CHOICE_HELP, 0},
    {CHOICE_QUIT, 0},
};
static const Entry coloring_entries[] = {{CHOICE_START, GAME_COLORING},
                                         {CHOICE_SIZE, 0},
                                         {CHOICE_ROLE, GAME_COLORING},
                                         {CHOICE_BOB, 0},
                                         {CHOICE_ALICE, 0}};
static const Entry kings_entries[] = {
    {CHOICE_START, GAME_KINGS}, {CHOICE_PRESET, 0}, {CHOICE_SQUARES, 0}, {CHOICE_ROLE, GAME_KINGS}};
static const Entry puzzle_entries[] = {
    {CHOICE_PUZZLE, PUZZLE_TRAP},
    {CHOICE_PUZZLE, PUZZLE_REPAIR},
    {CHOICE_PUZZLE, PUZZLE_BREAK},
    {CHOICE_PUZZLE, PUZZLE_HOLD},
    {CHOICE_LEVEL, 0},
    {CHOICE_DAILY, 0},
    {CHOICE_PUZZLE_NAME, 0},
    {CHOICE_PAGE, PAGE_LESSONS},
};
static const Entry stored_entries[] = {
    {CHOICE_OPEN_STORED, 0}, {CHOICE_EXPORT, 0}, {CHOICE_PAGE, PAGE_DELETE}};
static const Entry delete_entries[] = {{CHOICE_PAGE, PAGE_STORED}, {CHOICE_DELETE, 0}};

/* A page has fixed entries, or else lists many of one choice. */
static const struct {
    const char *title;
    const char *detail;
    const Entry *entries;
    int32_t count;
    Choice listed;
    Page parent;
} pages[PAGES] = {
    [PAGE_MAIN] = {"parity", "", main_entries, COUNT_OF(main_entries), CHOICE_PAGE, PAGE_MAIN},
    [PAGE_COLORING] = {"Play 3-Coloring",
                       "Be Alice: name the colors that Bob may not use, until he is trapped.",
                       coloring_entries, COUNT_OF(coloring_entries), CHOICE_PAGE, PAGE_MAIN},
    [PAGE_KINGS] = {"Watch Two Kings",
                    "A white king tries to run past a black one. Watch, or play either.",
                    kings_entries, COUNT_OF(kings_entries), CHOICE_PAGE, PAGE_MAIN},
    [PAGE_LADDER] = {"Ladder", "Bobs that are ever harder to beat by luck. All can be beaten.",
                     NULL, RUNGS, CHOICE_RUNG, PAGE_MAIN},
    [PAGE_LESSONS] = {"Lessons", "Both games in fifteen minutes, one small task at a time.", NULL,
                      0, CHOICE_LESSON, PAGE_MAIN},
    [PAGE_PUZZLES] = {"Puzzles", "Four kinds at three levels, each proved by the engine.",
                      puzzle_entries, COUNT_OF(puzzle_entries), CHOICE_PAGE, PAGE_MAIN},
    [PAGE_SHIPPED] = {"Replays", "Commented games to watch, step through and take over.", NULL, 0,
                      CHOICE_SHIPPED, PAGE_MAIN},
    [PAGE_LIBRARY] = {"Library", "Your own games, to replay, export or delete.", NULL, 0,
                      CHOICE_STORED, PAGE_MAIN},
    [PAGE_STORED] = {"Keep it", "", stored_entries, COUNT_OF(stored_entries), CHOICE_PAGE,
                     PAGE_LIBRARY},
    [PAGE_DELETE] = {"Delete", "Remove this game from the library.", delete_entries,
                     COUNT_OF(delete_entries), CHOICE_PAGE, PAGE_STORED},
    [PAGE_CASES] = {"King cases", "Choose a case, to see it with best play.", NULL, 0, CHOICE_CASE,
                    PAGE_MAIN},
};

int32_t preset_of(const Kings *kings) {
    for (int32_t i = 0; i < PRESETS; i++) {
        if (squares_equal(presets[i].white, kings->at[WHITE]) &&
            squares_equal(presets[i].black, kings->at[BLACK])) {
            return i;
        }
    }
    return -1;
}

const char *menu_title(const App *app) {
    return pages[app->page == PAGE_STORED ? PAGE_LIBRARY : app->page].title;
}

Page menu_parent(Page page) {
    return pages[page].parent;
}

static int32_t hidden_entries(const App *app) {
    return app->page == PAGE_MAIN && app->unfinished.text[0] == '\0';
}

int32_t menu_count(const App *app) {
    if (pages[app->page].count > 0) {
        return pages[app->page].count - hidden_entries(app);
    }
    return app->page == PAGE_CASES ? app->import.case_count : app->files.count;
}

Entry menu_entry(const App *app, int32_t index) {
    const Entry *entries = pages[app->page].entries;
    return entries != NULL ? entries[index + hidden_entries(app)]
                           : (Entry){pages[app->page].listed, index};
}

static bool is_unfinished(const App *app, const char *path) {
    return strcmp(path_directory(path).text, store_shelf(&app->store, SHELF_UNFINISHED).text) == 0;
}

bool menu_stored_is_unfinished(const App *app) {
    return is_unfinished(app, app->stored.text);
}

static Item item(const char *label, const char *value, const char *detail) {
    return (Item){
        .label = phrase("%s", label), .value = phrase("%s", value), .detail = phrase("%s", detail)};
}

static Item setting(const char *label, const char *value, const char *detail) {
    Item adjustable = item(label, capitalized(value), detail);
    adjustable.adjustable = true;
    return adjustable;
}

static const char *both_squares(const Kings *kings) {
    return phrase("%s %s", words_square(kings->at[WHITE]), words_square(kings->at[BLACK]));
}

static Item titled_item(const char *path) {
    Game game;
    const char *error = "";
    if (!record_load(path, RECORD_SETUP_ONLY, &game, &error)) {
        return item(store_name(path), "damaged", error);
    }
    const Item titled = item(game.title.length > 0 ? game.title.bytes : store_name(path),
                             game_titles[game.setup.kind], game_note(&game, 0));
    game_free(&game);
    return titled;
}

/* The result takes reading the whole game, which a list cannot afford for a long one. */
static Item stored_item(const App *app, const char *path) {
    enum { SHORT_FILE = 1 << 16 };
    struct stat status;
    const bool unfinished = is_unfinished(app, path);
    const bool whole = !unfinished && stat(path, &status) == 0 && status.st_size <= SHORT_FILE;
    const char *date = escaped(phrase("%.10s", path_last(path)));
    Game game;
    const char *error = "";
    if (!record_load(path, whole ? RECORD_WHOLE : RECORD_SETUP_ONLY, &game, &error)) {
        return item(date, "damaged", error);
    }
    const Setup *setup = &game.setup;
    const char *board =
        game_is_coloring(&game) ? phrase("%d×%d", setup->size, setup->size) : phrase("kings");
    const char *result = game.end_ply > 0 ? phrase("%s won", words_side(setup->kind, game.winner))
                                          : phrase("%s", unfinished ? "unfinished" : "finished");
    const Item stored =
        item(phrase("%s  %s%s  %s", date, board,
                    game_is_coloring(&game) && setup->size < 10 ? "  " : "", words_players(setup)),
             result,
             phrase("%s, %s: %s.", game_titles[setup->kind],
                    (game_is_coloring(&game) ? board : both_squares(&setup->start)),
                    words_players(setup)));
    game_free(&game);
    return stored;
}

const char *menu_intro(const App *app) {
    if (app->page == PAGE_MAIN) {
        return phrase("%s", app->newcomer ? "New here? The lessons teach both games in 15 minutes."
                                          : "Two games, both decided by even and odd.");
    }
    if (app->page == PAGE_STORED || app->page == PAGE_DELETE) {
        return stored_item(app, app->stored.text).detail;
    }
    if (menu_count(app) == 0) {
        return app->page == PAGE_LIBRARY
                   ? phrase("%s", store_alarm(&app->store)[0] != '\0'
                                      ? "No games yet."
                                      : "No games yet. Every game that you move in is kept here.")
                   : phrase("Nothing was found in %s.", escaped(app->store.data.text));
    }
    return phrase("%s", pages[app->page].detail);
}

const char *menu_notice(const App *app) {
    const char *parts[] = {capitalized(app->notice), app->store.warning, store_alarm(&app->store)};
    const char *all = "";
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        phrase_add(&all, "%s%s", all[0] != '\0' && parts[i][0] != '\0' ? " " : "", parts[i]);
    }
    return all;
}

static Item page_item(const App *app, Page page) {
    const Progress *progress = &app->progress;
    Item link = item(pages[page].title, "", pages[page].detail);
    if (page == PAGE_LADDER) {
        link.value = phrase("%d of %d won", progress->feats[FEAT_RUNG].count, RUNGS);
        if (progress_hinted(progress, FEAT_RUNG) > 0) {
            link.value = phrase("%d of %d won, %d with hints", progress->feats[FEAT_RUNG].count,
                                RUNGS, progress_hinted(progress, FEAT_RUNG));
        }
    } else if (page == PAGE_PUZZLES) {
        link.value = phrase("%d solved", progress->feats[FEAT_PUZZLE].count);
    } else if (page == PAGE_LESSONS && app->page == PAGE_MAIN) {
        int32_t done = 0;
        for (int32_t i = 0; i < app->files.count; i++) {
            done += progress_has(progress, FEAT_LESSON, store_name(app->files.items[i]));
        }
        link.value = phrase("%d of %d done", done, app->files.count);
    }
    return link;
}

static Item daily_item(const App *app) {
    const int32_t today = clock_today();
    Item daily = item(
        "Daily puzzle", phrase("streak %d", progress_streak(&app->progress, today)),
        phrase("The same for everyone on %s. Solve one a day, without hints, to keep the streak.",
               day_name(today)));
    daily.credit = progress_of(&app->progress, FEAT_DAILY, day_name(today));
    return daily;
}

static Item rung_item(const App *app, int32_t index) {
    const Rung *rung = &ladder[index];
    Item step = item(phrase("Rung %d: %s Bob", index + 1, capitalized(bob_names[rung->bob])),
                     phrase("%d×%d", rung->size, rung->size), bob_habits[rung->bob]);
    step.credit = progress_of(&app->progress, FEAT_RUNG, phrase("%d", index + 1));
    return step;
}

static Item lesson_item(const App *app, const char *path) {
    Item lesson = titled_item(path);
    lesson.credit = progress_of(&app->progress, FEAT_LESSON, store_name(path));
    return lesson;
}

static Item puzzle_item(const App *app, PuzzleKind kind) {
    static const char *const texts[PUZZLE_KINDS][2] = {
        {"Trap Bob", "As Alice, find the winning color and carry the win through."},
        {"Find the repair", "As Bob, find the move that makes every region sound again."},
        {"Break through", "As White, get past the black king."},
        {"Hold the line", "As Black, keep the white king from running."},
    };
    return item(texts[kind][0], puzzle_name(app_unsolved(app, kind, app->puzzle_level)),
                texts[kind][1]);
}

static Item role_item(const Setup *setup) {
    const Role role = setup_role(setup);
    return setting("You play",
                   role == ROLE_BOTH   ? "both sides"
                   : role == ROLE_NONE ? "neither: watch"
                                       : role_names[setup->kind][role],
                   "Either side against the computer, both at one keyboard, or just watch.");
}

Item menu_item(const App *app, int32_t index) {
    const Entry entry = menu_entry(app, index);
    const Setup *coloring = &app->setups[GAME_COLORING];
    const Kings *kings = &app->setups[GAME_KINGS].start;
    switch (entry.choice) {
    case CHOICE_PAGE:
        return page_item(app, (Page)entry.number);
    case CHOICE_CONTINUE:
        return item("Continue", "", stored_item(app, app->unfinished.text).detail);
    case CHOICE_DAILY:
        return daily_item(app);
    case CHOICE_HELP:
        return item("Help", "", "The rules and the keys.");
    case CHOICE_QUIT:
        return item("Quit", "",
                    store_losses(&app->store)[0] == '\0' ? "Every move of yours is saved already."
                                                         : "Not everything could be saved.");
    case CHOICE_START:
        return item("Start", "", phrase("%s.", words_players(&app->setups[entry.number])));
    case CHOICE_ROLE:
        return role_item(&app->setups[entry.number]);
    case CHOICE_SIZE:
        return setting("Size", phrase("%d×%d", coloring->size, coloring->size),
                       "Choose it to type any size from 2 to 1000.");
    case CHOICE_BOB:
        return setting("Computer's Bob", bob_names[coloring->bob], bob_habits[coloring->bob]);
    case CHOICE_ALICE:
        return setting("Computer's Alice", alice_names[coloring->alice],
                       alice_habits[coloring->alice]);
    case CHOICE_PRESET:
        return setting("Position",
                       preset_of(kings) < 0 ? "your own" : presets[preset_of(kings)].name,
                       "Ready-made starts, among them the contest's samples.");
    case CHOICE_SQUARES:
        return item("Squares", both_squares(kings), "Choose it to type where the kings start.");
    case CHOICE_RUNG:
        return rung_item(app, entry.number);
    case CHOICE_LESSON:
        return lesson_item(app, app->files.items[entry.number]);
    case CHOICE_PUZZLE:
        return puzzle_item(app, (PuzzleKind)entry.number);
    case CHOICE_LEVEL:
        return setting("Level", level_names[app->puzzle_level - 1],
                       "Harder puzzles have larger regions and wider gaps.");
    case CHOICE_PUZZLE_NAME:
        return item("By name", "", "A name gives the same puzzle on any machine.");
    case CHOICE_SHIPPED:
        return titled_item(app->files.items[entry.number]);
    case CHOICE_STORED:
        return stored_item(app, app->files.items[entry.number]);
    case CHOICE_OPEN_STORED:
        return item(menu_stored_is_unfinished(app) ? "Resume" : "Replay", "", "");
    case CHOICE_EXPORT:
        return item("Export", "", "Write it to a text file that 'parity replay' opens.");
    case CHOICE_DELETE:
        return item("Delete it for good", "", "This cannot be undone.");
    case CHOICE_CASE:
        break;
    }
    kings = &app->import.cases[entry.number];
    const char *winner = words_side(GAME_KINGS, side_of_king(kings_winner(kings)));
    return item(phrase("Case %d: %s", entry.number + 1, both_squares(kings)),
                phrase("%s wins", winner), phrase("%s.", capitalized(explain_kings(kings))));
}

#include "app/pages/puzzles.h"

#include "app/pages/pack.h"
#include "app/pages/parts.h"
#include "app/pages/rush.h"
#include "app/pages/workshop.h"
#include "levels/kinds/puzzle.h"
#include "table/words.h"

typedef struct {
    bool recalled;
    int32_t difficulty; /* from 0, where a puzzle's own is from 1 */
} Choice;

static int32_t *chosen_difficulty(App *app) {
    Choice *choice = app_pocket(app, &puzzles_page, sizeof(Choice), NULL);
    if (!choice->recalled) {
        *choice = (Choice){true, greater(app_recall(app, puzzle_difficulty_setting), 0)};
    }
    return &choice->difficulty;
}

/* The entry's number is that of the kind of puzzle. */
static Puzzle first_puzzle(Entry entry) {
    Puzzle puzzle;
    puzzle_of_kind(entry.app->profile.store.games, entry.number, &puzzle);
    puzzle.difficulty = *chosen_difficulty(entry.app) + 1;
    return puzzle;
}

static Level next_puzzle(Entry entry) {
    return puzzle_unsolved(&entry.app->profile, first_puzzle(entry));
}

static Item puzzle_item(Entry entry) {
    const PuzzleKind *kind = first_puzzle(entry).kind;
    return plain_item(_(kind->label), next_puzzle(entry).name, _(kind->detail));
}

static void begin_puzzle(Entry entry) {
    app_begin_level(entry.app, next_puzzle(entry));
}

static bool picture_puzzle(Entry entry, Picture *picture) {
    return picture_level(entry.app, next_puzzle(entry), picture);
}

static const EntryKind puzzle_entry = {puzzle_item, begin_puzzle, .picture = picture_puzzle};

static Item level_item(Entry entry) {
    return setting_item(_("Level"), words_difficulty(*chosen_difficulty(entry.app)),
                        _("Harder puzzles are larger, and take more decisions."));
}

static void adjust_level(Entry entry, int32_t change) {
    *chosen_difficulty(entry.app) = cycle(*chosen_difficulty(entry.app) + change, DIFFICULTIES);
    app_remember(entry.app, puzzle_difficulty_setting, *chosen_difficulty(entry.app));
}

static const EntryKind level_entry = {level_item, .adjust = adjust_level};

static void take_name(Visit visit, const char *typed) {
    pack_begin(visit.app, path_typed(typed).text);
}

static void ask_for_name(Entry entry) {
    app_ask(entry.app, _("Name, as trap-2-481, or code"), take_name);
}

static const EntryKind by_name_entry = {
    .label = N_("By name"),
    .detail = N_("A name or a code gives the same puzzle on any machine."),
    .choose = ask_for_name};

void puzzles_open_rush(App *app) {
    app_go_home(app);
    app_open(app, &puzzles_page, 0);
    app_open(app, &rush_page, 0);
}

static void open_rush(Entry entry) {
    puzzles_open_rush(entry.app);
}

static const EntryKind rush_link = {rush_link_item, open_rush, .picture = rush_picture};

static void fill(Visit visit) {
    App *app = visit.app;
    Puzzle puzzle;
    app_add_entry(app, &rush_link, 0);
    for (int32_t kind = 0; puzzle_of_kind(app->profile.store.games, kind, &puzzle); kind++) {
        app_add_entry(app, &puzzle_entry, kind);
    }
    app_add_entry(app, &level_entry, 0);
    app_add_entry(app, &by_name_entry, 0);
    app_add_heading(app, _("Workshop and packs"));
    app_add_entry(app, &workshop_link, 0);
    pack_add_links(app);
}

const Page puzzles_page = {
    N_("Puzzles"), N_("Endless, at three levels, or in a rush against the clock."), .fill = fill};

static Item link_item(Entry entry) {
    return plain_item(_(puzzles_page.title), solved_count(puzzles_solved(entry.app)),
                      _(puzzles_page.intro));
}

static bool picture_link(Entry entry, Picture *picture) {
    return picture_level(entry.app,
                         puzzle_level(puzzle_featured(entry.app->profile.store.games, 1)), picture);
}

const EntryKind puzzles_link = {link_item, .page = &puzzles_page, .picture = picture_link};

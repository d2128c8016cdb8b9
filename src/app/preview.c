/* The position that pictures the selected entry of the menu. */
#include "app/menu.h"

#include "base/clock.h"
#include "base/work.h"

enum { TYPICAL_SEED = 7 };

static bool load(const Menu *menu, const char *path, Game *game) {
    return listing_is_short(path) &&
           record_load(path, menu->progress->store->games, RECORD_WHOLE, game, NULL, NULL);
}

static int32_t pictured_ply(const Game *game, PictureOf what) {
    const GameType *type = game->setup.type;
    return type->pictured_ply != NULL ? type->pictured_ply(game, what) : 0;
}

static bool load_replay(const Menu *menu, const char *path, Game *game) {
    if (!load(menu, path, game)) {
        return false;
    }
    game_seek(game, pictured_ply(game, PICTURE_OF_REPLAY));
    return true;
}

/* A level's file ends where its solver takes over. */
static bool load_level(const Menu *menu, int32_t first, int32_t end, Game *game) {
    return first < end && load(menu, menu->listings[menu_next_level(menu, first, end)].path, game);
}

static bool load_opened(const Menu *menu, Level level, Game *game) {
    Round round;
    const bool opened = round_open(&round, menu->profile, &level, 0, NULL);
    *game = game_take(&round.game);
    round_free(&round);
    return opened;
}

static bool load_puzzle(const Menu *menu, Puzzle puzzle, Game *game) {
    if (puzzle.kind == NULL) {
        return false;
    }
    return load_opened(menu, puzzle_level(puzzle), game);
}

/* An empty grid shows nothing of its game, so the computer plays some of it. */
static bool load_draft(const Draft *draft, PictureOf what, Game *game) {
    Setup setup = draft->setup;
    setup.seed = TYPICAL_SEED;
    *game = game_new(&setup, draft_start(draft, TYPICAL_SEED));
    const int32_t plies = pictured_ply(game, what);
    while (game->ply < plies && !game_over(game)) {
        game_play(game, game_computer_move(game));
    }
    return true;
}

static bool load_typical(const GameType *type, Game *game) {
    const Starts *starts = &type->starts;
    const Draft draft = {setup_default(type), .start = starts->typical};
    return load_draft(&draft, PICTURE_OF_GAME, game);
}

static bool load_last_replay(const Menu *menu, Game *game) {
    Strings paths = {0};
    store_list(menu->progress->store, SHELF_SHIPPED, &paths);
    const bool loaded = paths.count > 0 && load_replay(menu, paths.items[paths.count - 1], game);
    strings_free(&paths);
    return loaded;
}

static bool load_page(const Menu *menu, Page page, Game *game) {
    const GameList games = menu->progress->store->games;
    switch (page) {
    case PAGE_CAMPAIGN:
    case PAGE_PROGRESS:
        return load_level(menu, 0, menu->listing_count, game);
    case PAGE_PUZZLES:
    case PAGE_RUSH:
        return load_puzzle(menu, puzzle_featured(games, page == PAGE_RUSH ? 0 : 1), game);
    case PAGE_SHIPPED:
        return load_last_replay(menu, game);
    default:
        return false;
    }
}

static bool load_entry(const Menu *menu, Entry entry, Game *game) {
    const Store *store = menu->progress->store;
    Level level;
    switch (entry.choice) {
    case CHOICE_PAGE:
        return load_page(menu, (Page)entry.number, game);
    case CHOICE_GAME:
        return load_typical(store->games.types[entry.number], game);
    case CHOICE_CONTINUE:
        return load(menu, menu->subject.path, game);
    case CHOICE_DAILY:
        return load_puzzle(menu, puzzle_of_day(store->games, clock_today()), game);
    case CHOICE_RUSH:
        return load_page(menu, PAGE_RUSH, game);
    case CHOICE_MISSED:
        return load_puzzle(menu, menu->rush->missed[entry.number], game);
    case CHOICE_CHAPTER:
        return load_level(menu, entry.number, menu_chapter_end(menu, entry.number), game);
    case CHOICE_NEXT_LEVEL:
    case CHOICE_CAMPAIGN_LEVEL:
    case CHOICE_STORED:
        return load(menu, menu->listings[entry.number].path, game);
    case CHOICE_PUZZLE:
        level = puzzle_unsolved(menu->profile, menu_puzzle(menu, entry.number));
        return load_opened(menu, level, game);
    case CHOICE_SHIPPED:
        return load_replay(menu, menu->listings[entry.number].path, game);
    default:
        return false;
    }
}

static bool load_selected(const Menu *menu, Game *game) {
    switch (menu->page) {
    case PAGE_SETUP:
        return load_draft(menu->draft, PICTURE_OF_START, game);
    case PAGE_STORED:
    case PAGE_DELETE:
        return load(menu, menu->subject.path, game);
    default:
        return menu->count > 0 && load_entry(menu, menu_selected(menu), game);
    }
}

void menu_forget_preview(Menu *menu) {
    if (menu->preview.found) {
        game_free(&menu->preview.game);
    }
    menu->preview = (Preview){0};
}

const Game *menu_preview(Menu *menu) {
    Preview *preview = &menu->preview;
    const int32_t entry = menu->page == PAGE_SETUP ? 0 : menu->selected[menu->page];
    if (!preview->sought || preview->entry != entry) {
        menu_forget_preview(menu);
        preview->found = load_selected(menu, &preview->game);
        if (work_stopped()) {
            menu_forget_preview(menu);
        }
        preview->sought = true;
        preview->entry = entry;
    }
    return preview->found ? &preview->game : NULL;
}

#include "app/menu.h"

#include "base/memory.h"
#include "store/autosave.h"
#include "table/words.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

void menu_init(Menu *menu, Profile *profile) {
    Progress *progress = &profile->progress;
    const GameList games = progress->store->games;
    *menu = (Menu){
        .progress = progress, .profile = profile, .rush = rush_latest(profile), .puzzle_level = 1};

    menu->draft = menu->drafts = allocate((size_t)games.count, sizeof(Draft));
    for (int32_t i = 0; i < games.count; i++) {
        menu->drafts[i] =
            (Draft){setup_default(games.types[i]), .start = games.types[i]->starts.usual};
    }
}

static void clear(Menu *menu) {
    while (menu->listing_count > 0) {
        listing_free(&menu->listings[--menu->listing_count]);
    }
    menu->count = 0;
    menu_forget_preview(menu);
}

void menu_free(Menu *menu) {
    clear(menu);
    for (int32_t i = 0; i < menu->progress->store->games.count; i++) {
        start_free(&menu->drafts[i].typed);
    }
    listing_free(&menu->subject);
    import_free(&menu->import);

    free(menu->entries);
    free(menu->listings);
    free(menu->drafts);
}

void menu_set_subject(Menu *menu, const char *path) {
    listing_free(&menu->subject);
    menu->subject = listing_of(menu->progress->store, path);
}

static void add(Menu *menu, Choice choice, int32_t number) {
    menu->entries = grow(menu->entries, &menu->capacity, menu->count + 1, sizeof(Entry));
    menu->entries[menu->count++] = (Entry){choice, number};
}

static void add_each(Menu *menu, Choice choice, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        add(menu, choice, i);
    }
}

/* Returns how many listings there are then. The player's own games come newest first. */
static int32_t list(Menu *menu, Shelf shelf) {
    const bool backwards = shelf == SHELF_UNFINISHED || shelf == SHELF_LIBRARY;
    Strings paths = {0};
    store_list(menu->progress->store, shelf, &paths);
    menu->listings = grow(menu->listings, &menu->listing_capacity,
                          menu->listing_count + paths.count, sizeof(Listing));
    for (int32_t i = 0; i < paths.count; i++) {
        menu->listings[menu->listing_count++] =
            listing_of(menu->progress->store, paths.items[backwards ? paths.count - 1 - i : i]);
    }
    strings_free(&paths);
    return menu->listing_count;
}

static void fill_main(Menu *menu, Text *notice) {
    Store *store = menu->progress->store;
    const char *problem = "";
    menu_set_subject(menu, autosave_latest(store, &problem).text);
    if (*problem != '\0') {
        text_set(notice, phrase("A saved game cannot be read, and was kept as it is. %s", problem));
    }
    if (*menu->subject.path != '\0') {
        add(menu, CHOICE_CONTINUE, 0);
    }
    menu->selected[PAGE_MAIN] =
        menu->could_continue == (menu->count > 0) ? menu->selected[PAGE_MAIN] : 0;
    menu->could_continue = menu->count > 0;
    menu->newcomer = !path_exists(store->state.text);
    list(menu, SHELF_LESSONS);
    add_each(menu, CHOICE_GAME, store->games.count);
    add(menu, CHOICE_PAGE, PAGE_CAMPAIGN);
    add(menu, CHOICE_DAILY, 0);
    add(menu, CHOICE_PAGE, PAGE_PUZZLES);
    add(menu, CHOICE_PAGE, PAGE_SHIPPED);
    add(menu, CHOICE_PAGE, PAGE_PROGRESS);
}

static void fill_setup(Menu *menu) {
    const GameType *type = menu->draft->setup.type;
    add(menu, CHOICE_PLAY, 0);
    add(menu, CHOICE_START, 0);
    add_each(menu, CHOICE_TYPED_START, type->starts.typed_label != NULL);
    add(menu, CHOICE_ROLE, 0);
    for (int32_t side = SIDE_SECOND; side >= SIDE_FIRST; side--) {
        if (type->sides[side].player_count > 1) {
            add(menu, CHOICE_PLAYER, side);
        }
    }
}

static void fill_puzzles(Menu *menu) {
    Puzzle puzzle;
    add(menu, CHOICE_PAGE, PAGE_RUSH);
    for (int32_t kind = 0; puzzle_of_kind(menu->progress->store->games, kind, &puzzle); kind++) {
        add(menu, CHOICE_PUZZLE, kind);
    }
    add(menu, CHOICE_LEVEL, 0);
    add(menu, CHOICE_DAILY, 0);
    add(menu, CHOICE_PUZZLE_NAME, 0);
    add(menu, CHOICE_PAGE, PAGE_CAMPAIGN);
}

Credit menu_stars(const Menu *menu, int32_t listing) {
    const Level level = campaign_level(menu->profile, listing);
    return level_stars(menu->profile, &level);
}

Visit menu_visit(const Menu *menu, int32_t listing) {
    const Level level = campaign_level(menu->profile, listing);
    if (level_stars(menu->profile, &level) != 0) {
        return VISIT_WON;
    }
    if (campaign_level_was_skipped(menu->profile, &level)) {
        return VISIT_SKIPPED;
    }
    return autosave_has_attempt(menu->progress->store, level.name.text) ? VISIT_BEGUN : VISIT_NONE;
}

int32_t menu_chapter_end(const Menu *menu, int32_t first) {
    int32_t end = first + 1;
    while (end < menu->listing_count && listing_read(&menu->listings[end])->chapter.length == 0) {
        end++;
    }
    return end;
}

int32_t menu_next_level(const Menu *menu, int32_t first, int32_t end) {
    int32_t next = end;
    while (next > first && menu_visit(menu, next - 1) < VISIT_SKIPPED) {
        next--;
    }
    for (int32_t stars = 0; stars < STARS && next == end; stars++) {
        for (next = first; next < end && credit_stars(menu_stars(menu, next)) > stars; next++) {
        }
    }
    return next < end ? next : first;
}

static void fill_campaign(Menu *menu) {
    if (list(menu, SHELF_LESSONS) > 0) {
        add(menu, CHOICE_NEXT_LEVEL, menu_next_level(menu, 0, menu->listing_count));
    }
    for (int32_t first = 0; first < menu->listing_count; first = menu_chapter_end(menu, first)) {
        add(menu, CHOICE_CHAPTER, first);
    }
    menu->selected[PAGE_CAMPAIGN] = 0;
}

static void fill_chapter(Menu *menu) {
    const int32_t end =
        list(menu, SHELF_LESSONS) > menu->chapter ? menu_chapter_end(menu, menu->chapter) : 0;
    for (int32_t i = menu->chapter; i < end; i++) {
        add(menu, CHOICE_CAMPAIGN_LEVEL, i);
    }
    menu->selected[PAGE_CHAPTER] =
        end > 0 ? menu_next_level(menu, menu->chapter, end) - menu->chapter : 0;
}

int32_t menu_misses(const Menu *menu, int32_t chapter) {
    return progress_misses(menu->progress,
                           text_string(&listing_read(&menu->listings[chapter])->chapter));
}

static void fill_progress(Menu *menu) {
    enum { IDEAS_SHOWN = 3 };
    list(menu, SHELF_LESSONS);
    for (int32_t first = 0; first < menu->listing_count; first = menu_chapter_end(menu, first)) {
        const int32_t misses = menu_misses(menu, first);
        int32_t at = menu->count;
        add_each(menu, CHOICE_PRACTICE, misses > 0);
        for (;
             at < menu->count && at > 0 && menu_misses(menu, menu->entries[at - 1].number) < misses;
             at--) {
            menu->entries[at] = menu->entries[at - 1];
        }
        if (misses > 0) {
            menu->entries[at] = (Entry){CHOICE_PRACTICE, first};
        }
    }
    menu->count = lesser(menu->count, IDEAS_SHOWN);
    add(menu, CHOICE_PAGE, PAGE_CAMPAIGN);
    add(menu, CHOICE_DAILY, 0);
    add(menu, CHOICE_PAGE, PAGE_RUSH);
    add(menu, CHOICE_PAGE, PAGE_LIBRARY);
}

void menu_open(Menu *menu, Page page, Text *notice) {
    clear(menu);
    menu->page = page;
    switch (page) {
    case PAGE_MAIN:
        fill_main(menu, notice);
        break;
    case PAGE_SETUP:
        fill_setup(menu);
        break;
    case PAGE_CAMPAIGN:
        fill_campaign(menu);
        break;
    case PAGE_CHAPTER:
        fill_chapter(menu);
        break;
    case PAGE_PROGRESS:
        fill_progress(menu);
        break;
    case PAGE_PUZZLES:
        fill_puzzles(menu);
        break;
    case PAGE_RUSH:
        add(menu, CHOICE_RUSH, 0);
        add_each(menu, CHOICE_MISSED, menu->rush->mistakes);
        break;
    case PAGE_SHIPPED:
        add_each(menu, CHOICE_SHIPPED, list(menu, SHELF_SHIPPED));
        break;
    case PAGE_LIBRARY:
        list(menu, SHELF_UNFINISHED);
        add_each(menu, CHOICE_STORED, list(menu, SHELF_LIBRARY));
        break;
    case PAGE_STORED:
        add(menu, CHOICE_OPEN_STORED, 0);
        add(menu, CHOICE_EXPORT, 0);
        add(menu, CHOICE_PAGE, PAGE_DELETE);
        menu->selected[page] = 0;
        break;
    case PAGE_DELETE:
        add(menu, CHOICE_PAGE, PAGE_STORED);
        add(menu, CHOICE_DELETE, 0);
        menu->selected[page] = 0;
        break;
    case PAGE_CASES:
        add_each(menu, CHOICE_CASE, menu->import.case_count);
        break;
    }
    menu->selected[page] = clamp(menu->selected[page], 0, menu->count - 1);
}

Page menu_parent(Page page) {
    static const Page parents[PAGES] = {[PAGE_CHAPTER] = PAGE_CAMPAIGN,
                                        [PAGE_RUSH] = PAGE_PUZZLES,
                                        [PAGE_LIBRARY] = PAGE_PROGRESS,
                                        [PAGE_STORED] = PAGE_LIBRARY,
                                        [PAGE_DELETE] = PAGE_STORED};
    return parents[page];
}

Entry menu_selected(const Menu *menu) {
    return menu->entries[menu->selected[menu->page]];
}

Puzzle menu_puzzle(const Menu *menu, int32_t kind) {
    Puzzle puzzle;
    puzzle_of_kind(menu->progress->store->games, kind, &puzzle);
    puzzle.level = menu->puzzle_level;
    return puzzle;
}

void menu_adjust(Menu *menu, int32_t change) {
    const Entry entry = menu_selected(menu);
    Draft *draft = menu->draft;
    Setup *setup = &draft->setup;
    const Starts *starts = &setup->type->starts;
    if (menu->page == PAGE_SETUP) {
        menu_forget_preview(menu);
    }
    if (entry.choice == CHOICE_ROLE) {
        setup_seat(setup, (Role)cycle((int32_t)setup_role(setup) + change, ROLES));
    } else if (entry.choice == CHOICE_START) {
        draft->start = starts->cycles ? cycle(draft->start + change, starts->count)
                                      : clamp(draft->start + change, 0, starts->count - 1);
    } else if (entry.choice == CHOICE_PLAYER) {
        int32_t *player = &setup->players[entry.number];
        *player = cycle(*player + change, setup->type->sides[entry.number].player_count);
    } else if (entry.choice == CHOICE_LEVEL) {
        menu->puzzle_level = cycle(menu->puzzle_level - 1 + change, LEVELS) + 1;
    } else if (entry.choice == CHOICE_CHAPTER) {
        int32_t *selected = &menu->selected[PAGE_CAMPAIGN];
        const int32_t across = *selected + change * (menu->count / 2);
        *selected = across >= 1 && across < menu->count ? across : *selected;
    }
}

static bool is_offered(const Starts *starts, int32_t index, const Start *start) {
    Start offered = starts->make(index, 0, ROLE_NONE);
    const bool equal = starts_equal(&offered, start);
    start_free(&offered);
    return equal;
}

void menu_set_draft(Menu *menu, const Game *game) {
    const Starts *starts = &game->setup.type->starts;
    Draft *draft = menu->drafts;
    while (draft->setup.type != game->setup.type) {
        draft++;
    }
    draft->setup = game->setup;
    draft->start = starts->keyword != NULL ? starts->count - 1 : starts->usual;
    start_free(&draft->typed);
    draft->typed = start_copy(&game->start);
    while (starts->keyword != NULL && draft->start >= 0 &&
           !is_offered(starts, draft->start, &game->start)) {
        draft->start--;
    }
    menu->draft = draft;
    menu_forget_preview(menu);
}

Start draft_start(const Draft *draft, uint64_t seed) {
    return draft->start < 0
               ? start_copy(&draft->typed)
               : draft->setup.type->starts.make(draft->start, seed, setup_role(&draft->setup));
}

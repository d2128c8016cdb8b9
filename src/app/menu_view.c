/* The open page of the menu, in words. */
#include "app/view.h"

#include "base/clock.h"
#include "table/words.h"

#include <string.h>

static const char *const pages[PAGES][2] = {
    [PAGE_MAIN] = {"parity", "Four games, all decided by even and odd."},
    [PAGE_CAMPAIGN] = {"Campaign", "One path, from the first conflict to a chess study."},
    [PAGE_CHAPTER] = {"Campaign", "Three stars: won; with no hint or undo; in the fewest moves."},
    [PAGE_PROGRESS] = {"Progress and library",
                       "Your stars, your streak, the ideas that you miss, and your games."},
    [PAGE_PUZZLES] = {"Puzzles", "Endless, at three levels, or in a rush against the clock."},
    [PAGE_RUSH] = {"Rush", "Three minutes of puzzles that get harder. Three mistakes end it."},
    [PAGE_SHIPPED] = {"Replays", "Commented games to watch, step through and take over."},
    [PAGE_LIBRARY] = {"Library", "Your own games, to replay, export or delete."},
    [PAGE_STORED] = {"Keep it", ""},
    [PAGE_DELETE] = {"Delete", "Remove this game from the library."},
    [PAGE_CASES] = {"King cases", "Choose a case, to see it with best play."},
};

static Item item(const char *label, const char *value, const char *detail) {
    return (Item){label, value, detail, false};
}

static Item setting(const char *label, const char *value, const char *detail) {
    return (Item){label, capitalized(value), detail, true};
}

const char *view_stars(Credit credit) {
    return phrase("%s%s%s", credit & STAR_WON ? "★" : "☆", credit & STAR_UNAIDED ? "★" : "☆",
                  credit & STAR_FASTEST ? "★" : "☆");
}

static Item titled_item(const Listing *listing) {
    const GameType *type = listing->setup.type;
    return item(listing->title.length > 0 ? listing->title.bytes : store_name(listing->path),
                type != NULL ? type->title : "damaged", text_string(&listing->note));
}

static Item stored_item(const Listing *listing) {
    const Setup *setup = &listing->setup;
    const char *date = escaped(phrase("%.10s", path_last(listing->path)));
    if (setup->type == NULL) {
        return item(date, "damaged", text_string(&listing->note));
    }
    const char *brief = text_string(&listing->brief);
    const char *board =
        strchr(brief, ' ') == NULL ? phrase("%-6s", brief) : phrase("%-5s", setup->type->name);
    return item(phrase("%s  %s  %s", date, board, words_players(setup)),
                listing->ended        ? phrase("%s won", words_side(setup->type, listing->winner))
                : listing->unfinished ? "unfinished"
                                      : "finished",
                phrase("%s, %s: %s.", setup->type->title, brief, words_players(setup)));
}

static const char *tally(const Menu *menu, Page page) {
    if (page == PAGE_CAMPAIGN && menu->listing_count > 0) {
        int32_t stars = 0;
        for (int32_t i = 0; i < menu->listing_count; i++) {
            stars += credit_stars(menu_stars(menu, i));
        }
        return phrase("%d of %d stars", stars, STARS * menu->listing_count);
    }
    if (page == PAGE_RUSH) {
        return phrase("best %d", rush_best(menu->progress, menu->rush.timed, INT32_MAX).score);
    }
    return page == PAGE_PUZZLES ? phrase("%d solved", menu->progress->feats[FEAT_PUZZLE].count)
                                : "";
}

static Item daily_item(const Menu *menu) {
    const char *today = day_name(clock_today());
    const Credit credit = progress_of(menu->progress, FEAT_DAILY, today);
    const char *share = level_share(menu->progress, clock_today());
    const int32_t streak = progress_streak(menu->progress, clock_today());
    return item("Daily puzzle",
                phrase(credit == 0             ? "streak %d"
                       : credit & STAR_UNAIDED ? "done, streak %d"
                                               : "done with hints, streak %d",
                       streak),
                *share != '\0'
                    ? share
                    : "The same for everyone, and harder as the week goes on. Solve one a day, "
                      "without hints, to keep the streak.");
}

static const char *chapter_title(const Menu *menu, int32_t first) {
    const Listing *listing = menu_read(menu, &menu->listings[first]);
    const char *title = listing->chapter.length > 0 ? listing->chapter.bytes : "Lessons";
    return listing->setup.type != NULL ? phrase("%s: %s", listing->setup.type->title, title)
                                       : title;
}

static Item chapter_item(const Menu *menu, int32_t first) {
    const char *stars = "";
    const char *titles = "";
    for (int32_t i = first; i < menu_chapter_end(menu, first); i++) {
        phrase_add(&stars, "%s%s", i > first ? " " : "", view_stars(menu_stars(menu, i)));
        phrase_add(&titles, "%s%s", i > first ? ", " : "",
                   titled_item(menu_read(menu, &menu->listings[i])).label);
    }
    return item(chapter_title(menu, first), stars, titles);
}

static Item level_item(const Menu *menu, Entry entry) {
    const Item titled = titled_item(menu_read(menu, &menu->listings[entry.number]));
    return entry.choice == CHOICE_NEXT_LEVEL
               ? item(phrase("Next: %s", titled.label), titled.value, titled.detail)
               : item(titled.label, view_stars(menu_stars(menu, entry.number)), titled.detail);
}

static Item practice_item(const Menu *menu, int32_t first) {
    const int32_t misses = menu_misses(menu, first);
    return item(phrase("Practice %s", chapter_title(menu, first)),
                misses == 1 ? "missed once" : phrase("missed %d times", misses),
                "An idea behind your wrong moves. This opens its chapter.");
}

static Item puzzle_item(const Menu *menu, int32_t kind) {
    const Puzzle puzzle = menu_puzzle(menu, kind);
    return item(puzzle.kind->label, phrase("%s", level_unsolved(menu->progress, puzzle).name.text),
                puzzle.kind->detail);
}

static Item rush_item(const Menu *menu) {
    enum { SCORES_SHOWN = 3 };
    const char *scores = "";
    RushScore best = rush_best(menu->progress, menu->rush.timed, INT32_MAX);
    for (int32_t i = 0; i < SCORES_SHOWN && best.score > 0; i++) {
        phrase_add(&scores, "%s%d on %s", i > 0 ? ", " : "", best.score, best.day);
        best = rush_best(menu->progress, menu->rush.timed, best.score);
    }
    return item("Start", tally(menu, PAGE_RUSH),
                *scores != '\0' ? phrase("Your best: %s.", scores)
                                : "The clock starts with your first move.");
}

static Item missed_item(const Menu *menu, int32_t index) {
    const Level level = level_of_puzzle(menu->rush.missed[index]);
    return item(phrase("Missed: %s", level.name.text),
                view_stars(level_stars(&level, menu->progress)),
                "Try it again, with hints and without a clock.");
}

static Item role_item(const Setup *setup) {
    const Role role = setup_role(setup);
    return setting("You play",
                   role == ROLE_BOTH   ? "both sides"
                   : role == ROLE_NONE ? "neither: watch"
                                       : role_name(setup->type, role),
                   "Either side against the computer, both at one keyboard, or just watch.");
}

static Item player_item(const Setup *setup, Side side) {
    const SideType *kind = &setup->type->sides[side];
    return setting(phrase("Computer's %s", words_side(setup->type, side)),
                   kind->players[setup->players[side]], kind->habits[setup->players[side]]);
}

static Item typed_start_item(const Draft *draft) {
    const Starts *starts = &draft->setup.type->starts;
    Game game;
    record_start(&draft->setup, draft_start(draft, 0), &game, NULL);
    const Item typed =
        item(starts->typed_label, game_say(&game, TOPIC_BRIEF), starts->typed_detail);
    game_free(&game);
    return typed;
}

static Item case_item(const Menu *menu, int32_t index) {
    Game game;
    import_play_case(&menu->import, index, 0, &game);
    const Item listed = item(phrase("%s: %s", game.title.bytes, game_say(&game, TOPIC_BRIEF)),
                             phrase("%s wins", words_side(game.setup.type, game_leader(&game))),
                             game_say(&game, TOPIC_VALUE));
    game_free(&game);
    return listed;
}

static Item item_of(Menu *menu, Entry entry) {
    static const char *const levels[LEVELS] = {"easy", "medium", "hard"};
    const Store *store = menu->progress->store;
    const Draft *draft = menu->draft;
    const Starts *starts = &draft->setup.type->starts;
    switch (entry.choice) {
    case CHOICE_PAGE:
        return item(pages[entry.number][0], tally(menu, (Page)entry.number),
                    pages[entry.number][1]);
    case CHOICE_GAME:
        return item(store->games.types[entry.number]->menu_label, "",
                    store->games.types[entry.number]->menu_detail);
    case CHOICE_CONTINUE:
        return item("Continue", "", stored_item(menu_read(menu, &menu->subject)).detail);
    case CHOICE_DAILY:
        return daily_item(menu);
    case CHOICE_RUSH:
        return rush_item(menu);
    case CHOICE_MISSED:
        return missed_item(menu, entry.number);
    case CHOICE_PLAY:
        return item("Start", "", phrase("%s.", words_players(&draft->setup)));
    case CHOICE_START:
        return setting(starts->label, draft->start < 0 ? "your own" : starts->name(draft->start),
                       starts->detail);
    case CHOICE_TYPED_START:
        return typed_start_item(draft);
    case CHOICE_ROLE:
        return role_item(&draft->setup);
    case CHOICE_PLAYER:
        return player_item(&draft->setup, (Side)entry.number);
    case CHOICE_CHAPTER:
        return chapter_item(menu, entry.number);
    case CHOICE_PRACTICE:
        return practice_item(menu, entry.number);
    case CHOICE_NEXT_LEVEL:
    case CHOICE_CAMPAIGN_LEVEL:
        return level_item(menu, entry);
    case CHOICE_PUZZLE:
        return puzzle_item(menu, entry.number);
    case CHOICE_LEVEL:
        return setting("Level", levels[menu->puzzle_level - 1],
                       "Harder puzzles are larger, and take more decisions.");
    case CHOICE_PUZZLE_NAME:
        return item("By name", "", "A name gives the same puzzle on any machine.");
    case CHOICE_SHIPPED:
        return titled_item(menu_read(menu, &menu->listings[entry.number]));
    case CHOICE_STORED:
        return stored_item(menu_read(menu, &menu->listings[entry.number]));
    case CHOICE_OPEN_STORED:
        return item(menu->subject.unfinished ? "Resume" : "Replay", "", "");
    case CHOICE_EXPORT:
        return item("Export", "", "Write it to a text file that 'parity replay' opens.");
    case CHOICE_DELETE:
        return item("Delete it for good", "", "This cannot be undone.");
    case CHOICE_CASE:
        break;
    }
    return case_item(menu, entry.number);
}

static const char *intro(Menu *menu) {
    const Store *store = menu->progress->store;
    if (menu->page == PAGE_MAIN && menu->newcomer) {
        return "New here? Choose Campaign, which teaches every game.";
    }
    if (menu->page == PAGE_RUSH && menu->rush.solved + menu->rush.mistakes > 0) {
        return phrase(menu->rush.mistakes == RUSH_MISTAKES ? "Three mistakes. You solved %d."
                                                           : "The rush is over. You solved %d.",
                      menu->rush.solved);
    }
    if (menu->page == PAGE_STORED || menu->page == PAGE_DELETE) {
        return stored_item(menu_read(menu, &menu->subject)).detail;
    }
    if (menu->count == 0 && menu->page == PAGE_LIBRARY) {
        return *store_alarm(store) != '\0'
                   ? "No games yet."
                   : "No games yet. Every game that you move in is kept here.";
    }
    if (menu->count == 0) {
        return phrase("Nothing was found in %s.", escaped(store->data.text));
    }
    return menu->page == PAGE_SETUP ? menu->draft->setup.type->menu_detail : pages[menu->page][1];
}

void view_of_menu(View *view, Menu *menu, int32_t around) {
    const Page page = menu->page;
    MenuView *shown = &view->menu;
    view->title = page == PAGE_SETUP ? menu->draft->setup.type->menu_label
                                     : pages[page == PAGE_STORED ? PAGE_LIBRARY : page][0];
    if (page == PAGE_CHAPTER && menu->count > 0) {
        view->subtitle = chapter_title(menu, menu->chapter);
    }
    view->status = page == PAGE_CAMPAIGN ? tally(menu, page) : "";
    shown->intro = intro(menu);
    shown->front = page == PAGE_MAIN;
    shown->newcomer = shown->front && menu->newcomer;
    shown->intro_matters =
        menu->count == 0 || menu->newcomer || page == PAGE_DELETE || page == PAGE_RUSH;
    shown->long_labels =
        page == PAGE_CAMPAIGN || page == PAGE_LIBRARY || page == PAGE_CASES || page == PAGE_SHIPPED;
    shown->count = menu->count;
    shown->selected = menu->selected[page];
    shown->first = greater(around - ITEM_REACH, 0);
    for (int32_t i = shown->first; i < lesser(menu->count, around + ITEM_REACH); i++) {
        shown->items[i - shown->first] = item_of(menu, menu->entries[i]);
    }
    if (menu->count > 0) {
        view_offer(view, ACTION_CONFIRM, 1, "choose");
        view_offer(view, ACTION_LEFT, 1, "move");
    }
    if (!shown->front) {
        view_offer(view, ACTION_LEAVE, 1, "back");
    }
}

/* The open page of the menu, in words. */
#include "app/menu_view.h"

#include "base/clock.h"
#include "table/words.h"

#include <string.h>

static const char *const pages[PAGES][2] = {
    [PAGE_MAIN] = {"parity", "Four games, all decided by even and odd."},
    [PAGE_CAMPAIGN] = {"Campaign", "One path, from the first conflict to a chess study."},
    [PAGE_CHAPTER] = {"Campaign",
                      "Three stars: won; with no help, undo or wrong move; in the fewest moves."},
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

static Item setting(const char *label, const char *value, const char *detail) {
    return (Item){label, value, detail, true, STYLE_PLAIN};
}

Item titled_item(const Listing *listing) {
    const GameType *type = listing->setup.type;
    return item(listing->title.length > 0 ? listing->title.bytes : store_name(listing->path),
                type != NULL ? type->title : "damaged", text_string(&listing->note));
}

/* A saved game is named by when it began: 2026-12-25-093000. */
static const char *begun(const Listing *listing) {
    const char *name = path_last(listing->path);
    const char *date = phrase("%.10s", name);
    const char *time = name + strlen(date);
    int32_t day = 0;
    return day_parse(date, &day) && *time == '-' && strspn(time + 1, "0123456789") >= 4
               ? phrase("%s %.2s:%.2s", date, time + 1, time + 3)
               : escaped(phrase("%.16s", name));
}

static Style result_style(const Listing *listing) {
    const Role role = setup_role(&listing->setup);
    return !listing->ended                                ? STYLE_QUIET
           : role == role_of(listing->winner)             ? STYLE_GOOD
           : role == role_of(side_other(listing->winner)) ? STYLE_BAD
                                                          : STYLE_PLAIN;
}

static Item stored_item(const Listing *listing) {
    const Setup *setup = &listing->setup;
    if (setup->type == NULL) {
        return item(begun(listing), "damaged", text_string(&listing->note));
    }
    const char *brief = text_string(&listing->brief);
    const char *players = words_players(setup);
    const char *board =
        listing->rung > 0 ? phrase("rung %d", listing->rung) : text_string(&listing->tag);
    const int width = strstr(board, "×") != NULL ? 8 : 7; /* in bytes, and that sign takes two */
    return (Item){phrase("%s  %-*s  %s", begun(listing), width, board, players),
                  listing->ended        ? phrase("%s won", words_side(setup->type, listing->winner))
                  : listing->unfinished ? "unfinished"
                                        : "finished",
                  listing->rung > 0 ? phrase("%s, rung %d, %s: %s.", setup->type->title,
                                             listing->rung, brief, players)
                                    : phrase("%s, %s: %s.", setup->type->title, brief, players),
                  .style = result_style(listing)};
}

static Item puzzle_item(const Menu *menu, int32_t kind) {
    const Puzzle puzzle = menu_puzzle(menu, kind);
    return item(puzzle.kind->label, phrase("%s", puzzle_unsolved(menu->profile, puzzle).name.text),
                puzzle.kind->detail);
}

static Item role_item(const Setup *setup) {
    const Role role = setup_role(setup);
    return setting("You play",
                   role == ROLE_BOTH   ? "Both sides"
                   : role == ROLE_NONE ? "Neither: watch"
                                       : words_side(setup->type, (Side)role),
                   "Either side against the computer, both at one keyboard, or just watch.");
}

static Item player_item(const Setup *setup, Side side) {
    const SideType *kind = &setup->type->sides[side];
    return setting(phrase("Computer's %s", words_side(setup->type, side)),
                   kind->player_words[setup->players[side]].label,
                   kind->player_words[setup->players[side]].habit);
}

static Item typed_start_item(const Draft *draft) {
    const Starts *starts = &draft->setup.type->starts;
    Game game = game_new(&draft->setup, draft_start(draft, 0));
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
    static const char *const levels[LEVELS] = {"Easy", "Medium", "Hard"};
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
        return item("Continue", "", stored_item(listing_read(&menu->subject)).detail);
    case CHOICE_DAILY:
        return daily_item(menu);
    case CHOICE_RUSH:
        return rush_item(menu);
    case CHOICE_MISSED:
        return missed_item(menu, entry.number);
    case CHOICE_PLAY:
        return item("Start", "", phrase("%s.", words_players(&draft->setup)));
    case CHOICE_START:
        return setting(starts->label, draft->start < 0 ? "Your own" : starts->name(draft->start),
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
        return titled_item(listing_read(&menu->listings[entry.number]));
    case CHOICE_STORED:
        return stored_item(listing_read(&menu->listings[entry.number]));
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
        return "New here? Campaign teaches every game.";
    }
    if (menu->page == PAGE_RUSH &&
        (menu->rush->began > 0 || menu->rush->solved + menu->rush->mistakes > 0)) {
        return phrase(menu->rush->mistakes == RUSH_MISTAKES ? "Three mistakes. You solved %d."
                                                            : "The rush is over. You solved %d.",
                      menu->rush->solved);
    }
    if (menu->page == PAGE_PROGRESS) {
        return progress_intro(menu);
    }
    if (menu->page == PAGE_STORED || menu->page == PAGE_DELETE) {
        return stored_item(listing_read(&menu->subject)).detail;
    }
    if (menu->count == 0 && menu->page == PAGE_LIBRARY) {
        return *store_alarm(store) != '\0'
                   ? "No games yet."
                   : "No games yet. Every game that you move in is kept here.";
    }
    if (menu->count == 0) {
        return phrase("Nothing was found in %s.", escaped(store->data.text));
    }
    if (menu->page == PAGE_CAMPAIGN) {
        return "Each mark is a level: ○ to play, ◐ begun or skipped, ● won, ★ three stars.";
    }
    return menu->page == PAGE_SETUP ? menu->draft->setup.type->menu_detail : pages[menu->page][1];
}

static int32_t list_width(Page page) {
    enum { USUAL = 42 };
    static const int32_t widths[PAGES] = {
        [PAGE_MAIN] = 46, [PAGE_CAMPAIGN] = 78, [PAGE_PROGRESS] = 76, [PAGE_SHIPPED] = 52,
        [PAGE_RUSH] = 47, [PAGE_LIBRARY] = 76,  [PAGE_CASES] = 72};
    return widths[page] > 0 ? widths[page] : USUAL;
}

static const char *caption(const Menu *menu, const Game *game) {
    const Entry entry = menu_selected(menu);
    const bool levels = entry.choice == CHOICE_CHAPTER ||
                        (entry.choice == CHOICE_PAGE &&
                         (entry.number == PAGE_CAMPAIGN || entry.number == PAGE_PROGRESS));
    if (levels && game->title.length > 0) {
        return phrase("Next: %s", game->title.bytes);
    }
    if (entry.choice == CHOICE_RUSH ||
        (menu->page == PAGE_SETUP && game->setup.type->starts.generated)) {
        return "A board of this kind";
    }
    const char *title = game->setup.type->title;
    return game->geometry.rows > 0
               ? phrase("%s, %d×%d", title, game->geometry.columns, game->geometry.rows)
               : title;
}

/* Without analysis or hint, so that it gives nothing away. */
static void show_picture(MenuView *shown, Menu *menu) {
    const Game *game = menu_preview(menu);
    if (game != NULL) {
        shown->picture = (Scene){.game = game, .viewer = setup_role(&game->setup)};
        shown->caption = caption(menu, game);
        if (game->setup.type->study != NULL) {
            game->setup.type->study(&shown->picture);
        }
    }
}

void view_of_menu(View *view, Menu *menu, int32_t around) {
    const Page page = menu->page;
    MenuView *shown = &view->menu;
    view->story.title = page == PAGE_SETUP ? menu->draft->setup.type->title
                                           : pages[page == PAGE_STORED ? PAGE_LIBRARY : page][0];
    if (page == PAGE_CHAPTER && menu->count > 0) {
        view->story.subtitle = chapter_title(menu, menu->chapter);
    }
    view->story.status = page == PAGE_CAMPAIGN ? tally(menu, page) : "";
    shown->intro = intro(menu);
    shown->front = page == PAGE_MAIN;
    shown->newcomer = shown->front && menu->newcomer;
    shown->intro_matters =
        menu->count == 0 || menu->newcomer || page == PAGE_DELETE || page == PAGE_RUSH;
    shown->map = page == PAGE_CAMPAIGN;
    shown->list_width = list_width(page);
    shown->pictured = menu->count > 0 && page != PAGE_PROGRESS && page != PAGE_CASES;
    if (shown->pictured) {
        show_picture(shown, menu);
    }
    show_standing(shown, menu);
    shown->count = menu->count;
    shown->selected = menu->selected[page];
    shown->first = greater(around - ITEM_REACH, 0);
    for (int32_t i = shown->first; i < lesser(menu->count, around + ITEM_REACH); i++) {
        shown->items[i - shown->first] = item_of(menu, menu->entries[i]);
    }
    if (menu->count > 0) {
        story_offer(&view->story, ACTION_CONFIRM, 1, "choose");
        story_offer(&view->story, ACTION_LEFT, 1, "move");
    }
    if (!shown->front) {
        story_offer(&view->story, ACTION_LEAVE, 1, "back");
    }
}

/* The pages of the menu, and what is on the open one. */
#ifndef PARITY_APP_MENU_H
#define PARITY_APP_MENU_H

#include "games/import.h"
#include "levels/campaign.h"
#include "levels/campaign_level.h"
#include "levels/kinds/daily.h"
#include "levels/kinds/puzzle.h"
#include "levels/kinds/rush.h"
#include "levels/round.h"
#include "levels/stars.h"

typedef enum {
    PAGE_MAIN,
    PAGE_SETUP, /* of one game */
    PAGE_CAMPAIGN,
    PAGE_CHAPTER,
    PAGE_PROGRESS,
    PAGE_PUZZLES,
    PAGE_RUSH,
    PAGE_SHIPPED,
    PAGE_LIBRARY,
    PAGE_STORED, /* one game of the library */
    PAGE_DELETE,
    PAGE_CASES,
} Page;
enum { PAGES = PAGE_CASES + 1 };

typedef enum {
    CHOICE_PAGE, /* opens the page in `number` */
    CHOICE_GAME,
    CHOICE_CONTINUE,
    CHOICE_DAILY,
    CHOICE_RUSH,
    CHOICE_MISSED,
    CHOICE_PLAY,
    CHOICE_START,
    CHOICE_TYPED_START,
    CHOICE_ROLE,
    CHOICE_PLAYER,  /* of the side in `number` */
    CHOICE_CHAPTER, /* these four number a listing: a chapter by its first */
    CHOICE_PRACTICE,
    CHOICE_NEXT_LEVEL,
    CHOICE_CAMPAIGN_LEVEL,
    CHOICE_PUZZLE,
    CHOICE_LEVEL,
    CHOICE_PUZZLE_NAME,
    CHOICE_SHIPPED,
    CHOICE_STORED,
    CHOICE_OPEN_STORED,
    CHOICE_EXPORT,
    CHOICE_DELETE,
    CHOICE_CASE,
} Choice;

typedef struct {
    Choice choice;
    int32_t number; /* which one, of a list */
} Entry;

/* A game as the player is setting it up. */
typedef struct {
    Setup setup;
    int32_t start; /* of its type's; -1 for one that was typed */
    Start typed;
} Draft;

/* The position that pictures an entry. It is loaded once, when the entry is selected. */
typedef struct {
    bool sought, found;
    int32_t entry;
    Game game;
} Preview;

typedef struct {
    Profile *profile;
    Progress *progress;
    Page page;
    int32_t selected[PAGES];
    Entry *entries;
    int32_t count, capacity;
    Listing *listings; /* that the entries number */
    int32_t listing_count, listing_capacity;
    Listing subject; /* the game that Continue, or PAGE_STORED, is about */
    Import import;   /* whose cases PAGE_CASES lists */
    Draft *drafts;   /* one for each game */
    Draft *draft;    /* that PAGE_SETUP is about */
    int32_t chapter; /* the first listing of PAGE_CHAPTER */
    int32_t puzzle_level;
    const Rush *rush;
    Preview preview;
    bool newcomer, could_continue;
} Menu;

void menu_init(Menu *menu, Profile *profile);
void menu_free(Menu *menu);

/* Damage that it comes across goes into `notice`. */
void menu_open(Menu *menu, Page page, Text *notice);
Page menu_parent(Page page);
Entry menu_selected(const Menu *menu);
Puzzle menu_puzzle(const Menu *menu, int32_t kind);

/* Changes the selected setting, or crosses to the other half of the campaign. */
void menu_adjust(Menu *menu, int32_t change);
void menu_set_subject(Menu *menu, const char *path);

/* The listing after the last of the chapter that starts at `first`. */
int32_t menu_chapter_end(const Menu *menu, int32_t first);

/* The level after the last that was won or skipped, or else the first with the fewest stars. */
int32_t menu_next_level(const Menu *menu, int32_t first, int32_t end);
Credit menu_stars(const Menu *menu, int32_t listing);

typedef enum { VISIT_NONE, VISIT_BEGUN, VISIT_SKIPPED, VISIT_WON } Visit;
Visit menu_visit(const Menu *menu, int32_t listing);

/* How many wrong moves have missed the idea of that chapter. */
int32_t menu_misses(const Menu *menu, int32_t chapter);

/* Makes this setup and start those of the draft of its game, and that the current one. */
void menu_set_draft(Menu *menu, const Game *game);
Start draft_start(const Draft *draft, uint64_t seed);

/* In preview.c. NULL if the selected entry has no picture. */
const Game *menu_preview(Menu *menu);
void menu_forget_preview(Menu *menu);

#endif

/*
 * What a page of the menu is: a screen with a list, for which two small tables are enough.
 *
 * To add one, follow app/pages/puzzles.c:
 *
 * 1. Define a Page, whose `fill` adds the entries with menu_add. Keep any state in app_memory.
 * 2. Give each sort of entry an EntryKind. app/pages/parts.h has common items and pictures.
 * 3. Export a link, `const EntryKind NAME_link = {.page = &NAME_page}`, and add it in the `fill` of
 *    the page that leads there.
 *
 * Line mode takes an entry's label or its number, and numbers may change. So whatever deletes or
 * resets asks first, with app_ask.
 */
#ifndef PARITY_APP_PAGE_H
#define PARITY_APP_PAGE_H

#include "app/app.h"
#include "base/run_memory.h"
#include "levels/round.h"

typedef struct Page Page;
typedef struct EntryKind EntryKind;
typedef struct OpenPage OpenPage;

/* A line of an open page. `number` tells those of one kind apart. */
typedef struct {
    App *app;
    OpenPage *menu;
    const EntryKind *kind;
    int32_t number;
    const char *heading; /* of the group that starts with it, or NULL */
} Entry;

/* A position beside the list. With an empty caption, it gets the name and size of its game. */
typedef struct {
    Game game;
    Text caption;
    bool is_secret; /* as in a Scene */
} MenuPicture;

/*
 * What sort of line it is. An entry with fixed words has `label` and `detail` in place of `item`. A
 * link needs only `page`: it has that page's title and intro, and opens it with the entry's number.
 */
struct EntryKind {
    WordedEntry (*item)(Entry entry);
    void (*choose)(Entry entry);                 /* Enter; without this, it opens or adjusts */
    void (*adjust)(Entry entry, int32_t change); /* left is -1, right is 1; `fill` follows */
    bool (*picture)(Entry entry,
                    MenuPicture *picture); /* fills the zeroed picture, if it has one */
    const char *label, *detail;
    const Page *page;
};

struct Page {
    const char *title, *intro;
    int32_t list_width;           /* the columns that its items need; 0 for the usual number */
    bool unpictured;              /* its list gets the room of the picture */
    void (*fill)(OpenPage *menu); /* calls menu_add, each time that the page comes to the top */
    void (*describe)(OpenPage *menu, Story *story, MenuView *shown); /* optional; for every frame */
    bool (*picture)(OpenPage *menu,
                    MenuPicture *picture); /* optional: for entries that have none */
    /* Optional: work while there is no input, which may stop it. False if none is left. */
    bool (*prepare)(OpenPage *menu);
};

/* An open page: the state of its screen. */
struct OpenPage {
    App *app;
    Screen *screen;
    const Page *page;
    int32_t number;    /* which game or chapter it is about, if there are several */
    int32_t *selected; /* each page remembers its own for the whole run */

    bool was_filled; /* before, since it was opened */
    Entry *entries;
    int32_t count, capacity;
    const char *heading; /* for the next entry that is added */
    MenuPicture picture;
    bool picture_sought;
    int32_t pictured; /* the entry that it was sought for, or -1 for the page's own */
};

void page_open(App *app, const Page *page, int32_t number);

/* For a page's `fill`. The second adds entries with the numbers from 0 to `count` - 1. */
void menu_add(OpenPage *menu, const EntryKind *kind, int32_t number);
void menu_add_numbered(OpenPage *menu, const EntryKind *kind, int32_t count);

/* Starts a group with the entry that is added next. Line mode leaves it out. */
void menu_add_heading(OpenPage *menu, const char *heading);

/* For when something has changed what the page should list. */
void menu_refill(OpenPage *menu);

#endif

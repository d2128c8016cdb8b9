/* The stack of pages, and the entries, the selection and the picture of the top one. */
#ifndef PARITY_APP_MENU_H
#define PARITY_APP_MENU_H

#include "app/page.h"
#include "base/pockets.h"

/* Starts as {0}. Push the first page before anything else. */
typedef struct {
    Visit *stack;
    int32_t depth, stack_capacity;
    bool intros_matter; /* on every page, even where there is little room */
    bool filled;        /* what follows is about the top page as it is now */
    Entry *entries;
    int32_t count, capacity;
    const char *heading; /* for the next entry that is added */
    int32_t *selected;   /* each page remembers its own */
    Pockets selections;
    Picture picture;
    bool picture_sought;
    int32_t pictured; /* the entry that it was sought for */
} Menu;

void menu_free(Menu *menu);

void menu_push(Menu *menu, Visit visit);

/* Leaves that many pages on the stack, but at least the first. */
void menu_pop_to(Menu *menu, int32_t depth);
Visit menu_top(const Menu *menu);

/* Has the top page fill its entries, unless they are up to date. The rest needs that done. */
void menu_fill(Menu *menu);
void menu_add(Menu *menu, Entry entry);

/* Moves the selection, or chooses or adjusts it. False for an action that does none of these. */
bool menu_act(Menu *menu, Action action);

/* For when a setting has changed what the page should show. */
void menu_refill(Menu *menu);

/* Its items are those around index `around`. */
void menu_describe(Menu *menu, int32_t around, Story *story, MenuView *shown);

#endif

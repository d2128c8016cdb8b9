/* All that there is to show, worked out and put into words, for a front end to lay out. */
#ifndef PARITY_APP_VIEW_H
#define PARITY_APP_VIEW_H

#include "app/app.h"

typedef struct {
    const char *label, *value, *detail;
    bool adjustable; /* left and right change its value */
    Style style;     /* of the value */
} Item;

/* A number in a box of its own. */
typedef struct {
    const char *label, *value;
} Figure;

/* A number as a bar. */
typedef struct {
    const char *label, *value;
    int32_t amount, most;
} Gauge;

enum {

    ITEM_REACH = 100,
    MOST_FIGURES = 4,
    MOST_GAUGES = 4
};

typedef struct {
    const char *intro;
    bool intro_matters; /* so it stays when there is little room */
    bool front, newcomer;
    bool map;           /* the first item, and then two halves that may stand side by side */
    int32_t list_width; /* the columns that its items need */
    bool pictured;      /* the page keeps a place for the picture */
    Scene picture;      /* of the selected item; without a game if it has none */
    const char *caption;
    Figure figures[MOST_FIGURES];
    Gauge gauges[MOST_GAUGES];
    int32_t figure_count, gauge_count;
    int32_t count, selected;
    int32_t first; /* the index of items[0]; they go ITEM_REACH either way */
    Item items[2 * ITEM_REACH];
} MenuView;

typedef struct {
    Scene scene;
    bool looking; /* at the focus, rather than at the action */
    Sights sights;
    Pad pad;
    bool spectating, concluded;

    bool running;
    int32_t plies_a_second;
    const Review *review; /* while it is open */
} PlayView;

/* Its strings are phrases. Both lists have what matters most first. */
typedef struct {
    Story story;
    const char *prompt; /* the label of the line being typed, or NULL */
    GameKeys keys;      /* of the game on the table, if there is one */
    bool playing;
    MenuView menu;
    PlayView play;
} View;

/* A menu's items are those around the selected one, or else the first. */
void view_build(View *view, App *app, bool from_top);

/* In help.c. */
typedef enum { HELP_KEYS, HELP_WORDS } HelpStyle;

/*
 * One paragraph a line; the rules of `first`, unless it is NULL, come first. A heading starts with
 * "#", and a row of a table has a tab between its two columns.
 */
void help_write(HelpStyle style, GameList games, const GameType *first, Text *out);

/* For its two halves, menu_view.c and play_view.c. */

void view_of_menu(View *view, Menu *menu, int32_t around);
void view_of_play(View *view, Play *play);

#endif

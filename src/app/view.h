/* All that there is to show, worked out and put into words, for a front end to lay out. */
#ifndef PARITY_APP_VIEW_H
#define PARITY_APP_VIEW_H

#include "app/app.h"

typedef enum {
    PARAGRAPH_STANDING,
    PARAGRAPH_ANSWER, /* to the last action, and worth repeating */
    PARAGRAPH_LEGEND, /* about marks that only a screen shows */
} ParagraphKind;

typedef struct {
    Style style;
    const char *text;
    ParagraphKind kind;
} Paragraph;

/* An action worth mentioning now. `span` actions in a row share the label. */
typedef struct {
    Action action;
    int32_t span;
    const char *label;
} Offer;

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
    MOST_PARAGRAPHS = 16,
    MOST_OFFERS = 16,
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
    Side side;    /* that the keys are for */
    bool spectating, coached, awaits_move, concluded;
    Effect effects[NUMBERS];
    bool running;
    int32_t plies_a_second;
    const Review *review; /* while it is open */
} PlayView;

/* Its strings are phrases. Both lists have what matters most first. */
typedef struct {
    const char *title, *subtitle, *status;
    const char *prompt; /* the label of the line being typed, or NULL */
    Paragraph paragraphs[MOST_PARAGRAPHS];
    Offer offers[MOST_OFFERS];
    int32_t paragraph_count, offer_count;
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
void view_say(View *view, Style style, const char *text, ParagraphKind kind);
void view_offer(View *view, Action action, int32_t span, const char *label);
const char *view_stars(Credit credit);
void view_of_menu(View *view, Menu *menu, int32_t around);
void view_of_play(View *view, Play *play);

#endif

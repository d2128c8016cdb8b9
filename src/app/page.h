/* What a page of the menu is. Everything outside app/pages knows a page by these tables alone. */
#ifndef PARITY_APP_PAGE_H
#define PARITY_APP_PAGE_H

#include "table/controls.h"

typedef struct App App;
typedef struct Page Page;
typedef struct EntryKind EntryKind;
typedef struct Easel Easel;

/* A page on the stack. `number` says which game or chapter it is about, if there are several. */
typedef struct {
    App *app;
    const Page *page;
    int32_t number;
} Visit;

/* A line of the open page. `number` tells those of one kind apart. */
typedef struct {
    App *app;
    const EntryKind *kind;
    int32_t number;
    const char *heading; /* of the group that starts with it, or NULL */
} Entry;

/* An entry in words. None of the three may be NULL. */
typedef struct {
    Phrase label, value, detail;
    bool adjustable;     /* left and right change its value */
    Style style;         /* of the value */
    const char *heading; /* its entry's */
} Item;

static inline Item plain_item(Phrase label, Phrase value, Phrase detail) {
    return (Item){label, value, detail, .style = STYLE_QUIET};
}

static inline Item setting_item(Phrase label, Phrase value, Phrase detail) {
    return (Item){label, value, detail, .adjustable = true, .style = STYLE_PLAIN};
}

/* A number in a box of its own. */
typedef struct {
    Phrase label, value;
} Figure;

/* A number as a bar. */
typedef struct {
    Phrase label, value;
    int32_t amount, most;
} Gauge;

enum { CURVE_POINTS = 64 };

/* How a number has gone over time. */
typedef struct {
    Phrase label, value;
    Phrase span;     /* what its points cover */
    Phrase in_words; /* for line mode */
    int32_t points[CURVE_POINTS], count;
    int32_t most; /* that a point can be; the least is 0 */
} Curve;

/* A list may be long, so only the items this near the selection are put into words. */
enum { ITEM_REACH = 100 };
enum { MOST_FIGURES = 4, MOST_GAUGES = 16, MOST_CURVES = 4 };

typedef struct {
    /* What a page's `describe` may set. */
    Phrase intro;
    bool intro_matters; /* so it stays when there is little room */
    bool intro_stands_out;
    bool has_banner;
    bool two_columns; /* after the first item, where there is room */
    Figure figures[MOST_FIGURES];
    Gauge gauges[MOST_GAUGES];
    Curve curves[MOST_CURVES];
    int32_t figure_count, gauge_count, curve_count;

    int32_t list_width;
    bool pictured; /* it keeps a place for the picture */
    Scene picture; /* of the selected item; without a game if it has none */
    Sights sights;
    Phrase caption;
    int32_t count, selected;
    int32_t heading_count; /* only a list within ITEM_REACH shows its headings */
    int32_t first;         /* the index of items[0] */
    Item items[2 * ITEM_REACH];
} MenuView;

/* A position beside the list. With an empty caption, it gets the name and size of its game. */
typedef struct {
    Game game;
    Text caption;
} Picture;

/*
 * What sort of line it is. An entry with fixed words has `label` and `detail` in place of `item`. A
 * link needs only `page`: it has that page's title and intro, and opens it with the entry's number.
 */
struct EntryKind {
    Item (*item)(Entry entry);
    void (*choose)(Entry entry);                    /* Enter; without this, it opens or adjusts */
    void (*adjust)(Entry entry, int32_t change);    /* left is -1, right is 1; `fill` follows */
    bool (*picture)(Entry entry, Picture *picture); /* fills the zeroed picture, if it has one */
    const char *label, *detail;
    const Page *page;
};

struct Page {
    const char *title, *intro;
    int32_t list_width;        /* the columns that its items need; 0 for the usual number */
    bool unpictured;           /* its list gets the room of the picture */
    void (*fill)(Visit visit); /* calls app_add_entry, each time that the page comes to the top */
    void (*describe)(Visit visit, Story *story, MenuView *shown); /* optional; for every frame */
    bool (*picture)(Visit visit, Picture *picture); /* optional: for entries that have none */
    /* Optional: work while there is no input, which may stop it. False if none is left. */
    bool (*prepare)(Visit visit);
    const Easel *easel; /* optional: in place of the entries */
};

#endif

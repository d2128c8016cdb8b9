/* All that there is to show, worked out and put into words, for a front end to lay out. */
#ifndef PARITY_APP_VIEW_H
#define PARITY_APP_VIEW_H

#include "app/screen.h"
#include "model/game_type.h"

/* An entry in words. None of the three may be NULL. */
typedef struct {
    Phrase label, value, detail;
    bool adjustable;     /* left and right change its value */
    Style style;         /* of the value */
    const char *heading; /* its entry's */
} WordedEntry;

static inline WordedEntry plain_item(Phrase label, Phrase value, Phrase detail) {
    return (WordedEntry){label, value, detail, .style = STYLE_QUIET};
}

static inline WordedEntry setting_item(Phrase label, Phrase value, Phrase detail) {
    return (WordedEntry){label, value, detail, .adjustable = true, .style = STYLE_PLAIN};
}

/* A number in a box of its own. */
typedef struct {
    Phrase label, value;
} Statistic;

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
enum { MOST_STATISTICS = 5, MOST_GAUGES = 16, MOST_CURVES = 4 };

typedef struct {
    /* What a page's `describe` may set. */
    Phrase intro;
    bool intro_matters; /* so it stays when there is little room */
    bool intro_stands_out;
    bool has_banner;
    bool two_columns; /* after the first item, where there is room */
    Statistic statistics[MOST_STATISTICS];
    Gauge gauges[MOST_GAUGES];
    Curve curves[MOST_CURVES];
    int32_t statistic_count, gauge_count, curve_count;

    int32_t list_width;
    bool pictured; /* it keeps a place for the picture */
    Scene picture; /* of the selected item; without a game if it has none */
    KeepInView in_view;
    Phrase caption;
    int32_t count, selected;
    int32_t heading_count; /* only a list within ITEM_REACH shows its headings */
    int32_t first;         /* the index of items[0] */
    WordedEntry items[2 * ITEM_REACH];
} MenuView;

/* A position, and the controls beside it. All but the scene and the squares kept in view may be
 * left zero. */
typedef struct {
    Scene scene;
    bool looking; /* at the focus, rather than at the action */
    KeepInView in_view;
    Legend legend;
    ControlPad pad;
    bool spectating;
    bool concluded; /* Enter leads on */
    bool running;
    int32_t plies_a_second;
    bool usual_speed;
    double step_seconds;             /* that a piece should take to slide */
    const TurningPoints *review;     /* while it is open */
    const char *outline[MOST_STEPS]; /* of an explanation; a click on one is a CLICK_PLY */
    int32_t step_count, step;
} PlayView;

/* One of the palette. */
typedef struct {
    Action action; /* whose key paints with it */
    const char *label;
    Tile sample;
    bool in_hand;
} Tool;

/* A setting. With no `lower`, its one action goes round its values. */
typedef struct {
    const char *label;
    Phrase value;
    Action lower, raise;
} Dial;

enum { MOST_TOOLS = 8, MOST_DIALS = 7 };

typedef struct {
    Tool tools[MOST_TOOLS];
    Dial dials[MOST_DIALS];
    int32_t tool_count, dial_count;
} PaletteView;

/* Which parts of a view are in use, and so how it is laid out. */
typedef enum {
    VIEW_LIST,    /* `menu` */
    VIEW_GAME,    /* `play` */
    VIEW_PALETTE, /* `palette`, beside the board of `play`; line mode cannot show this */
} ViewShape;

/* It holds phrases, so it is built afresh for each frame. */
struct View {
    Story story;
    bool on_display; /* as in the Profile */
    ViewShape shape;
    MenuView menu;
    PlayView play;
    PaletteView palette;

    /* These start as suits most screens. */
    OwnKeys keys;         /* the screen's own */
    int32_t board_number; /* zoom and panning are kept for as long as it stays the same */
    const char *prompt;   /* the label for a typed line; a front end sees NULL unless one is open */
    bool guards_escape;   /* Esc would leave a game, so Alt with a key must not count as it */
    double pause;         /* the seconds until the screen's `advance`; negative for never */
    bool holds_keys;      /* keys typed ahead are meant for the position after that */
    double alarm;         /* the seconds played at which it needs a `tick`; or 0 */
};

/* Of the top screen. */
void view_build(View *view, App *app);

/* For a `describe`: shows that position. The scene needs only its `game`, which must last as long
 * as the screen, and its `viewer`; with `seen_from`, a chess board stays turned. Ask for sentences
 * with the view's own copy, `play.scene`. */
void view_show_scene(View *view, Scene scene);

#endif

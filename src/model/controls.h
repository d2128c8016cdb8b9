/* How a game is played: what keys, clicks and typed lines mean, and how its moves are written. */
#ifndef PARITY_MODEL_CONTROLS_H
#define PARITY_MODEL_CONTROLS_H

#include "base/reader.h"
#include "model/scene.h"
#include "model/story.h"

typedef enum {
    INTENT_NONE,     /* the input means nothing to this game */
    INTENT_MOVE,     /* make `move`, which may yet be refused */
    INTENT_CONSIDER, /* show what `move` would do, and let Enter make it */
    INTENT_POINT,    /* put the cursor on `square` */
    INTENT_LOOK,     /* bring `square` into view */
} IntentKind;

typedef struct {
    IntentKind kind;
    Move move;
    Square square;
} Intent;

typedef struct {
    Action action;
    Style style;
    Phrase label;
    Phrase effect; /* a word on what it would do now, or "" */
    bool barred;
    bool is_picked; /* so Enter would press it */
} Button;

enum { MOST_BUTTONS = 3, MOST_PAD_OFFERS = 2 };

/* The keys, buttons and steps that are shown beside the board. */
typedef struct {
    Offer offers[MOST_PAD_OFFERS];
    int32_t offer_count;
    Button buttons[MOST_BUTTONS];
    int32_t button_count;
    bool has_steps;        /* the eight steps of a piece, laid out around it */
    bool open_steps[3][3]; /* as the player sees them: row by row from the top left */
    bool short_labels;     /* of one character, so that a low window has room for effects */
    bool tells_effects;    /* so the line under the buttons is in use */
    const char *confirm;   /* what Enter does with a considered move; marked with N_ */
    const char *prompt;    /* the label of the line on which a move is typed */
    const char *typed;     /* for line mode's list of what can be typed */
} ControlPad;

/* The squares that the view follows. */
typedef struct {
    Square focus;
    Square pieces[SIDES]; /* kept in view together where they fit, and pointed to where not */
    Shape shapes[SIDES];
    int32_t piece_count;
    int64_t gap;     /* the steps between two pieces on one row, to be written there; or 0 */
    Square spots[2]; /* what the words are about, which has to be seen from close by */
    int32_t spot_count;
    bool has_last;
    Square last; /* of the latest move that was made on a square */
} KeepInView;

/* Each function is for the side that scene_side names. */
typedef struct {
    OwnKeys keys;
    /* These two are asked only while a move is awaited. `press` gets own actions and directions. */
    Intent (*press)(const Scene *scene, Action action);
    Intent (*click)(const Scene *scene, Square square); /* optional */
    /*
     * Optional: a typed line, whose first word the reader is on. If this leaves it alone, a line of
     * numbers is read as a place to look at, a turn to go to, or a move in the side's Notation.
     */
    Intent (*type)(const Scene *scene, Reader *reader, const char *line);
    ControlPad (*pad)(const Scene *scene);
    KeepInView (*in_view)(const Scene *scene);
    /* Optional: whether the player may pencil digits on that square. Its own keys must be those. */
    bool (*takes_pencil)(const Game *game, Square square);
    Square (*home)(const Game *game); /* optional: where the cursor goes on every turn */
    const Binding *keys_on_move; /* optional: `keys` with more of them, while a move is awaited */
} Controls;

/* One side's moves. `write` and `tell` are about the move that led to the current position. */
typedef struct {
    bool (*read)(const Game *game, Reader *reader, Move *move); /* what follows the keyword */
    void (*write)(const Game *game, Text *out);
    Phrase (*tell)(const Game *game); /* as a sentence */

    Phrase (*list)(const Game *game, int32_t ply);  /* for the list of moves */
    int32_t list_width;                             /* the columns that the list gives it */
    Square (*where)(const Game *game, int32_t ply); /* to mark, if that move loses the game */
    bool needs_no_position; /* to be written, so a save need not step through the game */
    bool uses_cursor; /* a move is made on the square x,y, which the player picks with a cursor */
} Notation;

#endif

/*
 * What a screen is. A page of the menu, a game, the what-if board, a review and the editor are each
 * one, and stand on one stack. Only the top one is shown, and gets input.
 *
 * To add one (a list is a page, which takes less: see app/page.h), follow tests/app/test_screens.c,
 * the smallest example, or app/play/why.c, a whole one:
 *
 * 1. Define a static const ScreenType, and a struct for its state, in a new file under app.
 * 2. In `describe`, set the story's title, and use view_show_scene, story_say and story_offer.
 *    model/words.h has sentences for any game. Line mode says only what has changed, but a
 *    PARAGRAPH_ANSWER every time.
 * 3. In `act`, answer the actions that you offered. Esc is offered, and closes it, by itself.
 * 4. Export one function that calls app_push and fills in the state. If the screen shows a best
 *    move or who wins, first call round_note_help(round, HELP_ANSWER), or the stars are free.
 * 5. Call that from an entry's `choose`, or from open_screen_for in app/play/game_screen.c. The
 *    review and the editor's tryout share a game's offers, so answer or hide the action there too.
 * 6. List the files in Makefile.am, and translate the sentences.
 *
 * The screens below stay as they are, so a state may point into theirs. To let the player move,
 * undo and watch as in a game, make the state a Play, as app/play/what_if.c does.
 *
 * A new key in a game needs its action in model/action.h, before those that pan, and a row with a
 * `help` in action.c; no letter is free, and keymap.c has the other sets of keys. Offer it in
 * app/play/describe.c, tell has_use in app/play/input.c when the help should list it, and add it to
 * KEYS in parity-settings(5). The what-if board and a rush refuse every action that they do not
 * list.
 */
#ifndef PARITY_APP_SCREEN_H
#define PARITY_APP_SCREEN_H

#include "model/action.h"

typedef struct App App;
typedef struct Screen Screen;
typedef struct View View;

typedef enum {
    CLICK_ITEM,   /* of a list, which is to be selected; an action follows */
    CLICK_SQUARE, /* the button has gone down on the board */
    CLICK_ERASE,  /* the right button has, on a board with a palette */
    CLICK_DRAG,   /* and the mouse has moved on to another square */
    CLICK_LOOK,   /* no click, but a typed square that is to be brought into view */
    CLICK_PLY,    /* in the list of moves, or on the timeline */
    CLICK_TOOL,   /* of the palette */
} ClickKind;

typedef struct {
    ClickKind kind;
    int32_t number; /* of the item, the ply or the tool */
    Square square;
} Click;

/* Only `describe` is needed. One that may close its screen must not use it after that. */
typedef struct {
    /* Fills in the view for one frame. It must not open or close a screen. */
    void (*describe)(Screen *screen, View *view);
    /* False if it has no use for the action. Then ACTION_LEAVE closes it. */
    bool (*act)(Screen *screen, Action action);
    /* A typed line. `named` is the action with that word, which `act` gets if this gives false. */
    bool (*submit)(Screen *screen, const char *typed, Action named);
    void (*click)(Screen *screen, Click click);
    OwnKeys keys; /* its own actions from ACTION_OWN on, which need no row in the shared table */
    /* Whether the help is to list the action. Without this, it lists the offers by their labels,
     * and Esc is among them. */
    bool (*uses)(const Screen *screen, const View *view, Action action);

    void (*enter)(Screen *screen); /* each time that it has come to the top, before anything else */
    void (*close)(Screen *screen); /* frees what its state points to */

    void (*advance)(Screen *screen); /* once the view's pause is over */
    /* After any input or pause, and at the view's alarm. */
    void (*tick)(Screen *screen);
    /* A moment's work while there is no input, which may stop it. False if none is left. */
    bool (*prepare)(Screen *screen);
} ScreenType;

struct Screen {
    const ScreenType *type;
    void *state; /* its type's own */
    App *app;
    Screen *below;  /* NULL for the first */
    int32_t number; /* no other screen or board of this run has it */
    bool is_entered;
};

#endif

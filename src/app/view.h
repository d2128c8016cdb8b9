/* All that there is to show, worked out and put into words, for a front end to lay out. */
#ifndef PARITY_APP_VIEW_H
#define PARITY_APP_VIEW_H

#include "app/app.h"
#include "app/easel.h"

/* It holds phrases, so it is built afresh for each frame. */
typedef struct {
    Story story;
    GameKeys keys;      /* of the game on the table or the easel, if there is one */
    const char *prompt; /* the label of the line being typed, or NULL */
    bool playing, drawing;
    MenuView menu;
    PlayView play; /* also the board of the easel */
    EaselView easel;
} View;

/* A menu's items are those around the selected one, or with `from_top` the first. */
void view_build(View *view, App *app, bool from_top);

#endif

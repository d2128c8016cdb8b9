/* A page that shows a board to draw on, in place of a list. Only a screen can show one. */
#ifndef PARITY_APP_EASEL_H
#define PARITY_APP_EASEL_H

#include "app/page.h"
#include "app/play_view.h"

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

enum { MOST_TOOLS = 8, MOST_DIALS = 6 };

typedef struct {
    Tool tools[MOST_TOOLS];
    Dial dials[MOST_DIALS];
    int32_t tool_count, dial_count;
} EaselView;

typedef enum { TOUCH_PRESS, TOUCH_DRAG } Touch;

struct Easel {
    GameKeys keys;
    const char *prompt; /* of the line that `submit` gets */
    /* Of `board` it sets the scene, whose game is good only for its tiles, and the legend. */
    void (*describe)(Visit visit, Story *story, PlayView *board, EaselView *shown);
    bool (*act)(Visit visit, Action action); /* false if it has no use for it */
    void (*touch)(Visit visit, Square square, Touch touch);
    void (*pick)(Visit visit, int32_t tool);
    void (*submit)(Visit visit, const char *typed);
};

#endif

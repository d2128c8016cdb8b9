/* The state of a match's screen, which the files of its steps share. */
#ifndef PARITY_APP_MATCH_STATE_H
#define PARITY_APP_MATCH_STATE_H

#include "app/play/play.h"

/* The one change that a person may make to a deal. */
typedef struct {
    Round shown; /* the deal with the change; without a game until the step begins */
    Text words;  /* that name the change; empty if there is none */
    Square cursor;
    Square square; /* that has been painted, and with which brush; otherwise 0,0 */
    int32_t brush;
    bool holds_piece;
    Side held;
} DealChange;

typedef struct {
    Play play;
    DealChange change;
    bool has_picked; /* an answer, which Enter then gives */
    Result picked;
} MatchScreen;

/* What the screen does during one step, as in a ScreenType. The last two are optional. */
typedef struct {
    void (*describe)(Screen *screen, View *view);
    bool (*act)(Screen *screen, Action action);
    bool (*submit)(Screen *screen, const char *typed, Action named);
    void (*click)(Screen *screen, Click click);
    bool (*uses)(const Screen *screen, const View *view, Action action);
} StepType;

#endif

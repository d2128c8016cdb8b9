/* The one owner of the terminal. Only it and its keyboard use curses. */
#ifndef PARITY_UI_TERMINAL_H
#define PARITY_UI_TERMINAL_H

#include "ui/canvas.h"
#include "ui/event.h"

typedef enum {
    TERMINAL_OPEN,
    TERMINAL_UNFIT, /* there is none, or it cannot show a screen, which standard error is told */
    TERMINAL_LOST,  /* the job was ended while it waited in the background */
} TerminalOpening;

/* Touches nothing unless it opens. */
TerminalOpening terminal_open(void);
void terminal_close(void);

ColorDepth terminal_color_depth(void);
bool terminal_has_unicode(void); /* which is known before it opens */
Rect terminal_size(void);

/* Asks the terminal to put the text on the clipboard, which it may ignore. */
void terminal_copy(const char *text);

/* A canvas lower than the terminal covers its last rows, and leaves the others as they are. */
void terminal_show(const Canvas *canvas);

/*
 * Obeys signals, and adds all that has been typed to `queue`. If there is nothing, it sleeps until
 * something happens, or for `seconds` if that is not negative. False after a hang-up or an ending
 * signal.
 */
bool terminal_listen(EventQueue *queue, double seconds);

/* Takes the size afresh, and has the next frame drawn in full. */
void terminal_repaint(void);

#endif

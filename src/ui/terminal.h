/* The one owner of the terminal, and the only user of curses. */
#ifndef PARITY_UI_TERMINAL_H
#define PARITY_UI_TERMINAL_H

#include "ui/canvas.h"
#include "ui/event.h"

/* Touches nothing, and returns false, unless there is a terminal that can show a screen. */
bool terminal_open(void);
void terminal_close(void);

Palette terminal_palette(void);
bool terminal_has_unicode(void);
Rect terminal_size(void);

void terminal_show(const Canvas *canvas);

/* Sleeps until something happens, or for `seconds` if that is not negative. */
Event terminal_wait(double seconds);

/* Whether more has been typed already, so that a frame may be skipped. */
bool terminal_has_input(void);

#endif

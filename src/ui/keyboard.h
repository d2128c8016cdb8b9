/* Turns the bytes that a terminal sends into events. curses says which key a sequence is. */
#ifndef PARITY_UI_KEYBOARD_H
#define PARITY_UI_KEYBOARD_H

#include "ui/event.h"

/* Adds an event to `queue` if the byte completes one. */
void keyboard_add_byte(EventQueue *queue, char byte);

/* Whether the last bytes may be the start of something longer, as a lone Esc may. */
bool keyboard_expects_more(void);

/* No more has come in time, so those bytes count as they are. */
void keyboard_flush(EventQueue *queue);

#endif

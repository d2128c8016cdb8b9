/* A page of text to scroll through: the help, or all that is said about a position. */
#ifndef PARITY_UI_PAGER_H
#define PARITY_UI_PAGER_H

#include "model/action.h"
#include "ui/canvas.h"

/* Starts as {0}. The text is in the form that app/help.h describes. */
typedef struct {
    const char *title; /* NULL while closed */
    Text text;
    int32_t top, last_top, page_rows;
} Pager;

void pager_draw(Pager *pager, Canvas *canvas);

/* Scrolls, or closes. */
void pager_act(Pager *pager, Action action);
void pager_close(Pager *pager);

#endif

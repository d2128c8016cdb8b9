/* One frame in memory, with the places where a click means something. Drawing is clipped. */
#ifndef PARITY_UI_CANVAS_H
#define PARITY_UI_CANVAS_H

#include "base/geometry.h"
#include "ui/theme.h"

enum { MOST_MARKS = 3 };

typedef struct {
    int32_t code; /* 0 for the second column of a wide character */
    Paint paint;
    int32_t marks[MOST_MARKS]; /* that combine with it, and then zeros */
} CanvasCell;

typedef enum {
    AREA_ACTION, /* `value` is the Action */
    AREA_ITEM,   /* of the menu, by index */
    AREA_LOWER,  /* that item's setting */
    AREA_RAISE,
    AREA_PLY, /* in the list of moves */
    AREA_TIMELINE,
    AREA_BOARD,
    AREA_TOOL, /* of the editor's palette, by index */
} ClickAreaKind;

typedef struct {
    Rect rect;
    ClickAreaKind kind;
    int32_t value;
} ClickArea;

/* A place on the canvas. */
typedef struct {
    int32_t x, y;
} Pen;

/* Starts as {0}, with `color_depth` and `unicode` set for the terminal. */
typedef struct {
    ColorDepth color_depth;
    bool unicode;
    Appearance appearance;
    int32_t width, height;
    Rect clip;  /* nothing is drawn outside it */
    Pen cursor; /* on what is selected, for a magnifier or a braille display to follow */
    CanvasCell *dots;
    int32_t dot_capacity;
    ClickArea *click_areas;
    int32_t click_area_count, click_area_capacity;
} Canvas;

void canvas_clear(Canvas *canvas, int32_t width, int32_t height);
void canvas_free(Canvas *canvas);

/* Until it is called again, or the canvas is cleared. Returns the clip that it replaces. */
Rect canvas_clip(Canvas *canvas, Rect clip);

Paint canvas_paint(const Canvas *canvas, Style style);

/* Whether the terminal has this character, one column wide. */
bool canvas_has(const Canvas *canvas, int32_t code);

void canvas_dot(Canvas *canvas, int32_t x, int32_t y, int32_t code, Paint paint);

/* The color behind the character there. */
int16_t canvas_paper(const Canvas *canvas, int32_t x, int32_t y);

/* Colors half of a character, and keeps the other half's color. `half_y` counts half rows. */
void canvas_pixel(Canvas *canvas, int32_t x, int32_t half_y, int16_t color);

void canvas_fill(Canvas *canvas, Rect rect, int32_t code, Style style);

/* Keeps the characters that are there, and their ink if the style has none. */
void canvas_repaint(Canvas *canvas, Rect rect, Style style);

/* In columns. */
int32_t canvas_measure(const Canvas *canvas, const char *text);

/* Returns the column after the text, which is cut to `room` with an ellipsis. */
int32_t canvas_text(Canvas *canvas, int32_t x, int32_t y, int32_t room, Style style,
                    const char *text);
void canvas_center(Canvas *canvas, Rect line, Style style, const char *text);

/* Wraps at `rect`'s width from row `y` on, shows what falls inside it, and returns the next row. */
int32_t canvas_wrap(Canvas *canvas, Rect rect, int32_t y, Style style, const char *text);

/* The same from a place within a row, which it moves to just after the text. */
void canvas_flow(Canvas *canvas, Rect rect, Pen *pen, Style style, const char *text);

/* Blanks the word that column `x` would cut in two, going no further left than `left`. */
void canvas_erase_word(Canvas *canvas, int32_t left, int32_t x, int32_t y);

void canvas_click_area(Canvas *canvas, Rect rect, ClickAreaKind kind, int32_t value);

/* The last one added there, or NULL. */
const ClickArea *canvas_click_area_at(const Canvas *canvas, int32_t x, int32_t y);

#endif

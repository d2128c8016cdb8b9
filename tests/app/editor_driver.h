/* The driver's steps in the editor. Those that act also let it think. */
#ifndef PARITY_TESTS_EDITOR_DRIVER_H
#define PARITY_TESTS_EDITOR_DRIVER_H

#include "app/driver.h"

#include "app/editor/editor.h"
#include "app/editor/keys.h"
#include "support/drawings.h"

#define SUNDIAL "##.B.##/#.....#/...#..*/#.....#/##W..##"

/* On a copy of a board, given as for layout_drawn. */
Driver *start_drawn(const char *lines);

void edit(Driver *driver, const char *pressed);
void go_to(Driver *driver, Square square);
void paint_at(Driver *driver, Square square, Key brush);

/* Presses the mouse's button on one square, and moves it to another. */
void drag_over(Driver *driver, Square from, Square to);
void erase_over(Driver *driver, Square from, Square to); /* with the right button */

const BoardDrawing *drawn(Driver *driver);
Tile tile_at(const Driver *driver, Square square);

#define ASSERT_ROWS(driver, rows) ck_assert_str_eq(drawing_rows(drawn(driver)), rows)

#endif

#include "app/editor_driver.h"

#include "base/unicode.h"
#include "model/code.h"

Driver *start_drawn(const char *lines) {
    const BoardDrawing drawing = drawing_drawn(lines);
    return start_editor(NULL, code_of(&drawing));
}

void edit(Driver *driver, const char *pressed) {
    for (; *pressed != '\0'; pressed += utf8_length(*pressed)) {
        keys(driver, phrase("%.*s", (int)utf8_length(*pressed), pressed));
        think(driver);
    }
}

void go_to(Driver *driver, Square square) {
    const Square *cursor = &driver->editor->cursor;
    while (cursor->x != square.x) {
        key(driver, cursor->x < square.x ? PRESS_RIGHT : PRESS_LEFT);
    }
    while (cursor->y != square.y) {
        key(driver, (cursor->y < square.y) == drawn(driver)->editable->geometry.upwards
                        ? PRESS_UP
                        : PRESS_DOWN);
    }
}

void paint_at(Driver *driver, Square square, Key brush) {
    go_to(driver, square);
    key(driver, brush);
    think(driver);
}

static void point_at(Driver *driver, EventKind kind, Square square) {
    const Rect rect = viewport_rect_of(&driver->display.board.viewport, square);
    send_event(driver, (Event){kind, .x = rect.x + rect.width / 2, .y = rect.y + rect.height / 2});
}

void drag_over(Driver *driver, Square from, Square to) {
    point_at(driver, EVENT_CLICK, from);
    point_at(driver, EVENT_DRAG, to);
    think(driver);
}

void erase_over(Driver *driver, Square from, Square to) {
    point_at(driver, EVENT_RIGHT_CLICK, from);
    point_at(driver, EVENT_DRAG, to);
    think(driver);
}

const BoardDrawing *drawn(Driver *driver) {
    return editor_drawing(driver->editor);
}

Tile tile_at(const Driver *driver, Square square) {
    const Scene *scene = &driver->view->play.scene;
    return scene->game->setup.type->tile(scene, square);
}

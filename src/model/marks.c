#include "model/marks.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

void marks_add(Marks *marks, Mark mark) {
    for (const Mark *at = marks->items; at < marks->items + marks->count; at++) {
        if (at->kind == mark.kind && squares_equal(at->square, mark.square) &&
            at->side == mark.side && at->number == mark.number) {
            return;
        }
    }
    if (marks->count < MARKS_OF_A_STEP) {
        marks->items[marks->count++] = mark;
    }
}

void tile_add_number(Tile *tile, Side side, int32_t number) {
    /* In an explanation, whose words name squares, "3,5" would be read as one. */
    const char *between = tile->label_place == LABELS_IN_CORNERS ? "," : "&";
    char *label = tile->labels[side];
    Phrase longer = phrase("%s%s%d", label, *label != '\0' ? between : "", number);
    if (strlen(longer) < sizeof tile->labels[side]) {
        memcpy(label, longer, strlen(longer) + 1);
    }
}

/* Where several marks share a square, right and wrong matter more than whose step it is. */
static void tint(Tile *tile, Style ground) {
    const bool is_judged = tile->ground == STYLE_GOOD_STEP || tile->ground == STYLE_BAD_STEP;
    tile->ground = is_judged && ground != STYLE_BAD_STEP ? tile->ground : ground;
}

static void lay_on(const Mark *mark, Tile *tile) {
    switch (mark->kind) {
    case MARK_STEP:
    case MARK_RIGHT:
        tint(tile, mark->kind == MARK_RIGHT   ? STYLE_GOOD_STEP
                   : mark->side == SIDE_FIRST ? STYLE_WHITE_TRAIL
                                              : STYLE_BLACK_TRAIL);
        if (mark->number > 0) {
            tile->label_place = LABELS_IN_MIDDLE;
            tile_add_number(tile, mark->side, mark->number);
        }
        break;
    case MARK_CROSS:
        tint(tile, STYLE_BAD_STEP);
        break;
    case MARK_FRAME:
        tile->frame = FRAME_HINT;
        break;
    case MARK_TOKEN:
        tile->shape = token_tile((Color)mark->number).shape;
        tile->pencil = 0;
        break;
    case MARK_OPTION:
        tile->picked |= color_bit((Color)mark->number);
        break;
    case MARK_ORDER:
        snprintf(tile->labels[SIDE_FIRST], sizeof tile->labels[SIDE_FIRST], "%c",
                 'a' + mark->number - 1);
        break;
    }
}

void marks_lay_on(const Marks *marks, Square square, bool has_piece, Tile *tile) {
    for (const Mark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        if (squares_equal(mark->square, square)) {
            lay_on(mark, tile);
        }
    }
    const bool is_bare = tile->label_place != LABELS_IN_MIDDLE && tile->shape == SHAPE_NONE;
    tile->shape = tile->ground == STYLE_BAD_STEP && is_bare ? SHAPE_CROSS : tile->shape;
    if (tile->label_place == LABELS_IN_MIDDLE && (has_piece || tile->shape != SHAPE_NONE)) {
        tile->label_place = LABELS_ON_TOP;
    }
}

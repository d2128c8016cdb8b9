#include "games/coloring/start.h"

#include "base/memory.h"
#include "games/coloring/grid.h"

static bool read_size(void *value, Reader *reader) {
    int64_t size = 0;
    const bool valid = reader_number(reader, size_range, &size);
    ((ColoringStart *)value)->size = (int32_t)size;
    return valid;
}

static bool read_row(void *value, Reader *reader) {
    ColoringStart *start = value;
    if (start->size == 0) {
        return reader_fail(reader, "a row comes too early; expected 'size' first");
    }
    if (start->rows_read == 0) {
        board_init(&start->tokens, start->size);
    }
    return grid_read_row(reader, &start->tokens, ++start->rows_read) &&
           (!board_over(&start->tokens) ||
            reader_fail(reader, "the game is over before it starts; expected a grid with an empty "
                                "cell and no conflict"));
}

static bool check(const void *value, Reader *reader) {
    const ColoringStart *start = value;
    const int32_t rows = start->rows_read;
    return rows == 0 || rows == start->size ||
           reader_fail(reader,
                       plural("the grid ends after %d row; expected %d",
                              "the grid ends after %d rows; expected %d", rows),
                       rows, start->size);
}

static void write_lines(const void *value, Text *out) {
    const ColoringStart *start = value;
    text_add(out, "size %d\n", start->size);
    if (start->tokens.filled > 0) {
        grid_write_rows(&start->tokens, "row ", out);
    }
}

void coloring_lay_out(const ColoringStart *start, Board *board) {
    board_init(board, start->size);
    for (Cell cell = 0; board->filled < start->tokens.filled; cell++) {
        const Color color = start->tokens.colors[cell];
        if (color != EMPTY && color != WALL) {
            board_place(board, (Token){cell, color});
        }
    }
}

static void copy(void *to, const void *from) {
    const ColoringStart *start = from;
    if (start->tokens.size > 0) {
        coloring_lay_out(start, &((ColoringStart *)to)->tokens);
    }
}

static void free_tokens(void *value) {
    board_free(&((ColoringStart *)value)->tokens);
}

static const Keyword keywords[] = {{"size", .defines_board = true, .read = read_size},
                                   {"row", .repeats = true, .read = read_row}};

const StartType coloring_start_type = {
    sizeof(ColoringStart), keywords,     COUNT_OF(keywords), check,
    write_lines,           .copy = copy, .free = free_tokens};

Start coloring_empty_start(int32_t size) {
    return start_of(&coloring_start_type, &(ColoringStart){.size = size});
}

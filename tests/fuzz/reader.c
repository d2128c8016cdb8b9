/* libFuzzer target: any bytes as king cases, a grid, a Chase board, a maze, a FEN and Alice's
 * colors. */
#include "engine/coloring/analysis.h"
#include "games/chase/start.h"
#include "games/coloring/grid.h"
#include "games/kings/cases.h"
#include "games/maze/start.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* An error must be safe to print. */
static void finish(Reader *reader) {
    Phrase error = "";
    if (!reader_close(reader, &error) && strcmp(escaped(error), error) != 0) {
        abort();
    }
}

/* The board as a clean file; empty if it is refused. */
static const char *rewrite_chase(const char *bytes, size_t size) {
    Reader reader;
    ChaseStart start;
    ChaseBoard arena;
    reader_from_memory(&reader, "f", bytes, size);
    const bool read = chase_read(&reader, &start);
    finish(&reader);
    if (read && chase_start(&start, &arena).conflict) {
        abort();
    }
    return read ? chase_write(&start, "") : "";
}

static const char *rewrite_maze(bool (*read)(Reader *, MazeStart *), const char *bytes,
                                size_t size) {
    Reader reader;
    MazeStart start;
    reader_from_memory(&reader, "f", bytes, size);
    const bool valid = read(&reader, &start);
    finish(&reader);
    if (valid && !maze_can_place(&start.maze, start.kings.at[WHITE], start.kings.at[BLACK])) {
        abort();
    }
    return valid ? maze_write(&start, false) : "";
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Reader reader;
    Kings batch[CASES_AT_ONCE];
    Cases cases = {.reader = &reader};
    reader_from_memory(&reader, "f", (const char *)data, size);
    while (cases_read(&cases, batch) > 0) {
        if (squares_touch(batch[0].at[WHITE], batch[0].at[BLACK])) {
            abort();
        }
    }
    finish(&reader);

    Board board;
    reader_from_memory(&reader, "f", (const char *)data, size);
    if (grid_read(&reader, &board)) {
        Analysis analysis = {0};
        analysis_run(&analysis, &board);
        analysis_free(&analysis);
        board_free(&board);
    }
    finish(&reader);

    const char *clean = rewrite_chase((const char *)data, size);
    if (strcmp(rewrite_chase(clean, strlen(clean)), clean) != 0) {
        abort();
    }

    for (int32_t as_fen = 0; as_fen <= 1; as_fen++) {
        clean = rewrite_maze(as_fen ? maze_read_fen : maze_read, (const char *)data, size);
        if (strcmp(rewrite_maze(maze_read, clean, strlen(clean)), clean) != 0) {
            abort();
        }
    }

    int32_t side = 0;
    Color color = EMPTY;
    reader_from_memory(&reader, "f", (const char *)data, size);
    if (hack_read_size(&reader, &side)) {
        for (int32_t turn = 1; turn <= side * side && hack_read_color(&reader, side, turn, &color);
             turn++) {
        }
        hack_read_end(&reader, side);
    }
    finish(&reader);
    phrases_release(0);
    return 0;
}

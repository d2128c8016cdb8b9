/* libFuzzer target: any bytes as king cases, as a grid and as Alice's colors. */
#include "engine/coloring/analysis.h"
#include "games/coloring/grid.h"
#include "games/kings/cases.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* An error must be safe to print. */
static void finish(Reader *reader) {
    const char *error = "";
    if (!reader_close(reader, &error) && strcmp(escaped(error), error) != 0) {
        abort();
    }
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

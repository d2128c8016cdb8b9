/* Whole runs of line mode, each at the usual size and at ten times that. */
#include "bench/bench.h"

#include "base/random.h"

enum { RUNS = 9, TIMES = 10 };

static void time_run(const char *name, const char *input, const char *const *argv) {
    file_put("input", input);
    report(name, cost_of("input", RUNS, argv).ms, "ms");
}

/* A sixth of it is walls, and each king's flag is in a far corner. */
static void put_race(int32_t columns, int32_t rows) {
    Random random = {39};
    Text map = {0};
    for (int32_t y = 0; y < rows; y++) {
        for (int32_t x = 0; x < columns; x++) {
            const bool is_end = x == 0 || x == columns - 1;
            text_add(&map, "%c",
                     is_end && y == rows / 2         ? "BW"[x == 0]
                     : x == columns - 2 && y == 0    ? '*'
                     : x == 1 && y == rows - 1       ? 'o'
                     : random_below(&random, 6) == 0 ? '#'
                                                     : '.');
        }
        text_add(&map, "\n");
    }
    file_put("race", text_to_phrase(&map));
}

static void bench_race(int32_t columns, int32_t rows) {
    put_race(columns, rows);
    time_run(phrase("a race of %dx%d: open it, and look", columns, rows), "look\n",
             ARGS(PARITY, "maze", "race"));
    time_run("  --explain", "", ARGS(PARITY, "puzzle", "--explain", "race"));
}

static void bench_grid(int32_t size) {
    time_run(phrase("a grid of %dx%d: four turns, look and resign", size, size),
             "1\n2\n1\n2\nlook\nresign\n",
             ARGS(PARITY, "color", "--seed=1", "--bob=wary", "-n", phrase("%d", size)));
}

static void bench_stored(int32_t count) {
    Text progress = {0};
    sandbox_enter();
    text_set(&progress, "parity progress 7\n");
    for (int32_t i = 0; i < count; i++) {
        text_add(&progress, "judged race-g4-%d-2\ntry 2026-12-27 race race-g1-%d solved\n", i, i);
    }
    file_put("state/parity/progress", text_to_phrase(&progress));
    time_run(phrase("after %d deals and tries: a whole match, resigned", count),
             "white\nresign\nok\nwhite\nresign\nok\nwhite\nresign\n",
             ARGS(PARITY, "match", "kings"));
    put_race(11, 8);
    for (int32_t i = 0; i < count / TIMES; i++) {
        file_put(phrase(".local/share/parity/packs/my-levels/%d.txt", i), file_get("race"));
    }
    time_run(phrase("the Workshop with %d levels", count / TIMES), "workshop\n", ARGS(PARITY));
}

void bench_words(void) {
    bench_race(11, 8);
    bench_race(35, 26);
    bench_grid(5);
    bench_grid(16);
    bench_stored(300);
    bench_stored(300 * TIMES);
}

/* The commands as whole processes: a file in, /dev/null out, the median of several runs. */
#include "bench/bench.h"

#include "base/clock.h"
#include "base/random.h"
#include "engine/coloring/bob.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

Cost cost_of(const char *input, int32_t runs, const char *const *argv) {
    double times[32];
    struct rusage usage = {0};
    for (int32_t i = 0; i < runs; i++) {
        int status = 0;
        const double start = clock_seconds();
        const pid_t pid = fork();
        if (pid == 0) {
            dup2(open(input, O_RDONLY | O_CLOEXEC), STDIN_FILENO);
            dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
            become(argv);
        }
        insist(wait4(pid, &status, 0, &usage) == pid && status == 0, argv[0]);
        times[i] = 1000 * (clock_seconds() - start);
    }
    return (Cost){median(times, runs), (double)usage.ru_maxrss / 1024};
}

static FILE *create(const char *path) {
    FILE *file = fopen(path, "w");
    insist(file != NULL, path);
    return file;
}

static void write_cases(int32_t count) {
    enum { BILLION = 1000000000 };
    Random random = {1};
    FILE *file = create("cases");
    fprintf(file, "%d\n", count);
    for (int32_t i = 0; i < count; i++) {
        int32_t value[4];
        for (int32_t k = 0; k < 4; k++) {
            value[k] = random_between(&random, -BILLION, BILLION);
        }
        /* Half share a row, so that the verdict is not predictable. */
        fprintf(file, "%d %d %d %d\n", value[0], value[1], value[2],
                value[random_below(&random, 2) ? 1 : 3]);
    }
    fclose(file);
}

static void bench_verdict(void) {
    write_cases(1000000);
    const Cost cat = cost_of("cases", 21, ARGS("cat"));
    const Cost ours = cost_of("cases", 21, ARGS(PARITY, "verdict"));
    const Cost baseline = cost_of("cases", 5, ARGS(BUILD_DIR "/tests/bin/baseline"));
    report("10^6 king cases: cat", cat.ms, "ms");
    report("10^6 king cases: scanf and puts", baseline.ms, "ms");
    report("10^6 king cases: verdict", ours.ms, "ms");
    report_at_least("  speed against scanf", baseline.ms / ours.ms, "times", 10);
    report_at_most("  time against cat", ours.ms / cat.ms, "times", 3);
    write_cases(10000000);
    const Cost large = cost_of("cases", 5, ARGS(PARITY, "verdict"));
    report("10^7 king cases: verdict", large.ms, "ms");
    report_at_most("  memory", large.mb, "MB", 4);
    unlink("cases");
}

static void write_colors(int32_t size, bool constant) {
    Random random = {2};
    FILE *file = create("colors");
    fprintf(file, "%d\n", size);
    for (int32_t i = 0; i < size * size; i++) {
        fprintf(file, "%d\n", constant ? 3 : random_between(&random, 1, COLORS));
    }
    fclose(file);
}

static void bench_bob(void) {
    write_colors(SIZE_MOST, false);
    const Cost baseline = cost_of("colors", 5, ARGS(SOLUTION));
    const Cost ours = cost_of("colors", 11, ARGS(PARITY, "bob"));
    report("n = 1000: a solution that flushes every move", baseline.ms, "ms");
    report("n = 1000: bob", ours.ms, "ms");
    report_at_least("  speed against it", baseline.ms / ours.ms, "times", 5);
    for (int32_t kind = 0; kind < BOB_KINDS; kind++) {
        double worst = 0;
        for (int32_t constant = 0; constant < 2; constant++) {
            write_colors(100, constant);
            const Cost cost =
                cost_of("colors", 1, ARGS(PARITY, "bob", "--seed=1", "--bob", bob_names[kind]));
            worst = cost.ms > worst ? cost.ms : worst;
        }
        report_at_most(phrase("a 100x100 game by the %s Bob", bob_names[kind]), worst, "ms", 3000);
    }
}

typedef enum { GRID_EMPTY, GRID_CORRIDOR, GRID_SCATTERED, GRID_TRAPS } GridKind;

static bool has_token(GridKind kind, int32_t row, int32_t column, Random *random) {
    if (kind == GRID_CORRIDOR) { /* every other row is a wall, with its door at alternate ends */
        return row % 2 == 1 && column != (row % 4 == 1 ? SIZE_MOST - 1 : 0);
    }
    return kind == GRID_TRAPS ? (row + column) % 2 == 0
                              : kind == GRID_SCATTERED && random_below(random, 10) < 3;
}

static void bench_analyze(void) {
    static const char *const names[] = {"empty", "a winding corridor", "30% tokens",
                                        "500,000 unsound regions"};
    Random random = {3};
    for (int32_t kind = GRID_EMPTY; kind <= GRID_TRAPS; kind++) {
        FILE *file = create("grid");
        for (int32_t i = 0; i < SIZE_MOST * SIZE_MOST; i++) {
            const int32_t row = i / SIZE_MOST;
            const int32_t column = i % SIZE_MOST;
            const int32_t color = (kind == GRID_TRAPS ? row : row + column) % 2 + 1;
            fputc(has_token((GridKind)kind, row, column, &random) ? '0' + color : '.', file);
            fputs(column + 1 == SIZE_MOST ? "\n" : "", file);
        }
        fclose(file);
        const Cost cost = cost_of("grid", 5, ARGS(PARITY, "analyze"));
        report_at_most(phrase("analyze 1000x1000, %s", names[kind]), cost.ms, "ms", 200);
        report_at_most("  memory", cost.mb, "MB", 64);
    }
}

/* One core and two take turns, since the machine's speed drifts. */
static void bench_judge(const char *language, int32_t pairs, const char *solution) {
    double on_one[16];
    double gains[16];
    const char *script = phrase("exec taskset -c $0 \"$1\" judge %s", solution);
    for (int32_t i = 0; i < pairs; i++) {
        on_one[i] = cost_of("/dev/null", 1, ARGS("sh", "-c", script, "0", PARITY)).ms;
        gains[i] = on_one[i] / cost_of("/dev/null", 1, ARGS("sh", "-c", script, "0,1", PARITY)).ms;
    }
    report(phrase("judge, the whole suite on a solution in %s, one core", language),
           median(on_one, pairs), "ms");
    report_at_least("  two cores against one", median(gains, pairs), "times", 1.7);
}

void bench_batch(void) {
    bench_verdict();
    bench_bob();
    bench_analyze();
    bench_judge("C", 9, "'" SOLUTION "'");
    bench_judge("Python", 3, "python3 '" SOURCE_DIR "/tests/cli/solution.py' coloring");
}

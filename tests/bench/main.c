#include "bench/bench.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void print_row(const char *name, double value, const char *unit, const char *target) {
    printf("  %-58s %9.2f %-6s %s\n", name, value, unit, target);
    fflush(stdout);
}

void report(const char *name, double value, const char *unit) {
    print_row(name, value, unit, "");
}

void report_at_most(const char *name, double value, const char *unit, double most) {
    print_row(name, value, unit, phrase("at most %.4g%s", most, value <= most ? "" : "  MISSED"));
}

void report_at_least(const char *name, double value, const char *unit, double least) {
    print_row(name, value, unit,
              phrase("at least %.4g%s", least, value >= least ? "" : "  MISSED"));
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, int32_t count) {
    qsort(values, (size_t)count, sizeof(double), ascending);
    return values[count / 2];
}

/* In a process of its own. What one part has allocated would otherwise count towards the memory of
 * every process that a later one forks, and slow down the forking. */
static void run_apart(void (*part)(void)) {
    int status = 0;
    const pid_t pid = fork();
    if (pid == 0) {
        sandbox_create();
        sandbox_enter();
        part();
        sandbox_remove();
        exit(0);
    }
    insist(pid > 0 && waitpid(pid, &status, 0) == pid && status == 0, "a part of the benchmark");
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"batch", bench_batch},
                 {"chase", bench_chase},
                 {"maze", bench_maze},
                 {"screen", bench_screen},
                 {"records", bench_records_and_puzzles},
                 {"ladder", bench_ladder},
                 {"training", bench_training},
                 {"match", bench_match},
                 {"why", bench_why},
                 {"workshop", bench_workshop},
                 {"words", bench_words}};
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        if (argc < 2 || strcmp(argv[1], parts[i].name) == 0) {
            printf("%s\n", parts[i].name);
            fflush(stdout);
            run_apart(parts[i].run);
        }
    }
    return 0;
}

/* The real program in a pseudo-terminal, beside nudoku where that is installed. */
#include "bench/bench.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define NUDOKU "/usr/games/nudoku"

static void await(Pty *pty, const char *text) {
    insist(pty_await(pty, text, true), text);
}

static void settle(Pty *pty) {
    while (pty_read(pty, 0.03)) {
    }
}

static double time_keys(Pty *pty, const char *keys, const char *text) {
    const double start = clock_seconds();
    pty_send(pty, keys);
    await(pty, text);
    return 1000 * (clock_seconds() - start);
}

/* The clock stops at the last byte of the frame that shows Bob's answer. A second key, which
 * does nothing else, skips the pause before it. */
static void bench_frames(int32_t size, const char *bob, bool overview, double target) {
    enum { KEYS = 31 };
    double times[KEYS];
    Pty *pty = pty_start(80, 24,
                         ARGS(PARITY, "color", "--seed=1", "-n", phrase("%d", size), "--bob", bob));
    time_keys(pty, overview ? "oa" : "oza", "winning");
    for (int32_t i = 0; i < KEYS; i++) {
        settle(pty);
        const double start = clock_seconds();
        times[i] = time_keys(pty, phrase("%d0", i % 3 + 1), phrase("turn %d of", i + 2));
        while (pty_read(pty, 0.03)) {
            times[i] = 1000 * (clock_seconds() - start);
        }
    }
    median(times, KEYS);
    report_at_most(phrase("key to frame, overlay on, n = %d, %s Bob%s: slowest", size, bob,
                          overview ? ", overview" : ""),
                   times[KEYS - 1], "ms", target);
    pty_free(pty);
}

static double status_field(const Pty *pty, const char *name) {
    const char *field = strstr(file_get(phrase("/proc/%d/status", pty->pid)), name);
    return field != NULL ? strtod(field + strlen(name), NULL) : NAN;
}

enum { STARTS = 301 };

typedef struct {
    const char *name;
    const char *const *argv;
    const char *state;             /* the folder that stands for the player's own */
    double most_time, most_memory; /* as a share of nudoku's */
    double ms[STARTS], mb[STARTS];
} Starts;

/* The clock stops at the last byte of the first frame. Nothing is emulated until then, since that
 * would take longer than the start itself. Memory is taken once the program has come to rest. */
static void measure_start(Starts *starts, int32_t run) {
    setenv("XDG_STATE_HOME", path_absolute(starts->state).text, 1);
    setenv("XDG_CONFIG_HOME", path_absolute(starts->state).text, 1);
    Pty *pty = pty_start(80, 24, starts->argv);
    bool is_whole = false; /* nudoku does not mark the end of a frame, but draws only one */
    while (pty_read(pty, pty->output.length > 1000 ? 0.01 : 20)) {
        starts->ms[run] = is_whole ? starts->ms[run] : 1000 * (clock_seconds() - pty->started);
        is_whole = strstr(pty->output.bytes, "\033[?2026l") != NULL;
    }
    insist(strstr(pty_screen(pty), "? help") != NULL || strstr(pty_screen(pty), "level") != NULL,
           starts->name);
    starts->mb[run] = status_field(pty, "VmRSS:") / 1024;
    pty_free(pty);
}

static void store_a_player(void) {
    Text progress = {0};
    text_set(&progress, "parity progress 5\nlesson conflicts\nbeaten bob-1\n");
    for (int32_t i = 0; i < 100; i++) {
        text_add(&progress, "puzzle maze-g3-%d\n", i);
    }
    file_put("regular/parity/progress", text_to_phrase(&progress));
    file_put("regular/parity/settings", "theme dark\nkey f2 hint\nspeed 4\nlanguage en\n");
    file_put("regular/parity/unfinished/2027-01-01-120000.parity",
             "parity record 1\ngame coloring\nsize 5\nplayer bob sly\nban 3 put 1 1 1\n");
}

/* The programs take turns, so that a change in the machine's load hits them alike. */
static void bench_start(void) {
    static Starts all[4];
    all[0] = (Starts){"nudoku", ARGS(NUDOKU), .state = "new"};
    all[1] = (Starts){"a game", ARGS(PARITY, "color"), "new", 0.9, .most_memory = 1.25};
    all[2] = (Starts){"the menu", ARGS(PARITY), "new", 1, .most_memory = 1.25};
    all[3] = (Starts){"a regular player's menu", ARGS(PARITY), "regular", 1, .most_memory = 1.25};
    const int32_t first = path_exists(NUDOKU) ? 0 : 1;
    store_a_player();
    for (int32_t run = 0; run < STARTS; run++) {
        for (int32_t i = first; i < COUNT_OF(all); i++) {
            measure_start(&all[i], run);
        }
    }
    sandbox_enter();
    for (int32_t i = first; i < COUNT_OF(all); i++) {
        const double ms = median(all[i].ms, STARTS);
        const double mb = median(all[i].mb, STARTS);
        report(phrase("start to first frame: %s", all[i].name), ms, "ms");
        report("  resident memory", mb, "MB");
        if (first == 0 && i > 0) {
            report_at_most("  time against nudoku", ms / median(all[0].ms, STARTS), "times",
                           all[i].most_time);
            report_at_most("  memory against nudoku", mb / median(all[0].mb, STARTS), "times",
                           all[i].most_memory);
        }
    }
}

/* Walks Bob's cursor over every cell of a game in progress. */
static void bench_cursor(Pty *pty) {
    static const char walk[] = "lllljhhhhjlllljhhhhjllll";
    enum { MOVES = sizeof walk - 1 };
    double bytes[MOVES];
    for (int32_t turn = 2; turn <= 8; turn++) {
        await(pty, "on an empty");
        time_keys(pty, "ii\r", phrase("turn %d of", turn));
    }
    time_keys(pty, ":1 1\r", "on an empty");
    for (int32_t i = 0; i < MOVES; i++) {
        settle(pty);
        const int32_t before = pty->output.length;
        pty_send(pty, phrase("%c", walk[i]));
        pty_read(pty, 1);
        settle(pty);
        bytes[i] = pty->output.length - before;
    }
    report("bytes for a cursor move: median", median(bytes, MOVES), "bytes");
    report_at_most("  most", bytes[MOVES - 1], "bytes", 1000);
}

static void bench_lightness(void) {
    Pty *pty = pty_start(80, 24, ARGS(PARITY, "color", "--as=bob", "--seed=1"));
    bench_cursor(pty);
    time_keys(pty, "?", "Keys");
    settle(pty);
    report_at_most("Esc to its effect", time_keys(pty, "\033", "on an empty"), "ms", 50);
    settle(pty);
    const double switches = status_field(pty, "\nvoluntary_ctxt_switches:");
    pty_read(pty, 3);
    report_at_most("wake-ups in 3 idle seconds",
                   status_field(pty, "\nvoluntary_ctxt_switches:") - switches, "", 0);
    pty_free(pty);
}

/* In milliseconds, from the kernel's count of the time that the process has run. */
static double processor_time(const Pty *pty) {
    return strtod(file_get(phrase("/proc/%d/schedstat", pty->pid)), NULL) / 1e6;
}

/* A whole escape at the usual speed. Each wake-up draws one frame. */
static void bench_gliding(void) {
    enum { MOST_READS = 10000 };
    static double times[MOST_READS];
    static int32_t totals[MOST_READS];
    Pty *pty = pty_start(80, 24, ARGS(PARITY, "kings", "--white=0,0", "--black=2,1"));
    await(pty, "? help");
    settle(pty);
    const double began = processor_time(pty);
    const double switches = status_field(pty, "\nvoluntary_ctxt_switches:");
    int32_t reads = 0;
    int32_t busiest = 0;
    for (int32_t first = 0; reads < MOST_READS && pty_read(pty, 8); reads++) {
        times[reads] = clock_seconds();
        totals[reads] = pty->output.length;
        while (times[reads] - times[first] > 1) {
            first++;
        }
        busiest = greater(busiest, totals[reads] - totals[greater(first - 1, 0)]);
    }
    const double rested = status_field(pty, "\nvoluntary_ctxt_switches:");
    report_at_most("gliding: processor time for a frame",
                   (processor_time(pty) - began) / (rested - switches), "ms", 4);
    report("  bytes a second: mean",
           (totals[reads - 1] - totals[0]) / (times[reads - 1] - times[0]) / 1000, "KB");
    report_at_most("  in the busiest second", busiest / 1000.0, "KB", 60);
    pty_read(pty, 3);
    report_at_most("  wake-ups in 3 seconds after it",
                   status_field(pty, "\nvoluntary_ctxt_switches:") - rested, "", 0);
    report_at_most("  resident memory", status_field(pty, "VmRSS:") / 1024, "MB", 3.5);
    time_keys(pty, ",", "will win"); /* which starts a king sliding back */
    report_at_most("  a key to its effect, meanwhile", time_keys(pty, "?", "Keys"), "ms", 16);
    pty_free(pty);
}

/* Each hint searches the plans, and so does the ending of a game that was lost. */
static void bench_habits(void) {
    double slowest = 0;
    for (int32_t bob = 1; bob <= 6; bob++) {
        Pty *pty = pty_start(80, 24, ARGS(PARITY, "puzzle", phrase("bob-%d", bob)));
        await(pty, "? help");
        settle(pty);
        slowest = fmax(slowest, time_keys(pty, "i", "he can be led"));
        slowest =
            bob < 6 ? slowest : fmax(slowest, time_keys(pty, "3333333333333333l", "You lose"));
        pty_free(pty);
    }
    report_at_most("a hint against a habit, or a whole game: slowest", slowest, "ms", 16);
}

/* The trap runs from corner to corner, and each key finds it anew. */
static void bench_trap(void) {
    file_put("trap", "parity record 1\ngame coloring\nsize 1000\nplayer alice human\nplayer bob "
                     "greedy\nban 3 put 1 1 1 ban 3 put 2 1000 1000\n");
    Pty *pty = pty_start(80, 24, ARGS(PARITY, "replay", "trap"));
    await(pty, "? help");
    time_keys(pty, "\033[Ft", "Bob has slipped");
    double slowest = 0;
    for (int32_t turn = 4; turn < 15; turn++) {
        settle(pty);
        slowest = fmax(slowest, time_keys(pty, "3l", phrase("turn %d of", turn)));
    }
    report_at_most("a ban and its answer, in a trap across 1000x1000", slowest, "ms", 100);
    pty_free(pty);
}

static void bench_interruption(const char *name, const char *key) {
    Pty *pty = pty_start(80, 24, ARGS(PARITY, "color", "-n300", "--as=none", "--bob=perfect"));
    await(pty, "? help");
    for (int32_t i = 0; i < 100; i++) {
        pty_send(pty, "\033[F");
    }
    await(pty, "Esc stops");
    const double start = clock_seconds();
    pty_send(pty, key);
    if (*key == '\033') {
        await(pty, "? help");
    } else {
        pty_finish(pty);
    }
    report_at_most(phrase("%s behind a held End, n = 300", name), 1000 * (clock_seconds() - start),
                   "ms", 100);
    pty_free(pty);
}

void bench_screen(void) {
    bench_start();
    bench_lightness();
    bench_gliding();
    bench_habits();
    bench_trap();
    bench_interruption("q", "q");
    bench_interruption("Esc", "\033");
    bench_interruption("Ctrl-C", "\003");
    bench_frames(100, "wary", false, 16);
    bench_frames(100, "perfect", false, 16);
    bench_frames(1000, "wary", false, 100);
    bench_frames(1000, "perfect", false, 100);
    bench_frames(100, "perfect", true, 16);
    bench_frames(1000, "perfect", true, 100);
}

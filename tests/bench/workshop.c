/* The editor and packs: how long the player waits for the solver, and for the screen. */
#include "bench/bench.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/work.h"
#include "model/code.h"
#include "model/design.h"
#include "model/suggestions.h"
#include "support/drawings.h"
#include "support/games.h"

static double ms_since(double start) {
    return 1000 * (clock_seconds() - start);
}

static void keep_longest(double *longest_ms, double start) {
    const double ms = ms_since(start);
    *longest_ms = ms > *longest_ms ? ms : *longest_ms;
}

typedef struct {
    double verdict, suggestions, hardest;
} Waits;

static void time_strokes(const BoardDrawing *drawing, Waits *waits) {
    const EditableBoard *editable = drawing->editable;
    for (int32_t i = 0; i < drawing_area(drawing) * editable->first_piece; i++) {
        const int32_t mark = phrases_mark();
        BoardDrawing changed = *drawing;
        drawing_paint(&changed, i % editable->first_piece,
                      drawing_square(drawing, i / editable->first_piece));
        const double start = clock_seconds();
        if (!editable->board_fault(&changed).is_illegal) {
            appraisal_of(&changed, APPRAISE_ALL);
        }
        keep_longest(&waits->verdict, start);
        phrases_release(mark);
    }
}

static void time_requests(BoardDrawing drawing, Waits *waits) {
    Suggestions suggestions;
    double start = clock_seconds();
    suggestions_begin(&suggestions, &drawing, appraisal_of(&drawing, APPRAISE_GRADE).measure,
                      (Square){1, 1});
    while (!suggestions_are_complete(&suggestions)) {
        suggestions_step(&suggestions);
    }
    keep_longest(&waits->suggestions, start);
    start = clock_seconds();
    drawing.editable->place_hardest(&drawing);
    keep_longest(&waits->hardest, start);
}

static void bench_campaign(void) {
    Strings paths = {0};
    Waits waits = {0};
    list_levels(&paths);
    for (int32_t i = 0; i < paths.count; i++) {
        Game game = open_level(store_name(paths.items[i]));
        if (game.setup.type->editable_count > 0) {
            const BoardDrawing drawing = drawing_of_game(&game);
            time_strokes(&drawing, &waits);
            time_requests(drawing, &waits);
        }
        game_free(&game);
    }
    strings_free(&paths);
    report_at_most("campaign: the slowest verdict after any stroke", waits.verdict, "ms", 16);
    report_at_most("  the slowest suggestions", waits.suggestions, "ms", 1000);
    report("  the slowest search for the hardest start", waits.hardest, "ms");
}

static double ms_to_show(Pty *pty, const char *keys, const char *text) {
    const double start = clock_seconds();
    pty_send(pty, keys);
    insist(pty_await(pty, text, true), text);
    return ms_since(start);
}

/* The side to play is turned to and fro, which solves the board anew and keeps a draft. */
static void bench_key_to_verdict(const char *level) {
    double times[31];
    Pty *pty = pty_start(80, 24, ARGS(PARITY, "edit", level));
    ms_to_show(pty, "", "Edit a copy?");
    ms_to_show(pty, "y\r", "Grade");
    for (int32_t i = 0; i < COUNT_OF(times); i++) {
        ms_to_show(pty, "o", "cannot win");
        times[i] = ms_to_show(pty, "o", "Grade");
    }
    median(times, COUNT_OF(times));
    report_at_most(phrase("%s: key to verdict on screen, slowest of 31", level),
                   times[COUNT_OF(times) - 1], "ms", 16);
    pty_free(pty);
}

static bool is_in_time(void *deadline, int32_t percent) {
    (void)percent;
    return clock_seconds() < *(const double *)deadline;
}

static void report_slow_work(const char *name, BoardDrawing drawing) {
    Suggestions suggestions;
    double start = clock_seconds();
    const ResultAndGrade measure = appraisal_of(&drawing, APPRAISE_ALL).measure;
    report(phrase("%s: the verdict", name), ms_since(start), "ms");

    double deadline = clock_seconds() + 10;
    suggestions_begin(&suggestions, &drawing, measure, drawing_geometry(&drawing).home);
    work_oversee(is_in_time, &deadline);
    while (!suggestions_are_complete(&suggestions) && work_goes_on(0, 0)) {
        suggestions_step(&suggestions);
    }
    work_oversee(NULL, NULL);
    report("  changes tried in 10 s", 100.0 * suggestions.tried / suggestions.total, "%");

    start = clock_seconds();
    drawing.editable->place_hardest(&drawing);
    report("  the hardest start", ms_since(start), "ms");
}

/* `stroke` makes the board illegal, so its answer waits for nothing but the end of the work. */
static void bench_cancelling(const char *name, const BoardDrawing *drawing, const char *stroke) {
    double times[21];
    report_slow_work(name, *drawing);
    Pty *pty = pty_start(80, 24, ARGS(PARITY, "edit", code_of(drawing)));
    ms_to_show(pty, "i", "Trying changes");
    for (int32_t i = 0; i < COUNT_OF(times); i++) {
        for (const double began = clock_seconds(); ms_since(began) < 7.0 * i;) {
            pty_read(pty, 0.001); /* so that the stroke falls into another part of the work */
        }
        times[i] = ms_to_show(pty, stroke, "Not a level");
        pty_send(pty, ",");
        insist(pty_await(pty, "Not a level", false), "undo");
    }
    median(times, COUNT_OF(times));
    report_at_most("  a stroke during that work to its frame, slowest of 21",
                   times[COUNT_OF(times) - 1], "ms", 16);
    pty_free(pty);
}

static void bench_slow_boards(void) {
    BoardDrawing map = drawing_drawn("W.*/.../B..");
    drawing_resize(&map, 64, 64, (Step){0});
    drawing_paint(&map, map.editable->eraser, (Square){3, 3});
    drawing_paint(&map, 2, (Square){64, 40});
    map.pieces[BLACK] = (Square){20, 50};
    map.pieces[WHITE] = drawing_geometry(&map).home;
    bench_cancelling("an open 64x64 map", &map, "1");
    const BoardDrawing board = drawing_drawn("..#3.......3/..1##.#.#.##/1####2######/###.#####.2#");
    bench_cancelling("the slowest Chase board", &board, "f");
}

static void bench_pack(void) {
    enum { LEVELS = 1000 };
    double times[11];
    Random random = random_stream(1, 0);
    for (int32_t i = 0; i < LEVELS; i++) {
        const BoardDrawing drawing =
            i % 2 == 0 ? random_map(&random, 11, 8) : random_chase_board(&random, 5, 4);
        LevelDesign design = design_of_drawing(&drawing);
        text_set(&design.words[WORDS_TITLE], phrase("Level %d", i));
        file_put(phrase("pack/%04d.parity", i), design_as_file(&design, FORM_RECORD));
        design_free(&design);
    }
    for (int32_t i = 0; i < COUNT_OF(times); i++) {
        const double start = clock_seconds();
        Pty *pty = pty_start(80, 24, ARGS(PARITY, "puzzle", "pack"));
        ms_to_show(pty, "", "Level 5");
        times[i] = ms_since(start);
        pty_free(pty);
    }
    report_at_most("a pack of 1,000 levels: start to first frame", median(times, COUNT_OF(times)),
                   "ms", 100);
}

void bench_workshop(void) {
    bench_campaign();
    bench_key_to_verdict("lasker-reichhelm");
    bench_key_to_verdict("grand-mosaic");
    bench_slow_boards();
    bench_pack();
}

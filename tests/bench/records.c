/* Records, puzzles and the ladder, measured inside this process. */
#include "bench/bench.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/random.h"
#include "engine/kings/ending.h"
#include "games/coloring/coloring.h"
#include "games/coloring/opponents.h"
#include "games/common/king_steps.h"
#include "games/list.h"
#include "levels/round.h"
#include "levels/sources/frozen.h"
#include "model/record.h"
#include "model/record_write.h"
#include "model/words.h"
#include "store/autosave.h"
#include "support/games.h"

#include <stdio.h>
#include <string.h>

static double ms_since(double start) {
    return 1000 * (clock_seconds() - start);
}

/* The cells come in random order, which is the hardest on the caches. */
static void play_shuffled_game(Game *game, Autosave *save) {
    enum { AREA = SIZE_MOST * SIZE_MOST, TIMED = 1000 };
    static int32_t order[AREA];
    Random random = {4};
    for (int32_t i = 0; i < AREA; i++) {
        const int32_t other = random_below(&random, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    double start = clock_seconds();
    for (int32_t i = 0; i < AREA; i++) {
        const int32_t x = order[i] % SIZE_MOST + 1;
        const int32_t y = order[i] / SIZE_MOST + 1;
        game_play(game, (Move){.number = 3});
        game_play(game, (Move){(int16_t)x, (int16_t)y, (Color)(1 + (x + y) % 2)});
        if (i < TIMED || i >= AREA - TIMED - 1) {
            autosave_update(save, game, &(Attempt){0});
        }
        if (i == TIMED - 1 || i == AREA - 1) {
            report(i < TIMED ? "autosave of a turn, early in a 1000x1000 game" : "  and at its end",
                   ms_since(start) * 1000 / TIMED, "us");
        }
        start = i == AREA - TIMED - 1 ? clock_seconds() : start;
    }
}

static void bench_records(void) {
    Store store;
    Autosave save = {.store = &store, .wanted = true};
    Game game = start_game(&coloring_type, phrase("size %d", SIZE_MOST), 0);
    Phrase error = "";
    store_init(&store, all_games, "bench");
    play_shuffled_game(&game, &save);
    autosave_release(&save);
    game_free(&game);

    double start = clock_seconds();
    insist(record_load(only_record("library").text, all_games, RECORD_WHOLE, &game, NULL, &error),
           error);
    report_at_most("loading that game", ms_since(start), "ms", 1000);
    double longest = 0;
    for (int32_t i = 0; i < 10; i++) {
        start = clock_seconds();
        game_seek(&game, i % 2 == 0 ? 0 : game.count);
        longest = ms_since(start) > longest ? ms_since(start) : longest;
    }
    report_at_most("  the longest jump in it", longest, "ms", 100);
    game_free(&game);
}

/* Fills a record to its limit with one move, made and taken back again and again. */
static void bench_indecision(const char *name, Text *record, const char *lines) {
    Game game;
    Phrase error = "";
    while (record->length + (int32_t)strlen(lines) <= RECORD_LIMIT) {
        text_add(record, "%s", lines);
    }
    file_write("record", record->bytes, (size_t)record->length);
    text_free(record);
    const double start = clock_seconds();
    insist(record_load("record", all_games, RECORD_WHOLE, &game, NULL, &error), error);
    report_at_most(name, ms_since(start), "ms", 3000);
    game_free(&game);
}

static void bench_large_files(void) {
    Text text = {0};
    text_add(&text, "parity record 1\ngame kings\nstart 0 0 50 0\n");
    for (int32_t move = 1; move < MOVE_LIMIT; move++) {
        text_add(&text, "white up\nblack up\n");
    }
    bench_indecision("loading 64 MiB of undo and move: kings", &text, "at 198\nwhite up\n");

    text_add(&text, "parity record 1\ngame coloring\nsize %d\n", SIZE_MOST);
    for (int32_t cell = 0; cell < SIZE_MOST * SIZE_MOST; cell++) {
        const bool empty = cell == 0 || cell == SIZE_MOST * SIZE_MOST - 1;
        text_add(&text, "%s%c%s", cell % SIZE_MOST == 0 ? "row " : "",
                 empty ? '.' : '1' + (cell + cell / SIZE_MOST) % 2,
                 (cell + 1) % SIZE_MOST == 0 ? "\n" : "");
    }
    text_add(&text, "ban 3\n");
    bench_indecision("  a nearly full 1000x1000 grid", &text, "at 1\nput 1 1 1\n");

    text_add(&text, "parity progress 1\n");
    for (int32_t line = 0; line < 100000; line++) {
        text_add(&text, "puzzle trap-1-%d\n", line);
    }
    file_put("state/parity/progress", text.bytes);
    text_free(&text);
    const double start = clock_seconds();
    insist(strstr(run("progress\n", ARGS(PARITY)).out, "100000") != NULL, "progress");
    report_at_most("the Progress page, from a start with 100,000 lines", ms_since(start), "ms",
                   100);
}

/* Two kings that wander at random, and take back a step that would end the game. */
static double print_long_maze_ms(int32_t moves) {
    Text text = {0};
    text_add(&text, "parity record 1\ngame maze\n");
    for (int32_t row = 0; row < 64; row++) {
        text_add(&text, "row %c%063d\n", row == 0 ? 'W' : row == 33 ? 'B' : '0', 0);
    }
    Random random = {5};
    Game game;
    file_put("maze", text.bytes);
    text_free(&text);
    insist(record_load("maze", all_games, RECORD_WHOLE, &game, NULL, NULL), "maze");
    while (game.ply < 2 * moves) {
        const Move move = step_move(king_steps[random_below(&random, DIRECTIONS)]);
        if (game_check(&game, move) == NULL) {
            game_play(&game, move);
            game_seek(&game, game.ply - game_over(&game));
        }
    }
    insist(record_save(&game, &(Attempt){0}, "maze", FILE_REPLACE), "maze");
    game_free(&game);
    return cost_of("maze", 5, ARGS(PARITY, "replay", "--print")).ms;
}

static void bench_long_mazes(void) {
    const double shorter = print_long_maze_ms(10000);
    report("replay --print, a maze of 10,000 moves", shorter, "ms");
    report_at_most("  of 100,000", print_long_maze_ms(100000), "ms", 12 * shorter);
}

static void bench_puzzles(void) {
    static const char *const frozen[] = {"trap", "repair", "break", "hold", "chase", "maze"};
    for (int32_t i = 0; i < COUNT_OF(frozen); i++) {
        for (int32_t size = 1; size <= FROZEN_SIZES; size++) {
            double longest = 0;
            for (int32_t number = 0; number < 1000; number++) {
                const double start = clock_seconds();
                int32_t stages = 1;
                for (int32_t stage = 0; stage < stages; stage++) {
                    Round round = open_round(phrase("%s-%d-%d", frozen[i], size, number), stage);
                    stages = 1 + round.attempt.further_stages;
                    round_free(&round);
                }
                longest = ms_since(start) > longest ? ms_since(start) : longest;
            }
            const bool hardest = size == FROZEN_SIZES && strcmp(frozen[i], "chase") == 0;
            report_at_most(phrase("the slowest of 1,000 puzzles %s-%d-N", frozen[i], size), longest,
                           "ms", hardest ? 200 : 50);
        }
    }
}

void bench_records_and_puzzles(void) {
    bench_records();
    bench_large_files();
    bench_long_mazes();
    bench_puzzles();
}

static double win_rate(int32_t rung, AliceKind alice) {
    enum { GAMES = 2000 };
    int32_t wins = 0;
    for (uint64_t game = 0; game < GAMES; game++) {
        Game played = begin_rung(rung, game * 1000).game;
        while (!game_over(&played)) {
            /* Her seed is not the one that vetted the game. */
            game_play(&played,
                      (Move){.number = alice_move(alice, game * 1000 + 500, board_of(&played),
                                                  &coloring_of(&played)->analysis)});
            game_play(&played, game_computer_move(&played));
        }
        wins += played.result == RESULT_FIRST_WINS;
        game_free(&played);
    }
    return 100.0 * wins / GAMES;
}

void bench_ladder(void) {
    puts("  Alice's wins in 2,000 games     random  stubborn   perfect");
    for (int32_t rung = 1; rung <= RUNGS; rung++) {
        Game game = open_level(phrase("rung-%d", rung));
        printf("  %-22s %-6s %7.1f%% %8.1f%% %8.1f%%\n", game.title.bytes,
               game_say(&game, TOPIC_BRIEF), win_rate(rung, ALICE_RANDOM),
               win_rate(rung, ALICE_STUBBORN), win_rate(rung, ALICE_PERFECT));
        game_free(&game);
    }
}

#include "support/testing.h"

#include "games/coloring/coloring.h"
#include "games/list.h"
#include "support/games.h"
#include "support/sandbox.h"
#include "table/record.h"

#include <stdlib.h>

static bool is_credited(const Level *level, const Game *game) {
    Store store;
    Progress progress = {.store = &store};
    sandbox_enter();
    store_init(&store, all_games, "parity");
    level_credit(level, game, &progress);
    const bool credited = progress_has(&progress, level->feat, level->name.text);
    progress_free(&progress);
    return credited;
}

START_TEST(a_lesson_takes_as_many_moves_as_its_file_says) {
    Strings paths = {0};
    list_files(SOURCE_DIR "/data/lessons", RECORD_SUFFIX, &paths);
    ck_assert_int_ge(paths.count, 12);
    for (int32_t i = 0; i < paths.count; i++) {
        const char *line = strstr(file_get(paths.items[i]), "\ngoal ");
        const long goal = line != NULL ? strtol(line + strlen("\ngoal "), NULL, 10) : INT32_MAX;
        Level level;
        Game game = open_level(store_name(paths.items[i]), 0, &level);
        const Side solver = game_to_move(&game);
        for (int32_t made = 0; made < goal && !game_over(&game);) {
            ck_assert(level_state(&level, &game) == LEVEL_OPEN && !is_credited(&level, &game));
            made += game_to_move(&game) == solver;
            game_play(&game, game_computer_move(&game));
        }
        ck_assert(oracle_leader(&game) == solver && is_credited(&level, &game));
        game_free(&game);
    }
    strings_free(&paths);
}
END_TEST

START_TEST(a_rung_is_credited_only_if_bob_made_a_conflict) {
    int32_t wins = 0;
    for (int32_t seed = 0; seed < 4 * RUNGS; seed++) {
        Level level = level_of_rung(seed % RUNGS + 1);
        Game game;
        ck_assert(level_open(&(Store){.games = all_games}, &level, (uint64_t)seed, &game, NULL));
        ck_assert_int_eq(game.setup.players[SIDE_SECOND], ladder[seed % RUNGS].player);
        while (!game_over(&game)) {
            game_play(&game, (Move){.number = 1});
            game_play(&game, game_computer_move(&game));
        }
        const bool won = board_of(&game)->conflicts > 0;
        ck_assert(is_credited(&level, &game) == won);
        wins += won;
        game_free(&game);
    }
    ck_assert(wins > 0 && wins < 4 * RUNGS);
}
END_TEST

START_TEST(the_ladder_ends_at_its_top_rung) {
    Store store = {.games = all_games};
    for (int32_t rung = 1; rung <= RUNGS; rung++) {
        Level level = level_of_rung(rung);
        ck_assert(level_next(&(Progress){.store = &store}, &level) == (rung < RUNGS));
    }
}
END_TEST

TEST_GROUP(levels, a_lesson_takes_as_many_moves_as_its_file_says,
           a_rung_is_credited_only_if_bob_made_a_conflict, the_ladder_ends_at_its_top_rung)

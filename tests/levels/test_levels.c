#include "support/testing.h"

#include "games/coloring/coloring.h"
#include "games/list.h"
#include "support/games.h"
#include "support/sandbox.h"
#include "table/record.h"

#include <stdlib.h>

static Credit credit_of(Level *level, Game *game) {
    Store store;
    Progress progress = {.store = &store};
    sandbox_enter();
    store_init(&store, all_games, "parity");
    level_credit(level, game, &progress);
    const Credit credit = level_stars(level, &progress);
    progress_free(&progress);
    return credit;
}

START_TEST(best_play_earns_three_stars_on_every_level_and_none_before_its_goal) {
    Strings paths = {0};
    list_files(SOURCE_DIR "/data/lessons", RECORD_SUFFIX, &paths);
    ck_assert_int_ge(paths.count, 12 + RUNGS);
    for (int32_t i = 0; i < paths.count; i++) {
        const char *line = strstr(file_get(paths.items[i]), "\ngoal ");
        const long goal = line != NULL ? strtol(line + strlen("\ngoal "), NULL, 10) : INT32_MAX;
        Level level;
        Game game = open_level(store_name(paths.items[i]), 0, &level);
        const Side solver = level_solver(&game);
        for (int32_t made = 0; made < goal && !game_over(&game);) {
            ck_assert(level_state(&level, &game) == LEVEL_OPEN);
            ck_assert(game.ply > level.start_ply + 1 || credit_of(&level, &game) == 0);
            made += game_to_move(&game) == solver;
            game_play(&game, game_computer_move(&game));
        }
        ck_assert_msg(game_over(&game) ? game.winner == solver : oracle_leader(&game) == solver,
                      "%s", paths.items[i]);
        ck_assert_msg(credit_stars(credit_of(&level, &game)) == STARS, "%s", paths.items[i]);
        game_free(&game);
    }
    strings_free(&paths);
}
END_TEST

START_TEST(a_held_key_wins_only_the_first_rung) {
    int32_t wins[RUNGS + 1] = {0};
    for (int32_t round = 0; round < sample_size(15) * RUNGS; round++) {
        const int32_t rung = round % RUNGS + 1;
        Level level = level_of_rung(rung);
        Game game;
        ck_assert(level_open(source_store(), &level, (uint64_t)round * 1000, &game, NULL));
        ck_assert_int_eq(game.setup.rung, rung);
        while (!game_over(&game)) {
            game_play(&game, (Move){.number = (uint8_t)(round / RUNGS % COLORS + 1)});
            game_play(&game, game_computer_move(&game));
        }
        const bool won = board_of(&game)->conflicts > 0;
        ck_assert((credit_of(&level, &game) != 0) == won);
        ck_assert(!won || rung == 1);
        wins[rung] += won;
        game_free(&game);
    }
    ck_assert_int_gt(wins[1], 0);
}
END_TEST

START_TEST(the_campaign_is_one_path_through_every_file) {
    Strings paths = {0};
    Store store = *source_store();
    list_files(SOURCE_DIR "/data/lessons", RECORD_SUFFIX, &paths);
    Level level = level_of_file(paths.items[0]);
    for (int32_t i = 1; i < paths.count; i++) {
        ck_assert(level_next(&(Progress){.store = &store}, &level));
        const Level expected = level_of_file(paths.items[i]);
        ck_assert_str_eq(level.name.text, expected.name.text);
    }
    ck_assert(!level_next(&(Progress){.store = &store}, &level));
    strings_free(&paths);
}
END_TEST

TEST_GROUP(levels, best_play_earns_three_stars_on_every_level_and_none_before_its_goal,
           a_held_key_wins_only_the_first_rung, the_campaign_is_one_path_through_every_file)

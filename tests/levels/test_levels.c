#include "support/testing.h"

#include "games/coloring/coloring.h"
#include "games/list.h"
#include "levels/campaign_level.h"
#include "support/games.h"
#include "support/sandbox.h"
#include "table/record.h"

#include <stdlib.h>

static Credit stars(const Round *round) {
    return level_stars(round->profile, &round->level);
}

START_TEST(best_play_earns_three_stars_on_every_level_and_none_before_its_goal) {
    Strings paths = {0};
    list_files(SOURCE_DIR "/data/lessons", RECORD_SUFFIX, &paths);
    ck_assert_int_ge(paths.count, 12 + RUNGS);
    for (int32_t i = 0; i < paths.count; i++) {
        const char *line = strstr(file_get(paths.items[i]), "\ngoal ");
        const long goal = line != NULL ? strtol(line + strlen("\ngoal "), NULL, 10) : INT32_MAX;
        Round round = open_round(store_name(paths.items[i]), 0);
        const Game *game = &round.game;
        const Side solver = round_solver(&round);
        for (int32_t made = 0; made < goal && !game_over(game); round_advance(&round)) {
            ck_assert(round_state(&round) == ROUND_OPEN && stars(&round) == 0);
            made += game_to_move(game) == solver;
        }
        ck_assert_msg(game_over(game) ? game->winner == solver : oracle_leader(game) == solver,
                      "%s", paths.items[i]);
        ck_assert_msg(credit_stars(stars(&round)) == STARS, "%s", paths.items[i]);
        round_free(&round);
    }
    strings_free(&paths);
}
END_TEST

START_TEST(a_held_key_wins_only_the_first_rung) {
    int32_t wins[RUNGS + 1] = {0};
    for (int32_t i = 0; i < sample_size(15) * RUNGS; i++) {
        const int32_t rung = i % RUNGS + 1;
        Round round = begin_rung(rung, (uint64_t)i * 1000);
        ck_assert_int_eq(round.attempt.rung, rung);
        while (!game_over(&round.game)) {
            round_play(&round, (Move){.number = (uint8_t)(i / RUNGS % COLORS + 1)});
            round_advance(&round);
        }
        const bool won = board_of(&round.game)->conflicts > 0;
        ck_assert((round.earned != 0) == won);
        ck_assert(!won || rung == 1);
        wins[rung] += won;
        round_free(&round);
    }
    ck_assert_int_gt(wins[1], 0);
}
END_TEST

START_TEST(the_campaign_is_one_path_through_every_file) {
    Strings paths = {0};
    list_files(SOURCE_DIR "/data/lessons", RECORD_SUFFIX, &paths);
    Round round = {campaign_level(source_profile(), 0), .profile = source_profile()};
    for (int32_t i = 0; i < paths.count; i++) {
        ck_assert_str_eq(round.level.name, store_name(paths.items[i]));
        ck_assert(round.level.kind->next(&round, &round.level) == (i + 1 < paths.count));
    }
    strings_free(&paths);
}
END_TEST

TEST_GROUP(levels, best_play_earns_three_stars_on_every_level_and_none_before_its_goal,
           a_held_key_wins_only_the_first_rung, the_campaign_is_one_path_through_every_file)

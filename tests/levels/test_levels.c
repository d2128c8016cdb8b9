#include "support/testing.h"

#include "games/coloring/coloring.h"
#include "games/coloring/opponents.h"
#include "games/list.h"
#include "levels/sources/campaign.h"
#include "model/record.h"
#include "support/games.h"
#include "support/sandbox.h"

#include <stdlib.h>

static StarSet stars(const Round *round) {
    return level_stars(round->profile, &round->level);
}

START_TEST(best_play_earns_three_stars_on_every_level_and_none_before_its_goal) {
    Strings paths = {0};
    list_levels(&paths);
    ck_assert_int_ge(paths.count, 12 + RUNGS);
    for (int32_t i = 0; i < paths.count; i++) {
        const char *line = strstr(file_get(paths.items[i]), "\ngoal ");
        const long goal = line != NULL ? strtol(line + strlen("\ngoal "), NULL, 10) : INT32_MAX;
        Round round = open_round(store_name(paths.items[i]), 0);
        const Game *game = &round.game;
        round.attempt.further_stages = 0; /* each of its further boards is an extra too */
        const Side solver = round_solver(&round);
        for (int32_t made = 0; made < goal && !game_over(game); round_advance(&round)) {
            ck_assert(round_state(&round) == ROUND_OPEN && stars(&round) == 0);
            made += game_to_move(game) == solver;
        }
        ck_assert_msg(game_over(game) ? game->result == win_for(solver)
                                      : oracle_result(game) ==
                                            (round.asks_for_draw ? RESULT_DRAW : win_for(solver)),
                      "%s", paths.items[i]);
        ck_assert_msg(star_count(stars(&round)) == STARS, "%s", paths.items[i]);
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
        ck_assert(round.level.series->next(&round, &round.level) == (i + 1 < paths.count));
    }
    strings_free(&paths);
}
END_TEST

START_TEST(a_level_of_version_4_is_guided_and_goes_on_to_another) {
    Game game;
    Attempt attempt;
    ck_assert(record_load(SOURCE_DIR "/tests/samples/level-4.parity", source_store()->games,
                          RECORD_WHOLE, &game, &attempt, NULL));
    ck_assert(attempt.guided && attempt.further_stages == 1);
    ck_assert_str_eq(attempt.sequels.bytes, "two-traps");
    game_free(&game);
    attempt_free(&attempt);
    static const char *const boards[] = {"one-color-left", "two-traps", "not-twice", "loose-ends"};
    for (int32_t stage = 0; stage < COUNT_OF(boards); stage++) {
        Round folded = open_round(boards[0], stage);
        game = open_level(boards[stage]);
        ck_assert(starts_equal(&folded.game.start, &game.start) &&
                  folded.attempt.further_stages == 3);
        game_free(&game);
        round_free(&folded);
    }
}
END_TEST

TEST_GROUP(levels, a_level_of_version_4_is_guided_and_goes_on_to_another,
           best_play_earns_three_stars_on_every_level_and_none_before_its_goal,
           a_held_key_wins_only_the_first_rung, the_campaign_is_one_path_through_every_file)

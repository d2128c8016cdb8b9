#include "app/match_driver.h"

#include "games/list.h"
#include "levels/deals.h"
#include "model/words.h"

const Match *match_in(const Driver *driver) {
    return &driver->play->round->attempt.match;
}

void answer(Driver *driver, Result result) {
    key(driver, '1' + (Key)result);
    act(driver, ACTION_CONFIRM);
}

Result wrong_answer(const Driver *driver, int32_t which) {
    const int32_t answers = SIDES + game_has_draws(driver->game);
    return (Result)(((int32_t)oracle_result(driver->game) + 1 + which % (answers - 1)) % answers);
}

Driver *start_deal(const char *games, bool for_two, int32_t grade, uint64_t seed, Result result) {
    MatchTerms terms = {.seed = seed, .grades = {grade, grade, grade}};
    ck_assert(dealing_parse(all_games, games, &terms.dealing, NULL));
    for (;; terms.seed++) {
        Game game = deals_game(all_games, &terms, 0);
        const bool suits = game_best_result(&game) == result;
        game_free(&game);
        if (suits) {
            return start_match(games, for_two, grade, terms.seed);
        }
    }
}

void assert_verdict_is_kept_back(Driver *driver) {
    static const char *const telling[] = {"winning",    "will win", "can win",       "cannot",
                                          "opposition", "Warning",  "found the way", "block",
                                          "best play",  "ideas",    "Undo"};
    const Scene *scene = &driver->view->play.scene;
    for (int32_t i = 0; i < 13 * 13 && scene->game->geometry.rows == 0; i++) {
        const Style ground = scene_tile(scene, (Square){i % 13, i / 13 - 6}).ground;
        REQUIRE(ground != STYLE_OPPOSITION && ground != STYLE_HOLD && ground != STYLE_GOOD_STEP);
    }
    key(driver, 'm');
    for (int32_t i = 0; i < COUNT_OF(telling); i++) {
        const char *page = text_string(&driver->display.pager.text);
        ck_assert_msg(*page != '\0' && strstr(page, telling[i]) == NULL, "%s", page);
    }
    key(driver, 'm');
}

int32_t play_to_outcome(Driver *driver) {
    int32_t moves = 0;
    for (; !driver->view->play.concluded; moves++) {
        assert_verdict_is_kept_back(driver);
        make_move(driver, game_best_move(driver->game));
    }
    return moves;
}

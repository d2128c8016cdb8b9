/* What Mazes say and show, against the search that knows only the rules. */
#include "support/testing.h"

#include "base/random.h"
#include "games/common/king_steps.h"
#include "games/maze/explain.h"
#include "games/maze/hint.h"
#include "games/maze/maze.h"
#include "games/maze/tiles.h"
#include "model/place.h"
#include "model/words.h"
#include "support/games.h"
#include "support/maze_oracle.h"

static bool corresponds(const MazeOracle *oracle, Square white, Square black) {
    return maze_oracle_moves(oracle, &(Kings){{white, black}, WHITE}) < 0 &&
           maze_oracle_moves(oracle, &(Kings){{white, black}, BLACK}) > 0;
}

static bool wins(const MazeOracle *oracle, King king, const Kings *kings) {
    return maze_oracle_allows(oracle, kings) &&
           (maze_oracle_moves(oracle, kings) >= 0) == (king == WHITE);
}

enum { MOST_PLIES = 40 };

/* For the positions that follow `ply`: one that has stood twice by then would be Black's win. */
static MazeOracle *oracle_after(const Game *game, int32_t ply) {
    const Kings *line = maze_game(game)->history.after;
    Kings repeated[MOST_PLIES];
    int32_t count = 0;
    for (int32_t later = 0; later <= ply; later++) {
        for (int32_t earlier = later - 2; earlier >= 0; earlier -= 2) {
            if (squares_equal(line[earlier].at[WHITE], line[later].at[WHITE]) &&
                squares_equal(line[earlier].at[BLACK], line[later].at[BLACK])) {
                repeated[count++] = line[later];
            }
        }
    }
    return maze_oracle_without(maze_of(game), repeated, count);
}

static int32_t oracle_moves_at(const Game *game, int32_t ply) {
    MazeOracle *oracle = oracle_after(game, ply - 1);
    const int32_t moves = maze_oracle_moves(oracle, &maze_game(game)->history.after[ply]);
    maze_oracle_free(oracle);
    return moves;
}

static Square nth(const Game *game, int32_t index) {
    return (Square){index % game->geometry.columns + 1, index / game->geometry.columns + 1};
}

/* Returns how many pairs of squares have matching numbers. */
static int32_t check_analysis(const Game *game, const MazeOracle *oracle) {
    const Scene scene = {game, .analysis = true};
    const Kings *kings = maze_kings(game);
    const int32_t area = game->geometry.columns * game->geometry.rows;
    int32_t pairs = 0;
    maze_study(&scene);
    const PairLabels *labels = &maze_game(game)->labels;
    REQUIRE(labels->count <= 10
                ? __builtin_popcount(labels->shown) == labels->count
                : __builtin_popcount(labels->shown) >= 7 && __builtin_popcount(labels->shown) <= 9);
    for (int32_t i = 0; i < area; i++) {
        const Tile tile = maze_tile(&scene, nth(game, i));
        const char *number = tile.labels[SIDE_FIRST];
        const bool steps = squares_touch(nth(game, i), kings->at[kings->to_move]) &&
                           !squares_equal(nth(game, i), kings->at[kings->to_move]);
        REQUIRE(steps || tile.ground != STYLE_GOOD_STEP);
        REQUIRE(number[strspn(number, "0123456789")] == '\0');
        for (int32_t k = 0; k < area && *number != '\0'; k++) {
            const Tile answer = maze_tile(&scene, nth(game, k));
            if (answer.labels[SIDE_SECOND][0] != '\0' &&
                strstr(phrase(",%s,", answer.labels[SIDE_SECOND]), phrase(",%s,", number)) !=
                    NULL) {
                REQUIRE(corresponds(oracle, nth(game, i), nth(game, k)));
                pairs++;
            }
        }
    }
    return pairs;
}

static void check_narration(const Game *game, const MazeOracle *oracle) {
    const Kings *now = maze_kings(game);
    const Kings *before = now - 1;
    const int32_t moves = oracle_moves_at(game, game->ply);
    const char *said = game_say(game, TOPIC_VALUE);
    const bool slipped = (oracle_moves_at(game, game->ply - 1) >= 0) != (moves >= 0);
    ASSERT_HAS(said,
               moves < 0 ? "Black is holding." : phrase("White is winning, in %d move", moves));
    REQUIRE((strstr(said, "That step of") != NULL) == slipped);
    REQUIRE(strstr(said, " takes the ") == NULL ||
            corresponds(oracle, now->at[WHITE], now->at[BLACK]));
    REQUIRE(strstr(said, "must move, and has to give way") == NULL ||
            corresponds(oracle, before->at[WHITE], before->at[BLACK]));
    REQUIRE(strstr(said, "third time") == NULL || (moves < 0 && wins(oracle, WHITE, now)));
    if (slipped) {
        ASSERT_HAS(said, before->to_move == WHITE ? "step of White's" : "step of Black's");
    }
}

/* Returns how many steps the repetitions have turned from a win into a loss, or the other way. */
static int32_t check_good_moves(const Game *game, const MazeOracle *fresh) {
    const Scene scene = {game, .analysis = true};
    const Kings *kings = maze_kings(game);
    MazeOracle *oracle = oracle_after(game, game->ply);
    const char *said = scene_say(&scene, TOPIC_VALUE);
    const char *listed[DIRECTIONS] = {0};
    int32_t moves[DIRECTIONS];
    int32_t turned = 0;
    bool winning = false;
    maze_study(&scene);
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings after = kings_after(kings, king_steps[i]);
        const Square to = after.at[kings->to_move];
        const bool good = wins(oracle, kings->to_move, &after);
        listed[i] = strstr(said, place_in_words(game, to));
        moves[i] = maze_oracle_moves(oracle, &after);
        REQUIRE((listed[i] != NULL) == good);
        REQUIRE(!maze_contains(maze_of(game), to) ||
                (maze_tile(&scene, to).ground == STYLE_GOOD_STEP) == good);
        for (int32_t k = 0; k < i && good; k++) {
            REQUIRE(listed[k] == NULL || moves[k] == moves[i] ||
                    (listed[k] < listed[i]) == (moves[k] < moves[i]));
        }
        turned += good != wins(fresh, kings->to_move, &after);
        winning |= good;
    }
    const Kings hinted = kings_after(kings, move_step(maze_hint(game).move));
    REQUIRE(wins(oracle, kings->to_move, &hinted) == winning);
    REQUIRE(game_mover_wins(game) == winning);
    REQUIRE(!winning || kings->to_move == BLACK ||
            strstr(said, phrase("in %d move", maze_oracle_moves(oracle, &hinted) + 1)) != NULL);
    maze_oracle_free(oracle);
    return turned;
}

START_TEST(letters_frames_hints_and_narration_are_true) {
    Random random = {13};
    int32_t pairs = 0;
    for (uint64_t seed = 0; seed < (uint64_t)sample_size(60); seed++) {
        Game game = start_game(
            &maze_type, offered_start(&maze_type, (int32_t)(seed % 2), seed, ROLE_FIRST), seed);
        MazeOracle *oracle = maze_oracle_new(maze_of(&game));
        while (!game_over(&game) && game.ply < 30) {
            const Move hinted = maze_hint(&game).move;
            const Move careless = step_move(king_steps[random_below(&random, DIRECTIONS)]);
            pairs += check_analysis(&game, oracle);
            check_good_moves(&game, oracle);
            game_play(&game, random_below(&random, 4) == 0 && game_check(&game, careless) == NULL
                                 ? careless
                                 : hinted);
            if (!game_over(&game)) {
                check_narration(&game, oracle);
            }
        }
        maze_oracle_free(oracle);
        game_free(&game);
    }
    ck_assert_int_gt(pairs, sample_size(1500));
}
END_TEST

/* White goes back and forth where the map alone would let him. */
static Move dawdle(const Game *game, const MazeOracle *fresh, Random *random) {
    const Move back = game->ply < 2 ? (Move){0} : game->moves[game->ply - 2];
    const Step step = random_below(random, 3) > 0 ? (Step){(int8_t)-back.x, (int8_t)-back.y}
                                                  : king_steps[random_below(random, DIRECTIONS)];
    const Kings after = kings_after(maze_kings(game), step);
    return game_check(game, step_move(step)) == NULL && wins(fresh, WHITE, &after)
               ? step_move(step)
               : game_computer_move(game);
}

START_TEST(good_moves_come_fastest_first_and_heed_what_has_stood_twice) {
    Random random = {14};
    int32_t turned = 0;
    for (uint64_t seed = 0; seed < (uint64_t)sample_size(100); seed++) {
        Game game = start_game(&maze_type, offered_start(&maze_type, 0, seed, ROLE_FIRST), seed);
        MazeOracle *fresh = maze_oracle_new(maze_of(&game));
        for (int32_t action = 0; action < MOST_PLIES; action++) {
            if (game_over(&game) || random_below(&random, 20) == 0) {
                game_seek(&game, game.ply - random_between(&random, 1, 5));
            }
            turned += check_good_moves(&game, fresh);
            game_play(&game, dawdle(&game, fresh, &random));
            if (!game_over(&game)) {
                check_narration(&game, fresh);
            }
        }
        maze_oracle_free(fresh);
        game_free(&game);
    }
    ck_assert_int_gt(turned, sample_size(80));
}
END_TEST

static bool is_drawn_as_a_pair(const Scene *scene, const Kings *kings) {
    const Tile white = maze_tile(scene, kings->at[WHITE]);
    const Tile black = maze_tile(scene, kings->at[BLACK]);
    return strstr(phrase(",%s,", black.labels[SIDE_SECOND]),
                  phrase(",%s,", white.labels[SIDE_FIRST])) != NULL &&
           white.labels[SIDE_FIRST][0] != '\0';
}

static bool speaks_of_pair(const char *text) {
    return (strstr(text, " takes the ") != NULL && strstr(text, "the pawn") == NULL) ||
           strstr(text, "hold if he could stand still") != NULL ||
           strstr(text, "whoever must move") != NULL;
}

/* Returns how many pairs were spoken of. */
static int32_t check_spoken_pairs(const Game *game) {
    const Scene scene = {game, .analysis = true, .hint = maze_hint(game)};
    const Kings *now = maze_kings(game);
    const Kings hinted = kings_after(now, move_step(scene.hint.move));
    const char *narration = game_say(game, TOPIC_VALUE);
    const bool taken = speaks_of_pair(narration);
    const bool left = strstr(narration, "must move, and has to give way") != NULL;
    const bool advised = speaks_of_pair(scene_say(&scene, TOPIC_ANSWER));
    maze_study(&scene);
    REQUIRE(!taken || is_drawn_as_a_pair(&scene, now));
    REQUIRE(!left || is_drawn_as_a_pair(&scene, now - 1));
    REQUIRE(!advised || is_drawn_as_a_pair(&scene, &hinted));
    return taken + left + advised;
}

START_TEST(every_pair_that_is_spoken_of_is_drawn) {
    static const char *const levels[] = {"border", "lasker-reichhelm", "maze-3-5", "the-seesaw",
                                         "step-back"};
    Random random = {15};
    for (int32_t i = 0; i < COUNT_OF(levels); i++) {
        Game game = open_level(levels[i]);
        int32_t spoken = 0;
        for (int32_t action = 0; action < sample_size(600); action++) {
            const int32_t mark = phrases_mark();
            const Move careless = step_move(king_steps[random_below(&random, DIRECTIONS)]);
            spoken += check_spoken_pairs(&game);
            game_play(&game, random_below(&random, 3) == 0 && game_check(&game, careless) == NULL
                                 ? careless
                                 : game_best_move(&game));
            game_seek(&game, game_over(&game) || game.ply > MOST_PLIES ? 0 : game.ply);
            phrases_release(mark);
        }
        ck_assert_msg(spoken > 10, "%s: %d", levels[i], spoken);
        game_free(&game);
    }
}
END_TEST

TEST_GROUP(maze_words, letters_frames_hints_and_narration_are_true,
           good_moves_come_fastest_first_and_heed_what_has_stood_twice,
           every_pair_that_is_spoken_of_is_drawn)

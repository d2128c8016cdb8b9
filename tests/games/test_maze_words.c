/* What Mazes say and show, against the search that knows only the rules. */
#include "support/testing.h"

#include "base/random.h"
#include "games/maze/maze.h"
#include "support/games.h"
#include "support/maze_oracle.h"
#include "table/words.h"

static bool corresponds(const MazeOracle *oracle, Square white, Square black) {
    return maze_oracle_moves(oracle, &(Kings){{white, black}, WHITE}) < 0 &&
           maze_oracle_moves(oracle, &(Kings){{white, black}, BLACK}) > 0;
}

static bool wins(const MazeOracle *oracle, King king, const Kings *kings) {
    return maze_oracle_allows(oracle, kings) &&
           (maze_oracle_moves(oracle, kings) >= 0) == (king == WHITE);
}

static Square nth(const Game *game, int32_t index) {
    return (Square){index % game->geometry.columns + 1, index / game->geometry.columns + 1};
}

/* Returns how many pairs of squares have matching letters. */
static int32_t check_analysis(const Game *game, const MazeOracle *oracle) {
    const Scene scene = {game, .analysis = true};
    const Kings *kings = maze_kings(game);
    const int32_t area = game->geometry.columns * game->geometry.rows;
    int32_t pairs = 0;
    maze_study(&scene);
    for (int32_t i = 0; i < area; i++) {
        const Tile tile = maze_tile(&scene, nth(game, i));
        const char letter = tile.labels[SIDE_FIRST][0];
        Kings after = *kings;
        after.at[kings->to_move] = nth(game, i);
        after.to_move = king_other(kings->to_move);
        const bool steps = squares_touch(nth(game, i), kings->at[kings->to_move]) &&
                           !squares_equal(nth(game, i), kings->at[kings->to_move]);
        REQUIRE(tile.framed == (steps && wins(oracle, kings->to_move, &after)));
        for (int32_t k = 0; k < area && letter != '\0'; k++) {
            if (strchr(maze_tile(&scene, nth(game, k)).labels[SIDE_SECOND], letter - 'A' + 'a') !=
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
    const int32_t moves = maze_oracle_moves(oracle, now);
    const char *said = game_say(game, TOPIC_VALUE);
    const bool slipped =
        wins(oracle, before->to_move, before) && !wins(oracle, before->to_move, now);
    ASSERT_HAS(said,
               moves < 0 ? "Black is holding." : phrase("White is winning, in %d move", moves));
    REQUIRE((strstr(said, "That step of") != NULL) == slipped);
    REQUIRE(strstr(said, " takes the ") == NULL ||
            corresponds(oracle, now->at[WHITE], now->at[BLACK]));
    REQUIRE(strstr(said, "has to give way") == NULL ||
            corresponds(oracle, before->at[WHITE], before->at[BLACK]));
    if (slipped) {
        ASSERT_HAS(game_say(game, TOPIC_MISTAKE),
                   before->to_move == WHITE ? "White let the win go" : "Black let White through");
    }
}

START_TEST(letters_frames_hints_and_narration_are_true) {
    Random random = {13};
    int32_t pairs = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Game game = start_game(&maze_type,
                               maze_type.starts.lines((int32_t)(seed % 2), seed, ROLE_FIRST), seed);
        MazeOracle *oracle = maze_oracle_new(maze_of(&game));
        while (!game_over(&game) && game.ply < 30) {
            const King mover = maze_kings(&game)->to_move;
            const Move hinted = maze_hint(&game).move;
            const Move careless = step_move(king_steps[random_below(&random, DIRECTIONS)]);
            const Kings after = kings_after(maze_kings(&game), move_step(hinted));
            REQUIRE(wins(oracle, mover, &after) == wins(oracle, mover, maze_kings(&game)));
            pairs += check_analysis(&game, oracle);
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
    ck_assert_int_gt(pairs, 1000);
}
END_TEST

TEST_GROUP(maze_words, letters_frames_hints_and_narration_are_true)

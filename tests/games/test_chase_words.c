/* What Chase says and shows, against the search that knows only the rules. */
#include "support/testing.h"

#include "base/random.h"
#include "games/chase/chase.h"
#include "support/chase_oracle.h"
#include "support/games.h"
#include "table/words.h"

static void check_value(const Game *game, const ChaseStart *grid) {
    const int32_t turns = oracle_chase_turns(grid);
    ASSERT_HAS(game_say(game, TOPIC_VALUE), turns == ORACLE_NEVER ? "Bob is winning"
                                            : turns == 1          ? "Bob loses on this turn"
                                                         : phrase("Bob can last %d turns", turns));
}

/* The lit digits are exactly the moves that leave every cell a color. */
static void check_preview(const Game *game, const ChaseStart *grid, Color color) {
    const Scene scene = {game, .considered = color};
    Outcomes outcomes;
    int32_t safe = 0;
    int32_t lit = 0;
    oracle_chase_moves(grid, color, &outcomes);
    chase_study(&scene);
    for (int32_t i = 0; i < outcomes.count; i++) {
        const Square at = outcomes.after[i].last;
        const Tile tile = chase_tile(&scene, at);
        const Color put = (Color)(outcomes.after[i].at[at.y - 1][at.x - 1] - '0');
        REQUIRE(tile.framed && colors_have(tile.pencil, put));
        REQUIRE(colors_have(tile.lit, put) == !oracle_chase_dead(&outcomes.after[i]));
        safe += colors_have(tile.lit, put);
    }
    for (int32_t i = 0; i < grid->rows * grid->columns; i++) {
        lit += colors_count(
            chase_tile(&scene, (Square){i % grid->columns + 1, i / grid->columns + 1}).lit);
    }
    REQUIRE(lit == safe);
    ASSERT_HAS(scene_say(&scene, TOPIC_PROMPT), safe == 0   ? "loses at once"
                                                : safe == 1 ? "Bob must put"
                                                : safe <= 8 ? "Bob can put"
                                                            : phrase("has %d replies", safe));
}

/* Returns whether it was a mistake. */
static bool check_color(Game *game, const ChaseStart *grid, Color color) {
    const bool mistake = oracle_chase_turns(grid) != ORACLE_NEVER &&
                         oracle_chase_turns_with(grid, color) == ORACLE_NEVER;
    check_preview(game, grid, color);
    game_play(game, (Move){.number = color});
    const char *said = mistake ? game_say(game, TOPIC_MISTAKE) : "";
    const Move reply = game_computer_move(game);
    game_play(game, reply);
    if (mistake) {
        const ChaseStart after = chase_now(game);
        ASSERT_HAS(said, phrase("Naming %d lets Bob escape, starting with %d at %d,%d.", color,
                                reply.number, reply.y, reply.x));
        REQUIRE(oracle_chase_turns(&after) == ORACLE_NEVER);
    }
    return mistake;
}

START_TEST(values_hints_previews_and_mistakes_are_true) {
    Random random = {12};
    int32_t mistakes = 0;
    int32_t wins = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        Game game = start_game(&chase_type, chase_type.starts.lines(0, seed, ROLE_FIRST), seed);
        while (!game_over(&game)) {
            const ChaseStart grid = chase_now(&game);
            const Color hinted = chase_hint(&game).move.number;
            check_value(&game, &grid);
            REQUIRE(oracle_chase_turns(&grid) == ORACLE_NEVER ||
                    oracle_chase_turns_with(&grid, hinted) != ORACLE_NEVER);
            mistakes += check_color(
                &game, &grid,
                random_below(&random, 5) > 0 ? hinted : (Color)(6 - hinted - grid.named));
        }
        const ChaseStart end = chase_now(&game);
        ASSERT_HAS(game_say(&game, TOPIC_ENDING), game.winner == SIDE_SECOND ? "filled the board"
                                                  : chase_of(&game)->conflict
                                                      ? "a conflict"
                                                      : "touches all three");
        REQUIRE(game.winner == SIDE_FIRST || oracle_chase_empty(&end) == 0);
        wins += game.winner == SIDE_FIRST;
        game_free(&game);
    }
    ck_assert(mistakes > 20 && wins > 20);
}
END_TEST

TEST_GROUP(chase_words, values_hints_previews_and_mistakes_are_true)

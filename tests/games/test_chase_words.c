/* What Chase says and shows, against the search that knows only the rules. */
#include "app/driver.h"

#include "base/random.h"
#include "engine/chase/graded.h"
#include "games/chase/chase.h"
#include "games/chase/explain.h"
#include "games/chase/reasons.h"
#include "games/chase/tiles.h"
#include "model/place.h"
#include "model/words.h"
#include "support/chase_oracle.h"
#include "support/games.h"

static void check_value(const Game *game, const ChaseStart *grid) {
    const int32_t turns = oracle_chase_turns(grid);
    ASSERT_HAS(game_say(game, TOPIC_VALUE), turns == ORACLE_NEVER ? "Bob is winning"
                                            : turns == 1          ? "Bob loses on this turn"
                                                         : phrase("Bob can last %d turns", turns));
}

/* The lit digits are exactly the moves that leave every cell a color. */
static void check_preview(const Game *game, const ChaseStart *grid, Color color) {
    const Scene scene = {game, .considering = true, .considered.number = color};
    Outcomes outcomes;
    int32_t safe = 0;
    int32_t lit = 0;
    oracle_chase_moves(grid, color, &outcomes);
    chase_study(&scene);
    for (int32_t i = 0; i < outcomes.count; i++) {
        const Square at = outcomes.after[i].last;
        const Tile tile = chase_tile(&scene, at);
        const Color put = (Color)(outcomes.after[i].at[at.y - 1][at.x - 1] - '0');
        REQUIRE(tile.ground == checkered(STYLE_LIT, at) && colors_have(tile.pencil, put));
        REQUIRE(colors_have(tile.picked, put) == !oracle_chase_dead(&outcomes.after[i]));
        safe += colors_have(tile.picked, put);
    }
    for (int32_t i = 0; i < grid->rows * grid->columns; i++) {
        lit += colors_count(
            chase_tile(&scene, (Square){i % grid->columns + 1, i / grid->columns + 1}).picked);
    }
    REQUIRE(lit == safe);
    ASSERT_HAS(scene_say(&scene, TOPIC_PROMPT), safe == 0   ? "loses at once"
                                                : safe == 1 ? "Bob must put"
                                                : safe <= 8 ? "Bob can put"
                                                            : phrase("has %d replies", safe));
}

/* What Bob can do once Alice has named a color. */
typedef struct {
    int32_t safe;
    int32_t longest;      /* the turns that he can last after this one */
    bool escapes_by_jump; /* after some move that wins */
    ColorSet escapes;     /* the colors of those moves */
} Room;

static bool holds_at(const ChaseStart *grid, Square at, int32_t side, int mark) {
    const Square beside = {at.x + (side == 0) - (side == 1), at.y + (side == 2) - (side == 3)};
    return beside.x >= 1 && beside.x <= grid->columns && beside.y >= 1 && beside.y <= grid->rows &&
           grid->at[beside.y - 1][beside.x - 1] == mark;
}

static Room room_after(const ChaseStart *grid, Color ban) {
    Outcomes outcomes;
    oracle_chase_moves(grid, ban, &outcomes);
    Room room = {0};
    for (const ChaseStart *after = outcomes.after; after < outcomes.after + outcomes.count;
         after++) {
        bool bound = false;
        for (int32_t side = 0; side < 4; side++) {
            bound |= holds_at(after, after->last, side, '.');
        }
        room.safe += !oracle_chase_dead(after);
        if (!oracle_chase_wins(after)) {
            room.escapes_by_jump |= !bound;
            room.escapes |=
                color_bit((Color)(after->at[after->last.y - 1][after->last.x - 1] - '0'));
        }
        room.longest = greater(room.longest, oracle_chase_turns(after));
    }
    return room;
}

/* An idea is named only if the other ban loses in the way that it warns of, or if it proves a win.
 */
static bool shows_idea(const ChaseStart *grid, Color hinted, int32_t idea) {
    const Room own = room_after(grid, hinted);
    const Room other = room_after(grid, (Color)(6 - hinted - grid->ban));
    const bool holds[CHASE_IDEAS] = {[IDEA_NONE] = true,
                                     [IDEA_LAST_COLOR] = own.safe == 0,
                                     [IDEA_FORK] = own.safe > 1 && own.longest == 1,
                                     [IDEA_COUNT_BACK] = own.safe == 1,
                                     [IDEA_SHUT_THE_DOOR] = other.escapes_by_jump,
                                     [IDEA_KEEP_IN_HAND] = colors_have(other.escapes, grid->ban),
                                     [IDEA_SQUEEZE] = own.safe < other.safe && other.escapes != 0};
    return holds[idea] && oracle_chase_turns_with(grid, hinted) == oracle_chase_turns(grid);
}

static void check_idea(const Game *game, const ChaseStart *grid, Color hinted, int32_t *heard) {
    const int32_t idea = chase_idea(game);
    ck_assert_msg(shows_idea(grid, hinted, idea) ||
                      shows_idea(grid, color_third(hinted, grid->ban), idea),
                  "idea %d of:\n%s", idea, game_say(game, TOPIC_FILE));
    heard[idea]++;
}

START_TEST(values_ideas_and_previews_are_true) {
    static const char side_pocket[] = "row ..1.\nrow 1..3\nrow #.##\nnamed 3\nlast 1 3";
    Random random = {12};
    int32_t wins = 0;
    int32_t heard[CHASE_IDEAS] = {0};
    for (uint64_t seed = 0; seed < 210; seed++) {
        Game game = start_game(
            &chase_type, seed < 10 ? side_pocket : offered_start(&chase_type, 0, seed, ROLE_FIRST),
            seed);
        while (!game_over(&game)) {
            const ChaseStart grid = chase_now(&game);
            const Color hinted = chase_hint(&game).move.number;
            check_value(&game, &grid);
            REQUIRE(oracle_chase_turns_with(&grid, hinted) == oracle_chase_turns(&grid));
            check_idea(&game, &grid, hinted, heard);
            const Color ban =
                random_below(&random, 5) > 0 ? hinted : (Color)(6 - hinted - grid.ban);
            check_preview(&game, &grid, ban);
            game_play(&game, (Move){.number = ban});
            game_play(&game, game_computer_move(&game));
        }
        const ChaseStart end = chase_now(&game);
        ASSERT_HAS(game_say(&game, TOPIC_ENDING),
                   game.result == RESULT_SECOND_WINS ? "filled the board"
                   : chase_of(&game)->conflict       ? "a conflict"
                                                     : "touches all three");
        REQUIRE(game.result == RESULT_FIRST_WINS || oracle_chase_empty(&end) == 0);
        wins += game.result == RESULT_FIRST_WINS;
        game_free(&game);
    }
    ck_assert(wins > 20 && wins < 190);
    for (int32_t i = 0; i < CHASE_IDEAS; i++) {
        ck_assert_msg(heard[i] > 0, "idea %d was never named", i);
    }
}
END_TEST

/* Bob is to move. Returns whether some reply of his throws a win away. */
static bool check_replies(Game *game) {
    const Scene hinted = {game, .hint = chase_hint(game)};
    const char *answer = scene_say(&hinted, TOPIC_ANSWER);
    const bool winning = oracle_leader(game) == SIDE_SECOND;
    const int32_t ply = game->ply;
    bool slipped = false;
    Move move;
    REQUIRE((strstr(answer, "you can fill") != NULL) == winning);
    for (int32_t i = 0; winning && nth_move(game, i, &move); i++) {
        if (game_check(game, move) != NULL) {
            continue;
        }
        game_play(game, move);
        if (oracle_leader(game) == SIDE_FIRST) {
            REQUIRE(strstr(answer, phrase("%d at %s", move.number,
                                          place_in_words(game, move_place(move)))) == NULL);
            slipped = true;
        }
        game_seek(game, ply);
    }
    return slipped;
}

START_TEST(bobs_answers_are_true) {
    int32_t slips = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        Game game = start_game(&chase_type, offered_start(&chase_type, 0, seed, ROLE_FIRST), seed);
        for (Color color = 1; color <= COLORS; color++) {
            if (game_check(&game, (Move){.number = color}) == NULL) {
                game_play(&game, (Move){.number = color});
                slips += check_replies(&game);
                game_seek(&game, 0);
            }
        }
        game_free(&game);
    }
    ck_assert_int_gt(slips, 5);
}
END_TEST

TEST_GROUP(chase_words, values_ideas_and_previews_are_true, bobs_answers_are_true)

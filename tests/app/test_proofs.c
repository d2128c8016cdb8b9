/* What the screen says and marks of a trap, read as a player would and played out by the rules. */
#include "app/driver.h"

#include "base/random.h"
#include "games/coloring/coloring.h"
#include "model/words.h"
#include "support/oracle.h"

enum { MOST_CELLS = 64 };

static const Square beside[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

/* The lit cells in the order of their path, each with its small digit. */
typedef struct {
    Square cells[MOST_CELLS];
    Color digits[MOST_CELLS];
    int32_t length;
    Square from, to;
} Proof;

/* Under Bob's cursor too, which he can move away. */
static Tile tile_at(const Driver *driver, Square square) {
    const int32_t size = driver->game->geometry.rows;
    Scene scene = driver->view->play.scene;
    scene.has_cursor = false;
    return square.x >= 1 && square.x <= size && square.y >= 1 && square.y <= size
               ? scene_tile(&scene, square)
               : (Tile){0};
}

static bool is_lit(Tile tile) {
    return tile.ground == STYLE_LIT || tile.ground == STYLE_LIT_ODD;
}

static bool is_token(Tile tile) {
    return tile.ground >= STYLE_TOKEN_1 && tile.ground <= STYLE_TOKEN_3;
}

static bool are_beside(Square a, Square b) {
    return magnitude(a.x - b.x) + magnitude(a.y - b.y) == 1;
}

static Color color_at(const Grid *grid, Square square) {
    return grid->at[square.y - 1][square.x - 1];
}

static bool fits(const Grid *grid, Square square, Color color) {
    return grid_fits(grid, (int32_t)square.y - 1, (int32_t)square.x - 1, color);
}

/* A path runs from the token with the hint's frame to the one with the conflict's. */
static Proof read_proof(const Driver *driver) {
    const int32_t size = driver->game->geometry.rows;
    Proof proof = {0};
    int32_t lit = 0;
    for (int32_t i = 0; i < size * size; i++) {
        const Square square = {i % size + 1, i / size + 1};
        const Tile tile = tile_at(driver, square);
        proof.cells[0] = is_lit(tile) ? square : proof.cells[0];
        proof.from = is_token(tile) && tile.frame == FRAME_HINT ? square : proof.from;
        proof.to = is_token(tile) && tile.frame == FRAME_CONFLICT ? square : proof.to;
        lit += is_lit(tile);
    }
    proof.length = lit == 1;
    for (Square at = proof.from, before = at; proof.length < lit; proof.length++) {
        int32_t ways = 0;
        for (int32_t i = 0; i < COUNT_OF(beside); i++) {
            const Square next = {at.x + beside[i].x, at.y + beside[i].y};
            if (is_lit(tile_at(driver, next)) && !squares_equal(next, before)) {
                proof.cells[proof.length] = next;
                ways++;
            }
        }
        REQUIRE(ways == 1);
        before = at;
        at = proof.cells[proof.length];
        REQUIRE(colors_count(tile_at(driver, at).pencil) == 1);
        proof.digits[proof.length] = colors_lowest(tile_at(driver, at).pencil);
    }
    return proof;
}

/* With that ban, each digit is the only color left, and the last is a conflict. */
static void check_proof(const Driver *driver, const Proof *proof, Color ban) {
    Grid grid = grid_of(board_of(driver->game));
    const Color low = ban == 1 ? 2 : 1;
    const Color high = ban == 3 ? 2 : 3;
    REQUIRE(proof->length > 0 && !oracle_fills_without(&grid, ban));
    if (proof->length == 1) {
        REQUIRE(!fits(&grid, proof->cells[0], low) && !fits(&grid, proof->cells[0], high));
        REQUIRE(says(driver, phrase("The lit cell touches a %d and a %d", low, high)));
        return;
    }
    for (int32_t i = 0; i < proof->length; i++) {
        const Color digit = proof->digits[i];
        REQUIRE(digit != ban && !fits(&grid, proof->cells[i], digit == low ? high : low));
        REQUIRE(fits(&grid, proof->cells[i], digit) == (i + 1 < proof->length));
        grid.at[proof->cells[i].y - 1][proof->cells[i].x - 1] = digit;
    }
    const Square last = proof->cells[proof->length - 1];
    const Color clash = color_at(&grid, last);
    REQUIRE(are_beside(last, proof->to) && color_at(&grid, proof->to) == clash &&
            tile_at(driver, last).frame == FRAME_CONFLICT);
    REQUIRE(says(driver, phrase("%d and %d must alternate along the lit path, which puts a %d "
                                "beside a %d",
                                proof->digits[0], proof->digits[1], clash, clash)));
}

/* The color in a sentence such as "Keep 2 banned.", or EMPTY. */
static Color named_ban(const Driver *driver, const char *before, const char *after) {
    for (Color ban = 1; ban <= COLORS; ban++) {
        if (says(driver, phrase("%s%d%s", before, ban, after))) {
            return ban;
        }
    }
    return EMPTY;
}

static void check_play_out(Driver *driver, const Proof *proof, Color ban) {
    const Game *game = driver->game;
    const int32_t from = game->ply;
    const double began = driver->now;
    ASSERT_SHOWS(driver, "Enter play it out");
    key(driver, PRESS_ENTER);
    await_rest(driver);
    REQUIRE(game->ply == from + SIDES * proof->length && says(driver, "You win!"));
    REQUIRE(driver->now - began >= 0.5 * proof->length);
    for (int32_t i = 0; i < proof->length; i++) {
        const Move token = game->moves[from + SIDES * i + 1];
        REQUIRE(game->moves[from + SIDES * i].number == ban);
        REQUIRE(squares_equal(move_place(token), proof->cells[i]));
        REQUIRE(proof->length == 1 || token.number == proof->digits[i]);
    }
    REQUIRE(tile_at(driver, proof->cells[proof->length - 1]).frame == FRAME_CONFLICT);
    REQUIRE(named_ban(driver, "With ", " banned") == ban);
}

typedef struct {
    int32_t hints, cells, paths, undone;
} Tally;

static void check_hint(Driver *driver, Tally *tally) {
    key(driver, 'i');
    for (int32_t i = 0; i < driver->game->last_turn; i++) { /* no digit gives the answer away */
        const int32_t size = driver->game->geometry.rows;
        const Tile tile = tile_at(driver, (Square){i % size + 1, i / size + 1});
        REQUIRE(tile.pencil == 0 || !says(driver, "lit path"));
    }
    key(driver, 'i');
    const Proof proof = read_proof(driver);
    const Color ban = named_ban(driver, "Ban ", ".");
    REQUIRE(ban == driver->view->play.scene.hint.move.number);
    check_proof(driver, &proof, ban);
    tally->hints++;
}

static void check_trapped(Driver *driver, Random *random, Tally *tally) {
    const Color ban = named_ban(driver, "Keep ", " banned.");
    if (random_below(random, 2) == 0) {
        act(driver, (Action)(ACTION_OWN + ban % COLORS));
        act(driver, ACTION_UNDO);
        tally->undone++;
    }
    driver->app.profile.coach_is_off = random_below(random, 2) == 0; /* the proof needs no coach */
    redraw(driver);
    const Proof proof = read_proof(driver);
    REQUIRE(named_ban(driver, "Keep ", " banned.") == ban);
    check_proof(driver, &proof, ban);
    check_play_out(driver, &proof, ban);
    tally->cells += proof.length == 1;
    tally->paths += proof.length > 1;
}

START_TEST(every_trap_of_every_bob_is_a_proof_and_is_played_out_as_it_is_shown) {
    const int32_t games = sample_size(1050);
    Tally tally = {0};
    for (int32_t seed = 0; seed < games; seed++) {
        Random random = {(uint64_t)seed};
        const BobKind kind = (BobKind)(seed % BOB_KINDS);
        Driver *driver = start_record(
            phrase("game coloring\nplayer alice human\nplayer bob %s\nsize %d\nseed %d",
                   bob_names[kind], 3 + seed / BOB_KINDS % 5, seed));
        while (!game_over(driver->game)) {
            const Grid grid = grid_of(board_of(driver->game));
            REQUIRE(!says(driver, "Keep varying") || !bob_unbeatable(kind));
            if (says(driver, "Bob is trapped!")) {
                check_trapped(driver, &random, &tally);
            } else if (!oracle_bob_wins(&grid) && random_below(&random, 3) > 0) {
                check_hint(driver, &tally);
                act(driver, ACTION_CONFIRM);
                REQUIRE(says(driver, "Bob is trapped!") || says(driver, "You win!"));
            } else {
                act(driver, (Action)(ACTION_OWN + random_below(&random, COLORS)));
            }
        }
        stop(driver);
    }
    ck_assert(tally.hints > games / 5 && tally.undone > games / 10);
    ck_assert(tally.cells > games / 20 && tally.paths > games / 10);
}
END_TEST

START_TEST(the_games_that_were_once_told_wrongly_are_told_rightly) {
    static const struct {
        const char *setup, *keys, *said;
    } games[] = {
        {"greedy\nsize 5", "1321", "Keep 1 banned. Then 3 and 2 must alternate"},
        {"greedy\nsize 3", "1321", "Keep 1 banned. "},
        {"reckless\nsize 5\nseed 815742839", "1231", "Ban 2. Then 3 and 1 must alternate"},
    };
    for (int32_t i = 0; i < COUNT_OF(games); i++) {
        Tally tally = {0};
        Driver *driver = start_record(
            phrase("game coloring\nplayer alice human\nplayer bob %s", games[i].setup));
        keys(driver, games[i].keys);
        await_rest(driver);
        if (!says(driver, "trapped!")) {
            check_hint(driver, &tally);
        }
        ck_assert_msg(says(driver, games[i].said), "%s", screen_text(driver));
        if (tally.hints == 0) {
            check_trapped(driver, &(Random){0}, &tally);
        }
        stop(driver);
    }
}
END_TEST

START_TEST(a_hint_tells_a_bob_who_has_lost_that_he_has) {
    for (Color ban = 1; ban <= COLORS; ban++) {
        Driver *driver =
            start_record(phrase("game coloring\nsize 3\nplayer bob human\nban 3 put 1 1 1 "
                                "ban 3 put 2 2 2 ban 3 put 2 3 1 ban 3 put 2 1 3 ban %d",
                                ban));
        key(driver, 'i');
        ck_assert(says(driver, "No move is safe now.") ==
                  (oracle_leader(driver->game) == SIDE_FIRST));
        stop(driver);
    }
    Driver *driver = start_record(
        "game coloring\nsize 2\nban 3 put 1 1 1 ban 3 put 2 1 2 ban 1 put 3 2 1 ban 2");
    key(driver, 'i');
    ck_assert(says(driver, "one color left") && !says(driver, "No move is safe"));
    stop(driver);
}
END_TEST

START_TEST(a_trapped_bob_is_shown_the_proof_and_no_digit_belies_his_hint) {
    int32_t paths = 0;
    for (int32_t seed = 0; seed < sample_size(100); seed++) {
        Random random = {(uint64_t)seed};
        Driver *driver = start_record(
            phrase("game coloring\nplayer alice perfect\nplayer bob human\nsize 4\nseed %d", seed));
        for (await_rest(driver); !game_over(driver->game);) {
            const Board *board = board_of(driver->game);
            Grid grid = grid_of(board);
            const Color ban = coloring_ban(driver->game);
            key(driver, 'i');
            REQUIRE(named_ban(driver, "Alice can keep ", " banned.") ==
                    (oracle_fills_without(&grid, ban) ? EMPTY : ban));
            if (says(driver, "Alice can keep")) {
                const Proof proof = read_proof(driver);
                check_proof(driver, &proof, ban);
                paths += proof.length > 1;
            }
            key(driver, 'i');
            const Move advised = driver->view->play.scene.hint.move;
            const Tile tile = tile_at(driver, move_place(advised));
            REQUIRE(tile.pencil == 0 || says(driver, "Every move makes a conflict"));
            const Square square = {random_between(&random, 1, 4), random_between(&random, 1, 4)};
            const Color color = (Color)(ban % COLORS + 1);
            const bool strays = color_at(&grid, square) == EMPTY && fits(&grid, square, color);
            make_move(driver,
                      strays ? token_move(board, (Token){cell_at(board, square), color}) : advised);
        }
        stop(driver);
    }
    ck_assert_int_gt(paths, 20);
}
END_TEST

START_TEST(a_long_path_is_hurried_but_for_its_end) {
    Driver *driver =
        start_record("game coloring\nplayer alice human\nplayer bob perfect\nsize 200\n"
                     "ban 3 put 1 1 1 ban 3 put 2 200 200");
    act(driver, (Action)(ACTION_OWN + 2));
    const double began = driver->now;
    const int32_t from = driver->game->ply;
    key(driver, PRESS_ENTER);
    await_rest(driver);
    ck_assert(says(driver, "You win!") && driver->game->ply - from > 100);
    ck_assert(driver->now - began > 5 && driver->now - began < 45);
    stop(driver);
}
END_TEST

TEST_GROUP(proofs, every_trap_of_every_bob_is_a_proof_and_is_played_out_as_it_is_shown,
           the_games_that_were_once_told_wrongly_are_told_rightly,
           a_hint_tells_a_bob_who_has_lost_that_he_has,
           a_trapped_bob_is_shown_the_proof_and_no_digit_belies_his_hint,
           a_long_path_is_hurried_but_for_its_end)

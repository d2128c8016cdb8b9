/* What the program says about Two Kings, against the oracle and plain geometry. */
#include "support/testing.h"

#include "base/random.h"
#include "cli/claims.h"
#include "engine/kings/ending.h"
#include "engine/kings/strategy.h"
#include "support/oracle.h"
#include "support/sandbox.h"

enum { MOST_PLIES = 2 * MOVE_LIMIT + 1, FARTHEST = 20 };

static Kings history[MOST_PLIES + 1];
static int32_t ply;
static Kings now; /* the position spoken of, which a hint moves on by its step */

static void go_to(int32_t position) {
    ply = position;
    now = history[ply];
}

static bool is(const char *word, const char *expected) {
    return strcmp(word, expected) == 0;
}

static bool names(const char *word, King king) {
    return is(word, king == WHITE ? "White" : "Black");
}

static bool wins(King king, const Kings *kings) {
    return oracle_king_winner(kings) == king;
}

static bool opposed(const Kings *kings) {
    return kings_dy(kings) == 0 && kings_dx(kings) > 0 && kings_dx(kings) % 2 == 0;
}

static bool stands(King king, const int32_t *xy) {
    return now.at[king].x == xy[0] && now.at[king].y == xy[1];
}

static Step step_called(const char *word) {
    return (Step){(int8_t)((strstr(word, "right") != NULL) - (strstr(word, "left") != NULL)),
                  (int8_t)((strstr(word, "up") != NULL) - (strstr(word, "down") != NULL))};
}

static bool placed(void) {
    return stands(WHITE, said.n) && stands(BLACK, said.n + 2);
}

static bool stepped(void) {
    const King king = history[ply - 1].to_move;
    const Square to = square_after(history[ply - 1].at[king], step_called(said.word[1]));
    return names(said.word[0], king) && stands(king, said.n) && squares_equal(to, now.at[king]);
}

static bool winning(void) {
    return names(said.word[0], oracle_king_winner(&now));
}

static bool black_opposes(void) {
    return now.to_move == WHITE && opposed(&now) && said.n[0] == kings_dx(&now) &&
           wins(BLACK, &now);
}

static bool white_opposes(void) {
    return now.to_move == BLACK && opposed(&now) && said.n[0] == kings_dx(&now) &&
           wins(WHITE, &now);
}

static bool black_can_oppose(void) {
    bool can = false;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings after = kings_after(&now, king_steps[i]);
        can |= opposed(&after);
    }
    return can && now.to_move == BLACK && wins(BLACK, &now);
}

static bool steps_onto_row(void) {
    return kings_dy(&now) != 0 && black_can_oppose();
}

static bool steps_along_row(void) {
    return kings_dy(&now) == 0 && black_can_oppose();
}

/* Even if both run flat out. */
static bool never_overtakes(void) {
    return kings_dx(&now) + (now.to_move == BLACK) <= 0 && wins(WHITE, &now);
}

static bool level(void) {
    return kings_dx(&now) == 0 && now.to_move == BLACK && wins(WHITE, &now);
}

static bool rows_apart(void) {
    return said.n[0] > 0 && said.n[0] == magnitude(kings_dy(&now));
}

static bool a_step_late(void) {
    return rows_apart() && said.n[0] > (now.to_move == BLACK) && wins(WHITE, &now);
}

static bool odd_gap(void) {
    const Kings after = kings_after(&now, (Step){1, 0});
    return now.to_move == WHITE && said.n[0] == kings_dx(&now) && opposed(&after) &&
           wins(WHITE, &after);
}

static bool gap_decides(void) {
    return kings_dy(&now) == 0 && kings_dx(&now) > 0;
}

static bool order_decides(void) {
    return kings_dy(&now) == 0 && kings_dx(&now) < 0;
}

static bool take_step(void) {
    const King king = now.to_move;
    now = kings_after(&now, step_called(said.word[0]));
    return stands(king, said.n) && !squares_touch(now.at[WHITE], now.at[BLACK]);
}

static bool step_wins(void) {
    return take_step() && wins(history[ply].to_move, &now);
}

static bool no_step_wins(void) {
    return !wins(now.to_move, &now) && take_step();
}

static bool threw_away(King king) {
    return history[ply - 1].to_move == king && wins(king, &history[ply - 1]) && !wins(king, &now);
}

static bool white_let_go(void) {
    return threw_away(WHITE);
}

static bool black_gave_up(void) {
    return threw_away(BLACK) && ply >= 2 && opposed(&history[ply - 2]);
}

static bool black_missed(void) {
    return threw_away(BLACK) && (ply < 2 || !opposed(&history[ply - 2]));
}

static bool has_run(void) {
    const int32_t from = ply + 1 - 2 * said.n[0];
    return from >= 0 && now.at[WHITE].x - history[from].at[WHITE].x == said.n[0] &&
           wins(WHITE, &now);
}

static bool has_held(void) {
    bool held = now.to_move == WHITE && ply >= 2 * said.n[0] && wins(BLACK, &now);
    for (int32_t move = 0; held && move <= said.n[0]; move++) {
        held = opposed(&history[ply - 2 * move]);
    }
    return held;
}

static bool called_for_white(void) {
    return ply / 2 == said.n[0] && wins(WHITE, &now);
}

static bool called_for_black(void) {
    return ply / 2 == said.n[0] && opposed(&now) && wins(BLACK, &now);
}

static bool in_cone(void) {
    return magnitude(kings_dy(&now)) < kings_dx(&now);
}

static bool cone_placed(void) {
    return is(said.word[0], in_cone() ? "inside" : "outside");
}

static bool cone_right(void) {
    return in_cone() == wins(BLACK, &now);
}

static bool cone_wrong(void) {
    return !cone_right();
}

static bool refutes_the_cone(void) {
    return history[0].to_move == WHITE && magnitude(kings_dy(history)) < kings_dx(history) &&
           wins(WHITE, history);
}

static Claim claims[] = {
    {"White at (#,#), Black at (#,#).", placed, 0},
    {"@ stepped @ to (#,#).", stepped, 0},
    {"@ is winning:", winning, 0},
    {"@ wins.", winning, 0},
    {"One published solution, the cone rule, wrongly picks Black.", refutes_the_cone, 0},
    /* Reasons. */
    {"Black has the opposition (same row, even gap of #), and restores it after every step",
     black_opposes, 0},
    {"White has the opposition (same row, even gap of #), so Black must give way", white_opposes,
     0},
    {"Black can step onto White's row at an even gap, which is the opposition", steps_onto_row, 0},
    {"Black can step along White's row to an even gap, which is the opposition", steps_along_row,
     0},
    {"Black is not ahead of White, and can never overtake him", never_overtakes, 0},
    {"Black is only level with White, who can match every column that he gains", level, 0},
    {"Black is # row~ off, and White can slant away as he runs, so Black is always a step late",
     a_step_late, 0},
    {"the gap of # on the row is odd, so White steps ahead and Black must give way", odd_gap, 0},
    /* Hints. */
    {"The kings share a row. Count the steps from one to the other: is that gap even or odd, and "
     "who has to move?",
     gap_decides, 0},
    {"The kings share a row. Compare their x values: is Black in White's way at all?",
     order_decides, 0},
    {"The kings are # row~ apart. Can Black get onto White's row, ahead of him, at an even gap?",
     rows_apart, 0},
    {"Step @ to (#,#). After that:", step_wins, 0},
    {"Step @ to (#,#). That is as good as any. After that:", no_step_wins, 0},
    /* Mistakes. */
    {"White let the win go. After that step:", white_let_go, 0},
    {"Black gave up the opposition. After that step:", black_gave_up, 0},
    {"Black missed the opposition. After that step:", black_missed, 0},
    /* Endings. */
    {"White has gained a column on # moves in a row, and Black can never stop him.", has_run, 0},
    {"Black has kept the opposition for # moves, and can keep it forever.", has_held, 0},
    {"After # moves the position decides: White can run.", called_for_white, 0},
    {"After # moves the position decides: Black has the opposition.", called_for_black, 0},
    /* The published rule. */
    {"Black is @ the cone |dy| < dx;", cone_placed, 0},
    {"and indeed", cone_right, 0},
    {"but in truth", cone_wrong, 0},
};

static const Checker checker = {claims, COUNT_OF(claims), go_to};

static Kings random_start(Random *random) {
    Kings kings = {0};
    while (squares_touch(kings.at[WHITE], kings.at[BLACK])) {
        const Square white = {random_between(random, -9, 9), random_between(random, -9, 9)};
        kings.at[WHITE] = white;
        kings.at[BLACK] = square_after(white, (Step){(int8_t)random_between(random, -3, 8),
                                                     (int8_t)random_between(random, -2, 2)});
    }
    return kings;
}

/* Idle kings pace up and down near one row and never meet, so the move limit ends their game. */
static Step careless_step(Random *random, const Kings *kings, bool idle) {
    if (idle) {
        const int64_t y = kings->at[kings->to_move].y;
        return (Step){0, y > 0 || (y == 0 && random_below(random, 2) == 0) ? -1 : 1};
    }
    const Step step = king_steps[random_below(random, DIRECTIONS)];
    return random_below(random, 6) == 0 && kings_can_step(kings, step)
               ? step
               : kings_best_step(kings, random_next(random));
}

static void check_game(Random *random, Kings kings, bool idle) {
    Referee referee = referee_start(&kings);
    Text record = {0};
    int32_t plies = 0;
    text_add(&record, "parity record 1\ngame kings\nstart %d %d %d %d\n%s", (int)kings.at[WHITE].x,
             (int)kings.at[WHITE].y, (int)kings.at[BLACK].x, (int)kings.at[BLACK].y,
             kings.to_move == BLACK ? "first black\n" : "");
    history[0] = kings;
    for (bool over = false; !over;) {
        const King king = kings.to_move;
        over = referee_step(&referee, careless_step(random, &kings, idle)) != ENDING_NONE;
        history[++plies] = kings = referee.kings;
        over |= magnitude(kings_dx(&kings)) > FARTHEST || magnitude(kings_dy(&kings)) > FARTHEST;
        text_add(&record, "%s %d %d\n", king == WHITE ? "white" : "black", (int)kings.at[king].x,
                 (int)kings.at[king].y);
    }
    check_replay(&checker, record.bytes, plies, random_below(random, 4) > 0);
    text_free(&record);
}

static void check_verdicts(Random *random, bool cone) {
    Text cases = {0};
    text_add(&cases, "%d\n", MOST_PLIES);
    for (int32_t i = 0; i < MOST_PLIES; i++) {
        history[i] = random_start(random);
        const Square *at = history[i].at;
        text_add(&cases, "%d %d %d %d\n", (int)at[WHITE].x, (int)at[WHITE].y, (int)at[BLACK].x,
                 (int)at[BLACK].y);
    }
    const char *line = run(cases.bytes, ARGS(PARITY, "verdict", "--explain", "--rule",
                                             cone ? "cone" : "opposition"))
                           .out;
    for (int32_t i = 0; i < MOST_PLIES; i++, line += strcspn(line, "\n") + 1) {
        go_to(i);
        const bool black = cone ? in_cone() : wins(BLACK, &now);
        REQUIRE(strchr(line, ':') != NULL && black == (strncmp(line, "Salix Leaf:", 11) == 0));
        const char *reason = strchr(line, ':') + 2;
        check_line(&checker, i, phrase("%.*s", (int)strcspn(reason, "\n"), reason));
    }
    text_free(&cases);
}

START_TEST(every_sentence_about_kings_is_true) {
    Random random = random_stream(1, 0);
    check_game(&random, (Kings){{{0, 0}, {1, 3}}, WHITE}, false);
    for (int32_t game = 0; game < 60; game++) {
        Kings start = random_start(&random);
        start.to_move = game % 3 == 0 ? BLACK : WHITE;
        check_game(&random, start, false);
    }
    for (int32_t gap = 5; gap <= 10; gap++) {
        check_game(&random, (Kings){{{0, 0}, {gap, 0}}, WHITE}, true);
    }
    check_verdicts(&random, false);
    check_verdicts(&random, true);
    require_all_seen(&checker);
}
END_TEST

TEST_GROUP(king_sentences, every_sentence_about_kings_is_true)

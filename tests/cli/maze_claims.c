#include "cli/maze_claims.h"

#include <stdlib.h>

Subject subject;

King king_said(int32_t word) {
    REQUIRE(strcmp(said.word[word], "White") == 0 || strcmp(said.word[word], "Black") == 0);
    return said.word[word][0] == 'W' ? WHITE : BLACK;
}

Square square_said(int32_t first_number) {
    return (Square){said.n[first_number], said.n[first_number + 1]};
}

Kings placing(King king, Square own, Square other, King to_move) {
    return (Kings){{king == WHITE ? own : other, king == WHITE ? other : own}, to_move};
}

int32_t moves_of(King attacker, WhoWaits who, const Kings *kings) {
    return waiting_oracle_moves(&subject.oracle, attacker, who, kings);
}

bool gets_through(King king, const Kings *kings) {
    return moves_of(king, NOBODY_WAITS, kings) >= 0;
}

Result result_of(const Kings *kings) {
    return gets_through(WHITE, kings)                                    ? RESULT_FIRST_WINS
           : !subject.oracle.maze->is_race || gets_through(BLACK, kings) ? RESULT_SECOND_WINS
                                                                         : RESULT_DRAW;
}

bool is_legal(const Kings *kings, Step step) {
    const Kings after = kings_after(kings, step);
    return waiting_oracle_allows(&subject.oracle, &after);
}

static bool is_goal(King king, Square square) {
    return maze_mark(subject.oracle.maze, square) == "*o"[king];
}

/* To a square that is `target`, or beside it; or with 0,0 to a goal. */
static int32_t steps_to(King king, Square from, Square target) {
    enum { SIDE = 16 };
    Square queue[SIDE * SIDE] = {from};
    int32_t reached[SIDE][SIDE] = {{0}}; /* 1 more than the steps */
    reached[from.y][from.x] = 1;
    for (int32_t next = 0, count = 1; next < count; next++) {
        const Square at = queue[next];
        if (target.x == 0 ? is_goal(king, at) : squares_touch(at, target)) {
            return reached[at.y][at.x] - 1;
        }
        for (int32_t i = 0; i < DIRECTIONS; i++) {
            const Square to = square_after(at, king_steps[i]);
            if (strchr(king == WHITE ? ".+*" : ".-o", maze_mark(subject.oracle.maze, to)) != NULL &&
                reached[to.y][to.x] == 0) {
                reached[to.y][to.x] = reached[at.y][at.x] + 1;
                queue[count++] = to;
            }
        }
    }
    return INT16_MAX;
}

int32_t steps_to_goal(King king, Square from) {
    return steps_to(king, from, (Square){0});
}

int32_t steps_to_block(King king, Square from, Square square) {
    return steps_to(king, from, square);
}

bool has_to_give_way(const Kings *kings) {
    const King attacker = king_other(kings->to_move);
    const Kings passed = kings_passed(kings);
    return gets_through(attacker, kings) && moves_of(attacker, DEFENDER_WAITS, &passed) < 0;
}

bool has_the_wrong_turn(const Kings *kings) {
    const Kings passed = kings_passed(kings);
    return !gets_through(kings->to_move, kings) && gets_through(kings->to_move, &passed);
}

/* His legal steps that near a goal: how many, and how many of them lose a race. */
typedef struct {
    int32_t count, losing;
} Advances;

static Advances advances_of(const Kings *kings) {
    const King mover = kings->to_move;
    Advances advances = {0};
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings after = kings_after(kings, king_steps[i]);
        if (is_legal(kings, king_steps[i]) &&
            steps_to_goal(mover, after.at[mover]) < steps_to_goal(mover, kings->at[mover])) {
            advances.count++;
            advances.losing += gets_through(king_other(mover), &after);
        }
    }
    return advances;
}

bool is_blocked(const Kings *kings) {
    return !gets_through(kings->to_move, kings) && advances_of(kings).count == 0 &&
           steps_to_goal(kings->to_move, kings->at[kings->to_move]) < INT16_MAX;
}

bool is_tied_down(const Kings *kings) {
    const Advances advances = advances_of(kings);
    return result_of(kings) == RESULT_DRAW && advances.count > 0 &&
           advances.losing == advances.count;
}

bool has_no_step(const Kings *kings) {
    bool has_one = false;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        has_one |= is_legal(kings, king_steps[i]);
    }
    return !has_one;
}

bool comes_to(bool (*is_it)(const Kings *kings)) {
    if (subject.end != NULL) {
        return is_it(subject.end) && result_of(subject.end) == result_of(&subject.origin);
    }
    const size_t positions = (size_t)waiting_oracle_positions(&subject.oracle);
    Kings *queue = allocate(positions + 1, sizeof(Kings));
    bool *is_met = allocate(positions, sizeof(bool));
    bool found = false;
    queue[0] = subject.origin;
    for (int32_t next = 0, count = 1; next < count && !found; next++) {
        found = is_it(&queue[next]);
        for (int32_t i = 0; i < DIRECTIONS; i++) {
            const Kings after = kings_after(&queue[next], king_steps[i]);
            if (is_legal(&queue[next], king_steps[i]) && result_of(&after) == result_of(queue) &&
                !is_met[waiting_oracle_number(&subject.oracle, &after)]) {
                is_met[waiting_oracle_number(&subject.oracle, &after)] = true;
                queue[count++] = after;
            }
        }
    }
    free(queue);
    free(is_met);
    return found;
}

static bool is_the_pair(const Kings *kings, int32_t word_of_mover) {
    const Kings pair =
        placing(king_said(0), square_said(0), square_said(2), king_said(word_of_mover));
    return king_said(0) != king_said(1) && kings_equal(kings, &pair);
}

static bool is_his_giving_way(const Kings *kings) {
    return is_the_pair(kings, 1) && has_to_give_way(kings);
}

static bool is_his_wrong_turn(const Kings *kings) {
    return is_the_pair(kings, 2) && king_said(2) == king_said(0) && has_the_wrong_turn(kings);
}

static bool stands_there(const Kings *kings) {
    return squares_equal(kings->at[king_said(0)], square_said(0));
}

static bool is_his_block(const Kings *kings) {
    return stands_there(kings) && kings->to_move != king_said(0) && is_blocked(kings);
}

static bool is_his_tie(const Kings *kings) {
    return stands_there(kings) && kings->to_move == king_said(0) && is_tied_down(kings);
}

static bool is_his_arrival(const Kings *kings) {
    return stands_there(kings) && is_goal(king_said(0), square_said(0));
}

static bool is_his_stalemate(const Kings *kings) {
    return kings->to_move == king_said(0) && has_no_step(kings);
}

#define COMING_TO(is_it)                                                                           \
    static bool comes_to_##is_it(void) {                                                           \
        return comes_to(is_it);                                                                    \
    }
COMING_TO(is_his_giving_way)
COMING_TO(is_his_wrong_turn)
COMING_TO(is_his_block)
COMING_TO(is_his_tie)
COMING_TO(is_his_arrival)
COMING_TO(is_his_stalemate)

static bool is_drawn_by_his_stalemate(void) {
    return subject.oracle.maze->is_race && comes_to_is_his_stalemate();
}

static bool is_held_by_his_stalemate(void) {
    return !subject.oracle.maze->is_race && comes_to_is_his_stalemate();
}

static bool runs(void) {
    return king_said(0) != king_said(1) &&
           moves_of(king_said(0), DEFENDER_WAITS, &subject.origin) >= 0;
}

static bool runs_past(void) {
    const King runner = king_said(0);
    const Square *at = subject.origin.at;
    return runs() &&
           steps_to_block(runner, at[runner], square_said(0)) + (subject.origin.to_move != runner) <
               steps_to_block(king_other(runner), at[king_other(runner)], square_said(0));
}

static bool has_no_way(void) {
    return steps_to_goal(king_said(0), square_said(0)) == INT16_MAX &&
           steps_to_goal(king_said(0), subject.origin.at[king_said(0)]) == INT16_MAX;
}

const Claim summaries[SUMMARIES] = {
    {"It can come to @ on (#,#) against @ on (#,#), who has to move and give way",
     .holds = comes_to_is_his_giving_way},
    {"It can come to @ on (#,#) against @ on (#,#), but with @ to move",
     .holds = comes_to_is_his_wrong_turn},
    {"@ gets to (#,#) in time, and blocks the way", .holds = comes_to_is_his_block},
    {"@ may get as far as (#,#), but going on would let @ through", .holds = comes_to_is_his_tie},
    {"@ reaches his goal on (#,#)", .holds = comes_to_is_his_arrival},
    {"@ has no move, which is a draw", .holds = is_drawn_by_his_stalemate},
    {"@ has no move, so Black has held", .holds = is_held_by_his_stalemate},
    {"@ gets to (#,#) before @ can block it", .holds = runs_past},
    {"@ gets through to a goal, and would even if @ could stand still", .holds = runs},
    {"@ has no way from (#,#) to a goal", .holds = has_no_way},
};

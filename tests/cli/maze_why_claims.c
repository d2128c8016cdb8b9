#include "cli/maze_why_claims.h"

#include "engine/maze/walks.h"

InView in_view;

Step step_to(const Kings *kings, Square square) {
    const Square from = kings->at[kings->to_move];
    REQUIRE(squares_touch(from, square) && !squares_equal(from, square));
    return (Step){(int8_t)(square.x - from.x), (int8_t)(square.y - from.y)};
}

bool keeps_result(const Kings *kings, Square square) {
    const Kings after = kings_after(kings, step_to(kings, square));
    return is_legal(kings, step_to(kings, square)) && result_of(&after) == result_of(kings);
}

int32_t count_steps(const Kings *kings) {
    int32_t count = 0;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        count += is_legal(kings, king_steps[i]);
    }
    return count;
}

static bool is_first_step(int32_t line, Square square) {
    return squares_equal(in_view.lines[line][in_view.step->ply + 1].at[mover()], square);
}

static bool chooses_rightly(void) {
    return king_said(0) == mover() && keeps_result(&in_view.shown, square_said(0)) &&
           is_first_step(0, square_said(0)) && is_first_step(1, square_said(2)) &&
           result_is_worse(result_of(end_of(1)), result_of(&in_view.shown), (Side)mover());
}

/* The summary that follows is of that step's line. */
static bool turns_to_step(void) {
    const int32_t line = is_first_step(0, square_said(0)) ? 0 : 1;
    subject.origin = in_view.lines[line][in_view.step->ply + 1];
    subject.end = end_of(line);
    return is_first_step(line, square_said(0));
}

static bool both_lead_there(void) {
    const Kings right = placing(WHITE, square_said(0), square_said(2), waiter());
    const Kings wrong = kings_passed(&right);
    return kings_equal(end_of(0), &right) && kings_equal(end_of(1), &wrong) &&
           has_the_wrong_turn(&wrong);
}

static bool tells_whose_turn(void) {
    return is_first_step(0, square_said(0)) && end_of(0)->to_move == king_said(0) &&
           is_first_step(1, square_said(2)) && end_of(1)->to_move == king_said(1);
}

static bool names_mover(void) {
    return king_said(0) == mover();
}

static bool would_hold_by_waiting(void) {
    return has_to_give_way(&in_view.shown);
}

static bool each_step_loses(void) {
    return king_said(0) == waiter() && gets_through(waiter(), &in_view.shown) &&
           count_steps(&in_view.shown) == greater(said.n[0], 1) &&
           in_view.step->line_count == count_steps(&in_view.shown);
}

static bool is_wrong_turn(void) {
    return king_said(0) == waiter() && has_the_wrong_turn(&in_view.shown);
}

static bool blocks(void) {
    return king_said(0) == waiter() && is_blocked(&in_view.shown);
}

static bool is_shut(void) {
    return squares_touch(square_said(0), in_view.shown.at[waiter()]) &&
           squares_touch(square_said(0), in_view.shown.at[mover()]) &&
           steps_to_goal(mover(), square_said(0)) <
               steps_to_goal(mover(), in_view.shown.at[mover()]);
}

static bool keeps_off(void) {
    return names_mover() && is_shut();
}

static bool is_held(void) {
    return !gets_through(mover(), &in_view.shown);
}

static bool is_tied(void) {
    return names_mover() && is_tied_down(&in_view.shown);
}

static bool is_tied_by(void) {
    return king_said(0) == waiter() && is_tied_down(&in_view.shown);
}

static bool waiting_is_no_help(void) {
    return names_mover() && moves_of(mover(), ATTACKER_WAITS, &in_view.shown) < 0;
}

static bool goes_to_goal(void) {
    return names_mover() && squares_equal(end_of(0)->at[mover()], square_said(0)) &&
           steps_to_goal(mover(), square_said(0)) == 0 && gets_through(mover(), &in_view.shown);
}

static bool runs(void) {
    return goes_to_goal() &&
           2 * said.n[2] - 1 == in_view.step->lines[0].count - in_view.step->ply &&
           moves_of(mover(), DEFENDER_WAITS, &in_view.shown) >= 0;
}

static bool runs_within(void) {
    return king_said(0) == waiter() &&
           moves_of(mover(), DEFENDER_WAITS, &in_view.shown) == said.n[0];
}

/* By how many steps the rival is late for the tightest square of the walk that is shown. */
static int32_t least_lateness(void) {
    int32_t least = INT16_MAX;
    for (int32_t ply = in_view.step->ply + 1; ply <= in_view.step->lines[0].count; ply += 2) {
        const int32_t steps =
            steps_to_block(waiter(), in_view.shown.at[waiter()], in_view.lines[0][ply].at[mover()]);
        least = lesser(least, steps - (ply - in_view.step->ply - 1) / 2);
    }
    return least;
}

static bool is_counted(void) {
    const Square square = square_said(0);
    return names_mover() && king_said(1) == waiter() &&
           squares_equal(in_view.lines[0][in_view.step->ply + 2 * said.n[2] - 1].at[mover()],
                         square) &&
           steps_to_block(waiter(), in_view.shown.at[waiter()], square) == said.n[3] &&
           least_lateness() == said.n[3] - said.n[2] + 1 && least_lateness() > 0;
}

static bool cannot_block(void) {
    return king_said(0) == waiter() && least_lateness() > INT16_MAX - MOST_PLIES;
}

static bool is_far_from_goal(void) {
    return king_said(0) == waiter() &&
           steps_to_goal(waiter(), in_view.shown.at[waiter()]) == said.n[0] &&
           2 * said.n[0] > in_view.step->lines[0].count - in_view.step->ply;
}

static bool gets_there(void) {
    return gets_through(king_said(0), &in_view.shown) && gets_through(king_said(0), end_of(0));
}

static bool keeps_up(void) {
    return !gets_through(king_other(king_said(0)), &in_view.shown) &&
           !gets_through(king_other(king_said(0)), end_of(0));
}

static bool gets_nowhere(void) {
    return !gets_through(king_said(0), end_of(0));
}

static bool cannot_keep_back(void) {
    return moves_of(king_other(king_said(0)), DEFENDER_WAITS, &in_view.shown) >= 0;
}

static bool ends_so(void) {
    const Kings end = placing(WHITE, square_said(0), square_said(2), king_said(0));
    return kings_equal(end_of(0), &end);
}

static bool comes_back(void) {
    const Kings passed = kings_passed(&in_view.shown);
    return kings_equal(end_of(0), &passed) && king_said(0) == passed.to_move;
}

static bool gives_way_again(void) {
    bool does = false;
    for (const Kings *at = &in_view.lines[0][in_view.step->ply]; at < end_of(0); at++) {
        does |= at->to_move == king_said(0) && squares_equal(at->at[at->to_move], square_said(0)) &&
                has_to_give_way(at);
    }
    return does;
}

static bool is_good(void) {
    return keeps_result(&in_view.shown, square_said(0));
}

static bool is_lost_anyway(void) {
    return result_of(&in_view.shown) == loss_for((Side)mover());
}

static bool is_drawn(void) {
    return result_of(&in_view.shown) == RESULT_DRAW;
}

static bool is_beside_a_flag(void) {
    bool is_so = false;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        is_so |= maze_mark(subject.oracle.maze, square_after(in_view.shown.at[mover()],
                                                             king_steps[i])) == "*o"[waiter()];
    }
    return is_so;
}

static bool was_wrong(void) {
    return in_view.step->retry_ply == in_view.step->ply;
}

/* The answer that the computer gives is where the summary starts. */
static bool is_answered(void) {
    subject.origin = kings_after(&in_view.shown, step_to(&in_view.shown, square_said(0)));
    return names_mover() && keeps_result(&in_view.shown, square_said(0));
}

static bool he_would_give_way(void) {
    const Kings pair = placing(mover(), square_said(0), square_said(2), waiter());
    return king_said(0) == waiter() && has_to_give_way(&pair);
}

static bool you_would_give_way(void) {
    const Kings pair = placing(mover(), square_said(0), square_said(2), mover());
    return king_said(0) == waiter() && has_to_give_way(&pair) &&
           !kings_equal(&pair, &in_view.shown);
}

static bool can_be_made_to_leave(void) {
    bool can = false;
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        const Kings after = kings_after(&in_view.shown, king_steps[i]);
        const Kings pair = placing(mover(), after.at[mover()], square_said(0), waiter());
        can |= has_to_give_way(&pair);
    }
    return king_said(0) == waiter() && can;
}

static bool is_that_block(const Kings *kings) {
    return kings->to_move == mover() && squares_equal(kings->at[waiter()], square_said(0)) &&
           squares_touch(square_said(0), square_said(2)) &&
           squares_touch(kings->at[mover()], square_said(2)) && is_blocked(kings);
}

/* After some step, so that it is a danger which is there. */
static bool could_block(void) {
    bool could = false;
    for (int32_t i = 0; i < DIRECTIONS && !could; i++) {
        subject.origin = kings_after(&in_view.shown, king_steps[i]);
        could = is_legal(&in_view.shown, king_steps[i]) && comes_to(is_that_block);
    }
    return king_said(0) == waiter() && could;
}

static bool is_so_far_away(void) {
    return king_said(0) == waiter() &&
           maze_walk(subject.oracle.maze, waiter(), in_view.shown.at[waiter()], square_said(0)) ==
               said.n[2];
}

static bool is_on_your_way(void) {
    return maze_walk(subject.oracle.maze, mover(), in_view.shown.at[mover()], square_said(0)) > 0;
}

static bool leads_nowhere(void) {
    return steps_to_goal(squares_equal(square_said(0), in_view.shown.at[WHITE]) ? WHITE : BLACK,
                         square_said(0)) == INT16_MAX;
}

static bool was_a_run(void) {
    return moves_of(king_other(king_said(0)), DEFENDER_WAITS, &in_view.before_step) >= 0;
}

static bool had_to_move(void) {
    bool had = false;
    for (int32_t ply = 0; !kings_equal(&in_view.lines[0][ply], &in_view.shown); ply++) {
        const Kings *at = &in_view.lines[0][ply];
        had |= at->to_move == king_said(0) && squares_equal(at->at[at->to_move], square_said(0)) &&
               has_to_give_way(at);
    }
    return had;
}

static const Claim own_claims[] = {
    {"@ should step to (#,#), not to (#,#)", .holds = chooses_rightly},
    {"After (#,#):", .holds = turns_to_step},
    {"Both lead to White on (#,#) and Black on (#,#), where whoever must move gives way",
     .holds = both_lead_there},
    {"After (#,#) that is @, and after (#,#) it is @", .holds = tells_whose_turn},
    {"Here you went wrong", .holds = was_wrong},
    {"So neither king gets through", .holds = is_drawn},
    {"He may not step on his rival's flag", .holds = is_beside_a_flag},
    {"Now @ must move", .holds = names_mover},
    {"He would hold if he could stand still", .holds = would_hold_by_waiting},
    {"But his only step lets @ through", .holds = each_step_loses},
    {"But each of his # steps lets @ through", .holds = each_step_loses},
    {"If @ had to move here, he would let his rival through", .holds = is_wrong_turn},
    {"@ is in the way", .holds = blocks},
    {"He keeps @ off (#,#)", .holds = keeps_off},
    {", and no other step helps", .holds = is_held},
    {"@ is tied down", .holds = is_tied},
    {"Any step that he has toward his goal lets @ through first", .holds = is_tied_by},
    {"@ would not get through even by standing still", .holds = waiting_is_no_help},
    {"@ runs to (#,#) in # step~", .holds = runs},
    {"Whatever @ does, and even if he could stand still, some goal is reached within # step~",
     .holds = runs_within},
    {"@ moves first, and is on (#,#) with step #. @ needs at least # step~ to block that square",
     .holds = is_counted},
    {"@ cannot get in his way at all", .holds = cannot_block},
    {"@ needs at least # step~ to his own goal", .holds = is_far_from_goal},
    {"How @ gets there", .holds = gets_there},
    {"@ gets clear", .holds = gets_there},
    {"How @ keeps up", .holds = keeps_up},
    {"None of these steps gets @ through", .holds = gets_nowhere},
    {"@ cannot keep him back, and could not by standing still", .holds = cannot_keep_back},
    {"It ends with White on (#,#) and Black on (#,#), and @ to move", .holds = ends_so},
    {"Both kings come back to where they were, but then @ is to move", .holds = comes_back},
    {"@ goes on to (#,#)", .holds = goes_to_goal},
    {"On the way, @ has to give way again on (#,#)", .holds = gives_way_again},
    {"@ is to move", .holds = names_mover},
    {"Good moves: (#,#)", .holds = is_good},
    {"No step changes the result", .holds = is_lost_anyway},
    {"@ answers with (#,#)", .holds = is_answered},
    {"With you on (#,#) and @ on (#,#), he has to give way if it is his move",
     .holds = he_would_give_way},
    {"With you on (#,#) and @ on (#,#), you have to give way if it is your move",
     .holds = you_would_give_way},
    {"With @ on (#,#), which square beside you would make him give way?",
     .holds = can_be_made_to_leave},
    {"From (#,#), @ would shut your way through (#,#)", .holds = could_block},
    {"Watch (#,#): @ is # step~ from it", .holds = is_so_far_away},
    {"Count the steps of both kings toward (#,#)", .holds = is_on_your_way},
    {"From (#,#) there is no way to a goal", .holds = leads_nowhere},
    {"It was a run: @ could not have stopped it even by standing still", .holds = was_a_run},
    {"@ would have held by standing still on (#,#), but he had to move", .holds = had_to_move},
};

/* A further square of either list. */
static bool is_listed_rightly(void) {
    return strstr(in_view.step->claim.bytes, "Good moves") != NULL ? is_good() : is_shut();
}

static Claim claims[COUNT_OF(own_claims) + SUMMARIES + 1];
const Checker why_checker = {claims, COUNT_OF(claims), NULL};

void list_why_claims(void) {
    memcpy(claims, own_claims, sizeof own_claims);
    memcpy(claims + COUNT_OF(own_claims), summaries, sizeof summaries);
    claims[COUNT_OF(claims) - 1] = (Claim){", (#,#)", .holds = is_listed_rightly};
}

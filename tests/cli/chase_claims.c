#include "cli/chase_claims.h"

ChaseSubject about;

static Position after_token;

static Square cell_said(int32_t first) {
    return (Square){said.n[first + 1], said.n[first]};
}

static Move token_said(int32_t first) {
    return (Move){(int16_t)said.n[first + 2], (int16_t)said.n[first + 1], (Color)said.n[first]};
}

/* The same position, but as if she were free to ban that color. */
static Position freed(Position position) {
    position.grid.ban = EMPTY;
    return position;
}

static bool escapes(Position position, int32_t ban, Move token) {
    const Position end = position_after(banning(position, ban), token);
    return !alice_wins(&end);
}

static Move last_move(void) {
    return about.step->lines[0].moves[about.step->lines[0].count - 1];
}

/* What a list of cells or of bans goes on about. */
static Position trapped;
static int32_t listed_ply;

static bool bans_rightly(void) {
    const Color right = (Color)said.n[0];
    about.wrong = (Color)said.n[1];
    const Position good = banning(about.shown, right);
    const Position bad = banning(about.shown, about.wrong);
    return alice_wins(&good) && !alice_wins(&bad) &&
           about.step->lines[0].moves[about.step->ply].number == right;
}

static bool is_threat(void) {
    const Position stopped = banning(about.shown, said.n[0]);
    return said.n[3] == about.wrong && escapes(about.shown, about.wrong, token_said(0)) &&
           alice_wins(&stopped);
}

static bool is_either_way(void) {
    const Position other = banning(about.shown, color_third(about.wrong, (Color)said.n[0]));
    after_token = position_after(other, token_said(0));
    return escapes(about.shown, about.wrong, token_said(0)) && alice_wins(&other);
}

static bool is_needed(void) {
    const Position other = banning(after_token, color_third(about.wrong, after_token.grid.ban));
    trapped = banning(after_token, said.n[0]);
    return said.n[0] == about.wrong && alice_wins(&trapped) && !alice_wins(&other);
}

static bool traps_next(void) {
    return is_needed() && is_trap_cell(&trapped, cell_said(1));
}

static bool keeps_him_from(void) {
    return is_needed() && said.n[1] == about.wrong &&
           escapes(after_token, color_third(about.wrong, after_token.grid.ban), token_said(1));
}

static bool keeps_for_later(void) {
    Outcomes moves;
    bool is_so = false;
    const Color later = (Color)said.n[1];
    oracle_chase_moves(&after_token.grid, later, &moves);
    for (const ChaseStart *grid = moves.after; grid < moves.after + moves.count; grid++) {
        is_so |= !grid_holds(grid, grid->last, '0' + about.wrong) && !oracle_chase_wins(grid) &&
                 oracle_chase_wins_with(grid, later);
    }
    return is_needed() && is_so;
}

static bool is_wrong_ban(void) {
    return said.n[0] == about.wrong;
}

static bool is_another_trap_cell(void) {
    return can_be_trapped_at(&trapped, cell_said(0)) ||
           (is_over(&trapped) && fitting(&trapped.grid, cell_said(0)) == 0);
}

static bool puts_rightly(void) {
    const Position good = position_after(about.shown, token_said(0));
    const Position bad = position_after(about.shown, token_said(3));
    return !alice_wins(&good) && alice_wins(&bad);
}

static bool loses_at_once(void) {
    return is_over(end_of(1)) && alice_wins(end_of(1));
}

static bool is_slip(void) {
    trapped = banning(position_after(about.shown, token_said(0)), said.n[3]);
    return !alice_wins(&about.shown) && can_be_trapped_at(&trapped, cell_said(4));
}

static bool takes_turns(void) {
    return oracle_chase_turns_with(&trapped.grid, trapped.ban) == said.n[0];
}

static bool was_wrong(void) {
    return about.step->retry_ply == about.step->ply;
}

static bool has_spent_it(void) {
    trapped = banning(freed(about.shown), said.n[0]);
    return about.shown.grid.ban == said.n[0] && !alice_wins(&about.shown) && alice_wins(&trapped);
}

static bool must_play_there(void) {
    return is_open(&trapped.grid, cell_said(0)) && is_trap_cell(&trapped, cell_said(0)) &&
           fitting(&trapped.grid, cell_said(0)) == color_bit(trapped.ban);
}

static bool takes_last_color(void) {
    return is_trap_cell(&trapped, cell_said(0));
}

static bool nothing_else_fits(void) {
    Outcomes moves;
    oracle_chase_moves(&trapped.grid, trapped.ban, &moves);
    return moves.count == 0;
}

static bool begins_with_it(void) {
    listed_ply = -1;
    return said.n[0] == trapped.ban;
}

static bool would_trap_there(void) {
    return can_be_trapped_at(&trapped, cell_said(0));
}

/* The list runs up to the line's last ban. */
static bool lists_bans(void) {
    const char *list = strstr(about.step->claim.bytes, "she can try") != NULL
                           ? strstr(about.step->claim.bytes, "she can try")
                           : strstr(about.step->claim.bytes, "bans: ");
    int32_t count = 0;
    for (; *list != '.'; list++) {
        count += is_digit(*list);
    }
    listed_ply = (about.step->lines[0].count - 1) / 2 * 2 - 2 * (count - 1);
    return about.step->lines[0].moves[listed_ply].number == said.n[0];
}

static bool is_next_ban(void) {
    listed_ply += listed_ply >= 0 ? 2 : 0;
    return listed_ply < 0 || about.step->lines[0].moves[listed_ply].number == said.n[0];
}

static bool gets_past(void) {
    return squares_equal(move_place(last_move()), cell_said(0)) && !alice_wins(end_of(0));
}

static const Position *before_filling(void) {
    return end_of(0) - 2;
}

static bool takes_two(void) {
    return gets_past() && colors_count(fitting(&before_filling()->grid, cell_said(0))) > 1;
}

static bool takes_one(void) {
    return gets_past() &&
           fitting(&before_filling()->grid, cell_said(0)) == color_bit((Color)said.n[2]);
}

static bool takes_spent(void) {
    return takes_one() && before_filling()->grid.ban == said.n[2];
}

static bool has_other_token(void) {
    return takes_one() && escapes(*before_filling(), said.n[2], token_said(3));
}

static bool is_dead_end(void) {
    bool is_one = false;
    for (const Position *at = about.lines[0]; at < end_of(0); at++) {
        is_one |= squares_equal(at->grid.last, cell_said(0)) &&
                  !grid_touches(&at->grid, cell_said(0), '.') && oracle_chase_empty(&at->grid) > 1;
    }
    return is_one;
}

/* In a line that parts from this one at a single move, which changes the winner. */
static bool is_trap_of_other_move(void) {
    bool is_so = false;
    for (const Position *at = about.lines[0]; at < end_of(0) && !is_so; at++) {
        Outcomes moves = {0};
        if (at->ban != EMPTY) {
            oracle_chase_moves(&at->grid, at->ban, &moves);
        }
        for (int32_t i = 0; i < moves.count && !is_so; i++) {
            is_so = can_be_trapped_at(&(Position){.grid = moves.after[i]}, move_place(last_move()));
        }
        for (Color color = 1; color <= COLORS && at->ban == EMPTY && !is_so; color++) {
            is_so = color != at->grid.ban &&
                    can_be_trapped_at(&(Position){at->grid, .ban = color}, move_place(last_move()));
        }
    }
    return is_so;
}

static bool is_trapped(void) {
    trapped = about.shown;
    return about.shown.ban != EMPTY &&
           oracle_chase_turns_with(&about.shown.grid, about.shown.ban) == 1;
}

static bool lists_safe_replies(void) {
    Outcomes moves;
    int32_t safe = 0;
    oracle_chase_moves(&about.shown.grid, about.shown.ban, &moves);
    for (int32_t i = 0; i < moves.count; i++) {
        safe += !oracle_chase_dead(&moves.after[i]);
    }
    return safe == about.step->line_count && safe == about.step->marks.count;
}

static bool is_answer(void) {
    const Position answered = banning(position_after(about.shown, token_said(0)), said.n[3]);
    return alice_wins(&answered);
}

static bool has_lost(void) {
    trapped = about.shown;
    return is_over(&about.shown) && alice_wins(&about.shown);
}

static bool has_filled(void) {
    return is_over(&about.shown) && !alice_wins(&about.shown);
}

static bool is_conflict(void) {
    return about.shown.conflict && squares_equal(about.shown.grid.last, cell_said(1)) &&
           grid_holds(&about.shown.grid, cell_said(1), '0' + said.n[0]);
}

static bool is_dead(void) {
    return grid_holds(&about.shown.grid, cell_said(0), '.') &&
           fitting(&about.shown.grid, cell_said(0)) == 0;
}

static bool she_wins(void) {
    return alice_wins(&about.shown);
}

static bool he_wins(void) {
    return !alice_wins(&about.shown);
}

static bool ban_keeps_result(void) {
    const Position next = banning(about.shown, said.n[0]);
    return alice_wins(&next) == alice_wins(&about.shown);
}

static bool token_keeps_result(void) {
    const Position next = position_after(about.shown, token_said(0));
    return alice_wins(&next) == alice_wins(&about.shown);
}

/* After some ban that she may make, so that it is a danger which is there. */
static bool has_way_out(bool by_dead_end) {
    bool has = false;
    for (Color ban = 1; ban <= COLORS; ban++) {
        Outcomes moves;
        oracle_chase_moves(&about.shown.grid, ban, &moves);
        for (const ChaseStart *grid = moves.after; grid < moves.after + moves.count; grid++) {
            has |= ban != about.shown.grid.ban && squares_equal(grid->last, cell_said(0)) &&
                   (!by_dead_end || !grid_touches(grid, grid->last, '.')) &&
                   !oracle_chase_wins(grid);
        }
    }
    return has;
}

static bool is_way_out(void) {
    return has_way_out(false);
}

static bool is_way_out_by_dead_end(void) {
    return has_way_out(true);
}

static bool is_her_trap(void) {
    return can_be_trapped_at(&about.shown, cell_said(0));
}

static bool is_danger(void) {
    Outcomes moves;
    bool is_one = is_trap_cell(&about.shown, cell_said(0));
    oracle_chase_moves(&about.shown.grid, about.shown.ban, &moves);
    for (int32_t i = 0; i < moves.count && !is_one; i++) {
        is_one = can_be_trapped_at(&(Position){.grid = moves.after[i]}, cell_said(0));
    }
    return is_one;
}

static bool is_tightest(void) {
    const int32_t own = colors_count(fitting(&about.shown.grid, cell_said(0)));
    bool is_so = own > 0;
    for (int32_t i = 0; i < about.shown.grid.rows * about.shown.grid.columns; i++) {
        const Square other = {i % about.shown.grid.columns + 1, i / about.shown.grid.columns + 1};
        is_so &= !grid_holds(&about.shown.grid, other, '.') ||
                 colors_count(fitting(&about.shown.grid, other)) >= own;
    }
    return is_so;
}

static bool threatened_then(void) {
    const Position *then = &about.played[2 * said.n[0] - 2];
    return alice_wins(then + 1) && escapes(*then, said.n[4], token_said(1));
}

static bool was_kept_then(void) {
    const Position *then = &about.played[2 * said.n[0] - 2];
    Outcomes moves;
    bool is_so = false;
    oracle_chase_moves(&then->grid, (Color)said.n[1], &moves);
    for (const ChaseStart *grid = moves.after; grid < moves.after + moves.count; grid++) {
        is_so |= !oracle_chase_wins(grid) && oracle_chase_wins_with(grid, (Color)said.n[1]);
    }
    return is_so && alice_wins(then + 1);
}

static bool turns_to_his_turn(void) {
    about.shown = about.played[2 * said.n[0] - 1];
    return about.shown.ban != EMPTY;
}

static bool had_a_win(void) {
    return !alice_wins(&about.shown);
}

static Claim claims[] = {
    {"Here you went wrong", .holds = was_wrong},
    {"Alice should ban #, not #", .holds = bans_rightly},
    {"Bob wants to put # at #,#, and a ban of # lets him", .holds = is_threat},
    {"Bob can put # at #,# either way", .holds = is_either_way},
    {"Then a ban of # traps him at #,#", .holds = traps_next},
    {"Then Alice needs a ban of #, to keep him from # at #,#", .holds = keeps_him_from},
    {"Then Alice needs a ban of #, to keep her ban of # for the turn after",
     .holds = keeps_for_later},
    {"She may not ban # twice in a row", .holds = is_wrong_ban},
    {"or #,#", .holds = is_another_trap_cell},
    {"Bob should put # at #,#, not # at #,#", .holds = puts_rightly},
    {"The other loses at once", .holds = loses_at_once},
    {"After # at #,#, Alice bans #, and traps him at #,#", .holds = is_slip},
    {"in # turn~", .holds = takes_turns},
    {"Alice needs a ban of #, and has just spent it", .holds = has_spent_it},
    {"Bob must play at #,#", .holds = must_play_there},
    {"He must play at #,#", .holds = must_play_there},
    {", where no other color fits", .holds = nothing_else_fits},
    {", where only the banned color fits", .holds = nothing_else_fits},
    {"Any other color that fits would take the last one from #,#", .holds = takes_last_color},
    {"Whatever he can put takes the last color from #,#", .holds = takes_last_color},
    {"With it, her bans of #", .holds = begins_with_it},
    {"would trap him at #,#", .holds = would_trap_there},
    {"Without it, she can try #", .holds = lists_bans},
    {"Alice's bans: #", .holds = lists_bans},
    {", #", .holds = is_next_ban},
    {"There is no trap at #,# now", .holds = gets_past},
    {"The other token gets him trapped there", .holds = is_trap_of_other_move},
    {"The right ban would have trapped him there", .holds = is_trap_of_other_move},
    {"From the dead end at #,#, Bob may jump to any cell", .holds = is_dead_end},
    {"His token has filled #,#", .holds = gets_past},
    {"He fills #,#, since more than one color still fits there", .holds = takes_two},
    {"He fills #,#: only # fits there, but she cannot ban that twice in a row",
     .holds = takes_spent},
    {"He fills #,#, or if she bans its #, he puts # at #,# instead", .holds = has_other_token},
    {"Bob is trapped", .holds = is_trapped},
    {"Alice has a ban for each safe reply", .holds = lists_safe_replies},
    {"After # at #,#: ban #", .holds = is_answer},
    {"Bob has lost", .holds = has_lost},
    {"Bob fills the board", .holds = has_filled},
    {"His # at #,# is a conflict", .holds = is_conflict},
    {"No color fits #,#", .holds = is_dead},
    {"Alice traps him", .holds = she_wins},
    {"Bob gets away", .holds = he_wins},
    {"She can begin with a ban of #", .holds = ban_keeps_result},
    {"He can begin with # at #,#", .holds = token_keeps_result},
    {"Bob can still put # at #,#", .holds = token_keeps_result},
    {"Bob hopes to start his way out at #,#. Follow each color that he could put there",
     .holds = is_way_out},
    {"Bob hopes to make #,# a dead end, from which he may jump anywhere",
     .holds = is_way_out_by_dead_end},
    {"Bob can be trapped at #,#. Plan your bans back from there", .holds = is_her_trap},
    {"Alice hopes to trap you at #,#", .holds = is_danger},
    {"No cell has fewer colors left than #,#. Leave it one", .holds = is_tightest},
    {"On turn #, Bob wanted to put # at #,#. A ban of # would have let him",
     .holds = threatened_then},
    {"On turn #, the ban of # had to be kept for the turn after", .holds = was_kept_then},
    {"It turned on turn #:", .holds = turns_to_his_turn},
    {"That loses at once, though Bob had a move that wins", .holds = had_a_win},
};

const Checker chase_checker = {claims, COUNT_OF(claims), NULL};

/* Every line, claim, mark and hint about Chase, against the search that knows only the rules. */
#include "cli/claims.h"

#include "games/chase/chase.h"
#include "games/chase/position.h"
#include "model/words.h"
#include "support/chase_oracle.h"
#include "support/drawings.h"
#include "support/games.h"
#include "support/sandbox.h"

#include <stdlib.h>

/* The grid's `ban` is Alice's last one before this turn. */
typedef struct {
    ChaseStart grid;
    Color ban; /* of this turn, or EMPTY with Alice to move */
    bool conflict;
} Position;

static const WhyStep *step;
static Position lines[MOST_LINES][CHASE_PLIES_MOST + 1]; /* its own, played out by the rules */
static Position shown;                                   /* its position, or that of a hint */
static Position played[CHASE_PLIES_MOST + 1];
static Color right, wrong; /* the bans that are being spoken of */
static Position after_token;

static bool holds(const ChaseStart *grid, Square at, int mark) {
    return at.x >= 1 && at.x <= grid->columns && at.y >= 1 && at.y <= grid->rows &&
           grid->at[at.y - 1][at.x - 1] == mark;
}

static bool touches(const ChaseStart *grid, Square at, int mark) {
    return holds(grid, (Square){at.x - 1, at.y}, mark) ||
           holds(grid, (Square){at.x + 1, at.y}, mark) ||
           holds(grid, (Square){at.x, at.y - 1}, mark) ||
           holds(grid, (Square){at.x, at.y + 1}, mark);
}

static ColorSet fitting(const ChaseStart *grid, Square at) {
    ColorSet colors = 0;
    for (Color color = 1; color <= COLORS && holds(grid, at, '.'); color++) {
        colors |= touches(grid, at, '0' + color) ? 0 : color_bit(color);
    }
    return colors;
}

static bool is_open(const ChaseStart *grid, Square at) {
    return holds(grid, at, '.') && (!touches(grid, grid->last, '.') ||
                                    llabs(at.x - grid->last.x) + llabs(at.y - grid->last.y) == 1);
}

static bool is_over(const Position *position) {
    return position->conflict || oracle_chase_dead(&position->grid) ||
           oracle_chase_empty(&position->grid) == 0;
}

static bool alice_wins(const Position *position) {
    return position->conflict ||
           (position->ban != EMPTY ? oracle_chase_wins_with(&position->grid, position->ban)
                                   : oracle_chase_wins(&position->grid));
}

/* It fails the test unless the move is legal. */
static Position after(Position position, Move move) {
    REQUIRE(!is_over(&position) && move.number >= 1 && move.number <= COLORS);
    if (position.ban == EMPTY) {
        REQUIRE(move.number != position.grid.ban && move.x == 0);
        position.ban = move.number;
        return position;
    }
    REQUIRE(move.number != position.ban && is_open(&position.grid, move_place(move)));
    position.conflict = !colors_have(fitting(&position.grid, move_place(move)), move.number);
    position.grid.at[move.y - 1][move.x - 1] = (char)('0' + move.number);
    position.grid.last = move_place(move);
    position.grid.ban = position.ban;
    position.ban = EMPTY;
    return position;
}

static Position banning(Position position, int32_t color) {
    return after(position, (Move){.number = (Color)color});
}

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
    const Position end = after(banning(position, ban), token);
    return !alice_wins(&end);
}

/* With Bob to move, and no safe reply: whether that cell is why. */
static bool is_trap_cell(const Position *position, Square cell) {
    Outcomes moves;
    bool dies = false;
    oracle_chase_moves(&position->grid, position->ban, &moves);
    for (const ChaseStart *grid = moves.after; grid < moves.after + moves.count; grid++) {
        if (!oracle_chase_dead(grid)) {
            return false;
        }
        dies |= holds(grid, cell, '.') && fitting(grid, cell) == 0;
    }
    return moves.count == 0 ? is_open(&position->grid, cell) : dies;
}

/* Whether some line on which she wins fastest, and he lasts longest, ends in a trap there. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool can_be_trapped_at(const Position *position, Square cell) {
    const int32_t turns = position->ban == EMPTY
                              ? oracle_chase_turns(&position->grid)
                              : oracle_chase_turns_with(&position->grid, position->ban);
    bool can = false;
    for (Color color = 1; color <= COLORS && position->ban == EMPTY && !can; color++) {
        const Position banned = {position->grid, .ban = color};
        can = turns != ORACLE_NEVER && oracle_chase_turns_with(&position->grid, color) == turns &&
              can_be_trapped_at(&banned, cell);
    }
    if (position->ban == EMPTY || turns == 1) {
        return can || (position->ban != EMPTY && is_trap_cell(position, cell));
    }
    Outcomes moves;
    oracle_chase_moves(&position->grid, position->ban, &moves);
    for (int32_t i = 0; i < moves.count && !can && turns != ORACLE_NEVER; i++) {
        can = oracle_chase_turns(&moves.after[i]) == turns - 1 &&
              can_be_trapped_at(&(Position){.grid = moves.after[i]}, cell);
    }
    return can;
}

static const Position *end_of(int32_t line) {
    return &lines[line][step->lines[line].count];
}

static Move last_move(void) {
    return step->lines[0].moves[step->lines[0].count - 1];
}

/* What a list of cells or of bans goes on about. */
static Position trapped;
static int32_t listed_ply;

static bool bans_rightly(void) {
    right = (Color)said.n[0];
    wrong = (Color)said.n[1];
    const Position good = banning(shown, right);
    const Position bad = banning(shown, wrong);
    return alice_wins(&good) && !alice_wins(&bad) &&
           step->lines[0].moves[step->ply].number == right;
}

static bool is_threat(void) {
    const Position stopped = banning(shown, said.n[0]);
    return said.n[3] == wrong && escapes(shown, wrong, token_said(0)) && alice_wins(&stopped);
}

static bool is_either_way(void) {
    const Position other = banning(shown, color_third(wrong, (Color)said.n[0]));
    after_token = after(other, token_said(0));
    return escapes(shown, wrong, token_said(0)) && alice_wins(&other);
}

static bool is_needed(void) {
    const Position other = banning(after_token, color_third(wrong, after_token.grid.ban));
    trapped = banning(after_token, said.n[0]);
    return said.n[0] == wrong && alice_wins(&trapped) && !alice_wins(&other);
}

static bool traps_next(void) {
    return is_needed() && is_trap_cell(&trapped, cell_said(1));
}

static bool keeps_him_from(void) {
    return is_needed() && said.n[1] == wrong &&
           escapes(after_token, color_third(wrong, after_token.grid.ban), token_said(1));
}

static bool keeps_for_later(void) {
    Outcomes moves;
    bool is_so = false;
    const Color later = (Color)said.n[1];
    oracle_chase_moves(&after_token.grid, later, &moves);
    for (const ChaseStart *grid = moves.after; grid < moves.after + moves.count; grid++) {
        is_so |= !holds(grid, grid->last, '0' + wrong) && !oracle_chase_wins(grid) &&
                 oracle_chase_wins_with(grid, later);
    }
    return is_needed() && is_so;
}

static bool is_wrong_ban(void) {
    return said.n[0] == wrong;
}

static bool is_another_trap_cell(void) {
    return can_be_trapped_at(&trapped, cell_said(0)) ||
           (is_over(&trapped) && fitting(&trapped.grid, cell_said(0)) == 0);
}

static bool puts_rightly(void) {
    const Position good = after(shown, token_said(0));
    const Position bad = after(shown, token_said(3));
    return !alice_wins(&good) && alice_wins(&bad);
}

static bool loses_at_once(void) {
    return is_over(end_of(1)) && alice_wins(end_of(1));
}

static bool is_slip(void) {
    trapped = banning(after(shown, token_said(0)), said.n[3]);
    return !alice_wins(&shown) && can_be_trapped_at(&trapped, cell_said(4));
}

static bool takes_turns(void) {
    return oracle_chase_turns_with(&trapped.grid, trapped.ban) == said.n[0];
}

static bool was_wrong(void) {
    return step->retry_ply == step->ply;
}

static bool has_spent_it(void) {
    trapped = banning(freed(shown), said.n[0]);
    return shown.grid.ban == said.n[0] && !alice_wins(&shown) && alice_wins(&trapped);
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
    const char *list = strstr(step->claim.bytes, "she can try") != NULL
                           ? strstr(step->claim.bytes, "she can try")
                           : strstr(step->claim.bytes, "bans: ");
    int32_t count = 0;
    for (; *list != '.'; list++) {
        count += is_digit(*list);
    }
    listed_ply = (step->lines[0].count - 1) / 2 * 2 - 2 * (count - 1);
    return step->lines[0].moves[listed_ply].number == said.n[0];
}

static bool is_next_ban(void) {
    listed_ply += listed_ply >= 0 ? 2 : 0;
    return listed_ply < 0 || step->lines[0].moves[listed_ply].number == said.n[0];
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
    for (const Position *at = lines[0]; at < end_of(0); at++) {
        is_one |= squares_equal(at->grid.last, cell_said(0)) &&
                  !touches(&at->grid, cell_said(0), '.') && oracle_chase_empty(&at->grid) > 1;
    }
    return is_one;
}

/* In a line that parts from this one at a single move, which changes the winner. */
static bool is_trap_of_other_move(void) {
    bool is_so = false;
    for (const Position *at = lines[0]; at < end_of(0) && !is_so; at++) {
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
    trapped = shown;
    return shown.ban != EMPTY && oracle_chase_turns_with(&shown.grid, shown.ban) == 1;
}

static bool lists_safe_replies(void) {
    Outcomes moves;
    int32_t safe = 0;
    oracle_chase_moves(&shown.grid, shown.ban, &moves);
    for (int32_t i = 0; i < moves.count; i++) {
        safe += !oracle_chase_dead(&moves.after[i]);
    }
    return safe == step->line_count && safe == step->marks.count;
}

static bool is_answer(void) {
    const Position answered = banning(after(shown, token_said(0)), said.n[3]);
    return alice_wins(&answered);
}

static bool has_lost(void) {
    trapped = shown;
    return is_over(&shown) && alice_wins(&shown);
}

static bool has_filled(void) {
    return is_over(&shown) && !alice_wins(&shown);
}

static bool is_conflict(void) {
    return shown.conflict && squares_equal(shown.grid.last, cell_said(1)) &&
           holds(&shown.grid, cell_said(1), '0' + said.n[0]);
}

static bool is_dead(void) {
    return holds(&shown.grid, cell_said(0), '.') && fitting(&shown.grid, cell_said(0)) == 0;
}

static bool she_wins(void) {
    return alice_wins(&shown);
}

static bool he_wins(void) {
    return !alice_wins(&shown);
}

static bool ban_keeps_result(void) {
    const Position next = banning(shown, said.n[0]);
    return alice_wins(&next) == alice_wins(&shown);
}

static bool token_keeps_result(void) {
    const Position next = after(shown, token_said(0));
    return alice_wins(&next) == alice_wins(&shown);
}

/* After some ban that she may make, so that it is a danger which is there. */
static bool has_way_out(bool by_dead_end) {
    bool has = false;
    for (Color ban = 1; ban <= COLORS; ban++) {
        Outcomes moves;
        oracle_chase_moves(&shown.grid, ban, &moves);
        for (const ChaseStart *grid = moves.after; grid < moves.after + moves.count; grid++) {
            has |= ban != shown.grid.ban && squares_equal(grid->last, cell_said(0)) &&
                   (!by_dead_end || !touches(grid, grid->last, '.')) && !oracle_chase_wins(grid);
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
    return can_be_trapped_at(&shown, cell_said(0));
}

static bool is_danger(void) {
    Outcomes moves;
    bool is_one = is_trap_cell(&shown, cell_said(0));
    oracle_chase_moves(&shown.grid, shown.ban, &moves);
    for (int32_t i = 0; i < moves.count && !is_one; i++) {
        is_one = can_be_trapped_at(&(Position){.grid = moves.after[i]}, cell_said(0));
    }
    return is_one;
}

static bool is_tightest(void) {
    const int32_t own = colors_count(fitting(&shown.grid, cell_said(0)));
    bool is_so = own > 0;
    for (int32_t i = 0; i < shown.grid.rows * shown.grid.columns; i++) {
        const Square other = {i % shown.grid.columns + 1, i / shown.grid.columns + 1};
        is_so &=
            !holds(&shown.grid, other, '.') || colors_count(fitting(&shown.grid, other)) >= own;
    }
    return is_so;
}

static bool threatened_then(void) {
    const Position *then = &played[2 * said.n[0] - 2];
    return alice_wins(then + 1) && escapes(*then, said.n[4], token_said(1));
}

static bool was_kept_then(void) {
    const Position *then = &played[2 * said.n[0] - 2];
    Outcomes moves;
    bool is_so = false;
    oracle_chase_moves(&then->grid, (Color)said.n[1], &moves);
    for (const ChaseStart *grid = moves.after; grid < moves.after + moves.count; grid++) {
        is_so |= !oracle_chase_wins(grid) && oracle_chase_wins_with(grid, (Color)said.n[1]);
    }
    return is_so && alice_wins(then + 1);
}

static bool turns_to_his_turn(void) {
    shown = played[2 * said.n[0] - 1];
    return shown.ban != EMPTY;
}

static bool had_a_win(void) {
    return !alice_wins(&shown);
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

static void stay(int32_t position) {
    (void)position;
}

static const Checker checker = {claims, COUNT_OF(claims), stay};

static bool is_in_a_line(const Mark *mark) {
    bool is_in = false;
    for (const PlayLine *line = step->lines; line < step->lines + step->line_count; line++) {
        for (int32_t ply = step->ply; ply < line->count; ply++) {
            is_in |= squares_equal(move_place(line->moves[ply]), mark->square) &&
                     line->moves[ply].number == mark->number;
        }
    }
    return is_in;
}

static void check_marks(void) {
    Phrase words = phrase("%s %s", step->lead.bytes, text_string(&step->claim));
    const PlayLine *line = &step->lines[0];
    int32_t lettered = 0;
    int32_t ply = 0;
    for (const Mark *mark = step->marks.items; mark < step->marks.items + step->marks.count;
         mark++) {
        REQUIRE((mark->kind != MARK_TOKEN && mark->kind != MARK_OPTION) || is_in_a_line(mark));
        REQUIRE(mark->kind != MARK_FRAME ||
                strstr(words, phrase("%d,%d", (int)mark->square.y, (int)mark->square.x)) != NULL);
        if (mark->kind == MARK_ORDER) {
            while (lettered == 0 && !squares_equal(move_place(line->moves[ply]), mark->square)) {
                ply++;
            }
            REQUIRE(mark->number == ++lettered && ply < line->count &&
                    squares_equal(move_place(line->moves[ply]), mark->square));
            ply += 2;
        }
    }
    REQUIRE((lettered > 0) == (step->key != NULL));
    /* Tokens in a row cannot be followed without the bans that they answer. */
    REQUIRE(lettered < 2 || strstr(words, "should") != NULL || strstr(words, "bans") != NULL);
    REQUIRE(step->marks.count > 0 || is_over(&shown) || strstr(words, "can begin") != NULL);
    const Color ban = shown.ban != EMPTY ? shown.ban : shown.grid.ban;
    REQUIRE(ban == EMPTY || is_over(&shown) || strchr(step->note.bytes, '0' + ban) != NULL);
}

static void check_explanation(Game *game, int32_t start_ply, const PlayLine *wrong_line) {
    Explanation explanation = {0};
    REQUIRE(explanation_make(&explanation, game, start_ply, wrong_line));
    REQUIRE(explanation.count >= LEAST_STEPS);
    REQUIRE(explanation.steps[0].retry_ply == wrong_line->count - 1);
    for (step = explanation.steps; step < explanation.steps + explanation.count; step++) {
        for (int32_t i = 0; i < step->line_count; i++) {
            lines[i][0] = played[0];
            for (int32_t ply = 0; ply < step->lines[i].count; ply++) {
                lines[i][ply + 1] = after(lines[i][ply], step->lines[i].moves[ply]);
            }
            REQUIRE(alice_wins(end_of(i)) == (step->lines[i].result == RESULT_FIRST_WINS));
        }
        shown = lines[0][step->ply];
        check_line(&checker, 0, step->lead.bytes);
        check_line(&checker, 0, text_string(&step->claim));
        check_marks();
    }
    explanation_free(&explanation);
}

static void check_hint(const Game *game) {
    const Scene scene = {game, .hint_step = HINT_NUDGE, .hint = chase_type.hint(game)};
    Phrase words = scene_say(&scene, TOPIC_NUDGE);
    const Square spot = scene.hint.spots[0];
    shown = played[game->ply];
    check_line(&checker, 0, words);
    REQUIRE(scene.hint.spot_count == 1 && scene_tile(&scene, spot).frame == FRAME_HINT);
    ASSERT_HAS(words, phrase("%d,%d", (int)spot.y, (int)spot.x));
}

static void check_mistake(Game *game) {
    PlayLine wrong_line = play_line_of(game, game->ply);
    Phrase words = game_say(game, TOPIC_MISTAKE);
    shown = played[game->ply - 1];
    wrong = played[game->ply].ban;
    check_line(&checker, 0, words);
    if (wrong != EMPTY) {
        const Move reply = game_computer_move(game);
        ASSERT_HAS(words, phrase("put %d at %d,%d", reply.number, reply.y, reply.x));
    }
    check_explanation(game, 0, &wrong_line);
    play_line_free(&wrong_line);
}

static Move careless_move(const Game *game, Random *random) {
    const Move move = {(int16_t)random_between(random, 1, game->geometry.columns),
                       (int16_t)random_between(random, 1, game->geometry.rows),
                       (Color)random_between(random, 1, COLORS)};
    const Move tried = game->ply % 2 == 0 ? (Move){.number = move.number} : move;
    return game_check(game, tried) == NULL ? tried : game_best_move(game);
}

/* From the start, and through one careless game and one of best play. */
static void check_game(Game game, Random *random) {
    const int32_t mark = phrases_mark();
    setup_seat(&game.setup, (Role)random_below(random, SIDES));
    played[0] = (Position){.grid = chase_now(&game)};
    file_put("game.parity", game_say(&game, TOPIC_FILE));
    for (int32_t careless = 0; careless < 2 && !is_over(played); careless++) {
        for (game_seek(&game, 0); !game_over(&game);) {
            const Move move = careless ? careless_move(&game, random) : game_best_move(&game);
            check_hint(&game);
            if (game.ply <= 1 && !careless) {
                check_explanation(&game, game.ply, &(PlayLine){0});
            }
            played[game.ply + 1] = after(played[game.ply], move);
            game_play(&game, move);
            if (alice_wins(&played[game.ply]) != alice_wins(&played[game.ply - 1])) {
                check_mistake(&game);
            }
        }
        check_line(&checker, 0, careless ? "" : game_say(&game, TOPIC_POINT));
    }
    game_free(&game);
    phrases_release(mark);
}

START_TEST(graded_boards_are_explained_truly) {
    const Setup setup = setup_of_best_players(&chase_type);
    Random random = {37};
    for (int32_t i = 0; i < sample_size(500); i++) {
        check_game(game_new(&setup, chase_type.grading->make(i % GRADES + 1, (uint64_t)i)),
                   &random);
    }
}
END_TEST

START_TEST(every_sentence_is_said_of_some_board_and_is_true) {
    const Setup setup = setup_of_best_players(&chase_type);
    Random random = {38};
    for (int32_t i = 0; i < 600; i++) {
        const BoardDrawing drawing = random_chase_board(&random, 3, 3);
        check_game(game_new(&setup, i % 5 == 0
                                        ? chase_type.grading->make(i / 5 % 7 + 1, (uint64_t)i)
                                        : drawing.editable->open(&drawing).start),
                   &random);
    }
    require_all_seen(&checker);
}
END_TEST

TEST_GROUP(chase_why, graded_boards_are_explained_truly,
           every_sentence_is_said_of_some_board_and_is_true)

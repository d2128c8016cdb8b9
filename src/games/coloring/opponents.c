#include "games/coloring/opponents.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/work.h"
#include "engine/coloring/hindsight.h"
#include "games/coloring/coach.h"

#include <stdlib.h>

static const Opponent row[] = {
    {"reckless-5", BOB_RECKLESS, 5 - SIZE_LEAST, .rung = 1},
    {"wary-5", BOB_WARY, 5 - SIZE_LEAST, .rung = 2},
    {"greedy-5", BOB_GREEDY, 5 - SIZE_LEAST, .rung = 0},
    {"greedy-3", BOB_GREEDY, 3 - SIZE_LEAST, .rung = 5},
    {"sly-4", BOB_SLY, 4 - SIZE_LEAST, .rung = 6},
    {"sly-5", BOB_SLY, 5 - SIZE_LEAST, .rung = 7},
    {"sly-7", BOB_SLY, 7 - SIZE_LEAST, .rung = 8},
    {"cunning-7", BOB_CUNNING, 7 - SIZE_LEAST, .rung = 10},
    {"cunning-9", BOB_CUNNING, 9 - SIZE_LEAST, .rung = 11},
};

/* It does not depend on the position, or the key's coming and going would give a slip away. */
static bool can_skip(const Game *game) {
    return game->plies_before_start == 0 && setup_role(&game->setup) == ROLE_FIRST;
}

static void go_back_to(Game *game, int32_t ply) {
    game_seek(game, ply);
    game_drop_future(game);
}

static Phrase skip(Game *game, bool announced) {
    enum { MOST_TURNS_BACK = 4 };
    Random random = {game->setup.seed};
    const int32_t from = game->ply;
    while (!game_over(game) && game_best_result(game) != RESULT_FIRST_WINS && work_goes_on(0, 0) &&
           game_let_computer_move(game)) {
    }
    if (game_best_result(game) == RESULT_FIRST_WINS) {
        const int32_t turns_back = announced ? 0 : random_between(&random, 2, MOST_TURNS_BACK);
        go_back_to(game, greater(game->ply - SIDES * turns_back, from));
        if (game->ply == from) { /* the same whether he has slipped, or is about to */
            return _("There is no quiet opening left to skip.");
        }
        return announced ? "" : _("Bob may slip within a few turns. Watch each new token.");
    }
    if (game_over(game) && from > 0) {
        return _("No slip was left to wait for, so the rest was played out.");
    }
    go_back_to(game, from);
    return work_stopped()
               ? phrase(_("Stopped at turn %d of %d."), game_turn_of(game, from), game->last_turn)
               : _("Bob would not slip in this game, so there is nothing to skip to.");
}

/* Cells to analyze in all: every position of a 100×100 game, or about a second. */
enum { BUDGET = 100000000 };

/* Hindsight gives the result before each ban. Only a ban between two lost positions needs more. */
static void review_by_hindsight(TurningPoints *review, Game *game) {
    const Board *board = board_of(game);
    game_seek(game, game->count);
    int32_t *flaws = hindsight_flaws(board);
    flaws[board->filled] += board->conflicts > 0 ? 2 : 0;
    const int32_t *flaws_at_turn = flaws + board->filled - game->count / 2;
    int64_t budget = BUDGET;
    for (int32_t ply = 0; ply < game->count && work_goes_on(ply, game->count); ply += 2) {
        const int32_t before = flaws_at_turn[ply / 2];
        const bool answered = ply + 1 < game->count;
        const bool lost_after = answered && flaws_at_turn[ply / 2 + 1] > 0;
        bool could_hold = before == 0 || (answered && !lost_after);
        if (!could_hold && before == 1) {
            budget -= board_area(board);
            review->partial = budget < 0;
            if (!review->partial) {
                game_seek(game, ply + 1);
                could_hold = game_best_result(game) == RESULT_SECOND_WINS;
            }
        }
        if (could_hold && before > 0) {
            review_mark(review, ply + 1);
        }
        if (could_hold && lost_after) {
            review_mark(review, ply + 2);
        }
    }
    free(flaws);
}

const FallibleOpponents coloring_opponents = {
    row, COUNT_OF(row), RUNGS, coloring_coach, can_skip, skip, review_by_hindsight};

#include "games/coloring/opponents.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/work.h"
#include "engine/coloring/hindsight.h"
#include "games/coloring/coach.h"
#include "games/coloring/start.h"

#include <stdlib.h>

static const Opponent row[] = {
    {"bob-1", BOB_KINDS + HABIT_COUNTING, N_("He never looked at the neighbors.")},
    {"bob-2", BOB_KINDS + HABIT_FIRST_FIT,
     N_("A color that fits now can still leave a cell between two colors.")},
    {"bob-3", BOB_KINDS + HABIT_DARK_FIRST,
     N_("He mixed 1 and 3 on the dark cells, when he could have put 2 on a light one.")},
    {"bob-4", BOB_KINDS + HABIT_ROW_BY_ROW,
     N_("He played 3 when one row had run out of a shade, though the next had more.")},
    {"bob-5", BOB_KINDS + HABIT_NEARSIGHTED,
     N_("He played 3 when a cell further on would have taken 1 or 2.")},
    {"bob-6", BOB_KINDS + HABIT_HALF_BY_HALF,
     N_("He played 3 too soon, and once was enough. It has to wait until a shade is full on the "
        "whole grid.")},
    {"bob-7", BOB_CHECKERBOARD, NULL},
};

static Start start_against(const Opponent *opponent) {
    enum { SIZE_WITHOUT_HABIT = 4 };
    return coloring_empty_start(opponent->player >= BOB_KINDS
                                    ? habit_grid_size((Habit)(opponent->player - BOB_KINDS))
                                    : SIZE_WITHOUT_HABIT);
}

static int32_t fewest_turns(const Game *game) {
    return coloring_has_habit(game) ? coloring_fewest_turns(game) : 0;
}

/* It does not depend on the position, or the key's coming and going would give a slip away. */
static bool can_skip(const Game *game) {
    return game->plies_before_start == 0 && setup_role(&game->setup) == ROLE_FIRST &&
           !coloring_has_habit(game);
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
static bool review_by_hindsight(TurningPoints *review, Game *game) {
    if (coloring_has_habit(game)) {
        return false;
    }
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
    return true;
}

const FallibleOpponents coloring_opponents = {row,          COUNT_OF(row), start_against,
                                              fewest_turns, RUNGS,         coloring_coach,
                                              can_skip,     skip,          review_by_hindsight};

#include "games/coloring/review.h"

#include "base/work.h"
#include "engine/coloring/hindsight.h"

#include <stdlib.h>

/* Cells to analyze in all: every position of a 100×100 game, or about a second. */
enum { BUDGET = 100000000 };

/* Hindsight gives the result before each ban. Only a ban between two lost positions needs more. */
void coloring_review(Review *review, Game *game) {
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

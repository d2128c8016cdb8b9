#include "table/review.h"

#include "base/memory.h"
#include "base/work.h"
#include "engine/coloring/hindsight.h"

#include <stdlib.h>

/* Cells to analyze in all: every position of a 100×100 game, or about a second. */
enum { BUDGET = 100000000 };

static void mark(Review *review, int32_t ply) {
    review->plies = grow(review->plies, &review->capacity, review->count + 1, sizeof(int32_t));
    review->plies[review->count++] = ply;
}

static void review_kings(Review *review, Game *game) {
    for (int32_t ply = 0; ply < game->count && work_goes_on(ply, game->count); ply++) {
        game_seek(game, ply);
        const Side before = game_leader(game);
        game_seek(game, ply + 1);
        if (game_leader(game) != before) {
            mark(review, ply + 1);
        }
    }
}

/* Hindsight gives the result before each ban. Only a ban between two lost positions needs more. */
static void review_coloring(Review *review, Game *game) {
    game_seek(game, game->count);
    int32_t *flaws = hindsight_flaws(&game->board);
    flaws[game->board.filled] += game->board.conflicts > 0 ? 2 : 0;
    const int32_t *flaws_at_turn = flaws + game->board.filled - game->count / 2;
    int64_t budget = BUDGET;
    for (int32_t ply = 0; ply < game->count && work_goes_on(ply, game->count); ply += 2) {
        const int32_t before = flaws_at_turn[ply / 2];
        const bool answered = ply + 1 < game->count;
        const bool lost_after = answered && flaws_at_turn[ply / 2 + 1] > 0;
        bool could_hold = before == 0 || (answered && !lost_after);
        if (!could_hold && before == 1) {
            budget -= board_area(&game->board);
            review->partial = budget < 0;
            if (!review->partial) {
                game_seek(game, ply + 1);
                could_hold = game_leader(game) == SIDE_SECOND;
            }
        }
        if (could_hold && before > 0) {
            mark(review, ply + 1);
        }
        if (could_hold && lost_after) {
            mark(review, ply + 2);
        }
    }
    free(flaws);
}

bool review_run(Review *review, Game *game) {
    const int32_t ply = game->ply;
    review_free(review);
    if (game_is_coloring(game)) {
        review_coloring(review, game);
    } else {
        review_kings(review, game);
    }
    game_seek(game, ply);
    return !work_stopped();
}

void review_free(Review *review) {
    free(review->plies);
    *review = (Review){0};
}

int32_t review_rank(const Review *review, int32_t ply) {
    int32_t low = 0;
    for (int32_t high = review->count; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (review->plies[middle] <= ply) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool review_marks(const Review *review, int32_t ply) {
    const int32_t rank = review_rank(review, ply);
    return rank > 0 && review->plies[rank - 1] == ply;
}

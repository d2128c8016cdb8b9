#include "model/review.h"

#include "base/memory.h"
#include "base/work.h"
#include "model/game_type.h"

#include <stdlib.h>

void review_mark(TurningPoints *review, int32_t ply) {
    review->plies = grow(review->plies, &review->capacity, review->count + 1, sizeof(int32_t));
    review->plies[review->count++] = ply;
}

static void compare_best_results(TurningPoints *review, Game *game) {
    game_seek(game, 0);
    Result before = game_best_result(game);
    for (int32_t ply = 1; ply <= game->count && work_goes_on(ply, game->count); ply++) {
        game_seek(game, ply);
        const Result after = game_best_result(game);
        if (after != before) {
            review_mark(review, ply);
            review->before_last = before;
        }
        before = after;
    }
}

bool review_run(TurningPoints *review, Game *game) {
    const int32_t ply = game->ply;
    review_free(review);
    const FallibleOpponents *opponents = game->setup.type->opponents;
    if (opponents == NULL || !opponents->review(review, game)) {
        compare_best_results(review, game);
    }
    game_seek(game, ply);
    return !work_stopped();
}

void review_free(TurningPoints *review) {
    free(review->plies);
    *review = (TurningPoints){0};
}

int32_t review_rank(const TurningPoints *review, int32_t ply) {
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

bool review_marks(const TurningPoints *review, int32_t ply) {
    const int32_t rank = review_rank(review, ply);
    return rank > 0 && review->plies[rank - 1] == ply;
}

#include "levels/first_try.h"

#include "base/clock.h"
#include "levels/answer.h"
#include "levels/comeback.h"
#include "levels/ideas.h"
#include "levels/round.h"
#include "store/rating.h"

#include <string.h>

static bool is_first_try(const Round *round) {
    const Progress *progress = &round->profile->progress;
    const char *name = round->level.name;
    const bool is_one_word = strpbrk(name, " ,;#\"'()") == NULL; /* as its line needs */
    return round->game.setup.type->grading != NULL && is_one_word &&
           tries_find(&progress->tries, name) == NULL && !progress_knows_answer(progress, name) &&
           level_stars(round->profile, &round->level) == 0;
}

/* The ideas can take long to name, so it is only now that the file has the last word. */
static void keep(const Round *round, TryResult result, Phrase ideas) {
    Progress *progress = &round->profile->progress;
    progress_begin_change(progress);
    if (is_first_try(round)) {
        const bool was_given = result == TRY_SOLVED && answer_is_known(round);
        progress_add_try(progress, (Try){clock_today(), round->game.setup.type->name,
                                         round->level.name, was_given ? TRY_HELPED : result,
                                         round->level.kind->moves_grade ? RATING_LEAST : 0, ideas});
    }
    progress_end_change(progress);
}

/* The player's first ply from `ply` on. */
static int32_t own_ply(const Round *round, int32_t ply) {
    return ply + (game_side_of(&round->game, ply) != round_solver(round));
}

void first_try_fail(Round *round) {
    if (!is_first_try(round)) {
        return;
    }
    const bool to_move = game_human_to_move(&round->game);
    if (to_move) {
        comeback_keep(round);
    }
    keep(round, TRY_FAILED, to_move ? idea_names_ahead(&round->game) : "");
}

void first_try_succeed(Round *round) {
    const Attempt *attempt = &round->attempt;
    if (is_first_try(round)) {
        keep(round, attempt->hinted || attempt->undos > 0 ? TRY_HELPED : TRY_SOLVED,
             idea_names_since(&round->game, own_ply(round, attempt->start_ply)));
    }
}

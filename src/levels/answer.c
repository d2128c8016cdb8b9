#include "levels/answer.h"

#include "base/clock.h"
#include "levels/comeback.h"
#include "levels/ideas.h"
#include "model/level_file.h"
#include "store/rating.h"

#include <string.h>

static const char *board_or_level(const Round *round) {
    return round->board_name != NULL ? round->board_name : round->level.name;
}

bool answer_was_shown(const Round *round) {
    const Progress *progress = &round->profile->progress;
    return progress_of(progress, ACHIEVED_SHOWN, round->level.name) != 0 ||
           progress_of(progress, ACHIEVED_SHOWN, board_or_level(round)) != 0;
}

bool answer_is_known(const Round *round) {
    const Progress *progress = &round->profile->progress;
    return progress_knows_answer(progress, round->level.name) ||
           progress_knows_answer(progress, board_or_level(round));
}

bool answer_note_board_shown(Profile *profile, const Game *game) {
    Phrase board = level_board_name(game);
    const bool is_news = !progress_knows_answer(&profile->progress, board);
    progress_add(&profile->progress, ACHIEVED_SHOWN, board, FIRST_TWO_STARS);
    return is_news;
}

static bool is_first_try(const Round *round) {
    const Progress *progress = &round->profile->progress;
    const char *name = round->level.name;
    const bool is_one_word = strpbrk(name, " ,;#\"'()") == NULL; /* as its line needs */
    return round->game.setup.type->grading != NULL && is_one_word &&
           tries_find(&progress->tries, name) == NULL && !progress_knows_answer(progress, name) &&
           progress_of(progress, ACHIEVED_PUZZLE, name) == 0 &&
           progress_of(progress, ACHIEVED_LESSON, name) == 0;
}

/* The ideas can take long to name, so it is only now that the file has the last word. */
static void keep(const Round *round, TryResult result, Phrase ideas) {
    Progress *progress = &round->profile->progress;
    progress_begin_change(progress);
    if (is_first_try(round)) {
        const bool was_given = result == TRY_SOLVED && answer_is_known(round);
        progress_add_try(progress, (FirstTry){clock_today(), game_grading(&round->game)->name,
                                              round->level.name, was_given ? TRY_HELPED : result,
                                              round->level.moves_grade ? RATING_LEAST : 0, ideas});
    }
    progress_end_change(progress);
}

/* The player's first ply from `ply` on. */
static int32_t own_ply(const Round *round, int32_t ply) {
    return ply + (game_side_of(&round->game, ply) != setup_solver(&round->game.setup));
}

/* At the position in which the player goes wrong, or asks for the answer. */
static void first_try_fail(Round *round) {
    if (!is_first_try(round)) {
        return;
    }
    const bool to_move = game_human_to_move(&round->game);
    if (to_move) {
        comeback_keep(round);
    }
    keep(round, TRY_FAILED, to_move ? idea_names_ahead(&round->game) : "");
}

void answer_note_found(Round *round) {
    const Attempt *attempt = &round->attempt;
    if (is_first_try(round)) {
        keep(round, attempt->hinted || attempt->undos > 0 ? TRY_HELPED : TRY_SOLVED,
             idea_names_since(&round->game, own_ply(round, attempt->start_ply)));
    }
}

void answer_give_away(Round *round) {
    Progress *progress = &round->profile->progress;
    if (!answer_was_shown(round)) {
        first_try_fail(round);
        progress_begin_change(progress);
        progress_add(progress, ACHIEVED_SHOWN, round->level.name, FIRST_TWO_STARS);
        progress_add(progress, ACHIEVED_SHOWN, board_or_level(round), FIRST_TWO_STARS);
        progress_end_change(progress);
    }
    round->answer_known = true;
}

void answer_note_missed(Round *round) {
    Progress *progress = &round->profile->progress;
    first_try_fail(round);
    Phrase idea = idea_first_of(idea_names_ahead(&round->game));
    progress_begin_change(progress);
    progress_count_miss(progress, round->level.name, idea);
    if (!progress_knows_answer(progress, board_or_level(round))) {
        progress_count_miss(progress, round->board_name, "");
    }
    progress_end_change(progress);
}

#include "levels/coached.h"

#include "levels/answer.h"
#include "levels/coached_words.h"
#include "levels/first_try.h"
#include "levels/ideas.h"
#include "levels/round.h"
#include "levels/stars.h"
#include "table/words.h"

bool coached_play_uncounted(Round *round, Move move) {
    Game *game = &round->game;
    Attempt *attempt = &round->attempt;
    const Side side = game_to_move(game);
    const Result before = game_best_result(game);
    if (attempt->slip_ply > game->ply) { /* it was taken back, and is now replaced */
        attempt->slip_ply = 0;
    }
    text_clear(&attempt->reminder);
    game_play(game, move);
    if (!result_is_worse(game_best_result(game), before, side)) {
        return false;
    }
    attempt->mistaken = true;
    attempt->slip_ply = game->ply;
    if (attempt->guided) {
        round_reveal(round);
    }
    return true;
}

void coached_play(Round *round, Move move) {
    Game *game = &round->game;
    if (coached_play_uncounted(round, move)) {
        game_seek(game, game->ply - 1);
        first_try_fail(round);
        answer_note_missed(round, idea_first_of(idea_names_ahead(game)));
        game_seek(game, game->ply + 1);
    }
}

static bool plan_has_failed(const Round *round) {
    const Game *game = &round->game;
    const GameType *type = game->setup.type;
    return game_over(game) || (type->plan_has_failed != NULL && game_human_to_move(game) &&
                               type->plan_has_failed(game, round->attempt.slip_ply));
}

RoundState coached_state(const Round *round) {
    const Game *game = &round->game;
    const Attempt *attempt = &round->attempt;
    const Side solver = round_solver(round);
    if (attempt->mistake_ply > 0) {
        const bool refuted = game->ply - attempt->mistake_ply >=
                             game->setup.type->sides[solver].pace.refutation_plies;
        return !attempt->guided || refuted || game_over(game) ? ROUND_FAILED : ROUND_REFUTING;
    }
    if (attempt->slip_ply > 0 && game->ply >= attempt->slip_ply) {
        return plan_has_failed(round) ? ROUND_SET_BACK : ROUND_OPEN;
    }
    if (game_over(game)) { /* with no wrong move, so a draw was the best to be had */
        return game->result == loss_for(solver) ? ROUND_FAILED : ROUND_SOLVED;
    }
    const bool opens = game_side_of(game, attempt->start_ply) == solver;
    const int32_t made = (game->ply - attempt->start_ply + opens) / 2;
    return attempt->goal_moves > 0 && made >= attempt->goal_moves ? ROUND_SOLVED : ROUND_OPEN;
}

/* How long the level takes with the engine in the player's seat. */
static int32_t fewest_plies(const Round *round) {
    const int32_t start_ply = round->attempt.start_ply;
    Round best = {.game = game_restarted(&round->game),
                  .attempt = {.goal_moves = round->attempt.goal_moves, .start_ply = start_ply}};
    while (best.game.ply < start_ply) {
        game_play(&best.game, round->game.moves[best.game.ply]);
    }
    while (coached_state(&best) == ROUND_OPEN) {
        game_play(&best.game, game_computer_move(&best.game));
    }
    const int32_t plies = best.game.ply;
    game_free(&best.game);
    return plies;
}

void coached_credit(Round *round) {
    if (round->credited) {
        return;
    }
    Progress *progress = &round->profile->progress;
    const bool fastest = round->game.ply <= fewest_plies(round);
    round->attempt.hinted |= autosave_has_hinted_attempt(progress->store, round->level.name);
    first_try_succeed(round);
    progress_begin_change(progress);
    round->answer_known |= answer_is_known(round);
    round->credited = true;
    round->earned = stars_of_fixed_board(round, fastest);
    if (round->earned != 0) {
        round->level.kind->award(round->profile, &round->level, round->earned);
    } else {
        progress_add(progress, ACHIEVED_FINISH, round->level.name, CREDIT_PLAIN);
    }
    progress_end_change(progress);
}

static bool is_last_stage(const Round *round) {
    return round->attempt.stage == round->attempt.further_stages;
}

static NextStep after_confirm(const Round *round) {
    if (round_state(round) == ROUND_SOLVED) {
        return is_last_stage(round) ? NEXT_LEVEL : NEXT_STAGE;
    }
    if (round_state(round) == ROUND_SET_BACK) {
        return NEXT_REVEAL;
    }
    return round_state(round) == ROUND_OPEN ? NEXT_NOTHING : NEXT_RETRY;
}

static NextStep after_again(const Round *round) {
    return round->credited ? NEXT_RESTART : NEXT_RETRY;
}

static const char *refusal(Action action) {
    if (action == ACTION_REVIEW || action == ACTION_PREVIOUS_TURNING_POINT ||
        action == ACTION_NEXT_TURNING_POINT) {
        return _("A level shows you the move that lost by itself, so there is nothing to review.");
    }
    if (action == ACTION_COACH) {
        return NO_COACH_NOTICE;
    }
    return action == ACTION_SAVE ? _("A level is kept by itself until you solve it.") : NULL;
}

/* The file is named after the level, and goes once that is solved. */
static void save(Round *round) {
    const Attempt *attempt = &round->attempt;
    if (round->credited) {
        autosave_discard(&round->save);
        return;
    }
    round->save.level = round->level.name;
    round->save.wanted |= attempt->stage > 0 || attempt->hinted;
    autosave_update(&round->save, &round->game, attempt);
}

static void note_answer(Round *round) {
    if (!answer_was_shown(round)) {
        first_try_fail(round);
        answer_note_shown(round);
    }
    round->answer_known = true;
}

static void tell(Round *round, const Scene *scene, Story *story) {
    const int32_t ply = round->attempt.mistake_ply - 1;
    coached_tell(round, scene, story,
                 round->attempt.guided || ply < 0
                     ? _("Not that one.")
                     : phrase(_("This move lost: %s."), words_move(&round->game, ply)));
}

const Rules coached_rules = {
    .play = coached_play,
    .state = coached_state,
    .after_confirm = after_confirm,
    .after_again = after_again,
    .refusal = refusal,
    .save = save,
    .note_answer = note_answer,
    .tell = tell,
    .offer = coached_offer,
    .leave_label = N_("menu"),
};

static void play_without_counting(Round *round, Move move) {
    coached_play_uncounted(round, move);
}

const Rules uncounted_rules = {
    .play = play_without_counting,
    .state = coached_state,
    .after_confirm = after_confirm,
    .after_again = after_again,
    .refusal = refusal,
    .tell = tell,
    .offer = coached_offer,
    .leave_label = N_("editor"),
};

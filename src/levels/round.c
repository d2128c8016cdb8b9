#include "levels/round.h"

#include "base/clock.h"
#include "levels/answer.h"
#include "model/level_file.h"
#include "model/words.h"

bool level_find(Profile *profile, const char *name, Level *level, Phrase *error) {
    return profile->catalog->find(profile, name, level, error);
}

StarSet level_stars(const Profile *profile, const Level *level) {
    return level->kind->stars != NULL ? level->kind->stars(profile, level) : 0;
}

Phrase level_caption(const Profile *profile, const Attempt *attempt) {
    Phrase caption = NULL;
    for (int32_t i = 0; i < profile->catalog->stored_kind_count && caption == NULL; i++) {
        const LevelKind *kind = profile->catalog->stored_kinds[i];
        caption = kind->caption != NULL ? kind->caption(attempt) : NULL;
    }
    return caption;
}

/* Where a game can be drawn, the second side's win takes more than holding out, and a draw less. */
static void fit_goal_to_result(Round *round) {
    const Result result = game_best_result(&round->game);
    int32_t *goal = &round->attempt.goal_moves;
    round->asks_for_draw = result == RESULT_DRAW;
    if (result == RESULT_SECOND_WINS) {
        *goal = 0;
    } else if (result == RESULT_DRAW && *goal == 0) {
        *goal = round->game.variant->moves_to_hold;
    }
}

bool round_open(Round *round, Profile *profile, const Level *level, int32_t stage, Phrase *error) {
    *round = (Round){*level, profile, .attempt.stage = stage, .save.store = &profile->store,
                     .began = profile->seconds_played};
    if (!level->open(round, error)) {
        round_free(round);
        return false;
    }
    round->attempt.stage = stage; /* again, since a level's file replaces the whole attempt */
    round->attempt.start_ply = round->game.ply;
    if (round_has_stakes(round) && game_has_draws(&round->game)) {
        fit_goal_to_result(round);
    }
    if (level->kind->has_fixed_board) {
        const bool has_code = round->game.setup.type->editable_count > 0;
        round->board_name = has_code ? lasting(level_board_name(&round->game)) : NULL;
        round->answer_known = answer_is_known(round);
    }
    return true;
}

/* Sets the level of a game that no level was opened for. */
static void find_claimant(Round *round) {
    const LevelKind *const *kind = round->profile->catalog->stored_kinds;
    while (!(*kind)->claim(round)) {
        kind++;
    }
}

bool round_resume(Round *round, Profile *profile, const char *path, Phrase *error) {
    *round = (Round){.profile = profile,
                     .save.store = &profile->store,
                     .began = profile->seconds_played,
                     .was_resumed = true};
    if (autosave_resume(&round->save, path, &round->game, &round->attempt, error) != RESUME_DONE) {
        return false;
    }
    find_claimant(round);
    return true;
}

void round_inherit(Round *round, const Attempt *earlier) {
    round->attempt.mistaken = earlier->mistaken;
    round->attempt.hinted = earlier->hinted;
    round->attempt.undos = earlier->undos;
}

bool round_next_stage(Round *round, Round *before, Phrase *error) {
    if (!round_open(round, before->profile, &before->level, before->attempt.stage + 1, error)) {
        return false;
    }
    round_inherit(round, &before->attempt);
    round->answer_known |= before->answer_known;
    round->began = before->began;
    round->was_resumed = before->was_resumed;
    round->save = before->save;
    round->save.outdated = true;
    before->save = (Autosave){.store = round->save.store};
    return true;
}

Round round_rematch(const Round *before) {
    Setup setup = before->game.setup;
    setup.seed = profile_take_seed(before->profile);
    return (Round){
        before->level, before->profile, game_new(&setup, start_copy(&before->game.start)),
        .save.store = &before->profile->store, .start_was_given = before->start_was_given};
}

void round_free(Round *round) {
    if (round->save.failure != 0) {
        round_save(round);
    }
    autosave_release(&round->save);
    attempt_free(&round->attempt);
    game_free(&round->game);
}

const RoundFlow *round_flow(const Round *round) {
    return round->level.kind->flow;
}

const Series *round_series(const Round *round) {
    static const Series none = {0};
    return round->level.series != NULL ? round->level.series : &none;
}

RoundState round_state(const Round *round) {
    return round_flow(round)->state(round);
}

Side round_solver(const Round *round) {
    return setup_solver(&round->game.setup);
}

bool round_has_stakes(const Round *round) {
    return round->level.kind->credit != NULL;
}

const char *round_refusal(const Round *round, Action action) {
    const char *(*own)(Action) = round_series(round)->refusal != NULL ? round_series(round)->refusal
                                                                      : round->level.kind->refusal;
    const char *reason = own != NULL ? own(action) : NULL;
    return reason == NULL && round_flow(round)->refusal != NULL ? round_flow(round)->refusal(action)
                                                                : reason;
}

EnterOffer round_offer_next_level(const Round *round) {
    const char *label = round_series(round)->next_label;
    return (EnterOffer){NEXT_LEVEL, .label = label != NULL ? label : N_("go on")};
}

void round_save(Round *round) {
    if (round->level.kind->save != NULL) {
        round->level.kind->save(round);
    }
}

/* The last turning point, where the game is short enough to review unasked. */
static void find_losing_ply(Round *round) {
    enum { SHORT_GAME = 1000 };
    Game *game = &round->game;
    TurningPoints review = {0};
    round->losing_ply = 0;
    if ((game_over(game) || round->attempt.is_resigned) && game->count <= SHORT_GAME &&
        setup_role(&game->setup) <= ROLE_SECOND && review_run(&review, game) && review.count > 0) {
        round->losing_ply = review.plies[review.count - 1];
        round->slipped_from = review.before_last;
    }
    review_free(&review);
}

void round_conclude(Round *round) {
    if (round->is_replay) {
        return;
    }
    if (round_flow(round)->conclude != NULL) {
        round_flow(round)->conclude(round);
        return;
    }
    find_losing_ply(round);
    if (round_has_stakes(round) && round_state(round) == ROUND_SOLVED &&
        round->attempt.stage == round->attempt.further_stages) {
        round->ended = round->credited ? round->ended : round->profile->seconds_played;
        round->level.kind->credit(round);
    }
}

void round_play(Round *round, Move move) {
    round->taken_over_at = lesser(round->taken_over_at, round->game.ply);
    round_flow(round)->play(round, move);
    round->save.wanted = true;
    round_conclude(round);
}

Side round_resigner(const Round *round) {
    return setup_role(&round->game.setup) == ROLE_BOTH ? game_to_move(&round->game)
                                                       : round_solver(round);
}

void round_resign(Round *round) {
    round_flow(round)->resign(round);
    round_conclude(round);
}

void round_reveal(Round *round) {
    round->attempt.shown_mistake_ply = round->attempt.hidden_mistake_ply;
    round->attempt.hidden_mistake_ply = 0;
    round->answer_known = true;
    game_seek(&round->game, round->attempt.shown_mistake_ply);
}

bool round_advance(Round *round) {
    Game *game = &round->game;
    if (round_state(round) == ROUND_SET_BACK) {
        round_reveal(round);
    } else if (game->ply < game->count) {
        game_seek(game, game->ply + 1);
    } else if (!game_let_computer_move(game)) {
        return false;
    }
    round_conclude(round);
    return true;
}

/* A player only ever lands where he is to move, or at the end of the history. */
static int32_t landing(const Game *game, int32_t ply, int32_t first) {
    const int32_t target = clamp(ply, first, game->count);
    if (target == game->count || game->setup.seats[game_side_of(game, target)] != SEAT_COMPUTER) {
        return target;
    }
    return ply < game->ply && target > first ? target - 1 : target + 1;
}

void round_go_to(Round *round, int32_t ply) {
    Game *game = &round->game;
    Attempt *attempt = &round->attempt;
    text_clear(&attempt->reminder);
    attempt->is_resigned = false;
    if (attempt->shown_mistake_ply > 0 && !attempt->guided &&
        ply >= attempt->shown_mistake_ply - 1) {
        text_add(&attempt->reminder, _("Not %s. %s"),
                 words_move(game, attempt->shown_mistake_ply - 1), game_say(game, TOPIC_MISTAKE));
    }
    if (attempt->shown_mistake_ply > 0) {
        game_seek(game, attempt->shown_mistake_ply - 1);
        game_drop_future(game);
        attempt->shown_mistake_ply = 0;
    }
    const int32_t target = landing(game, ply, attempt->start_ply);
    attempt->undos += round_has_stakes(round) && target < game->ply;
    game_seek(game, target);
    round_conclude(round);
}

void round_retry(Round *round) {
    Attempt *attempt = &round->attempt;
    round_go_to(round, attempt->shown_mistake_ply > 0 ? attempt->shown_mistake_ply - 1
                                                      : attempt->start_ply);
    attempt->hidden_mistake_ply = 0;
    game_drop_future(&round->game);
}

void round_note_help(Round *round, HelpGiven help) {
    if (help == HELP_ANSWER && round->level.kind->has_fixed_board) {
        answer_give_away(round);
    } else if (help == HELP_ANSWER && !round_has_stakes(round) && !round->is_replay &&
               round->game.setup.type->editable_count > 0) {
        Game start = game_restarted(&round->game);
        answer_note_board_shown(round->profile, &start);
        game_free(&start);
    }
    if (round_has_stakes(round) && round_state(round) != ROUND_SOLVED && !round->attempt.hinted) {
        round->attempt.hinted = true;
        round_save(round);
    }
}

void round_tell_result(const Round *round, Story *story) {
    if (round_series(round)->tell_result != NULL) {
        round_series(round)->tell_result(round, story);
    } else if (round->level.kind->tell_result != NULL) {
        round->level.kind->tell_result(round, story);
    }
}

static void tell_time(const Round *round, Story *story) {
    Phrase time = clock_span((int64_t)(round->ended - round->began));
    story->status = phrase(round->was_resumed ? _("%s   %s since resuming") : _("%s   time %s"),
                           story->status, time);
    story_add(story, (Paragraph){STYLE_QUIET,
                                 phrase(round->was_resumed ? _("It took %s since you resumed it.")
                                                           : _("It took %s."),
                                        time),
                                 PARAGRAPH_ASIDE});
}

void round_tell(Round *round, const Scene *scene, Story *story) {
    round_flow(round)->tell(round, scene, story);
    if (round_series(round)->head != NULL) {
        round_series(round)->head(round, story);
    } else if (round->level.kind->head != NULL) {
        round->level.kind->head(round, story);
    }
    if (round->credited && round->ended > round->began && round_state(round) == ROUND_SOLVED) {
        tell_time(round, story);
    }
}

void round_take_over(Round *round, Side side) {
    Game *game = &round->game;
    Setup *setup = &game->setup;
    const Side other = side_other(side);
    autosave_release(&round->save);
    game_drop_future(game);
    game->plays_on = game->end_ply > 0;
    if (setup->seats[other] != SEAT_COMPUTER) {
        setup->computer_players[other] = setup->type->sides[other].best_player;
    }
    setup_seat(setup, role_of(side));
    text_clear(&game->title);
    attempt_free(&round->attempt);
    *round = (Round){round->level,
                     round->profile,
                     *game,
                     .save.store = round->save.store,
                     .start_was_given = round->start_was_given,
                     .taken_over = true,
                     .taken_over_at = game->ply};
    if (round_has_stakes(round) || round_series(round)->is_for_spectator) {
        find_claimant(round);
    }
}

LevelDesign round_design(Round *round) {
    const int32_t ply = round->game.ply;
    game_seek(&round->game, round->attempt.start_ply);
    const LevelDesign design = design_of_level(&round->game, &round->attempt);
    game_seek(&round->game, ply);
    return design;
}

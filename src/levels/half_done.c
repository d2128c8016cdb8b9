#include "levels/half_done.h"

#include "levels/coached.h"
#include "levels/round.h"
#include "model/record_write.h"

#include <string.h>

/* Of several, the player is told the last. */
typedef enum {
    NEWS_NONE,
    NEWS_TAKEN_BACK,
    NEWS_TORN,
    NEWS_IN_USE,
    NEWS_OUTDATED,
    NEWS_DAMAGED
} News;

static bool same_move(Move a, Move b) {
    return a.x == b.x && a.y == b.y && a.number == b.number;
}

static bool is_stored_form_of(const Start *saved, const Start *fresh) {
    return starts_equal(saved, fresh) ||
           strcmp(start_lines(saved), before_record_5(start_lines(fresh))) == 0;
}

static bool starts_alike(const Game *saved, const Game *fresh) {
    bool alike = saved->setup.type == fresh->setup.type &&
                 setup_role(&saved->setup) == setup_role(&fresh->setup) &&
                 is_stored_form_of(&saved->start, &fresh->start) && saved->count >= fresh->ply;
    for (int32_t ply = 0; alike && ply < fresh->ply; ply++) {
        alike = same_move(saved->moves[ply], fresh->moves[ply]);
    }
    return alike;
}

/*
 * Plays the saved moves on the level as it is today, up to a wrong one. False if they were made on
 * another board; or by earlier rules, and not all of them can stay.
 */
static bool play_again(Round *round, const Round *fresh, const Round *saved) {
    Game *game = &round->game;
    const int32_t stage = lesser(saved->attempt.stage, fresh->attempt.further_stages);
    if (!round_open(round, fresh->profile, &fresh->level, stage, NULL) ||
        !starts_alike(&saved->game, game)) {
        return false;
    }
    round_inherit(round, &saved->attempt);
    round->attempt.pencil = saved->attempt.pencil;
    bool wrong = false;
    while (!wrong && game->ply < saved->game.count && round_state(round) == ROUND_OPEN) {
        wrong = coached_play_uncounted(round, saved->game.moves[game->ply]);
    }
    const bool rules_are_new =
        game_has_draws(game) &&
        saved->game.record_version < record_version_for(game, &round->attempt);
    if (rules_are_new && game->ply - wrong < saved->game.ply) {
        return false;
    }
    if (round->attempt.hidden_mistake_ply > 0) {
        round_reveal(round);
    }
    if (wrong) {
        round_retry(round);
    }
    game_seek(game, greater(saved->game.ply, round->attempt.start_ply));
    return true;
}

/* The candidate gets the open file only if its game can go on. */
static News load(Round *candidate, const Round *fresh, const char *path, Phrase *damage) {
    Round saved = {.save = {.store = fresh->save.store, .level = fresh->level.name}};
    Phrase error = "";
    const ResumeOutcome resume =
        autosave_resume(&saved.save, path, &saved.game, &saved.attempt, &error);
    if (resume != RESUME_DONE) {
        *damage = resume == RESUME_DAMAGED ? error : *damage;
        return resume == RESUME_DAMAGED ? NEWS_DAMAGED : NEWS_IN_USE;
    }
    const bool fits = play_again(candidate, fresh, &saved);
    const bool taken_back = candidate->game.ply < saved.game.ply;
    game_free(&saved.game);
    attempt_free(&saved.attempt);
    if (!fits) {
        return autosave_turn_into_game(&saved.save) ? NEWS_OUTDATED : NEWS_NONE;
    }
    candidate->was_resumed = true;
    candidate->save = saved.save;
    candidate->save.outdated = true;
    return saved.save.torn ? NEWS_TORN : taken_back ? NEWS_TAKEN_BACK : NEWS_NONE;
}

static bool is_further(const Round *a, const Round *b) {
    return a->attempt.stage != b->attempt.stage ? a->attempt.stage > b->attempt.stage
                                                : a->game.count > b->game.count;
}

static Phrase tell(News news, const char *damage) {
    static const char *const notices[] = {
        [NEWS_NONE] = "",
        [NEWS_TAKEN_BACK] = N_("Your next move from here had lost, and is taken back."),
        [NEWS_TORN] = TORN_NOTICE,
        [NEWS_IN_USE] =
            N_("Another parity is playing this level. This attempt is kept apart from that one."),
        [NEWS_OUTDATED] =
            N_("This level has changed. Your earlier attempt is now a game in the library.")};
    return news == NEWS_DAMAGED ? autosave_damage_notice(damage) : _(notices[news]);
}

Phrase half_done_resume(Round *round) {
    News news = NEWS_NONE;
    Phrase damage = "";
    Strings paths = {0};
    autosave_list_attempts(&round->profile->store, round->level.name, &paths);
    for (int32_t i = 0; i < paths.count; i++) {
        Round candidate = {0};
        const News own = load(&candidate, round, paths.items[i], &damage);
        news = own > news ? own : news;
        if (candidate.save.open && (!round->save.open || is_further(&candidate, round))) {
            round_free(round);
            *round = candidate;
        } else {
            round_free(&candidate);
        }
    }
    strings_free(&paths);
    return tell(news, damage);
}

bool half_done_release(Profile *profile, const char *level) {
    Strings paths = {0};
    bool released = false;
    autosave_list_attempts(&profile->store, level, &paths);
    for (int32_t i = 0; i < paths.count; i++) {
        Round saved = {.save = {.store = &profile->store, .level = level}};
        if (autosave_resume(&saved.save, paths.items[i], &saved.game, &saved.attempt, NULL) ==
            RESUME_DONE) {
            released |= autosave_turn_into_game(&saved.save);
            round_free(&saved);
        }
    }
    strings_free(&paths);
    return released;
}

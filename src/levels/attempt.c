#include "levels/attempt.h"

#include <string.h>

void attempt_save(Autosave *save, const Level *level, Game *game) {
    if (level->earned != 0) {
        autosave_discard(save);
        return;
    }
    game->stage = level->stage;
    save->wanted |= game->ply > level->start_ply || level->stage > 0 || game->hinted;
    autosave_update(save, game);
}

static bool same_move(Move a, Move b) {
    return a.x == b.x && a.y == b.y && a.number == b.number;
}

static bool starts_alike(const Game *saved, const Game *fresh) {
    bool alike = saved->setup.type == fresh->setup.type &&
                 setup_role(&saved->setup) == setup_role(&fresh->setup) &&
                 starts_equal(&saved->start, &fresh->start) && saved->count >= fresh->ply;
    for (int32_t ply = 0; alike && ply < fresh->ply; ply++) {
        alike = same_move(saved->moves[ply], fresh->moves[ply]);
    }
    return alike;
}

/*
 * Plays the saved moves on the level as it is today, up to a wrong one. False if they were made on
 * another board.
 */
static bool play_again(const Store *store, const Game *saved, Level *level, Game *game) {
    level->stage = lesser(saved->stage, level->stages - 1);
    if (!level_open(store, level, 0, game, NULL) || !starts_alike(saved, game)) {
        return false;
    }
    level_inherit_blemishes(game, saved);
    while (game->ply < saved->count && level_state(level, game) == LEVEL_OPEN) {
        level_play(level, game, saved->moves[game->ply]);
    }
    if (level->mistake_ply > 0) {
        level_retry(level, game);
    }
    game_seek(game, greater(saved->ply, level->start_ply));
    return true;
}

typedef struct {
    Autosave save;
    Level level;
    Game game;
} Candidate;

static void candidate_free(Candidate *candidate) {
    autosave_release(&candidate->save);
    game_free(&candidate->game);
}

/* The candidate's autosave is left open only if its game can go on. */
static AttemptNews load(Candidate *candidate, const char *path, const char **damage) {
    Autosave *save = &candidate->save;
    Phrase error = "";
    Game saved;
    const Resume resume = autosave_resume(save, path, &saved, &error);
    if (resume != RESUME_DONE) {
        *damage = resume == RESUME_DAMAGED ? error : *damage;
        return resume == RESUME_DAMAGED ? ATTEMPT_DAMAGED : ATTEMPT_IN_USE;
    }
    const bool fits = play_again(save->store, &saved, &candidate->level, &candidate->game);
    game_free(&saved);
    if (!fits) {
        return autosave_turn_into_game(save) ? ATTEMPT_OUTDATED : ATTEMPT_NO_NEWS;
    }
    save->outdated = true;
    return save->torn ? ATTEMPT_TORN : ATTEMPT_NO_NEWS;
}

static bool is_further(const Candidate *a, const Candidate *b) {
    return a->level.stage != b->level.stage ? a->level.stage > b->level.stage
                                            : a->game.count > b->game.count;
}

AttemptNews attempt_resume(Autosave *save, Level *level, Game *game, const char **damage) {
    Candidate best = {*save, *level, game_take(game)};
    AttemptNews news = ATTEMPT_NO_NEWS;
    Strings paths = {0};
    autosave_list_attempts(save->store, level->name.text, &paths);
    for (int32_t i = 0; i < paths.count; i++) {
        Candidate next = {*save, .level = *level};
        const AttemptNews own = load(&next, paths.items[i], damage);
        news = own > news ? own : news;
        if (next.save.open && (!best.save.open || is_further(&next, &best))) {
            candidate_free(&best);
            best = next;
        } else {
            candidate_free(&next);
        }
    }
    strings_free(&paths);
    *save = best.save;
    *level = best.level;
    *game = best.game;
    return news;
}

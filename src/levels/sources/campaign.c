#include "levels/sources/campaign.h"

#include "levels/kinds/puzzle.h"
#include "levels/kinds/rung.h"
#include "levels/round.h"

#include <string.h>

bool campaign_level_was_skipped(const Profile *profile, const char *name) {
    return progress_of(&profile->progress, ACHIEVED_SKIP, name) != 0;
}

static bool load(Round *round, const char *name, Phrase *error) {
    Profile *profile = round->profile;
    const int32_t index = campaign_find(&profile->campaign, name);
    if (index < 0) {
        return fail(error, "there is no level %s in %s", quoted(name),
                    escaped(profile->store.data.text));
    }
    const char *path = profile->campaign.levels.items[index].path;
    if (!record_load(path, profile->store.games, RECORD_WHOLE, &round->game, &round->attempt,
                     error)) {
        return false;
    }
    text_clear(&round->attempt.chapter); /* or the player's save would have it too */
    return setup_role(&round->game.setup) == role_of(round_solver(round)) ||
           fail(error, "%s: a level needs one human and one computer player", escaped(path));
}

/* `index` counts from 0. */
static Phrase word_at(const char *words, int32_t index) {
    for (; index > 0 && strchr(words, ' ') != NULL; index--) {
        words = strchr(words, ' ') + 1;
    }
    return phrase("%.*s", (int)strcspn(words, " "), words);
}

static bool open_file(Round *round, Phrase *error) {
    const int32_t stage = round->attempt.stage;
    if (!load(round, round->level.name, error)) {
        return false;
    }
    if (stage == 0) {
        return true;
    }
    const int32_t further_stages = round->attempt.further_stages;
    Phrase sequel = word_at(text_string(&round->attempt.sequels), stage - 1);
    game_free(&round->game);
    attempt_free(&round->attempt);
    const bool loaded = load(round, sequel, error);
    round->attempt.further_stages = further_stages;
    return loaded;
}

static bool next(const Round *round, Level *level) {
    Campaign *campaign = &round->profile->campaign;
    const int32_t index = campaign_find(campaign, round->level.name);
    if (index < 0 || index + 1 == campaign->path_length || index + 1 == campaign->levels.count) {
        return false;
    }
    *level = campaign_level(round->profile, index + 1);
    return true;
}

static bool skip(const Round *round, Level *level) {
    if (level_stars(round->profile, &round->level) == 0) {
        progress_add(&round->profile->progress, ACHIEVED_SKIP, round->level.name, FIRST_TWO_STARS);
    }
    return next(round, level);
}

Level campaign_level(Profile *profile, int32_t index) {
    static const Series path = {
        next, N_("next level"),
        N_("That was the last level. Training, missing stars and the daily await."), .skip = skip};
    const char *name = campaign_levels(&profile->campaign)->items[index].name;
    const bool is_rung = strncmp(name, RUNG_PREFIX, strlen(RUNG_PREFIX)) == 0;
    return (Level){is_rung ? &rung_kind : &puzzle_kind, name, open_file, &path,
                   .stars_kept_as = ACHIEVED_LESSON};
}

bool campaign_level_find(Profile *profile, const char *name, Level *level, Phrase *error) {
    const int32_t index = campaign_find(&profile->campaign, name);
    (void)error;
    if (index >= 0) {
        *level = campaign_level(profile, index);
    }
    return index >= 0;
}

#include "levels/comeback.h"

#include "base/clock.h"
#include "levels/round.h"
#include "table/record_write.h"

#include <string.h>

enum { VISITS = 2, PREFIX_LENGTH = sizeof "again-1-" - 1 };

/* The second comes a week after the failure, if the first was played on time. */
static const int32_t days_to_wait[VISITS] = {1, 6};

static Phrase name_of(int32_t visit, const char *level) {
    return phrase("again-%d-%s", visit, level);
}

/* 1 or 2; 0 for the name of any other level. */
static int32_t visit_of(const char *name) {
    int32_t visit = VISITS;
    while (visit > 0 && strncmp(name, name_of(visit, ""), PREFIX_LENGTH) != 0) {
        visit--;
    }
    return visit;
}

static Path file_of(const Profile *profile, const char *level) {
    return path_of("%s/%s" RECORD_SUFFIX, store_shelf(&profile->store, SHELF_MISSED).text, level);
}

/* If this cannot be saved, neither can the progress, and the player is told of that. */
void comeback_keep(const Round *round) {
    const Profile *profile = round->profile;
    if (visit_of(round->level.name) == 0 &&
        make_directories(store_shelf(&profile->store, SHELF_MISSED).text)) {
        Game game = game_copy(&round->game);
        record_save(&game, &(Attempt){.goal_moves = round->attempt.goal_moves},
                    file_of(profile, round->level.name).text, FILE_REPLACE);
        game_free(&game);
    }
}

bool comeback_exists(const Profile *profile, const char *name) {
    return visit_of(name) > 0 && strchr(name, '/') == NULL &&
           path_exists(file_of(profile, name + PREFIX_LENGTH).text);
}

/* "" if neither is. */
static Phrase due_name(const Tries *tries, const Try *failure, int32_t today) {
    const Try *last = failure;
    for (int32_t visit = 1; visit <= VISITS; visit++) {
        const Try *next = tries_find(tries, name_of(visit, failure->level));
        if (next == NULL) {
            return today >= last->day + days_to_wait[visit - 1] ? name_of(visit, failure->level)
                                                                : "";
        }
        last = next;
    }
    return "";
}

void comeback_list_due(const Profile *profile, const GameType *type, Strings *names) {
    const Tries *tries = &profile->progress.tries;
    const int32_t today = clock_today();
    for (int32_t i = 0; i < tries->count; i++) {
        const Try *try = &tries->items[i];
        if (try->result == TRY_FAILED && (type == NULL || same_word(try->game, type->name))) {
            Phrase name = due_name(tries, try, today);
            if (comeback_exists(profile, name)) {
                strings_add(names, name);
            }
        }
    }
}

bool comeback_open(Round *round, Phrase *error) {
    const int32_t visit = visit_of(round->level.name);
    const Path path = file_of(round->profile, round->level.name + PREFIX_LENGTH);
    Game failed;
    if (!record_load(path.text, round->profile->store.games, RECORD_WHOLE, &failed, &round->attempt,
                     error)) {
        return false;
    }
    const Grading *grading = failed.setup.type->grading;
    const bool sound =
        grading != NULL && setup_role(&failed.setup) <= ROLE_SECOND && game_human_to_move(&failed);
    if (sound) {
        Game *game = &round->game;
        *game = game_new(&failed.setup, grading->disguised_start(&failed, visit));
        text_set(&game->title, N_("One that you missed"));
        text_set(
            game_annotate(game),
            N_("You went wrong here before. The board has been turned, so think it through anew."));
        while (game->ply < failed.ply) {
            game_play(game, grading->disguised_move(&failed, failed.moves[game->ply], visit));
        }
    }
    game_free(&failed);
    return sound ||
           fail(error, "%s: this is no position that a player has failed", escaped(path.text));
}

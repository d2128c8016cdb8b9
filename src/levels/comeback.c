#include "levels/comeback.h"

#include "base/clock.h"
#include "levels/round.h"
#include "model/record_write.h"

#include <errno.h>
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

/* A file that is there already is another window's, or one that cannot be read. */
void comeback_keep(const Round *round) {
    Store *store = &round->profile->store;
    if (visit_of(round->level.name) > 0) {
        return;
    }
    Game game = game_copy(&round->game);
    const bool saved =
        make_directories(store_shelf(store, SHELF_MISSED).text) &&
        record_save(&game, &(Attempt){.goal_moves = round->attempt.goal_moves},
                    file_of(round->profile, round->level.name).text, FILE_KEEP_EXISTING);
    if (!saved && errno != EEXIST) {
        store->lost_game = errno;
    }
    game_free(&game);
}

/* Leaves nothing to free if it fails. */
static bool load_failure(const Profile *profile, const char *name, Game *game, Attempt *attempt,
                         Phrase *error) {
    const Path path = file_of(profile, name + PREFIX_LENGTH);
    if (!record_load(path.text, profile->store.games, RECORD_WHOLE, game, attempt, error)) {
        return false;
    }
    if (game->setup.type->grading != NULL && setup_role(&game->setup) <= ROLE_SECOND &&
        game_human_to_move(game) && !game_over(game)) {
        return true;
    }
    game_free(game);
    attempt_free(attempt);
    return fail(error, "%s: this is no position that a player has failed", escaped(path.text));
}

/* A pawn ending that was failed when Black only defended may now be lost anyway. */
static bool check_sound(Profile *profile, const char *name) {
    Game game;
    Attempt attempt;
    Phrase error = "";
    if (!load_failure(profile, name, &game, &attempt, &error)) {
        store_report(&profile->store, autosave_damage_notice(error));
        return false;
    }
    const bool is_lost =
        game_has_draws(&game) && game_best_result(&game) == loss_for(game_to_move(&game));
    game_free(&game);
    attempt_free(&attempt);
    return !is_lost;
}

bool comeback_exists(const Profile *profile, const char *name) {
    return visit_of(name) > 0 && strchr(name, '/') == NULL &&
           path_exists(file_of(profile, name + PREFIX_LENGTH).text);
}

/* "" if neither is. */
static Phrase due_name(const FirstTries *tries, const FirstTry *failure, int32_t today) {
    const FirstTry *last = failure;
    for (int32_t visit = 1; visit <= VISITS; visit++) {
        const FirstTry *next = tries_find(tries, name_of(visit, failure->level));
        if (next == NULL) {
            return today >= last->day + days_to_wait[visit - 1] ? name_of(visit, failure->level)
                                                                : "";
        }
        last = next;
    }
    return "";
}

void comeback_list_due(Profile *profile, const Grading *grading, Strings *names) {
    const FirstTries *tries = &profile->progress.tries;
    const int32_t today = clock_today();
    for (int32_t i = 0; i < tries->count; i++) {
        const FirstTry *try = &tries->items[i];
        if (try->result == TRY_FAILED && (grading == NULL || same_word(try->game, grading->name))) {
            Phrase name = due_name(tries, try, today);
            if (comeback_exists(profile, name) && check_sound(profile, name)) {
                strings_add(names, name);
            }
        }
    }
}

bool comeback_open(Round *round, Phrase *error) {
    const int32_t visit = visit_of(round->level.name);
    Game *game = &round->game;
    Game failed;
    if (!load_failure(round->profile, round->level.name, &failed, &round->attempt, error)) {
        return false;
    }
    const Grading *grading = game_grading(&failed);
    *game = game_new(&failed.setup, grading->disguised_start(&failed, visit));
    text_set(&game->title, N_("One that you missed"));
    text_set(
        game_annotate(game),
        N_("You went wrong here before. The board has been turned, so think it through anew."));
    while (game->ply < failed.ply) {
        game_play(game, grading->disguised_move(&failed, failed.moves[game->ply], visit));
    }
    game_free(&failed);
    return true;
}

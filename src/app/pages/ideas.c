#include "app/pages/ideas.h"

#include "app/play/game_screen.h"
#include "base/memory.h"
#include "levels/graded_name.h"
#include "levels/ideas.h"
#include "levels/sources/training.h"

#include <stdlib.h>

typedef struct {
    const Grading *grading;
    int32_t idea;
    int32_t number; /* counted through all the games, which is what an entry has */
    SolvedShare share;
} Standing;

/* Without a grading past the last. */
static Standing standing_of(const Profile *profile, int32_t number) {
    const Grading *grading = NULL;
    int32_t idea = number + 1;
    for (int32_t i = 0; (grading = grading_at(profile->store.games, i)) != NULL; i++) {
        if (idea < grading->idea_count) {
            return (Standing){grading, idea, number,
                              idea_share(&profile->progress, grading->ideas[idea].name)};
        }
        idea -= grading->idea_count - 1;
    }
    return (Standing){0};
}

/* One that was never tried comes last. */
static int32_t percent_solved(SolvedShare share) {
    return share.tried > 0 ? (int32_t)(100 * (int64_t)share.solved / share.tried) : 101;
}

static int weakest_first(const void *one, const void *other) {
    const Standing *a = one;
    const Standing *b = other;
    const int32_t difference = percent_solved(a->share) - percent_solved(b->share);
    if (difference != 0) {
        return difference;
    }
    return a->share.tried != b->share.tried ? b->share.tried - a->share.tried
                                            : a->number - b->number;
}

static WordedEntry practice_item(Entry entry) {
    const Standing standing = standing_of(&entry.app->profile, entry.number);
    const SolvedShare share = standing.share;
    return plain_item(phrase(_("Practice %s (%s)"), _(standing.grading->ideas[standing.idea].title),
                             _(standing.grading->title)),
                      share.tried == 0 ? _("not met yet")
                                       : phrase(_("%d of %d, %3d%%"), share.solved, share.tried,
                                                percent_solved(share)),
                      _("Your first tries that met this idea, and how many you solved. Practice "
                        "serves new puzzles that turn on it."));
}

static void practice(Entry entry) {
    Profile *profile = &entry.app->profile;
    const Standing standing = standing_of(profile, entry.number);
    game_open_level(entry.app, training_start_practice(profile, standing.grading, standing.idea));
}

static void fill(OpenPage *menu) {
    static const EntryKind practice_entry = {practice_item, .choose = practice};
    App *app = menu->app;
    int32_t count = 0;
    while (standing_of(&app->profile, count).grading != NULL) {
        count++;
    }
    Standing *all = allocate((size_t)count + 1, sizeof(Standing));
    for (int32_t i = 0; i < count; i++) {
        all[i] = standing_of(&app->profile, i);
    }
    qsort(all, (size_t)count, sizeof(Standing), weakest_first);
    for (int32_t i = 0; i < count; i++) {
        menu_add(menu, &practice_entry, all[i].number);
    }
    free(all);
}

static const Page ideas_page = {
    N_("Practice an idea"), N_("By the share of first tries that you solved, the weakest first."),
    .list_width = 64, .unpictured = true, .fill = fill};

const EntryKind ideas_link = {.page = &ideas_page};

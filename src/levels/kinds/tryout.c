#include "levels/kinds/tryout.h"

#include "levels/coached.h"

static const LevelKind tryout_kind;

static void empty_design(void *design) {
    design_free(design);
}

static LevelDesign *tried_design(Profile *profile) {
    return run_memory_get(&profile->memory, &tryout_kind, sizeof(LevelDesign), empty_design);
}

static bool open_design(Round *round, Phrase *error) {
    (void)error;
    design_set_up(tried_design(round->profile), &round->game, &round->attempt);
    return true;
}

static const char *refusal(Action action) {
    return action == ACTION_SAVE || action == ACTION_EDIT || action == ACTION_TWIN
               ? _("You are trying your own level. Esc goes back to the editor.")
               : NULL;
}

static void credit(Round *round) {
    round->credited = true;
    round->earned = round->attempt.mistaken ? 0 : FIRST_TWO_STARS; /* which words the praise */
}

static const LevelKind tryout_kind = {&coached_flow, refusal, N_("editor"), .credit = credit};

Level tryout_level(Profile *profile, const LevelDesign *design) {
    static const Series only_one = {.next_label = N_("back to the editor")};
    design_free(tried_design(profile));
    *tried_design(profile) = design_copy(design);
    return (Level){&tryout_kind, "", open_design, .series = &only_one};
}

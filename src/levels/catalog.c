#include "levels/catalog.h"

#include "base/memory.h"
#include "levels/kinds/free_game.h"
#include "levels/kinds/match.h"
#include "levels/kinds/opponent.h"
#include "levels/kinds/rung.h"
#include "levels/sources/campaign.h"
#include "levels/sources/custom.h"
#include "levels/sources/daily.h"
#include "levels/sources/frozen.h"
#include "levels/sources/graded.h"
#include "levels/sources/training.h"
#include "levels/sources/twin.h"

typedef bool (*Finder)(Profile *profile, const char *name, Level *level, Phrase *error);

/*
 * The first that knows a name has it. One that does not may give a reason, for a name that was
 * clearly meant for it. The first such reason is shown.
 */
static const Finder finders[] = {campaign_level_find, opponent_find, comeback_find, twin_find,
                                 custom_find,         daily_find,    graded_find,   frozen_find};

static bool find(Profile *profile, const char *name, Level *level, Phrase *error) {
    Phrase first_cause = "";
    for (int32_t i = 0; i < COUNT_OF(finders); i++) {
        Phrase cause = "";
        if (finders[i](profile, name, level, &cause)) {
            return true;
        }
        first_cause = *first_cause != '\0' ? first_cause : cause;
    }
    if (*first_cause == '\0') {
        fail(&first_cause,
             "unknown puzzle %s; expected one such as maze-g7-481, daily or daily-2026-12-25",
             quoted(name));
    }
    return fail(error, "%s; 'parity puzzle --list' has the levels", first_cause);
}

/* The last claims any game. */
static const LevelKind *const stored_kinds[] = {&match_kind, &rung_kind, &opponent_kind,
                                                &free_game_kind};

const LevelCatalog level_catalog = {find, stored_kinds, COUNT_OF(stored_kinds)};

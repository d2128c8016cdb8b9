#include "levels/kinds/lesson.h"

#include "levels/campaign_level.h"
#include "levels/coached.h"
#include "levels/half_done.h"
#include "levels/stars.h"

static bool find(Profile *profile, const char *name, Level *level, Phrase *error) {
    (void)error;
    return campaign_level_find(profile, &lesson_kind, name, level);
}

static void award(Profile *profile, const Level *level, Credit credit) {
    progress_add(&profile->progress, ACHIEVED_LESSON, level->name, credit);
}

static Credit stars(const Profile *profile, const Level *level) {
    return progress_of(&profile->progress, ACHIEVED_LESSON, level->name);
}

const LevelKind lesson_kind = {
    .rules = &coached_rules,
    .find = find,
    .open = campaign_level_open,
    .begin = half_done_resume,
    .credit = coached_credit,
    .award = award,
    .stars = stars,
    .next = campaign_level_next,
    .next_label = N_("next level"),
    .farewell = CAMPAIGN_FAREWELL,
    .skip = campaign_level_skip,
    .tell_result = stars_tell,
};

#include "app/pages/daily.h"

#include "app/pages/parts.h"
#include "base/clock.h"
#include "levels/kinds/daily.h"

static Item item(Entry entry) {
    const Progress *progress = &entry.app->profile.progress;
    const int32_t today = clock_today();
    const Credit credit = progress_of(progress, ACHIEVED_DAILY, day_name(today));
    Phrase share = daily_share(progress, today);
    return plain_item(
        _("Daily puzzle"),
        phrase(credit == 0             ? _("streak %d")
               : credit & STAR_UNAIDED ? _("done, streak %d")
                                       : _("done with hints, streak %d"),
               progress_streak(progress, today)),
        *share != '\0'
            ? share
            : _("The same for everyone. Solve one a day, without hints, to keep the streak."));
}

static void begin(Entry entry) {
    app_begin_level(entry.app, daily_level(&entry.app->profile));
}

static bool picture_today(Entry entry, Picture *picture) {
    return picture_level(entry.app, daily_level(&entry.app->profile), picture);
}

const EntryKind daily_entry = {item, begin, .picture = picture_today};

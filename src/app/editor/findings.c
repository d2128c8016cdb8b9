#include "app/editor/findings.h"

#include "base/clock.h"
#include "base/work.h"

void findings_outdate(Findings *findings, const Layout *layout) {
    findings->outdated = true;
    findings->has_advice = false;
    if (layout->craft->lack(layout).is_illegal) {
        findings->known = KNOWN_NOTHING;
    }
}

/*
 * The first try after a change is for everything at once, and ui/loop.c stops it if it takes more
 * than a moment. Only then does the winner get a try of his own, and the grade a last one.
 */
bool findings_appraise(Findings *findings, const Layout *layout) {
    if (findings->known == KNOWN_ALL && !findings->outdated) {
        return false;
    }
    const bool first_try_failed = findings->known == KNOWN_NOTHING && !findings->outdated;
    Appraisal appraisal = {0};
    layout->craft->appraise(layout, first_try_failed ? DEPTH_SOLUTION : DEPTH_ALL, &appraisal);
    if (!work_stopped()) {
        findings->appraisal = appraisal;
        findings->known = first_try_failed ? KNOWN_SOLUTION : KNOWN_ALL;
    } else if (findings->outdated) {
        findings->known = KNOWN_NOTHING;
    }
    findings->outdated = false;
    return true;
}

bool findings_advise(Findings *findings, const Layout *layout, Square cursor) {
    const double next_frame = clock_seconds() + 0.1;
    Advice *advice = &findings->advice;
    if (!findings->has_advice || !advice_covers(advice, cursor)) {
        advice_begin(advice, layout, findings->appraisal.worth, cursor);
        findings->has_advice = true;
    }
    if (advice_is_complete(advice)) {
        return false;
    }
    do {
        advice_step(advice);
    } while (!advice_is_complete(advice) && clock_seconds() < next_frame && work_goes_on(0, 0));
    return true;
}

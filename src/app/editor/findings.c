#include "app/editor/findings.h"

#include "base/clock.h"
#include "base/work.h"

void findings_outdate(EditorFindings *findings, const BoardDrawing *drawing) {
    findings->outdated = true;
    findings->has_suggestions = false;
    if (drawing->editable->board_fault(drawing).is_illegal) {
        findings->known = KNOWN_NOTHING;
    }
}

/*
 * The first try after a change is for everything at once, and ui/loop.c stops it if it takes more
 * than a moment. Only then does the winner get a try of his own, and the grade a last one.
 */
bool findings_appraise(EditorFindings *findings, const BoardDrawing *drawing) {
    if (findings->known == KNOWN_ALL && !findings->outdated) {
        return false;
    }
    const bool first_try_failed = findings->known == KNOWN_NOTHING && !findings->outdated;
    Appraisal appraisal = {0};
    drawing->editable->appraise(drawing, first_try_failed ? APPRAISE_SOLUTION : APPRAISE_ALL,
                                &appraisal);
    if (!work_stopped()) {
        findings->appraisal = appraisal;
        findings->known = first_try_failed ? KNOWN_SOLUTION : KNOWN_ALL;
    } else if (findings->outdated) {
        findings->known = KNOWN_NOTHING;
    }
    findings->outdated = false;
    return true;
}

bool findings_suggest(EditorFindings *findings, const BoardDrawing *drawing, Square cursor) {
    const double next_frame = clock_seconds() + 0.1;
    Suggestions *suggestions = &findings->suggestions;
    if (!findings->has_suggestions || !suggestions_cover(suggestions, cursor)) {
        suggestions_begin(suggestions, drawing, findings->appraisal.measure, cursor);
        findings->has_suggestions = true;
    }
    if (suggestions_are_complete(suggestions)) {
        return false;
    }
    do {
        suggestions_step(suggestions);
    } while (!suggestions_are_complete(suggestions) && clock_seconds() < next_frame &&
             work_goes_on(0, 0));
    return true;
}

#include "levels/stars.h"

/* NULL if the second star stands. */
static const char *what_cost_the_second(const Attempt *attempt) {
    if (attempt->mistaken) {
        return "A wrong move cost the second star.";
    }
    if (attempt->hinted) {
        return "A hint, the analysis or a review cost the second star.";
    }
    return attempt->undos > 0 ? "Taking a move back cost the second star." : NULL;
}

Credit stars_earned(const Round *round, bool fastest) {
    return STAR_WON | (what_cost_the_second(&round->attempt) == NULL ? STAR_UNAIDED : 0) |
           (fastest ? STAR_FASTEST : 0);
}

Phrase stars_row(Credit credit) {
    return phrase("%s%s%s", credit & STAR_WON ? "★" : "☆", credit & STAR_UNAIDED ? "★" : "☆",
                  credit & STAR_FASTEST ? "★" : "☆");
}

void stars_tell(const Round *round, Story *story, const char *third) {
    Text sentences = {0};
    text_set(&sentences, stars_row(round->earned));
    if (!(round->earned & STAR_UNAIDED)) {
        text_add_item(&sentences, " ", what_cost_the_second(&round->attempt));
    }
    if (!(round->earned & STAR_FASTEST)) {
        text_add_item(&sentences, " ", third);
    }
    story_say(story, STYLE_STAR, text_to_phrase(&sentences));
}

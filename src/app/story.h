/* What there is to say about a game on the table, and what the player can do next. */
#ifndef PARITY_APP_STORY_H
#define PARITY_APP_STORY_H

#include "app/play.h"

typedef enum {
    TONE_PLAIN,
    TONE_PROMPT,
    TONE_GOOD,
    TONE_BAD,
    TONE_HINT,
    TONE_QUIET,
    TONE_LEGEND /* about marks that only a screen shows */,
} Tone;

typedef struct {
    Tone tone;
    Text text;
} Paragraph;

/* An action worth mentioning now. `span` actions in a row share the label. */
typedef struct {
    Action action;
    int32_t span;
    const char *label;
} Offer;

enum { MOST_PARAGRAPHS = 12, MOST_OFFERS = 12 };

/* Both lists have what matters most first. */
typedef struct {
    const char *title, *subtitle, *status;
    Paragraph paragraphs[MOST_PARAGRAPHS];
    int32_t paragraph_count;
    Offer offers[MOST_OFFERS];
    int32_t offer_count;
} Story;

/* `warning` is from the store, and may be empty. */
void story_tell(Story *story, Play *play, const char *warning);
void story_free(Story *story);

#endif

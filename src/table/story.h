/* The words of a screen: its heading, its paragraphs, and the keys that it offers. */
#ifndef PARITY_TABLE_STORY_H
#define PARITY_TABLE_STORY_H

#include "table/action.h"
#include "table/style.h"

typedef enum {
    PARAGRAPH_STANDING,
    PARAGRAPH_ANSWER, /* to the last action; line mode says it even if it has said it before */
    PARAGRAPH_LEGEND, /* about marks that only a screen shows */
} ParagraphKind;

typedef struct {
    Style style;
    Phrase text;
    ParagraphKind kind;
} Paragraph;

/* An action worth mentioning now. `span` actions in a row share the label. */
typedef struct {
    Action action;
    int32_t span;
    const char *label;
} Offer;

enum { MOST_PARAGRAPHS = 16, MOST_OFFERS = 16 };

/* Both lists have what matters most first. */
typedef struct {
    Phrase title, subtitle, status;
    Paragraph paragraphs[MOST_PARAGRAPHS];
    Offer offers[MOST_OFFERS];
    int32_t paragraph_count, offer_count;
    bool has_task; /* a paragraph stays throughout the game, so the layout leaves more room */
} Story;

/* These leave an empty text out. */
void story_add(Story *story, Paragraph paragraph);
void story_say(Story *story, Style style, Phrase text);

void story_offer(Story *story, Action action, int32_t span, const char *label);

#endif

/* The words of a screen: its heading, its paragraphs, and the keys that it offers. */
#ifndef PARITY_MODEL_STORY_H
#define PARITY_MODEL_STORY_H

#include "model/action.h"
#include "model/style.h"

/* Line mode says them all. The display gives the player one thing to read, and the rest on request.
 */
typedef enum {
    PARAGRAPH_STANDING,
    PARAGRAPH_ANSWER, /* to the last action; line mode says it even if it has said it before */
    PARAGRAPH_ADVICE, /* a hint, the analysis or the coach */
    PARAGRAPH_TASK,   /* on the display, it gives way to advice */
    PARAGRAPH_CHOICE, /* of a list: it has a line of its own, and comes first where room is short */
    PARAGRAPH_ASIDE,  /* the display leaves it out: the board shows it, or it can wait */
} ParagraphKind;

typedef struct {
    Style style;
    Phrase text;
    ParagraphKind kind;
} Paragraph;

/*
 * An action worth mentioning now. `span` actions in a row share the label. ACTION_LEFT and
 * ACTION_DOWN each stand for both arrows along their axis, and four from ACTION_LEFT for all.
 */
typedef struct {
    Action action;
    int32_t span;
    const char *label;
} Offer;

enum { MOST_PARAGRAPHS = 16, MOST_OFFERS = 16 };

/* Both lists have what matters most first, but the display may lead with a bold paragraph. */
typedef struct {
    Phrase title, subtitle; /* line mode says them once for each board */
    Phrase status;          /* at the right of the heading; line mode leaves it out */
    Paragraph paragraphs[MOST_PARAGRAPHS];
    Offer offers[MOST_OFFERS];
    int32_t paragraph_count, offer_count;
} Story;

/* These leave an empty text out. */
void story_add(Story *story, Paragraph paragraph);
void story_say(Story *story, Style style, Phrase text);

void story_offer(Story *story, Action action, int32_t span, const char *label);
bool story_offers(const Story *story, Action action);

#endif

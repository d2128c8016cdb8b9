#include "model/story.h"

void story_add(Story *story, Paragraph paragraph) {
    if (*paragraph.text != '\0' && story->paragraph_count < MOST_PARAGRAPHS) {
        story->paragraphs[story->paragraph_count++] = paragraph;
    }
}

void story_say(Story *story, Style style, Phrase text) {
    story_add(story, (Paragraph){style, text, PARAGRAPH_STANDING});
}

void story_offer(Story *story, Action action, int32_t span, const char *label) {
    if (story->offer_count < MOST_OFFERS) {
        story->offers[story->offer_count++] = (Offer){action, span, label};
    }
}

bool story_offers(const Story *story, Action action) {
    bool found = false;
    for (int32_t i = 0; i < story->offer_count; i++) {
        found |= story->offers[i].action == action;
    }
    return found;
}

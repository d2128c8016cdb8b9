#include "levels/campaign.h"

#include "base/memory.h"

#include <stdlib.h>

const Listings *campaign_levels(Campaign *campaign) {
    if (campaign->levels.count == 0) {
        listings_add_shelf(&campaign->levels, campaign->store, SHELF_LESSONS);
        campaign->path_length = campaign->levels.count;
        listings_add_shelf(&campaign->levels, campaign->store, SHELF_EXTRAS);
    }
    return &campaign->levels;
}

int32_t campaign_find(Campaign *campaign, const char *name) {
    const Listings *levels = campaign_levels(campaign);
    for (int32_t i = 0; i < levels->count; i++) {
        if (same_word(name, levels->items[i].name)) {
            return i;
        }
    }
    return -1;
}

/* A chapter that the file of titles does not list goes by its name. */
static void look_up_titles(const Campaign *campaign) {
    const Chapters *chapters = &campaign->chapters;
    const Path path = path_of("%s/chapters", store_shelf(campaign->store, SHELF_LESSONS).text);
    Text title = {0};
    Reader reader;
    for (reader_open(&reader, path.text); reader_next(&reader); text_clear(&title)) {
        Phrase name = phrase("%s", reader.word);
        reader_rest(&reader, &title);
        for (int32_t i = 0; i < chapters->count; i++) {
            if (same_word(name, chapters->items[i].name)) {
                text_set(&chapters->items[i].title, text_string(&title));
            }
        }
    }
    reader_close(&reader, NULL);
    text_free(&title);
}

const Chapters *campaign_chapters(Campaign *campaign) {
    const Listings *levels = campaign_levels(campaign);
    Chapters *chapters = &campaign->chapters;
    if (chapters->count > 0) {
        return chapters;
    }
    for (int32_t i = 0; i < levels->count; i++) {
        const char *name = i < campaign->path_length
                               ? text_string(&listing_read(&levels->items[i])->attempt->chapter)
                           : i == campaign->path_length ? "extras"
                                                        : "";
        if (i == 0 || *name != '\0') {
            chapters->items =
                grow(chapters->items, &chapters->capacity, chapters->count + 1, sizeof(Chapter));
            chapters->items[chapters->count] = (Chapter){name, .first = i};
            text_set(&chapters->items[chapters->count++].title,
                     *name != '\0' ? name : N_("Lessons"));
        }
        chapters->items[chapters->count - 1].end = i + 1;
    }
    look_up_titles(campaign);
    return chapters;
}

const char *campaign_chapter_of(Campaign *campaign, const char *level) {
    const int32_t index = campaign_find(campaign, level);
    for (int32_t i = 0; index >= 0 && i < campaign_chapters(campaign)->count; i++) {
        if (index < campaign->chapters.items[i].end) {
            return campaign->chapters.items[i].name;
        }
    }
    return "";
}

void campaign_free(Campaign *campaign) {
    for (int32_t i = 0; i < campaign->chapters.count; i++) {
        text_free(&campaign->chapters.items[i].title);
    }
    free(campaign->chapters.items);
    listings_free(&campaign->levels);
}

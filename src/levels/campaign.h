/*
 * The campaign: the lessons of its path in order, then the extras, and its chapters. It is loaded
 * once, and only as far as it is asked for, so that the first menu need not read every lesson.
 *
 * To add a level, put a record (docs/formats.md) in data/lessons or data/extras, and list it in
 * Makefile.am; a replay goes in data/games. In 071-first-flag.parity the number sets the order, and
 * first-flag is the name, which saved files keep. A level has one human player, who is to move and
 * must not be losing. A line "chapter NAME" starts a chapter, whose title is in
 * data/lessons/chapters. If NAME is that of an idea, the twins of its levels turn on that idea.
 */
#ifndef PARITY_LEVELS_CAMPAIGN_H
#define PARITY_LEVELS_CAMPAIGN_H

#include "store/listing.h"

typedef struct {
    const char *name; /* fixed; empty for lessons before the first chapter */
    Text title;
    int32_t first, end; /* among the campaign's levels */
} Chapter;

typedef struct {
    Chapter *items;
    int32_t count, capacity;
} Chapters;

/* Set `store`; the rest starts zero. */
typedef struct {
    const Store *store;
    Listings levels;
    int32_t path_length; /* the extras follow, as a last chapter */
    Chapters chapters;
} Campaign;

const Listings *campaign_levels(Campaign *campaign);
const Chapters *campaign_chapters(Campaign *campaign);
void campaign_free(Campaign *campaign);

/* The name of the chapter that has the level, or "". */
const char *campaign_chapter_of(Campaign *campaign, const char *level);

/* The index of the level with this name, or -1. */
int32_t campaign_find(Campaign *campaign, const char *name);

#endif

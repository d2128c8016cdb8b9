#include "store/tries.h"

#include "base/clock.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static const char *const results[] = {"solved", "helped", "failed"};

const FirstTry *tries_find(const FirstTries *tries, const char *level) {
    const int32_t index = achievements_index(&tries->levels, level, "");
    return index >= 0 ? &tries->items[index] : NULL;
}

bool tries_include(FirstTries *tries, FirstTry try) {
    if (tries_find(tries, try.level) != NULL) {
        return false;
    }
    achievements_include(&tries->levels, try.level, "", 0, 1);
    try.level = tries->levels.items[tries->count].name;
    try.game = lasting(try.game);
    try.ideas = lasting(try.ideas);
    tries->items = grow(tries->items, &tries->capacity, tries->count + 1, sizeof(FirstTry));
    tries->items[tries->count++] = try;
    return true;
}

void tries_free(FirstTries *tries) {
    achievements_free(&tries->levels);
    free(tries->items);
    *tries = (FirstTries){0};
}

bool try_has_idea(const FirstTry *try, const char *idea) {
    for (Phrase at = try->ideas; *at != '\0'; at += strspn(at, " ")) {
        const size_t length = strcspn(at, " ");
        if (length == strlen(idea) && strncmp(at, idea, length) == 0) {
            return true;
        }
        at += length;
    }
    return false;
}

bool read_day(Reader *reader, int32_t *day) {
    return reader_expect(reader, N_("a date")) &&
           (day_parse(reader->word, day) ||
            reader_fail(reader, "%s is no date; expected one such as 2026-12-25",
                        quoted(reader->word)));
}

static Phrase read_word(Reader *reader, const char *expected) {
    return reader_expect(reader, expected) ? phrase("%s", reader->word) : "";
}

void tries_read_line(FirstTries *tries, Reader *reader) {
    FirstTry try = {0};
    int32_t result = 0;
    int64_t rating = 0;
    Text ideas = {0};
    read_day(reader, &try.day);
    try.game = read_word(reader, N_("a game"));
    try.level = read_word(reader, N_("a level"));
    reader_name(reader, N_("result"), results, COUNT_OF(results), &result);
    while (reader_word(reader)) {
        if (same_word(reader->word, "rating")) {
            reader_number(reader, (Range){N_("a rating"), 1, 9999}, &rating);
        } else {
            text_add_item(&ideas, " ", reader->word);
        }
    }
    try.result = (TryResult)result;
    try.rating = (int32_t)rating;
    try.ideas = text_to_phrase(&ideas);
    if (!reader->failed) {
        tries_include(tries, try);
    }
}

void tries_write(const FirstTries *tries, Text *out) {
    for (int32_t i = 0; i < tries->count; i++) {
        const FirstTry *try = &tries->items[i];
        text_add(out, "try %s %s %s %s", day_name(try->day), try->game, try->level,
                 results[try->result]);
        if (try->rating > 0) {
            text_add(out, " rating %d", try->rating);
        }
        text_add(out, "%s%s\n", *try->ideas != '\0' ? " " : "", try->ideas);
    }
}

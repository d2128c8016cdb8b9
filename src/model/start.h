/* Where a game begins, as a value. A file, a generator and a typed line all make the same. */
#ifndef PARITY_MODEL_START_H
#define PARITY_MODEL_START_H

#include "base/reader.h"

/* A line of a record that describes the start. */
typedef struct {
    const char *word;
    bool repeats;
    bool defines_board; /* a record needs at least one such line; the first keyword must be one */
    bool (*read)(void *value, Reader *reader); /* the rest of the line */
} Keyword;

/* One game's starts. A value begins zeroed, takes its lines, and is then checked. */
typedef struct {
    size_t size;
    const Keyword *keywords;
    int32_t keyword_count;
    bool (*check)(const void *value, Reader *reader); /* optional; fails the reader if invalid */
    void (*write)(const void *value, Text *out);      /* as the lines of a record */
    int32_t (*version)(const void *value); /* optional: the record version that they need */
    bool (*read_file)(void *value, Reader *reader); /* optional: a whole file of a board */
    /* Optional, for a value that points to more. `copy` follows a copy of its bytes. */
    void (*copy)(void *to, const void *from);
    void (*free)(void *value);
} StartType;

/* It owns its value. */
typedef struct {
    const StartType *type;
    void *value;
} Start;

/* Takes ownership of `value`, which is of the game's own type. NULL gives a zeroed one. */
Start start_of(const StartType *type, const void *value);
Start start_copy(const Start *start);
void start_free(Start *start);

bool start_check(const Start *start, Reader *reader);

/*
 * These set `start` only if it is valid. The first reads a whole file, and closes its reader.
 * `text` is what would follow that keyword in a record.
 */
bool start_read(const StartType *type, Reader *reader, Start *start, Phrase *error);
bool start_parse(const StartType *type, const char *keyword, const char *text, Start *start,
                 Phrase *error);

/* As the lines of a record. */
Phrase start_lines(const Start *start);
bool starts_equal(const Start *a, const Start *b);

#endif

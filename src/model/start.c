#include "model/start.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

Start start_of(const StartType *type, const void *value) {
    const Start start = {type, allocate(1, type->size)};
    if (value != NULL) {
        memcpy(start.value, value, type->size);
    }
    return start;
}

Start start_copy(const Start *start) {
    const Start copy = start_of(start->type, start->value);
    if (start->type->copy != NULL) {
        start->type->copy(copy.value, start->value);
    }
    return copy;
}

void start_free(Start *start) {
    if (start->value != NULL && start->type->free != NULL) {
        start->type->free(start->value);
    }
    free(start->value);
    *start = (Start){0};
}

bool start_check(const Start *start, Reader *reader) {
    return !reader->failed &&
           (start->type->check == NULL || start->type->check(start->value, reader));
}

/* Closes the reader, and hands `read` over to `start` if it is valid. */
static bool finish_reading(Start read, Reader *reader, Start *start, Phrase *error) {
    start_check(&read, reader);
    if (!reader_close(reader, error)) {
        start_free(&read);
        return false;
    }
    *start = read;
    return true;
}

bool start_read(const StartType *type, Reader *reader, Start *start, Phrase *error) {
    const Start read = start_of(type, NULL);
    if (!reader->failed) {
        type->read_file(read.value, reader);
    }
    return finish_reading(read, reader, start, error);
}

bool start_parse(const StartType *type, const char *keyword, const char *text, Start *start,
                 Phrase *error) {
    const Start read = start_of(type, NULL);
    const Keyword *line = type->keywords;
    Reader reader;
    while (strcmp(line->word, keyword) != 0) {
        line++;
    }
    reader_from_memory(&reader, "", text, strlen(text));
    if (line->read(read.value, &reader)) {
        reader_end_line(&reader);
    }
    return finish_reading(read, &reader, start, error);
}

Phrase start_lines(const Start *start) {
    Text lines = {0};
    start->type->write(start->value, &lines);
    return text_to_phrase(&lines);
}

/* By their lines, since equal values may differ in their padding and their pointers. */
bool starts_equal(const Start *a, const Start *b) {
    return a->type == b->type && strcmp(start_lines(a), start_lines(b)) == 0;
}

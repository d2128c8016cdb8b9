/* Buffered input from a file, a pipe or memory, which is UTF-8 whatever its own encoding. */
#ifndef PARITY_BASE_SOURCE_H
#define PARITY_BASE_SOURCE_H

#include <iconv.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* This many bytes before and after the window may be read, which vector loads rely on. */
enum { SOURCE_MARGIN = 64 };

typedef enum { ENCODING_UNKNOWN, ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

typedef struct {
    const char *at, *end; /* the window: bytes not yet consumed */
    int fd;               /* -1 when reading memory */
    const char *memory;
    size_t memory_left;
    uint64_t bytes_read;
    uint64_t byte_limit; /* reading past it fails with EFBIG; 0 for none */
    int failure;         /* an errno, or 0 */
    bool ended;
    /* Called before each read, which might wait. False ends the input there. */
    bool (*before_read)(void *context);
    void *context;
    Encoding encoding;
    char *buffer;
    iconv_t decoder; /* this and the rest are for UTF-16 only */
    char *undecoded;
    size_t undecoded_length;
} Source;

void source_from_fd(Source *source, int fd);
void source_from_memory(Source *source, const char *bytes, size_t length);
void source_free(Source *source);

/*
 * Reads until the window holds `length` bytes (a few thousand at most). False if the input ends
 * first. It reads no more often than it must, since a read may wait.
 */
bool source_need(Source *source, size_t length);

#endif

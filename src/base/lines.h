/* Reading whole lines and looking ahead, for input that is not made of words, such as a grid. */
#ifndef PARITY_BASE_LINES_H
#define PARITY_BASE_LINES_H

#include "base/reader.h"

/* Like reader_rest, but also passes the line's end. False at the end of the input. */
bool reader_line(Reader *reader, Text *text);

/*
 * Appends the rest of the line without its spaces and quotes; tabs stay. With `comments`, it stops
 * at one, and a line that holds nothing else gives nothing.
 */
bool reader_squeezed(Reader *reader, bool comments, Text *text);

/* Appends the rest of the line without its quotes, and with ' ' for any space but a tab. */
bool reader_spaced(Reader *reader, Text *text);

/*
 * Passes the spaces and blank cells that start a line, and appends their tabs and separators.
 * Returns the number of spaces.
 */
int32_t reader_margin(Reader *reader, Text *text);

/* Whether the input goes on with these letters, in any case. It does not move. */
bool reader_sees(Reader *reader, const char *word);

/* Whether the input goes on with anything but a comment or the line's end. It does not move. */
bool reader_sees_word(Reader *reader);

/* Opens `searches` on the next few thousand bytes, to look ahead. Close it before `reader` moves.
 */
void reader_scout(Reader *reader, Reader *searches);

/* Appends all that is left, as UTF-8. More than `limit` bytes are an error. */
bool reader_slurp(Reader *reader, Text *text, uint64_t limit);

/* Passes a comma, a semicolon or a tab that directly follows the current word. */
void reader_skip_separator(Reader *reader);

#endif

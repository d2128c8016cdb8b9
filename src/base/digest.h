/* Short stand-ins for a text, and plain spellings of any bytes. */
#ifndef PARITY_BASE_DIGEST_H
#define PARITY_BASE_DIGEST_H

#include "base/text.h"

/* CRC-32, as in zip. It differs after any change within four bytes in a row. */
uint32_t digest_check(const char *text);

/* FNV-1a in 16 hexadecimal digits, to tell texts apart. */
Phrase digest_name(const char *text);

Phrase base64_of(const char *text);

/* As in a web address: all but letters, digits and "/._-" become %XX. */
Phrase percent_encoded(const char *text);
Phrase percent_decoded(const char *text);

#endif

#include "base/digest.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define LETTERS_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

uint32_t digest_check(const char *text) {
    uint32_t check = UINT32_MAX;
    for (; *text != '\0'; text++) {
        check ^= (uint8_t)*text;
        for (int32_t bit = 0; bit < 8; bit++) {
            check = check >> 1 ^ (check & 1 ? UINT32_C(0xedb88320) : 0);
        }
    }
    return ~check;
}

Phrase digest_name(const char *text) {
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (; *text != '\0'; text++) {
        hash = (hash ^ (uint8_t)*text) * UINT64_C(0x100000001b3);
    }
    return phrase("%016" PRIx64, hash);
}

Phrase base64_of(const char *text) {
    static const char digits[] = LETTERS_AND_DIGITS "+/";
    const size_t length = strlen(text);
    Text out = {0};
    for (size_t at = 0; at < length; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++) {
            group = group << 8 | (at + i < length ? (uint8_t)text[at + i] : 0U);
        }
        for (size_t i = 0; i < 4; i++) {
            text_add_bytes(&out, at + i <= length ? &digits[group >> (18 - 6 * i) & 63] : "=", 1);
        }
    }
    return text_to_phrase(&out);
}

Phrase percent_encoded(const char *text) {
    Text out = {0};
    for (; *text != '\0'; text++) {
        text_add(&out, strchr(LETTERS_AND_DIGITS "/._-", *text) != NULL ? "%c" : "%%%02X",
                 (uint8_t)*text);
    }
    return text_to_phrase(&out);
}

Phrase percent_decoded(const char *text) {
    Text out = {0};
    for (; *text != '\0'; text++) {
        char byte = *text;
        if (byte == '%' && isxdigit((uint8_t)text[1]) && isxdigit((uint8_t)text[2])) {
            byte = (char)strtol((const char[]){text[1], text[2], '\0'}, NULL, 16);
            text += 2;
        }
        text_add_bytes(&out, &byte, 1);
    }
    return text_to_phrase(&out);
}

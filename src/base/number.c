#include "base/number.h"

#include <inttypes.h>
#include <string.h>

static bool refuse(const char *word, const char *cause, Range range, Phrase *error) {
    return fail(error, "%s %s; expected %s from %" PRId64 " to %" PRId64, quoted(word).text, cause,
                range.name, range.least, range.most);
}

bool number_parse(const char *word, Range range, int64_t *value, Phrase *error) {
    const char *digits = word + (*word == '-' || *word == '+');
    const char *at = digits;
    int64_t size = 0;
    bool overflows = false;
    for (; is_digit(*at); at++) {
        const int32_t digit = *at - '0';
        if (size >= INT64_MAX / 10 && (size > INT64_MAX / 10 || digit > INT64_MAX % 10)) {
            overflows = true;
        } else {
            size = size * 10 + digit;
        }
    }
    if (at == digits || *at != '\0') {
        return refuse(word, "is not a whole number", range, error);
    }
    const int64_t parsed = *word == '-' ? -size : size;
    if (overflows || parsed < range.least || parsed > range.most) {
        return refuse(word, "is out of range", range, error);
    }
    *value = parsed;
    return true;
}

Phrase number_grouped(int64_t value) {
    const Phrase plain = phrase("%" PRId64, value);
    const size_t length = strlen(plain.text);
    Phrase grouped = {0};
    size_t out = 0;
    for (size_t i = 0; i < length; i++) {
        if (i > 0 && is_digit(plain.text[i - 1]) && (length - i) % 3 == 0) {
            grouped.text[out++] = ',';
        }
        grouped.text[out++] = plain.text[i];
    }
    return grouped;
}

Phrase number_of(int64_t count, const char *noun) {
    return phrase("%s %s%s", number_grouped(count).text, noun, count == 1 ? "" : "s");
}

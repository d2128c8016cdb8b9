#include "base/number.h"

#include <inttypes.h>

/* Not strtoll, with which a large CSV file takes half as long again to read. */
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
    const int64_t parsed = *word == '-' ? -size : size;
    if (at == digits || *at != '\0') {
        return fail(error, "%s is not a whole number; expected %s from %lld to %lld", quoted(word),
                    _(range.name), (long long)range.least, (long long)range.most);
    }
    if (overflows || parsed < range.least || parsed > range.most) {
        return fail(error, "%s is out of range; expected %s from %lld to %lld", quoted(word),
                    _(range.name), (long long)range.least, (long long)range.most);
    }
    *value = parsed;
    return true;
}

Phrase number_grouped(int64_t value) {
    Phrase groups = "";
    for (; magnitude(value) >= 1000; value /= 1000) {
        groups = phrase(",%03d%s", (int)magnitude(value % 1000), groups);
    }
    return phrase("%" PRId64 "%s", value, groups);
}

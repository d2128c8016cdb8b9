#include "base/number.h"

#include <inttypes.h>

static bool refuse(const char *word, const char *cause, Range range, const char **error) {
    return fail(error, "%s %s; expected %s from %" PRId64 " to %" PRId64, quoted(word), cause,
                range.name, range.least, range.most);
}

bool number_parse(const char *word, Range range, int64_t *value, const char **error) {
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

const char *number_grouped(int64_t value) {
    const char *groups = "";
    for (; magnitude(value) >= 1000; value /= 1000) {
        groups = phrase(",%03d%s", (int)magnitude(value % 1000), groups);
    }
    return phrase("%" PRId64 "%s", value, groups);
}

#include "cli/verdicts.h"

#include "support/testing.h"

const char *last_line(const char *text) {
    const char *line = text + strlen(text) - (*text != '\0');
    while (line > text && line[-1] != '\n') {
        line--;
    }
    return line;
}

void assert_verdict(Run result, const char *verdict, const char *cause) {
    ck_assert_msg(strncmp(last_line(result.out), verdict, strlen(verdict)) == 0,
                  "not '%s':\n%.900s%.900s", verdict, result.out, result.err);
    ASSERT_HAS(last_line(result.out), cause);
    ck_assert_int_eq(result.status, strncmp(verdict, "accepted", strlen("accepted")) != 0);
}

#include "cli/claims.h"

#include "support/sandbox.h"

#include <stdlib.h>

Said said;

/* Returns the text after the match, or NULL. */
static const char *match(const char *pattern, const char *text) {
    int32_t numbers = 0;
    int32_t words = 0;
    said = (Said){0};
    for (; *pattern != '\0'; pattern++) {
        size_t length = *pattern == *text;
        if (*pattern == '#') {
            said.n[numbers++] = (int32_t)strtol(text, NULL, 10);
            length = strspn(text, "-0123456789");
        } else if (*pattern == '@') {
            length = strcspn(text, " .,:;") % sizeof said.word[0];
            memcpy(said.word[words++], text, length);
        } else if (*pattern == '~') {
            length = said.n[numbers - 1] != 1;
            if (length == 0) {
                continue;
            }
            length = *text == 's';
        }
        if (length == 0) {
            return NULL;
        }
        text += length;
    }
    return text;
}

void check_line(const Checker *checker, int32_t position, const char *line) {
    if (checker->go_to != NULL) {
        checker->go_to(position);
    }
    for (const char *at = line; *at != '\0'; at += strspn(at, ". \n")) {
        Claim *claim = checker->claims;
        const char *rest = NULL;
        while ((rest = match(claim->pattern, at)) == NULL) {
            if (++claim == checker->claims + checker->count) {
                ck_abort_msg("unknown sentence: %s", at);
            }
        }
        if (!claim->holds()) {
            ck_abort_msg("'%s' is false at position %d: %s\n%.900s", claim->pattern, position, line,
                         file_get("game.parity"));
        }
        claim->seen++;
        at = rest;
    }
}

/* Headings, the board, prompts and refusals. */
static bool states_no_fact(const char *line) {
    static const char *const starts[] = {
        "The analysis is o",
        " ",
        "3-Coloring:",
        "Two Kings:",
        "Turn ",
        "Move ",
        "Type ",
        "There is no",
        "Turning point",
        "Review:",
        "Alice, ban",
        "Alice wins if",
        "You have found the way.",
        "Press Enter",
    };
    for (int32_t i = 0; i < COUNT_OF(starts); i++) {
        if (match(starts[i], line) != NULL) {
            return true;
        }
    }
    return false;
}

void check_transcript(const Checker *checker, int32_t first_position, const char *transcript) {
    char *lines = copy_string(transcript);
    char *rest = NULL;
    int32_t position = first_position;
    for (const char *line = strtok_r(lines, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest)) {
        if (strstr(line, DIVIDER) != NULL) {
            position++;
        } else if (position >= 0 && !states_no_fact(line)) {
            check_line(checker, position, line);
        }
    }
    free(lines);
}

void check_replay(const Checker *checker, const char *record, int32_t plies, bool review) {
    Text input = {0};
    text_add(&input, "%s" DIVIDER "\nanalysis\n", review ? "review\nfirst\n" : "");
    for (int32_t ply = 0; ply <= plies; ply++) {
        text_add(&input, "hint\nhint\n%s", ply < plies ? DIVIDER "\nredo\n" : "");
    }
    file_put("game.parity", record);
    const Run result = run(input.bytes, ARGS(PARITY, "replay", "--plain", "game.parity"));
    ck_assert_msg(result.status == 0, "%s", result.err);
    check_transcript(checker, -1, result.out);
    text_free(&input);
}

void require_all_seen(const Checker *checker) {
    enum { SEVERAL = 3 };
    for (int32_t i = 0; i < checker->count; i++) {
        const Claim *claim = &checker->claims[i];
        ck_assert_msg(claim->seen >= SEVERAL, "seen %d times: %s", claim->seen, claim->pattern);
    }
}

#include "support/testing.h"

#include "base/clock.h"
#include "base/number.h"
#include "base/random.h"
#include "base/unicode.h"
#include "base/whole_file.h"
#include "support/sandbox.h"

#include <errno.h>
#include <limits.h>
#include <locale.h>
#include <sys/stat.h>
#include <wchar.h>

START_TEST(foreign_text_cannot_steer_a_terminal) {
    ASSERT_HAS(escaped("a\033[2J%n\a\xc2\x9b\xff é"), "a\\x1b[2J%n\\x07\\xc2\\x9b\\xff é");
    ASSERT_HAS(escaped("\xe2\x80\xa8"), "\\xe2\\x80\\xa8");
    ASSERT_HAS(escaped("\xc0\x9b\xed\xa0\x80"), "\\xc0\\x9b\\xed\\xa0\\x80");
}
END_TEST

static bool is_coded_as_in_the_c_library(int32_t code) {
    char expected[MB_LEN_MAX];
    char bytes[UTF8_LONGEST];
    const size_t length = wcrtomb(expected, (wchar_t)code, NULL);
    if (utf8_encode(code, bytes) != length || memcmp(bytes, expected, length) != 0) {
        return false;
    }
    const Utf8 decoded = utf8_decode(expected, length);
    return decoded.code == code && decoded.length == length &&
           (length == 1 || utf8_decode(expected, length - 1).code == UTF8_BROKEN);
}

START_TEST(every_character_is_coded_as_in_the_c_library) {
    setlocale(LC_CTYPE, "");
    for (int32_t code = 0; code <= 0x10ffff; code++) {
        const bool surrogate = code >= 0xd800 && code <= 0xdfff;
        if (!surrogate && !is_coded_as_in_the_c_library(code)) {
            ck_abort_msg("U+%04X", (unsigned)code);
        }
    }
}
END_TEST

START_TEST(numbers_are_grouped) {
    ASSERT_HAS(number_grouped(-100200), "-100,200");
    ck_assert_uint_eq(strlen(number_grouped(-100)), 4);
    ck_assert_str_eq(number_grouped(1000007), "1,000,007");
}
END_TEST

/* Seeds and puzzle names mean the same everywhere only while this holds. */
START_TEST(random_numbers_are_splitmix64) {
    Random random = {0};
    ck_assert_uint_eq(random_next(&random), UINT64_C(0xe220a8397b1dcdaf));
    ck_assert_uint_eq(random_next(&random), UINT64_C(0x6e789e6aa1b965f4));
}
END_TEST

START_TEST(only_real_dates_parse) {
    int32_t day = 0;
    ck_assert(day_parse("2000-03-01", &day) && day == 11017);
    ck_assert(day_parse("2028-02-29", &day));
    ck_assert(!day_parse("2026-02-29", &day) && !day_parse("2026-12-25x", &day) &&
              !day_parse("1969-12-31", &day));
}
END_TEST

START_TEST(an_existing_file_can_be_kept) {
    Text text = {0};
    text_add(&text, "new");
    file_put("file", "old");
    ck_assert(!write_file("file", &text, FILE_KEEP_EXISTING) && errno == EEXIST);
    ck_assert_str_eq(file_get("file"), "old");
    ck_assert(write_file("file", &text, FILE_REPLACE));
    ck_assert_str_eq(file_get("file"), "new");
    text_free(&text);
}
END_TEST

START_TEST(a_replaced_file_keeps_its_mode) {
    static const mode_t modes[] = {0600, 0664};
    const Text empty = {0};
    file_put("file", "old");
    for (int32_t i = 0; i < COUNT_OF(modes); i++) {
        struct stat status;
        ck_assert(chmod("file", modes[i]) == 0 && write_file("file", &empty, FILE_REPLACE));
        ck_assert(stat("file", &status) == 0 && status.st_size == 0);
        ck_assert_uint_eq(status.st_mode & 0777, modes[i]);
    }
}
END_TEST

START_TEST(a_path_that_does_not_fit_is_empty_and_never_cut) {
    const int room = (int)sizeof(Path) - 1;
    const Path longest = path_of("%*s", room, "x");
    const Path too_long = path_of("%*s", room + 1, "x");
    ck_assert_int_eq(longest.text[room - 1], 'x');
    ck_assert_int_eq(too_long.text[0], '\0');
}
END_TEST

TEST_GROUP(text, foreign_text_cannot_steer_a_terminal, every_character_is_coded_as_in_the_c_library,
           numbers_are_grouped, random_numbers_are_splitmix64, only_real_dates_parse,
           an_existing_file_can_be_kept, a_replaced_file_keeps_its_mode,
           a_path_that_does_not_fit_is_empty_and_never_cut)

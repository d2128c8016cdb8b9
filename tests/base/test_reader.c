#include "support/testing.h"

#include "base/lines.h"
#include "base/random.h"
#include "base/sheet.h"

#include <inttypes.h>
#include <sys/socket.h>
#include <unistd.h>

/* The words as "line:word", or the error. */
static Phrase words_from(Reader *reader) {
    Text words = {0};
    while (reader_next(reader)) {
        text_add(&words, "%" PRId64 ":%s ", reader->word_line, reader->word);
    }
    Phrase result = text_to_phrase(&words);
    reader_close(reader, &result);
    return result;
}

static Phrase words_of(const char *bytes, size_t length) {
    Reader reader;
    reader_from_memory(&reader, "f", bytes, length);
    return words_from(&reader);
}

START_TEST(untidy_text_reads_as_clean) {
    static const char *const texts[] = {
        "1 -2\nx 4\n",
        "1 -2\r\nx 4\r\n",
        "1 -2\rx 4\r",
        "1 -2\nx 4",
        "\xef\xbb\xbf"
        "1 -2\nx 4",
        "  1\t-2 \n\tx   4\n\n",
        "1\xc2\xa0-2\nx\xa0"
        "4",
        "1 −2\nx 4",
        "1,-2\nx,4,,,\n,,,\n",
        "1; -2;\nx;4",
        "1 -2 # a, b\nx 4#",
        "\"1\",\"-2\"\nx 4\n\x1a",
    };
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        Phrase words = words_of(texts[i], strlen(texts[i]));
        ck_assert_str_eq(words, "1:1 1:-2 2:x 2:4 ");
    }
}
END_TEST

/* Datagrams of one byte make every read return one byte. */
static void open_bytewise(Reader *reader, const char *bytes, size_t length) {
    int ends[2];
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends), 0);
    for (size_t i = 0; i < length; i++) {
        ck_assert_int_eq(write(ends[1], bytes + i, 1), 1);
    }
    close(ends[1]);
    dup2(ends[0], STDIN_FILENO);
    reader_open(reader, "-");
}

static Phrase words_bytewise(const char *bytes, size_t length) {
    Reader reader;
    open_bytewise(&reader, bytes, length);
    return words_from(&reader);
}

START_TEST(encodings_survive_any_split) {
    static const char little[] = "\xff\xfe\x12\x22"
                                 "7\0\r\0\n\0\x3d\xd8\x00\xde";
    static const char big[] = "\xfe\xff\x22\x12\0"
                              "7\0\r\0\n\xd8\x3d\xde\x00";
    static const char utf8[] = "\xef\xbb\xbf−7\r\n😀";
    Phrase results[] = {words_of(little, sizeof little - 1),
                        words_bytewise(little, sizeof little - 1), words_of(big, sizeof big - 1),
                        words_bytewise(big, sizeof big - 1), words_bytewise(utf8, sizeof utf8 - 1)};
    for (int32_t i = 0; i < COUNT_OF(results); i++) {
        ck_assert_str_eq(results[i], "1:-7 2:😀 ");
    }
    ASSERT_HAS(words_of(little, 5), "ends within a UTF-16 character");
    ASSERT_HAS(words_of(little, 12), "ends within a UTF-16 character");
}
END_TEST

START_TEST(half_a_surrogate_pair_spoils_only_its_own_word) {
    static const char little[] = "\xff\xfex\0#\0\x3d\xd8\n\0\x00\xdey\0";
    static const char big[] = "\xfe\xff\0x\0#\xd8\x3d\0\n\xde\x00\0y";
    ck_assert_str_eq(words_of(little, sizeof little - 1), "1:x 2:\xed\xb8\x80y ");
    ck_assert_str_eq(words_bytewise(big, sizeof big - 1), "1:x 2:\xed\xb8\x80y ");
}
END_TEST

START_TEST(ambiguous_text_is_refused) {
    static const char *const cases[][2] = {
        {"1\n1,000,2,3", "f:2: a comma seems to group"},
        {"1,200 3 4", "f:1: a comma seems to group"},
        {"3 4 1,200", "f:1: a comma seems to group"},
        {"\"1,200\",3,4", "f:1: a comma seems to group"},
        {"1\n#DIV/0!,2,3", "f:2: '#DIV/0!' is a spreadsheet's error"},
        {"4,5;1;2", "f:1: a comma seems to start"},
        {"\r\n\r\n1,,2", "f:3: an empty cell"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        ASSERT_HAS(words_of(cases[i][0], strlen(cases[i][0])), cases[i][1]);
    }
    ASSERT_HAS(words_of("1\n2\0", 4), "f:2: a NUL byte");
    ASSERT_HAS(words_of("1,200,300,4", 11), "1:1 1:200 1:300 1:4 ");
}
END_TEST

START_TEST(a_sheet_gives_rows_in_any_alphabet) {
    static const char text[] = "# _ x\r\n\r\nx;;#\r\n\t\r\n";
    const Alphabet alphabet = {".#X", (const int32_t[]){'_', 0}, "a cell", 9, .upwards = false};
    Reader reader;
    Sheet sheet = {0};
    Text rows = {0};
    reader_from_memory(&reader, "f", text, sizeof text - 1);
    sheet_read(&reader, &alphabet, &sheet);
    for (int32_t i = 0; i < sheet.count; i++) {
        text_add(&rows, "%" PRId64 ":%s ", sheet.rows[i].line, sheet.rows[i].cells);
    }
    ck_assert(reader_close(&reader, NULL));
    sheet_free(&sheet);
    ck_assert_str_eq(text_to_phrase(&rows), "1:#.X 3:X,# 4:\t\t ");
}
END_TEST

/* What is wrong with a line of `length` letters, or "". */
static Phrase fault_of_line(size_t length) {
    static char letters[1 << 16];
    Reader reader;
    Text line = {0};
    Phrase error = "";
    memset(letters, 'x', length);
    reader_from_memory(&reader, "f", letters, length);
    ck_assert(!reader_spaced(&reader, &line) || (size_t)line.length == length);
    reader_close(&reader, &error);
    text_free(&line);
    return error;
}

START_TEST(a_line_may_be_as_long_as_its_error_says) {
    ck_assert_str_eq(fault_of_line(32768), "");
    ASSERT_HAS(fault_of_line(32769), "f:1: the line is too long; expected at most 32768 bytes");
}
END_TEST

START_TEST(numbers_are_whole_and_in_range) {
    static const char *const refused[] = {"",
                                          "-",
                                          "+",
                                          "4.5",
                                          "1e9",
                                          "--1",
                                          "0x10",
                                          "9223372036854775808",
                                          "18446744073709551621",
                                          "-9223372036854775809"};
    const Range any = {"a number", -INT64_MAX, INT64_MAX};
    int64_t value = 0;
    Phrase error = "";
    for (int32_t i = 0; i < COUNT_OF(refused); i++) {
        ck_assert_msg(!number_parse(refused[i], any, &value, &error), "%s", refused[i]);
    }
    ck_assert(number_parse("+05", any, &value, &error) && value == 5);
    ck_assert(number_parse("9223372036854775807", any, &value, &error) && value == INT64_MAX);
    ck_assert(number_parse("-000000000000000000000000007", any, &value, &error) && value == -7);
}
END_TEST

static void add_random_line(Text *text, Random *random) {
    static const char noise[] = " -\r\n\t,+x0/:#\xc2";
    const int32_t start = text->length;
    const int32_t longest = random_between(random, 1, 19);
    for (int32_t i = 0; i < 4; i++) {
        text_add(text, "%s", random_below(random, 2) ? "-" : "");
        for (int32_t digits = random_between(random, 1, longest); digits > 0; digits--) {
            text_add(text, "%d", random_below(random, 10));
        }
        text_add(text, "%s", i < 3 ? " " : random_below(random, 4) ? "\n" : "\r\n");
    }
    if (random_below(random, 6) == 0) {
        text->bytes[random_between(random, start, text->length - 1)] =
            noise[random_below(random, COUNT_OF(noise) - 1)];
    }
}

/* Every line as numbers where it is numbers, by the fast path or without it. Counts fast lines. */
static int32_t transcribe(const Text *input, bool fast, Text *out) {
    Reader reader;
    Phrase error = "";
    int32_t fast_lines = 0;
    reader_from_memory(&reader, "f", input->bytes, (size_t)input->length);
    for (;;) {
        FourNumbers quads[8];
        const int32_t count = fast ? reader_quads(&reader, quads, COUNT_OF(quads)) : 0;
        for (int32_t i = 0; i < 4 * count; i++) {
            text_add(out, "%" PRId64 ":%" PRId64 " ", reader.word_line - count + 1 + i / 4,
                     quads[i / 4].value[i % 4]);
        }
        fast_lines += count;
        if (count == 0 && !reader_next(&reader)) {
            break;
        }
        for (bool more = count == 0; more; more = reader_word(&reader)) {
            int64_t value = INT64_MIN;
            number_parse(reader.word, (Range){"any", -INT64_MAX, INT64_MAX}, &value, &error);
            text_add(out, "%" PRId64 ":%" PRId64 " ", reader.word_line, value);
        }
    }
    text_add(out, "%s", reader_close(&reader, &error) ? "" : error);
    return fast_lines;
}

START_TEST(fast_path_agrees_with_the_forgiving_reader) {
    Random random = {6};
    int32_t fast_lines = 0;
    for (int32_t round = 0; round < 20; round++) {
        Text input = {0};
        Text slow = {0};
        Text fast = {0};
        for (int32_t line = 0; line < 4000; line++) {
            add_random_line(&input, &random);
        }
        transcribe(&input, false, &slow);
        fast_lines += transcribe(&input, true, &fast);
        ck_assert(strcmp(text_string(&slow), text_string(&fast)) == 0);
        text_free(&input);
        text_free(&slow);
        text_free(&fast);
    }
    ck_assert_int_gt(fast_lines, 20000);
}
END_TEST

START_TEST(fast_path_takes_the_longest_numbers_with_their_signs) {
    static const char text[] = "1\n-999999999999999999 100000000000000001 -0 -7\r\n";
    Reader reader;
    FourNumbers quad;
    Phrase error = "";
    reader_from_memory(&reader, "f", text, sizeof text - 1);
    ck_assert(reader_next(&reader) && reader_end_line(&reader));
    ck_assert_int_eq(reader_quads(&reader, &quad, 1), 1);
    ck_assert(reader_close(&reader, &error));
    ck_assert_int_eq(quad.value[0], -999999999999999999);
    ck_assert_int_eq(quad.value[1], 100000000000000001);
    ck_assert_int_eq(quad.value[2], 0);
    ck_assert_int_eq(quad.value[3], -7);
}
END_TEST

START_TEST(fast_path_counts_a_split_line_end_once) {
    static const char text[] = "a\r\nb\r\n";
    Reader reader;
    FourNumbers quad;
    open_bytewise(&reader, text, sizeof text - 1);
    ck_assert(reader_next(&reader));
    ck_assert_int_eq(reader_quads(&reader, &quad, 1), 0);
    ck_assert_str_eq(words_from(&reader), "2:b ");
}
END_TEST

TEST_GROUP(reader, untidy_text_reads_as_clean, encodings_survive_any_split,
           half_a_surrogate_pair_spoils_only_its_own_word, ambiguous_text_is_refused,
           a_sheet_gives_rows_in_any_alphabet, a_line_may_be_as_long_as_its_error_says,
           numbers_are_whole_and_in_range, fast_path_agrees_with_the_forgiving_reader,
           fast_path_takes_the_longest_numbers_with_their_signs,
           fast_path_counts_a_split_line_end_once)

#include "support/testing.h"

#include "base/digest.h"

START_TEST(digests_give_their_published_values) {
    ck_assert_uint_eq(digest_check("123456789"), 0xcbf43926);
    ck_assert_str_eq(digest_name(""), "cbf29ce484222325");
    ck_assert_str_eq(digest_name("foobar"), "85944171f73967e8");
}
END_TEST

START_TEST(base64_pads_every_length) {
    ck_assert_str_eq(base64_of(""), "");
    ck_assert_str_eq(base64_of("p"), "cA==");
    ck_assert_str_eq(base64_of("pa"), "cGE=");
    ck_assert_str_eq(base64_of("parity1-\xff\xfe"), "cGFyaXR5MS3//g==");
    ck_assert_str_eq(base64_of("~~~"), "fn5+");
}
END_TEST

START_TEST(any_path_comes_back_from_its_plain_spelling) {
    char path[256] = {0};
    for (int32_t i = 1; i < COUNT_OF(path); i++) {
        path[i - 1] = (char)i;
    }
    Phrase plain = percent_encoded(path);
    ck_assert_ptr_null(strpbrk(plain, " \t\r\n#\"\x80"));
    ck_assert_str_eq(percent_decoded(plain), path);
    ck_assert_str_eq(percent_encoded("/az_AZ-09.%é"), "/az_AZ-09.%25%C3%A9");
    ck_assert_str_eq(percent_decoded("100%"), "100%");
    ck_assert_str_eq(percent_decoded("%4"), "%4");
}
END_TEST

TEST_GROUP(digest, digests_give_their_published_values, base64_pads_every_length,
           any_path_comes_back_from_its_plain_spelling)

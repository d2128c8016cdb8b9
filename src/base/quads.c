#include "base/quads.h"

#include "base/number.h"

#if defined(__x86_64__) && defined(__GNUC__)
#define HAVE_VECTORS 1
#include <cpuid.h>
#include <immintrin.h>
#endif

/* Each line parser returns the start of the next line, or NULL if this one is not clean. */
static const char *parse_line(const char *at, const char *end, FourNumbers *quad) {
    for (int32_t i = 0; i < 4; i++) {
        const bool negative = at < end && *at == '-';
        const char *digits = at + negative;
        int64_t value = 0;
        for (at = digits; at < end && at - digits < 18 && is_digit(*at); at++) {
            value = value * 10 + (*at - '0');
        }
        if (at == digits) {
            return NULL;
        }
        at += i == 3 && at < end && *at == '\r';
        if (at == end || *at++ != (i == 3 ? '\n' : ' ')) {
            return NULL;
        }
        quad->value[i] = negative ? -value : value;
    }
    return at;
}

#ifdef HAVE_VECTORS
#define VECTOR_CODE __attribute__((target("avx2,bmi,bmi2")))

/* One bit for each of the 64 bytes at the start of a line. */
VECTOR_CODE static inline uint64_t bits_of(__m256i low, __m256i high) {
    return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)_mm256_movemask_epi8(high) << 32;
}

VECTOR_CODE static inline uint64_t bits_equal(__m256i low, __m256i high, char byte) {
    const __m256i wanted = _mm256_set1_epi8(byte);
    return bits_of(_mm256_cmpeq_epi8(low, wanted), _mm256_cmpeq_epi8(high, wanted));
}

/* Shifts the digits to the ten lowest signed bytes, so that one comparison finds them. */
VECTOR_CODE static inline __m256i are_digits(__m256i bytes) {
    return _mm256_cmpgt_epi8(_mm256_set1_epi8(-128 + 10),
                             _mm256_add_epi8(bytes, _mm256_set1_epi8(128 - '0')));
}

VECTOR_CODE static inline __m256i load_pair(const void *low, const void *high) {
    return _mm256_inserti128_si256(_mm256_castsi128_si256(_mm_loadu_si128(low)),
                                   _mm_loadu_si128(high), 1);
}

/* The values of numbers `a` and `a + 2` of the line, each in four groups of four digits. */
VECTOR_CODE static inline __m256i digit_groups(const char *line, const uint64_t *stop,
                                               const uint64_t *length, int32_t a) {
    static const uint8_t keep[32] = {0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
                                     0,  0,  0,  0,  0,  15, 15, 15, 15, 15, 15,
                                     15, 15, 15, 15, 15, 15, 15, 15, 15, 15};
    const __m256i digits = _mm256_and_si256(load_pair(line + stop[a] - 16, line + stop[a + 2] - 16),
                                            load_pair(keep + length[a], keep + length[a + 2]));
    const __m256i pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
    return _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100));
}

/* Takes lines of under 64 bytes whose numbers have up to 16 digits. */
VECTOR_CODE static inline const char *parse_line_with_vectors(const char *line, const char *end,
                                                              FourNumbers *quad) {
    const __m256i low = _mm256_loadu_si256((const void *)line);
    const __m256i high = _mm256_loadu_si256((const void *)(line + 32));
    const uint64_t newline = _tzcnt_u64(bits_equal(low, high, '\n'));
    if (newline == 64 || newline == 0 || line + newline >= end) {
        return NULL;
    }
    const uint64_t width = newline - (line[newline - 1] == '\r');
    const uint64_t inside = _bzhi_u64(UINT64_MAX, (uint32_t)width);
    const uint64_t digits = bits_of(are_digits(low), are_digits(high)) & inside;
    const uint64_t spaces = bits_equal(low, high, ' ') & inside;
    const uint64_t minuses = bits_equal(low, high, '-') & inside;
    const uint64_t fields = spaces << 1 | 1;
    uint64_t starts = digits & ~(digits << 1);
    uint64_t stops = ~digits & digits << 1;
    /*
     * The line must hold only digits, three spaces, and minus signs at the start of a field. Every
     * field must end in a digit.
     */
    if (((digits | spaces | minuses) ^ inside) | (minuses & ~fields) |
        (stops ^ (spaces | (inside + 1))) | (uint64_t)(__builtin_popcountll(spaces) ^ 3)) {
        return NULL;
    }
    const uint64_t signs = _pext_u64(minuses, fields);
    uint64_t stop[4];
    uint64_t length[4];
    uint64_t too_long = 0;
#pragma GCC unroll 4
    for (int32_t i = 0; i < 4; i++, starts = _blsr_u64(starts), stops = _blsr_u64(stops)) {
        stop[i] = _tzcnt_u64(stops);
        length[i] = stop[i] - _tzcnt_u64(starts);
        too_long |= length[i] - 1;
    }
    if (too_long >= 16) {
        return NULL;
    }
    const __m256i halves =
        _mm256_madd_epi16(_mm256_packus_epi32(digit_groups(line, stop, length, 0),
                                              digit_groups(line, stop, length, 1)),
                          _mm256_set1_epi32(1 << 16 | 10000));
    const __m256i sizes = _mm256_add_epi64(_mm256_mul_epu32(halves, _mm256_set1_epi64x(100000000)),
                                           _mm256_srli_epi64(halves, 32));
    const __m256i lanes = _mm256_set_epi64x(8, 4, 2, 1);
    const __m256i negative =
        _mm256_cmpeq_epi64(_mm256_and_si256(_mm256_set1_epi64x((int64_t)signs), lanes), lanes);
    _mm256_storeu_si256((void *)quad,
                        _mm256_sub_epi64(_mm256_xor_si256(sizes, negative), negative));
    return line + newline + 1;
}

VECTOR_CODE static int32_t scan_with_vectors(const char **at, const char *end, FourNumbers *quads,
                                             int32_t most) {
    const char *line = *at;
    int32_t count = 0;
    for (; count < most; count++) {
        const char *next = parse_line_with_vectors(line, end, &quads[count]);
        if (next == NULL) {
            break;
        }
        line = next;
    }
    *at = line;
    return count;
}

/* Not __builtin_cpu_supports, which asks at every start of the program. In a virtual machine that
 * is about 4% of the time to the first frame. */
__attribute__((target("xsave"))) static bool has_vectors(void) {
    enum { WIDE_REGISTERS_ARE_SAVED = 6 };
    static bool is_known;
    static bool has;
    unsigned int a = 0;
    unsigned int b = 0;
    unsigned int c = 0;
    unsigned int d = 0;
    if (!is_known) {
        is_known = true;
        has = __get_cpuid(1, &a, &b, &c, &d) && (c & bit_OSXSAVE) != 0 &&
              (_xgetbv(0) & WIDE_REGISTERS_ARE_SAVED) == WIDE_REGISTERS_ARE_SAVED &&
              __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_AVX2) != 0 && (b & bit_BMI2) != 0;
    }
    return has;
}
#endif

int32_t quads_scan(const char **at, const char *end, FourNumbers *quads, int32_t most) {
    int32_t count = 0;
    while (count < most) {
#ifdef HAVE_VECTORS
        if (has_vectors()) {
            count += scan_with_vectors(at, end, quads + count, most - count);
        }
#endif
        const char *next = count < most ? parse_line(*at, end, &quads[count]) : NULL;
        if (next == NULL) {
            break;
        }
        *at = next;
        count++;
    }
    return count;
}

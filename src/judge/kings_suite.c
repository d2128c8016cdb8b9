#include "judge/kings_suite.h"

#include "base/memory.h"
#include "base/random.h"
#include "games/kings/cases.h"

enum { MOST_CASES = 100000, SMALL_OFFSET = 12 };

void kings_test_add(KingsTest *test, Kings kings) {
    test->cases = grow(test->cases, &test->capacity, test->count + 1, sizeof kings);
    test->cases[test->count++] = kings;
}

static void add(KingsTest *test, Square white, Square black) {
    if (!squares_touch(white, black)) {
        kings_test_add(test, (Kings){{white, black}, WHITE});
    }
}

/* Puts Black on each ring of squares around White, the nearest ring first. */
static void add_offsets(KingsTest *test, Square white) {
    for (int64_t ring = 2; ring <= SMALL_OFFSET; ring++) {
        for (int64_t dx = ring; dx >= -ring; dx--) {
            for (int64_t dy = ring; dy >= -ring; dy -= magnitude(dx) == ring ? 1 : 2 * ring) {
                add(test, white, (Square){white.x + dx, white.y + dy});
            }
        }
    }
}

static void add_extremes(KingsTest *test) {
    static const int64_t values[] = {
        -LARGEST_COORDINATE,    1 - LARGEST_COORDINATE, 2 - LARGEST_COORDINATE, -1, 0, 1,
        LARGEST_COORDINATE - 2, LARGEST_COORDINATE - 1, LARGEST_COORDINATE};
    const int32_t count = COUNT_OF(values);
    for (int32_t white = 0; white < count * count; white++) {
        for (int32_t black = 0; black < count * count; black++) {
            add(test, (Square){values[white / count], values[white % count]},
                (Square){values[black / count], values[black % count]});
        }
    }
}

static int64_t any_coordinate(Random *random) {
    return (int64_t)(random_next(random) % (2 * LARGEST_COORDINATE + 1)) - LARGEST_COORDINATE;
}

/* In half of the cases the kings share a row, since otherwise Black would hardly ever win. */
static void add_random(KingsTest *test, uint64_t seed) {
    Random random = random_stream(seed, 0);
    while (test->count < MOST_CASES) {
        Square at[2];
        for (int32_t i = 0; i < 2; i++) {
            at[i].x = any_coordinate(&random);
            at[i].y =
                i == BLACK && random_below(&random, 2) == 0 ? at[WHITE].y : any_coordinate(&random);
        }
        add(test, at[WHITE], at[BLACK]);
    }
}

void kings_suite_build(KingsTest tests[KINGS_TESTS], uint64_t seed) {
    tests[0] = (KingsTest){.name = "the samples", .failure_sentence = "It failed on the samples."};
    add(&tests[0], (Square){0, -1}, (Square){2, 1});
    add(&tests[0], (Square){-2, 3}, (Square){2, 3});
    add(&tests[0], (Square){2, 0}, (Square){-1, 0});
    tests[1] = (KingsTest){.name = "every small offset",
                           .failure_sentence = "It failed on every small offset."};
    add_offsets(&tests[1], (Square){0, 0});
    add_offsets(&tests[1], (Square){-3, 5}); /* catches a wrong use of % on negative numbers */
    tests[2] = (KingsTest){.name = "extreme coordinates",
                           .failure_sentence = "It failed on extreme coordinates."};
    add_extremes(&tests[2]);
    tests[3] = (KingsTest){.name = "100,000 random cases",
                           .failure_sentence = "It failed on 100,000 random cases."};
    add_random(&tests[3], seed);
}

Phrase kings_input(const Kings *cases, int32_t count) {
    Text text = {0};
    text_add(&text, "%d\n", count);
    for (int32_t i = 0; i < count; i++) {
        case_write(&cases[i], &text);
    }
    return text_to_phrase(&text);
}

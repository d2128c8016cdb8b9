#include "games/kings/cases.h"

#include <inttypes.h>
#include <string.h>

const Range coordinate_range = {N_("a coordinate"), -COORDINATE_LIMIT, COORDINATE_LIMIT};

const char *kings_start_fault(const Kings *kings) {
    if (squares_equal(kings->at[WHITE], kings->at[BLACK])) {
        return _("the kings share a square; expected at least one square between them");
    }
    return squares_touch(kings->at[WHITE], kings->at[BLACK])
               ? _("the kings touch; expected at least one square between them")
               : NULL;
}

static bool check_start(Reader *reader, const Kings *kings) {
    return kings_start_fault(kings) == NULL || reader_fail(reader, "%s", kings_start_fault(kings));
}

static bool read_coordinate_word(Reader *reader, int32_t index) {
    return index % 2 == 0 ? reader_word(reader) : reader_partner(reader);
}

bool read_kings(Reader *reader, Kings *kings) {
    int64_t value[4];
    for (int32_t i = 0; i < 4; i++) {
        if (!read_coordinate_word(reader, i)) {
            return reader_fail(reader,
                               plural("the line has %d number; expected four: x1 y1 x2 y2",
                                      "the line has %d numbers; expected four: x1 y1 x2 y2", i),
                               i);
        }
        if (!reader_as_number(reader, coordinate_range, &value[i])) {
            return false;
        }
    }
    *kings = (Kings){{{value[0], value[1]}, {value[2], value[3]}}, WHITE};
    return reader_end_line(reader) && check_start(reader, kings);
}

/* A first line of one number is the count. One of four is a case, which goes in `kings`. */
static bool read_first_line(Cases *cases, Kings *kings) {
    Reader *reader = cases->reader;
    Text line = {0};
    int32_t words = 0;
    if (!reader_next(reader)) {
        return reader_fail(reader, "the input is empty; expected a count, or x1 y1 x2 y2");
    }
    const Range first = {_("a count or a coordinate"), -COORDINATE_LIMIT, COORDINATE_LIMIT};
    reader_as_number(reader, first, &cases->announced);
    do {
        text_add(&line, "%s ", reader->word);
    } while (++words <= 4 && read_coordinate_word(reader, words));
    if (words > 1) {
        Reader again;
        Phrase cause = "";
        reader_from_memory(&again, "", line.bytes, (size_t)line.length);
        read_kings(&again, kings);
        if (!reader_close(&again, &cause)) {
            reader_fail(reader, "%s", cause);
        }
    } else if (cases->announced < 0) {
        reader_fail(reader, "the count is negative; expected the number of cases");
    } else {
        cases->count_line = reader->word_line;
    }
    text_free(&line);
    return words > 1 && !reader->failed;
}

static int32_t read_clean_lines(Reader *reader, Kings *batch, int32_t most) {
    FourNumbers quads[CASES_AT_ONCE];
    const int32_t count = reader_quads(reader, quads, most);
    for (int32_t i = 0; i < count; i++) {
        const int64_t *value = quads[i].value;
        memcpy(batch[i].at, value, sizeof batch[i].at);
        batch[i].to_move = WHITE;
        if (squares_touch((Square){value[0], value[1]}, (Square){value[2], value[3]})) {
            reader->word_line -= count - 1 - i;
            check_start(reader, &batch[i]);
            return i;
        }
    }
    return count;
}

static int32_t read_any_line(Cases *cases, Kings *kings) {
    Reader *reader = cases->reader;
    const bool counted = cases->count_line > 0;
    if (!reader_next(reader)) {
        if (counted && cases->seen < cases->announced) {
            reader_fail(reader,
                        plural("the input ends after %s case; expected %lld, as line %lld says",
                               "the input ends after %s cases; expected %lld, as line %lld says",
                               cases->seen),
                        number_grouped(cases->seen), (long long)cases->announced,
                        (long long)cases->count_line);
        }
        return 0;
    }
    reader_repeat(reader);
    if (read_kings(reader, kings) && counted && cases->seen == cases->announced) {
        reader_fail(reader, "this is case %lld; expected %lld, as line %lld says",
                    (long long)cases->seen + 1, (long long)cases->announced,
                    (long long)cases->count_line);
    }
    return !reader->failed;
}

int32_t cases_read(Cases *cases, Kings batch[CASES_AT_ONCE]) {
    int32_t count = 0;
    if (!cases->started) {
        cases->started = true;
        count = read_first_line(cases, batch);
    }
    if (count == 0) {
        const int64_t due = cases->count_line > 0 ? cases->announced - cases->seen : CASES_AT_ONCE;
        count = read_clean_lines(cases->reader, batch, clamp(due, 0, CASES_AT_ONCE));
    }
    if (count == 0) {
        count = read_any_line(cases, batch);
    }
    cases->seen += count;
    return count;
}

void case_write(const Kings *kings, Text *out) {
    const Square *at = kings->at;
    text_add(out, "%" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 "\n", at[WHITE].x, at[WHITE].y,
             at[BLACK].x, at[BLACK].y);
}

Phrase case_line(const Kings *kings) {
    Text line = {0};
    case_write(kings, &line);
    return text_to_phrase(&line);
}

#include "games/contest.h"

#include <inttypes.h>
#include <string.h>

bool hack_read_size(Reader *reader, int32_t *size) {
    int64_t value = 0;
    if (!reader_next(reader)) {
        return reader_fail(reader, "the input is empty; expected the grid size n");
    }
    const bool valid = reader_as_number(reader, size_range, &value);
    *size = (int32_t)value;
    return valid;
}

bool hack_read_color(Reader *reader, int32_t size, int32_t turn, Color *color) {
    int64_t value = 0;
    if (!reader_next(reader)) {
        return reader_fail(reader, "the input ends after %s; expected %d for n = %d",
                           number_of(turn - 1, "color"), size * size, size);
    }
    const bool valid = reader_as_number(reader, color_range, &value);
    *color = (Color)value;
    return valid;
}

bool hack_read_end(Reader *reader, int32_t size) {
    if (reader_next(reader)) {
        reader_fail(reader, "%s is one value too many; expected %d colors for n = %d",
                    quoted(reader->word), size * size, size);
    }
    return !reader->failed;
}

/* A first line of one number is the count. One of four is a case, which goes in `kings`. */
static bool read_first_line(Cases *cases, Kings *kings) {
    Reader *reader = cases->reader;
    Text line = {0};
    int32_t words = 0;
    if (!reader_next(reader)) {
        return reader_fail(reader, "the input is empty; expected a count, or x1 y1 x2 y2");
    }
    const Range first = {"a count or a coordinate", -COORDINATE_LIMIT, COORDINATE_LIMIT};
    reader_as_number(reader, first, &cases->announced);
    do {
        text_add(&line, "%s ", reader->word);
    } while (++words <= 4 && read_coordinate_word(reader, words));
    if (words > 1) {
        Reader again;
        const char *cause = "";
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
    Quad quads[CASES_AT_ONCE];
    const int32_t count = reader_quads(reader, quads, most);
    for (int32_t i = 0; i < count; i++) {
        const int64_t *value = quads[i].value;
        memcpy(batch[i].at, value, sizeof batch[i].at);
        batch[i].to_move = WHITE;
        if (squares_touch((Square){value[0], value[1]}, (Square){value[2], value[3]})) {
            const char *cause = "";
            check_start(&batch[i], &cause);
            reader->word_line -= count - 1 - i;
            reader_fail(reader, "%s", cause);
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
                        "the input ends after %s; expected %" PRId64 ", as line %" PRId64 " says",
                        number_of(cases->seen, "case"), cases->announced, cases->count_line);
        }
        return 0;
    }
    reader_repeat(reader);
    if (read_kings(reader, kings) && counted && cases->seen == cases->announced) {
        reader_fail(reader,
                    "this is case %" PRId64 "; expected %" PRId64 ", as line %" PRId64 " says",
                    cases->seen + 1, cases->announced, cases->count_line);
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

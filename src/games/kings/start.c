#include "games/kings/start.h"

#include "base/memory.h"
#include "engine/kings/ending.h"
#include "games/common/king_steps.h"
#include "games/kings/cases.h"

static bool read_squares(void *value, Reader *reader) {
    Kings *kings = &((KingsStart *)value)->kings;
    const King first = kings->to_move;
    const bool valid = read_kings(reader, kings);
    kings->to_move = first;
    return valid;
}

static bool read_first(void *value, Reader *reader) {
    return king_read_side(reader, &((KingsStart *)value)->kings.to_move);
}

static bool read_run(void *value, Reader *reader) {
    int64_t moves = 0;
    const bool valid =
        reader_number(reader, (Range){N_("a number of moves"), 2, MOVES_TO_RUN}, &moves);
    ((KingsStart *)value)->short_run = (int32_t)moves;
    return valid;
}

static bool read_cone(void *value, Reader *reader) {
    (void)reader;
    ((KingsStart *)value)->shows_cone = true;
    return true;
}

static bool read_quiz(void *value, Reader *reader) {
    (void)reader;
    ((KingsStart *)value)->is_quiz = true;
    return true;
}

static void write_lines(const void *value, Text *out) {
    const KingsStart *start = value;
    text_add(out, "start %s%s", case_line(&start->kings),
             start->kings.to_move == BLACK ? "first black\n" : "");
    if (start->short_run > 0) {
        text_add(out, "run %d\n", start->short_run);
    }
    text_add(out, "%s%s", start->shows_cone ? "cone\n" : "", start->is_quiz ? "quiz\n" : "");
}

static int32_t version(const void *value) {
    const KingsStart *start = value;
    return start->short_run > 0 || start->shows_cone || start->is_quiz ? 2 : 1;
}

static const Keyword keywords[] = {{"start", .defines_board = true, .read = read_squares},
                                   {"first", .read = read_first},
                                   {"run", .read = read_run},
                                   {"cone", .read = read_cone},
                                   {"quiz", .read = read_quiz}};

const StartType kings_start_type = {sizeof(KingsStart), keywords, COUNT_OF(keywords),
                                    .write = write_lines, .version = version};

Start kings_start(Kings kings) {
    return start_of(&kings_start_type, &(KingsStart){.kings = kings});
}

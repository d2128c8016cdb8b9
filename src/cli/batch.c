#include "cli/batch.h"

#include "base/output.h"
#include "engine/coloring/bob.h"
#include "games/coloring/grid.h"
#include "games/kings/cases.h"
#include "games/kings/explain.h"

#include <inttypes.h>
#include <poll.h>
#include <string.h>

/* Output is flushed before every read, so nobody ever waits for an answer that is ready. */
Status answer_input(const Options *options, InputHandler answer) {
    Reader reader;
    Phrase error = "";
    if (reader_open(&reader, options->operand)) {
        reader.source.before_read = output_flush;
        answer(options, &reader);
    }
    const bool written = output_flush(NULL); /* output_finish reports it if not */
    return reader_close(&reader, &error) || !written ? STATUS_DONE : complain(error);
}

static void print_number(int32_t number, char after) {
    const size_t length = 1U + (number > 9) + (number > 99) + (number > 999);
    char *at = output_room();
    for (size_t i = length; i > 0; i--, number /= 10) {
        at[i - 1] = (char)('0' + number % 10);
    }
    at[length] = after;
    output_commit(length + 1);
}

void print_token(const Board *board, Token token) {
    print_number(token.color, ' ');
    print_number(board_row(board, token.cell), ' ');
    print_number(board_column(board, token.cell), '\n');
}

static bool has_input_now(void *fd) {
    return poll(&(struct pollfd){.fd = *(const int *)fd, .events = POLLIN}, 1, 0) > 0;
}

static void answer_as_bob(const Options *options, Reader *reader) {
    int32_t size = 0;
    if (!hack_read_size(reader, &size)) {
        return;
    }
    Bob bob = {.kind = options->given[OPTION_BOB]
                           ? (BobKind)options->setup.computer_players[SIDE_SECOND]
                           : BOB_CHECKERBOARD,
               .seed = options->setup.seed};
    Board board;
    Color ban = EMPTY;
    board_init(&board, size);
    while (!board_over(&board) && hack_read_color(reader, size, board.filled + 1, &ban)) {
        const Token token = bob_move(&bob, &board, ban, NULL);
        board_place(&board, token);
        print_token(&board, token);
    }
    if (board_full(&board)) {
        /* A judge keeps its pipe open until Bob exits, so only what has come is checked. */
        reader->source.before_read = has_input_now;
        reader->source.context = &reader->source.fd;
        output_flush(NULL);
        hack_read_end(reader, size);
    }
    board_free(&board);
    bob_free(&bob);
}

Status run_bob(const Options *options) {
    return answer_input(options, answer_as_bob);
}

/* Both are ten letters long. The padding lets one fixed-size copy write either. */
enum { NAME_LINE = 11, NAME_PADDED = 16 };
static const char player_lines[2][NAME_PADDED] = {"Walk Alone\n", "Salix Leaf\n"};

static void add_true_verdicts(const Kings *batch, int32_t count) {
    char *at = output_room();
    for (int32_t i = 0; i < count; i++, at += NAME_LINE) {
        memcpy(at, player_lines[kings_winner(&batch[i])], NAME_PADDED);
    }
    output_commit((size_t)count * NAME_LINE);
}

static Phrase reason_for(KingsRule rule, const Kings *kings) {
    const King cone = kings_cone_winner(kings);
    if (rule == RULE_OPPOSITION) {
        return phrase(": %s", kings_why(kings));
    }
    if (cone == kings_winner(kings)) {
        return phrase(cone == BLACK ? ": Black is inside the cone |dy| < dx; and indeed %s"
                                    : ": Black is outside the cone |dy| < dx; and indeed %s",
                      kings_why(kings));
    }
    return phrase(cone == BLACK ? ": Black is inside the cone |dy| < dx; but in truth %s"
                                : ": Black is outside the cone |dy| < dx; but in truth %s",
                  kings_why(kings));
}

static Phrase count_cone_errors(int64_t differences, int64_t cases) {
    return phrase(
        plural("the cone rule differs from the true verdict in %" PRId64 " of %" PRId64 " case",
               "the cone rule differs from the true verdict in %" PRId64 " of %" PRId64 " cases",
               cases),
        differences, cases);
}

/* To someone who knows only the published rule, the true verdict looks like a fault of ours. */
static Phrase warn_of_cone(int64_t differences, int64_t cases) {
    return phrase(plural("the published cone rule gives the other answer in %" PRId64 " of %" PRId64
                         " case, and is wrong; see 'parity replay cone-refuted'",
                         "the published cone rule gives the other answer in %" PRId64 " of %" PRId64
                         " cases, and is wrong; see 'parity replay cone-refuted'",
                         cases),
                  differences, cases);
}

static void answer_verdicts(const Options *options, Reader *reader) {
    Cases cases = {.reader = reader};
    Kings batch[CASES_AT_ONCE];
    const bool cone = options->rule == RULE_CONE;
    const bool explain = options->given[OPTION_EXPLAIN];
    int64_t differences = 0;
    for (int32_t count = 0; !output_failed() && (count = cases_read(&cases, batch)) > 0;) {
        if (!cone && !explain) {
            add_true_verdicts(batch, count);
            continue;
        }
        const int32_t mark = phrases_mark();
        for (int32_t i = 0; i < count; i++) {
            const King truth = kings_winner(&batch[i]);
            const King winner = cone ? kings_cone_winner(&batch[i]) : truth;
            differences += kings_cone_winner(&batch[i]) != truth;
            print("%.*s%s\n", NAME_LINE - 1, player_lines[winner],
                  explain ? reason_for(options->rule, &batch[i]) : "");
        }
        phrases_release(mark);
    }
    if ((cone || differences > 0) && !reader->failed && output_flush(NULL)) {
        remark((cone ? count_cone_errors : warn_of_cone)(differences, cases.seen));
    }
}

Status run_verdict(const Options *options) {
    return answer_input(options, answer_verdicts);
}

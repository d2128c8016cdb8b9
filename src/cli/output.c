#include "cli/output.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

Status complain(const Phrase *message) {
    fflush(stdout);
    fprintf(stderr, "parity: %s\n", message->text);
    return STATUS_ERROR;
}

Status output_finish(Status status) {
    if (fflush(stdout) == 0 && !ferror(stdout)) {
        return status;
    }
    const Phrase message = phrase("cannot write the output: %s", strerror(errno));
    return complain(&message);
}

bool output_flush(void *output) {
    Output *buffer = output;
    fwrite(buffer->bytes, 1, buffer->length, stdout);
    buffer->length = 0;
    return fflush(stdout) == 0 && !ferror(stdout);
}

bool output_make_room(Output *output) {
    return output->length <= OUTPUT_SIZE || output_flush(output);
}

static void add_number(Output *output, int32_t number, char after) {
    const size_t length = 1U + (number > 9) + (number > 99) + (number > 999);
    char *at = output->bytes + output->length;
    for (size_t i = length; i > 0; i--, number /= 10) {
        at[i - 1] = (char)('0' + number % 10);
    }
    at[length] = after;
    output->length += length + 1;
}

bool output_token(Output *output, const Board *board, Token token) {
    add_number(output, token.color, ' ');
    add_number(output, board_row(board, token.cell), ' ');
    add_number(output, board_column(board, token.cell), '\n');
    return output_make_room(output);
}

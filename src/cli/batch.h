/* What the commands that answer an input have in common. */
#ifndef PARITY_CLI_BATCH_H
#define PARITY_CLI_BATCH_H

#include "cli/commands.h"
#include "engine/coloring/board.h"

typedef void (*Answer)(const Options *options, Reader *reader);

/* Opens the operand, has it answered, and reports a bad input. */
Status answer_input(const Options *options, Answer answer);

/* As a line of "color row column". */
void print_token(const Board *board, Token token);

#endif

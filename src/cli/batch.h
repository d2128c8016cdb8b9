/* The contests' commands, which read an input and print its answer. */
#ifndef PARITY_CLI_BATCH_H
#define PARITY_CLI_BATCH_H

#include "cli/options.h"
#include "engine/coloring/board.h"

Status run_bob(const Options *options);
Status run_verdict(const Options *options);

typedef void (*InputHandler)(const Options *options, Reader *reader);

/* Opens the operand, has it answered, and reports a bad input. */
Status answer_input(const Options *options, InputHandler answer);

/* As a line of "color row column". */
void print_token(const Board *board, Token token);

#endif

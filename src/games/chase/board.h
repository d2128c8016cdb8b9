/* A Chase board as a file, and as the start of a record. */
#ifndef PARITY_GAMES_CHASE_BOARD_H
#define PARITY_GAMES_CHASE_BOARD_H

#include "base/reader.h"
#include "engine/chase/rules.h"

/* A whole input. */
bool chase_read(Reader *reader, ChaseStart *start);

/* The rest of a record's line, into a start that began as {0}. Each leaves it valid. */
bool chase_read_row(Reader *reader, ChaseStart *start);
bool chase_read_named(Reader *reader, ChaseStart *start);
bool chase_read_last(Reader *reader, ChaseStart *start);

/* The prefix "" gives a file, and "row " the start of a record. */
const char *chase_write(const ChaseStart *start, const char *row_prefix);

#endif

/* A Chase board as a file, and as the start of a record. */
#ifndef PARITY_GAMES_CHASE_START_H
#define PARITY_GAMES_CHASE_START_H

#include "engine/chase/rules.h"
#include "model/start.h"

extern const StartType chase_start_type;

/* A whole input. Its game may be over already. */
bool chase_read(Reader *reader, ChaseStart *start);

/* The prefix "" gives a file, and "row " the start of a record. */
Phrase chase_write(const ChaseStart *start, const char *row_prefix);

#endif

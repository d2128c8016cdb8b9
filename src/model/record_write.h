/* Writing a game as a record. */
#ifndef PARITY_MODEL_RECORD_WRITE_H
#define PARITY_MODEL_RECORD_WRITE_H

#include "base/whole_file.h"
#include "model/record.h"

/* The lowest that will do, so that older releases can read most records. */
int32_t record_version_for(const Game *game, const Attempt *attempt);

/* Without `guided` and `then`, which only the file of a level has. */
void record_write_setup(const Game *game, const Attempt *attempt, Text *out);

/* The moves from ply `from` on, with their notes. This leaves the game where it was. */
void record_write_moves(Game *game, int32_t from, Text *out);

/* Setup, moves and result. */
void record_write(Game *game, const Attempt *attempt, Text *out);

/* For a line of a record's text that is amended in place, however it is indented. */
bool record_line_has_keyword(const char *line, const char *keyword);

/* The text of a record, with another title or with "" for none. All else stays byte for byte. */
Phrase record_retitled(const char *record, const char *title);

/* Writes nothing that is too large to be read back. Sets errno. */
bool record_save(Game *game, const Attempt *attempt, const char *path, Overwrite overwrite);

#endif

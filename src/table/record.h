/* The text format of games, autosaves and levels. docs/formats.md describes it. */
#ifndef PARITY_TABLE_RECORD_H
#define PARITY_TABLE_RECORD_H

#include "base/files.h"
#include "table/game_type.h"

#define RECORD_SUFFIX ".parity"
enum { RECORD_VERSION = 3, RECORD_LIMIT = 64 << 20 };

typedef enum { RECORD_WHOLE, RECORD_SETUP_ONLY } RecordPart;

/* These play every move through the engine, and initialize `game` only if all is valid. */
bool record_read(Reader *reader, GameList games, RecordPart part, Game *game);
bool record_load(const char *path, GameList games, RecordPart part, Game *game, Phrase *error);

/* From the lines that follow a heading. Without `error`, they must be valid. */
bool record_start(const Setup *setup, const char *lines, Game *game, Phrase *error);

/* How many bytes of the text end in a newline. */
int32_t record_whole_lines(const Text *text);

void record_write_setup(const Game *game, Text *out);

/* The moves from ply `from` on, with their notes. This leaves the game where it was. */
void record_write_moves(Game *game, int32_t from, Text *out);

/* Setup, moves and result. */
void record_write(Game *game, Text *out);

/* Writes nothing that is too large to be read back. Sets errno. */
bool record_save(Game *game, const char *path, Overwrite overwrite);

#endif

/* The text format of games, autosaves and lessons. docs/formats.md describes it. */
#ifndef PARITY_TABLE_RECORD_H
#define PARITY_TABLE_RECORD_H

#include "base/files.h"
#include "games/notation.h"

#define RECORD_SUFFIX ".parity"
enum { RECORD_VERSION = 2, RECORD_LIMIT = 64 << 20 };

extern const char *const game_names[GAME_KINDS];
extern const char *const move_keywords[GAME_KINDS][SIDES];

typedef enum { RECORD_WHOLE, RECORD_SETUP_ONLY } RecordPart;

/* Plays every move through the engine. Initializes `game` only if all of them are valid. */
bool record_read(Reader *reader, RecordPart part, Game *game);
bool record_load(const char *path, RecordPart part, Game *game, const char **error);

/* How many bytes of the text end in a newline. */
int32_t record_whole_lines(const Text *text);

/* The writers move through the history, and leave the game where it was. */
void record_write_setup(Game *game, Text *out);

/* The moves from ply `from` on, one a line, with their notes. */
void record_write_moves(Game *game, int32_t from, Text *out);

/* Setup, moves and result. */
void record_write(Game *game, Text *out);

/* Writes nothing that is too large to be read back. Sets errno. */
bool record_save(Game *game, const char *path, Overwrite overwrite);

#endif

/* Reading the text format of games, autosaves and levels. docs/formats.md describes it. */
#ifndef PARITY_MODEL_RECORD_H
#define PARITY_MODEL_RECORD_H

#include "model/attempt.h"
#include "model/game_type.h"

#define RECORD_SUFFIX ".parity"
enum { RECORD_VERSION = 5, RECORD_LIMIT = 64 << 20 };

typedef enum { RECORD_WHOLE, RECORD_SETUP_ONLY } RecordPart;

/*
 * These play every move through the engine, and initialize `game` and `attempt` only if all is
 * valid. `attempt` may be NULL.
 */
bool record_read(Reader *reader, GameList games, RecordPart part, Game *game, Attempt *attempt);
bool record_load(const char *path, GameList games, RecordPart part, Game *game, Attempt *attempt,
                 Phrase *error);

/* The word that follows "result". */
const char *record_result_name(const GameType *type, Result result);

/* The lines of a board as earlier versions stored them: without what lies under a king. */
Phrase before_record_5(const char *lines);

/* How many bytes of the text end in a newline. */
int32_t record_whole_lines(const Text *text);

#endif

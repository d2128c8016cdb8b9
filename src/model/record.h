/*
 * Reading the text format of games, autosaves and levels. docs/formats.md has the words that people
 * write. Only the program writes these, in the setup:
 *
 *   hinted, mistaken     the player of this level has had help; has made a wrong move
 *   undos N, stage N     he has taken moves back N times; has solved N of its boards
 *   pencil X Y DIGIT     he has pencilled that digit on that square
 *   match ...            see model/match.h
 *
 * A record is written with the lowest version that can hold it, so that older releases read it.
 * tests/samples has a file of each version of every format, which all later releases must open.
 *
 *   2  chapter, run, cone, quiz, hinted, undos, stage
 *   3  mistaken
 *   4  guided, then, pencil
 *   5  under, 'o' in a row, fen as a race, result draw, habits and probing as players, match
 *
 * A crash may cut the last line short, so in an unfinished game one without a newline is ignored.
 * In any other record with a seed, `replay` ignores such a line if it is faulty, and warns.
 */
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

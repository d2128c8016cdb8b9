/*
 * Levels that come from a file, a pack or a code. Their name is that of their board, so their stars
 * are the board's wherever it comes from.
 */
#ifndef PARITY_LEVELS_SOURCES_CUSTOM_H
#define PARITY_LEVELS_SOURCES_CUSTOM_H

#include "levels/level_kind.h"

typedef enum { WORD_IS_NAME, WORD_IS_CODE, WORD_IS_FILE, WORD_IS_FOLDER } LevelArgumentKind;

/* What a player means by the word. A level's name keeps its meaning in any directory. */
LevelArgumentKind level_argument_kind(Profile *profile, const char *word);

/* The first board of the level that the word stands for, whether or not it can be won. */
bool level_load(Profile *profile, const char *word, Game *game, Attempt *attempt, Phrase *error);

/* To be played, so a file or a code fails unless it can be won. */
bool level_of_word(Profile *profile, const char *word, Level *level, Phrase *error);

/* The same for a file that the later ones of its folder are to follow. */
bool level_of_pack(Profile *profile, const char *path, Level *level, Phrase *error);

StarSet board_stars(const Profile *profile, const char *board);

/* By its board's name, which is all that a twin knows. It must have been read in this run. */
bool custom_find(Profile *profile, const char *name, Level *level, Phrase *error);

#endif

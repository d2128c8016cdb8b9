/*
 * The settings file as text. People edit it, so a change touches one value and leaves the rest of
 * it as they wrote it.
 */
#ifndef PARITY_STORE_SETTINGS_FILE_H
#define PARITY_STORE_SETTINGS_FILE_H

#include "base/text.h"

/* A line "NAME VALUE". The program knows a value by its index. */
typedef struct {
    const char *name;
    const char *const *values; /* NULL for numbers, which count up from `first_number` */
    int32_t count, first_number;
} Setting;

enum { SETTING_UNSET = -1 };

/* One more than any line has, so that an extra word shows. */
enum { MOST_SETTING_WORDS = 4 };

/* A word that does not fit is cut, and marked so that it means nothing. */
enum { SETTING_WORD_ROOM = 64 };

/* Starts as {0}. */
typedef struct {
    int32_t number;
    char words[MOST_SETTING_WORDS][SETTING_WORD_ROOM];
    int32_t word_count;
    /* Places in the text. */
    int32_t start, end; /* with the line's end */
    int32_t last_word_start, last_word_end;
} SettingsLine;

/* Moves to the next line that has a word. False at the end. */
bool settings_next_line(const Text *content, SettingsLine *line);

/* For a line that starts with the setting's name. */
bool setting_read(const Setting *setting, const SettingsLine *line, int32_t *index, Phrase *error);

/* By the last good line for it; or SETTING_UNSET. */
int32_t setting_value(const Setting *setting, const Text *content);

/* Changes that line, or adds one. SETTING_UNSET removes the good lines, but not their comments. */
void setting_change(const Setting *setting, int32_t index, Text *content);

/* A file that does not exist is empty. */
bool settings_file_read(const char *path, Text *content, Phrase *error);

/* Reads the file afresh, so that nothing is lost that has been written to it meanwhile. */
bool settings_file_change(const char *path, const Setting *setting, int32_t index, Phrase *error);

#endif

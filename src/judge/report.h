/* What the judge prints in the same way for both problems. */
#ifndef PARITY_JUDGE_REPORT_H
#define PARITY_JUDGE_REPORT_H

#include "judge/verdict.h"
#include "table/game_type.h"

/* On a terminal only. An empty line wipes it. */
void report_progress(const char *line);

/* What the program has been sent, and has written. */
void report_streams(const Transcript *transcript);

/* Writes the game as a record, and says how to watch it or why that failed. */
bool report_save(Game *game, Verdict verdict, const char *path);

#endif

/* The progress as the lines of its file. docs/formats.md has the format. */
#ifndef PARITY_STORE_PROGRESS_LINES_H
#define PARITY_STORE_PROGRESS_LINES_H

#include "store/progress.h"

enum { MOST_COUNTED = 1000000 };

/* A damaged file has bad lines. An unreadable one may be sound, so it must not be replaced. */
typedef enum { FILE_SOUND, FILE_DAMAGED, FILE_NEWER, FILE_UNREADABLE } ProgressFileState;

/* Adds every good line to what the progress has, and every other to `faults`. */
ProgressFileState progress_read_lines(Progress *progress, Reader *reader, Faults *faults);

/* With the lowest version that will do, so that older releases can read it. */
void progress_write_lines(const Progress *progress, Text *text);

/* False if that rush has this score already, or a better one. */
bool progress_include_score(Progress *progress, RushScore score);

void progress_forget(Progress *progress);

#endif

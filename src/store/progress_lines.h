/*
 * The progress as the lines of its file.
 *
 * After a heading such as "parity progress 7" come these, each from the version on its left:
 *
 *   1  rung 3, lesson cone, puzzle trap-1-4   won, with the first two stars
 *   1  daily 2026-12-25                       solved, and counts for the streak
 *   2  hinted lesson cone                     without the second star
 *   2  fastest lesson cone                    with the third; "hinted" may precede it
 *   2  missed regions                         a wrong move in that level
 *   4  missed mousetrap shut-the-door         with the idea; up to version 3, its title
 *   3  count 7 missed regions                 seven of them
 *   3  count 14 scored 2026-12-25 481         a rush: its score, day and seed
 *   2  rush 14 2026-12-25                     the older form; either may end in "untimed"
 *   3  skipped rung-2                         left for later
 *   5  beaten bob-3                           or an opponent of release 2.0, such as wary-5
 *   6  shown ruins, finished ruins            its answer was shown; solved for no star
 *   6  try DAY GAME LEVEL RESULT IDEA...      a first try: solved, helped or failed; in training,
 *                                             "rating 325" precedes the ideas; 7 for a race
 *   7  judged race-g4-481-2, misjudged ...    the first answer to a deal: game, grade, seed, number
 *   6  reset 2                                first: a running copy must forget what is older
 *
 * Two lines for one thing give it the stars of both and the higher count, but only a level's first
 * try counts. A level from a file, a pack or a code is the puzzle "board-DIGEST"
 * (level_board_name). A new word needs a new version.
 */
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

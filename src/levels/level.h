/*
 * A level is a start, an opponent and a goal, which make a game, and the name under which a win is
 * credited. Lessons, rungs and puzzles differ only in where that game comes from.
 */
#ifndef PARITY_LEVELS_LEVEL_H
#define PARITY_LEVELS_LEVEL_H

#include "levels/puzzle.h"
#include "store/progress.h"

typedef struct {
    AchievementKind feat;
    Path name;
    int32_t stage, stages; /* the board being played, from 0, and how many make the level */
    bool daily, rushed;
    int32_t day; /* when it was begun, for the daily streak */
    int32_t start_ply;
    int32_t mistake_ply; /* the position after a wrong move; 0 for none */
    Credit earned;       /* by this attempt, once it is solved */
} Level;

typedef enum { LEVEL_OPEN, LEVEL_REFUTING, LEVEL_FAILED, LEVEL_SOLVED } LevelState;

/* In catalog.c: which levels there are. The campaign is the shelf of lessons, rungs included. */
Level level_of_file(const char *path);
Level level_of_rung(int32_t rung);
Level level_of_puzzle(Puzzle puzzle);
Credit level_stars(const Level *level, const Progress *progress);
Level level_unsolved(const Progress *progress, Puzzle from);

/* Only the campaign remembers a skip, since no list shows the puzzles. */
void level_note_skip(const Level *level, Progress *progress);
bool level_was_skipped(const Level *level, const Progress *progress);

/* By the name that a player gives. */
bool level_find(const Store *store, const char *name, Level *level, Phrase *error);

/* Starts the level's current stage. `seed` is the luck of a rung. */
bool level_open(const Store *store, Level *level, uint64_t seed, Game *game, Phrase *error);

/* Moves on to the next stage or level. False at the end of its series. */
bool level_next(const Progress *progress, Level *level);

/* In level.c: how one is played. All but rungs are coached: a wrong move is refuted at once. */
bool level_is_coached(const Level *level);
Side level_solver(const Game *game);
LevelState level_state(const Level *level, const Game *game);

/* Makes the solver's move, and notes it if it throws the win away. */
void level_play(Level *level, Game *game, Move move);

/* Goes back to before the wrong move, or else to the start. */
void level_retry(Level *level, Game *game);

/* What has cost an attempt its second star. */
typedef enum { BLEMISH_NONE, BLEMISH_WRONG_MOVE, BLEMISH_HELP, BLEMISH_UNDO } Blemish;
Blemish level_blemish(const Game *game);

/* For a game that goes on with the attempt that `earlier` began. */
void level_inherit_blemishes(Game *game, const Game *earlier);

/* Records the level, if it is solved to its last stage. */
void level_credit(Level *level, Game *game, Progress *progress);

/* To paste to a friend: the command for that day's puzzle, then the result. "" if unsolved. */
const char *level_share(const Progress *progress, int32_t day);

/* Counts the wrong move, under the idea that it missed if that has a name. */
void level_note_miss(const Level *level, Game *game, Progress *progress);

#endif

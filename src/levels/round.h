/* What is done to a round, whatever its kind of level. */
#ifndef PARITY_LEVELS_ROUND_H
#define PARITY_LEVELS_ROUND_H

#include "levels/level_kind.h"

/* By the name that a player gives. The first kind that knows the name has it. */
bool level_find(Profile *profile, const char *name, Level *level, Phrase *error);
Credit level_stars(const Profile *profile, const Level *level);

/* The first caption that a kind gives to a stored game with this attempt, or NULL. */
Phrase level_caption(const Profile *profile, const Attempt *attempt);

/* These three leave nothing to free if they fail. This one only makes the level's board. */
bool round_open(Round *round, Profile *profile, const Level *level, int32_t stage, Phrase *error);

/* An unfinished game, to go on in the same file. */
bool round_resume(Round *round, Profile *profile, const char *path, Phrase *error);

/* The next board of the level of `before`, which hands over its file and what has cost a star. */
bool round_next_stage(Round *round, Round *before, Phrase *error);

/* A kind's `reopen`: the same players and start, with a new seed. */
void round_rematch(Round *round, const Round *before);

/* Tries once more to save what could not be saved. */
void round_free(Round *round);

const Rules *round_rules(const Round *round);
RoundState round_state(const Round *round);
Side round_solver(const Round *round);
bool round_has_stakes(const Round *round);

/* Why the kind or its rules do not allow the action, or NULL. */
const char *round_refusal(const Round *round, Action action);
const char *round_next_label(const Round *round);
void round_save(Round *round);

/* Credits a win, or finds the move that lost. The next three call it themselves. */
void round_conclude(Round *round);

/* The player's legal move. */
void round_play(Round *round, Move move);

/* The next move of the history, or else the computer's; or round_reveal, where that is due. False
 * if the player stops its search. */
bool round_advance(Round *round);

/*
 * The player goes back or forward, to where he is to move. A wrong move is taken back for good
 * first; going back any further counts as an undo.
 */
void round_go_to(Round *round, int32_t ply);

/* Once the round is set back: goes to the move that lost, to show it. */
void round_reveal(Round *round);

/* Goes back for good: to before the wrong move, or else to the start. */
void round_retry(Round *round);

/* Makes a round that was being watched or reviewed an ordinary game of the player's. */
void round_take_over(Round *round, Side side);

/* A hint's first step is a nudge. Its second step, the analysis and a review give the answer. */
typedef enum { HELP_NUDGE, HELP_ANSWER } Help;
void round_note_help(Round *round, Help help);

void round_tell_result(const Round *round, Story *story);

/* For a round that goes on with the attempt that `earlier` began. */
void round_inherit(Round *round, const Attempt *earlier);

#endif

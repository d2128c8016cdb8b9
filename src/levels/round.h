/* What is done to a round, whatever its kind of level. */
#ifndef PARITY_LEVELS_ROUND_H
#define PARITY_LEVELS_ROUND_H

#include "levels/level_kind.h"
#include "model/design.h"

/* By the name that a player gives. */
bool level_find(Profile *profile, const char *name, Level *level, Phrase *error);
StarSet level_stars(const Profile *profile, const Level *level);

/* The first caption that a kind gives to a stored game with this attempt, or NULL. */
Phrase level_caption(const Profile *profile, const Attempt *attempt);

/* These three leave nothing to free if they fail. This one only makes the level's board. */
bool round_open(Round *round, Profile *profile, const Level *level, int32_t stage, Phrase *error);

/* An unfinished game, to go on in the same file. */
bool round_resume(Round *round, Profile *profile, const char *path, Phrase *error);

/* The next board of the level of `before`, which hands over its file and what has cost a star. */
bool round_next_stage(Round *round, Round *before, Phrase *error);

/* The same level, players and start, with a new seed. */
Round round_rematch(const Round *before);

/* Tries once more to save what could not be saved. */
void round_free(Round *round);

const RoundFlow *round_flow(const Round *round);
const Series *round_series(const Round *round); /* all zero if it is in none */
RoundState round_state(const Round *round);
Side round_solver(const Round *round);
bool round_has_stakes(const Round *round);

/* Why the action is not allowed in it, or NULL. */
const char *round_refusal(const Round *round, Action action);
EnterOffer round_offer_next_level(const Round *round);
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

/* For a flow that has `resign`. Of two people, it is the one to move who gives up. */
void round_resign(Round *round);
Side round_resigner(const Round *round);

/* Once the round is set back: goes to the move that lost, to show it. */
void round_reveal(Round *round);

/* Goes back for good: to before the wrong move, or else to the start. */
void round_retry(Round *round);

/* Makes a round that was being watched or reviewed an ordinary game of the player's. */
void round_take_over(Round *round, Side side);

/* A hint's first step is a nudge. Its second step, the analysis and a review give the answer. */
typedef enum { HELP_NUDGE, HELP_ANSWER } HelpGiven;
void round_note_help(Round *round, HelpGiven help);

/* Its heading, and its task or its ending. The second is the part on what it has earned. */
void round_tell(Round *round, const Scene *scene, Story *story);
void round_tell_result(const Round *round, Story *story);

/* For a round that goes on with the attempt that `earlier` began. */
void round_inherit(Round *round, const Attempt *earlier);

/* Its board as it stood when the player took over, with its words. The game must have an editable
 * board. */
LevelDesign round_design(Round *round);

#endif

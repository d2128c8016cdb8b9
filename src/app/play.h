/* The game on the table, and what the player has laid over it. It knows no terminal. */
#ifndef PARITY_APP_PLAY_H
#define PARITY_APP_PLAY_H

#include "levels/round.h"

/* Moves that come by themselves. */
typedef struct {
    bool running;          /* for a spectator */
    int32_t faster;        /* than usual, in notches */
    int32_t from;          /* the length of the game when it began to run */
    Text caption;          /* what a spectator is given to read */
    int32_t unread;        /* the beats for which it has yet to stand */
    int32_t encore;        /* the beats of it that have been shown */
    int32_t winning_moves; /* the latest of the player's in a row that show his win */
    bool finishing;        /* the computer plays the rest for the player */
} Playback;

typedef struct {
    bool open;
    Review points;
    int32_t ply_before;
} Reviewing;

typedef struct {
    bool analysis;
    Square cursor;
    bool considering;
    Move considered;
    bool looking; /* at `look`, rather than at the action */
    Square look;
    HintStep hint_step;
    Hint hint;
    bool pencilling; /* the keys move the cursor, and write digits under it */
} Aids;

/* The player's own round, while the what-if board is on the table in its place. */
typedef struct {
    Round round;
    Aids aids;
    int32_t winning_moves;
} SetAside;

typedef struct {
    Round round;
    Playback playback;
    Reviewing review;
    Aids aids;
    SetAside *set_aside; /* or NULL */
    Text *notice;        /* the app's */
} Play;

#define NO_MOVE_NOTICE _("There is no move to make now.")
#define FAILURE_NOTICE _("That did not work: %s.")

/* Takes ownership of the round. */
void play_begin(Play *play, const Round *round, Text *notice);
void play_end(Play *play);

/* The one on the table, unless that is the what-if board. */
Round *play_own_round(Play *play);

/* Whether something lies over the round, which Esc closes in place of leaving it. */
bool play_is_overlaid(const Play *play);

/* Showing a replay or a review, to which no move can be added. */
bool play_replaying(const Play *play);

/* Replaying, or watching two computer players. */
bool play_spectating(const Play *play);

bool play_awaits_move(const Play *play);
GameKeys play_own_keys(const Play *play);
bool play_at_turning_point(const Play *play);
bool play_can_advance(const Play *play);

/* Whether a game that was only called has its Enter lead elsewhere, so that f plays on. */
bool play_can_play_on(const Play *play);

/* To the ending on the board. A level has its own moral instead. */
Footnote play_footnote(const Play *play);

/* Whether this game could have a coach, be he on or off. */
bool play_has_coach(const Play *play);

/* What he says now. */
Coaching play_coaching(const Play *play);

/* What Enter leads to, once the round is decided. */
NextStep play_next_step(const Play *play);

/* The game as the player is looking at it. */
Scene play_scene(const Play *play);

/* Starts or stops the moves that a spectator watches. */
void play_run(Play *play, bool wanted);

/* Follows every change of position: clears what was about the last one, and saves. */
void play_settle(Play *play);

/* Makes the move that play_awaits_move asks for, or refuses it. */
void play_move(Play *play, Move move);

#endif

/* A round as it is being played or watched. The screens of a game are built of this. */
#ifndef PARITY_APP_PLAY_PLAY_H
#define PARITY_APP_PLAY_PLAY_H

#include "app/app.h"
#include "levels/round.h"

/* Moves that come by themselves. */
typedef struct {
    bool running;           /* for a spectator */
    int32_t count_at_start; /* the length of the game when it began to run */
    Text caption;           /* what a spectator is given to read of this position */
    Strings captions_read;  /* the game's own, which come again and again */
    int32_t unread;         /* the beats for which the caption has yet to stand */
    bool waits;             /* for that, since the next move would change it */
    bool finishing;         /* the computer plays the rest for the player */
} Playback;

/* What the player has laid over the position. */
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
} PlayerAids;

/* The state of a screen that shows a round, or its first member. */
typedef struct {
    App *app;
    Round *round;
    Round *real_round; /* the same, except on a what-if board; it has the pencil marks */
    /* It shares the round of the screen below: no move is added, and nothing leads on. */
    bool looks_back;
    int32_t board_number; /* for the view */
    Playback playback;
    PlayerAids aids;
} Play;

#define NO_MOVE_NOTICE _("There is no move to make now.")

/* Opens a screen whose state, of that size, begins with a Play. That takes over the round. */
Play *play_open(App *app, const ScreenType *type, size_t size, const Round *round);

/* The same round, and the same zoom and aids, for a screen above that of `below`. */
Play play_above(const Play *below);

/* Frees its round, and takes ownership of this one. */
void play_replace_round(Play *play, const Round *round);

/* For a ScreenType. */
void play_enter(Screen *screen);
void play_close(Screen *screen);
bool play_prepare(Screen *screen);

/* Showing a replay or a review, to which no move can be added. */
bool play_replaying(const Play *play);

/* Replaying, or watching two computer players. */
bool play_spectating(const Play *play);

bool play_awaits_move(const Play *play);
OwnKeys play_own_keys(const Play *play);
bool play_can_advance(const Play *play);
bool play_can_resign(const Play *play);

/* Whether a game that was only called has its Enter lead elsewhere, so that f plays on. */
bool play_can_play_on(const Play *play);

/* To the ending on the board. A level has its own moral instead. Its text is NULL unless it is due
 * unasked. */
Footnote play_footnote(const Play *play);

/* Whether its game has an explanation, and so no review. */
bool play_is_explained(const Play *play);

/* Whether this game could have a coach, be he on or off. */
bool play_has_coach(const Play *play);

/* What he says now. */
Coaching play_coaching(const Play *play);

/* What Enter leads to once the round is decided, and before that NEXT_NOTHING. */
EnterOffer play_way_on(const Play *play);
bool play_is_decided(const Play *play);

/* The game as the player is looking at it. */
Scene play_scene(const Play *play);

/* Starts or stops the moves that a spectator watches. */
void play_run(Play *play, bool wanted);

/* What a spectator is to read of the position on the board. */
Phrase play_caption(const Play *play);

/* Follows every change of position: clears what was about the last one, and saves. */
void play_settle(Play *play);

/* Makes the move that play_awaits_move asks for, or refuses it. */
void play_move(Play *play, Move move);

#endif

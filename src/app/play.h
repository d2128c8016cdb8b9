/* A game on the table: played, watched, replayed or solved. It knows no terminal. */
#ifndef PARITY_APP_PLAY_H
#define PARITY_APP_PLAY_H

#include "levels/attempt.h"
#include "table/action.h"

typedef enum { MODE_GAME, MODE_LEVEL, MODE_REPLAY } Mode;

/* What confirming does once a game or a level is over. */
typedef enum { SEQUEL_NONE, SEQUEL_PLAY_ON, SEQUEL_RETRY, SEQUEL_REMATCH, SEQUEL_NEXT } Sequel;

/* Moves that come by themselves, for a spectator. */
typedef struct {
    bool running;
    int32_t faster; /* than usual, in notches */
    int32_t from;   /* the length of the game when they began to */
    Grasp grasp;
    bool finishing; /* the computer plays the rest for him */
} Playback;

typedef struct {
    bool open;
    Review points;
    int32_t ply_before;
} Reviewing;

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
} Aids;

typedef struct {
    Game game;
    Mode mode;
    Level level;        /* in MODE_LEVEL */
    bool taken_over;    /* so the earlier moves may be another player's */
    bool generated;     /* so another like it can follow */
    int32_t losing_ply; /* in a lost game, the position after the move that lost it; or 0 */
    Playback playback;
    Reviewing review;
    Aids aids;
    Autosave autosave;
    Progress *progress;
    Text *notice;
} Play;

/* Takes the game over. `level` is NULL unless the mode is MODE_LEVEL. */
void play_begin(Play *play, Game game, Mode mode, const Level *level, Progress *progress,
                Text *notice);
void play_end(Play *play);

bool play_is_coached(const Play *play);
bool play_level_is(const Play *play, LevelState state);
bool play_replaying(const Play *play);

/* Replaying, or watching two computer players. */
bool play_spectating(const Play *play);

/* Whether a person is to make a move now. */
bool play_awaits_move(const Play *play);

/* The game as the player is looking at it. */
Scene play_scene(const Play *play);

/* The side that the keys are for. It goes by role, so it holds still while the computer moves. */
Side play_side(const Play *play);
bool play_at_turning_point(const Play *play);
bool play_can_advance(const Play *play);
Sequel play_sequel(const Play *play);

/* Follows every change of position: saves and credits. */
void play_settle(Play *play);

/* Hints, the analysis and a review all give answers away, which the credit shows. */
void play_note_help(Play *play);

/* Makes the move that play_awaits_move asks for, or refuses it. */
void play_move(Play *play, Move move);

/* In playback.c. Seconds until the next move that comes by itself; negative if none will. */
double play_delay(const Play *play);
void play_tick(Play *play);
void play_run(Play *play, bool wanted);
void play_change_speed(Play *play, int32_t notches);
int32_t play_plies_a_second(const Play *play);

/* What the key for going forward would do now. */
typedef enum { FORWARD_NONE, FORWARD_OPENING, FORWARD_FINISH } Forward;
Forward play_forward_kind(const Play *play);
void play_forward(Play *play);
void play_jump(Play *play, int32_t ply);

/* In play_input.c. False for an action that the game has no use for. */
bool play_act(Play *play, Action action);
void play_obey(Play *play, Intent intent);
void play_touch(Play *play, Square square);

/* In typed.c: a move, a place to look at, or a turn to go to. */
void play_type(Play *play, const char *line);

#endif

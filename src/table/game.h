/* Either game in progress: its setup, and one history of moves for undo, redo and replay. */
#ifndef PARITY_TABLE_GAME_H
#define PARITY_TABLE_GAME_H

#include "engine/coloring/alice.h"
#include "engine/coloring/bob.h"
#include "engine/kings/ending.h"

typedef enum { GAME_COLORING, GAME_KINGS } GameKind;
enum { GAME_KINDS = 2 };

/* Alice and White, then Bob and Black. */
typedef enum { SIDE_FIRST, SIDE_SECOND } Side;
enum { SIDES = 2 };

/* An unnamed player is one that a record says nothing about. */
typedef enum { SEAT_UNNAMED, SEAT_HUMAN, SEAT_COMPUTER } Seat;

/* Who sits at the keyboard. */
typedef enum { ROLE_FIRST, ROLE_SECOND, ROLE_BOTH, ROLE_NONE } Role;
enum { ROLES = 4 };

/* The first two of each are the names of the sides. */
extern const char *const role_names[GAME_KINDS][ROLES];

typedef struct {
    GameKind kind;
    int32_t size; /* 3-Coloring */
    Kings start;  /* Two Kings */
    Seat seats[SIDES];
    AliceKind alice; /* how the computer plays, where it has the seat */
    BobKind bob;
    uint64_t seed;
    int32_t rung; /* of the ladder, from 1; 0 for other games */
} Setup;

/* Alice's move is a color, Bob's a color and a cell, a king's a step. */
typedef struct {
    Cell cell;
    Color color;
    Step step;
} Move;

/* A comment on the position after `ply` moves. */
typedef struct {
    int32_t ply;
    Text text;
} Note;

/* A ply is one side's move; a turn is one ply of each side. */
typedef struct {
    Setup setup;
    Board board; /* the position after `ply` moves, in one of these two */
    Kings kings;
    Move *moves;
    int32_t ply, count, capacity; /* the moves from `ply` to `count` can be redone */
    int32_t changed_from;         /* the earliest move made since the autosave last looked */

    int32_t end_ply; /* where the history reaches the end of the game; 0 if it does not */
    Side winner;
    Ending ending;
    bool plays_on;                        /* past the ending of a king game */
    Referee referees[2 * MOVE_LIMIT + 2]; /* after each ply, up to the ending */

    bool hinted; /* the player of a rung, a lesson or a puzzle has had the engine's help */
    Text title;
    Note *notes;
    int32_t note_count, note_capacity;
    int32_t goal_moves; /* a lesson is done after this many good moves; 0 to play to the end */
    Text moral;         /* what a lesson says when it is done */

    Bob bob;
    Analysis analysis;
    bool analyzed;
} Game;

Setup setup_default(GameKind kind);
void setup_seat(Setup *setup, Role role);
Role setup_role(const Setup *setup);

/* Tokens may be put on the board before the first move, to start from a position. */
void game_init(Game *game, const Setup *setup);
void game_free(Game *game);

Side game_side_of(const Game *game, int32_t ply);
Side game_to_move(const Game *game);
bool game_human_to_move(const Game *game);

/* The number of the turn that the move at `ply` belongs to, and the ply that follows a turn. */
int32_t game_turn_of(const Game *game, int32_t ply);
int32_t game_ply_after(const Game *game, int32_t turn);

/* The color that Bob may not play now; EMPTY when it is not his move. */
Color game_ban(const Game *game);

/* Whether the position on the board ends the game. */
bool game_over(const Game *game);

/* The side that wins from here with best play. */
Side game_leader(Game *game);
const Analysis *game_analysis(Game *game);

/* Says why a move is illegal. A king may move on after the ending. */
bool game_check(const Game *game, Move move, const char **error);

/* Makes a legal move, which replaces whatever could have been redone. */
void game_play(Game *game, Move move);
void game_seek(Game *game, int32_t ply);
void game_drop_future(Game *game);

/* The move of the setup's computer player, or of a perfect one where a person has the seat. */
Move game_computer_move(Game *game);

/* The comment on the current position, to append to. */
Text *game_annotate(Game *game);
const char *game_note(const Game *game, int32_t ply);

static inline Side side_other(Side side) {
    return side == SIDE_FIRST ? SIDE_SECOND : SIDE_FIRST;
}

static inline Side side_of_king(King king) {
    return king == WHITE ? SIDE_FIRST : SIDE_SECOND;
}

static inline bool game_is_coloring(const Game *game) {
    return game->setup.kind == GAME_COLORING;
}

#endif
